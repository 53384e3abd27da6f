//! Leaving the game on show by a move of the user's own.

use std::sync::Arc;

use super::timeline::Timeline;
use crate::puzzle::{Pair, Pos};

/// A tile that waits for the user to choose its partner.
#[derive(Debug)]
pub struct Picked {
    pub tile: Pos,
    /// In reading order.
    pub partners: Vec<Pos>,
}

/// Where the user left a game, which is also where taking their move back leads.
#[derive(Debug)]
pub struct Branch {
    pub left: Arc<Timeline>,
    /// How many moves the two games share.
    pub step: usize,
    /// Whether the user played on in a game that had no known way to win.
    pub has_more_moves: bool,
}

/// A search for the rest of an unfinished game.
#[derive(Debug)]
pub struct SolveOnRequest {
    pub game: Arc<Timeline>,
    /// Moves that may well still win, which spares a search.
    pub plan: Vec<Pair>,
}
