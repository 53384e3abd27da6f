//! What a judge prints or feeds to a program.

pub mod contest;
pub mod run_output;
