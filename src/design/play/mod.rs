//! What there is to say about a game or an answer, move by move.

pub mod losing_move;
pub mod pair_status;
pub mod route;
pub mod wrong_answer;
