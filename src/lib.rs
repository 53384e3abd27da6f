//! Read, solve and write tile-matching puzzles: Little Friends Sacheonseong, Shisen-Sho and Onet.
//!
//! ```
//! use std::time::Duration;
//! use sacheon::{Puzzle, Verdict};
//!
//! let puzzle: Puzzle = "NRYN\nARYA".parse()?;
//! let answer = puzzle.solve(Duration::from_secs(1))?;
//! assert_eq!(answer.verdict(), Verdict::Solvable);
//! assert_eq!(answer.order().as_deref(), Some("RYAN"));
//! assert_eq!(answer.moves()[0].path(), [(0, 1), (1, 1)]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The default `gui` feature builds the window. A program that only wants this library can turn it off.

// The core offers what the window needs even when the window is not built.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

// docs/architecture.md says which of these may import which.
#[cfg(feature = "gui")]
mod app;
mod art;
mod cli;
mod design;
mod disk;
mod drawing;
mod extension;
mod file_error;
mod flaw;
mod format;
#[doc(hidden)]
pub mod hooks;
mod judge;
mod picture;
mod puzzle;
mod quoting;
mod random;
mod screenshot;
mod solver;
mod wording;

#[cfg(feature = "gui")]
#[doc(hidden)]
pub use app::main as app_main;
#[doc(hidden)]
pub use cli::main as cli_main;
pub use format::ReadError;
pub use puzzle::{Draft, Move, Puzzle, Verdict};
pub use solver::Answer;
