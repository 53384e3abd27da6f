//! What the searches need of a board whose tiles slide.

use super::tiles::{Link, Tiles};

pub const MAX_PROMISE: usize = 32;

/// A position whose tiles can be taken out and put back, faster than a `Position` would.
pub trait Pile: Clone + Send {
    /// What making the key of a next position and looking it up costs a budget.
    const STEPS_PER_KEY: usize;

    /// Adds the open links to `open`, and gives the steps that it took. Not for the first move,
    /// before which tiles may float.
    fn find_open(&self, tiles: &Tiles, open: &mut Vec<Link>) -> usize;

    /// An open link that no solution is the worse for taking now. Not for the first move.
    fn safe_link(&self) -> Option<Link>;

    /// How good a move looks before it is tried, from 0 to [`MAX_PROMISE`].
    fn promise(&self, link: Link) -> usize;

    /// Removes both tiles, and lets the others slide.
    fn take(&mut self, link: Link);

    /// Undoes the last [`Pile::take`].
    fn put_back(&mut self, link: Link);

    /// Two positions with one key play alike. After a move it is never all zeros.
    fn key(&self) -> &[u64];

    /// Writes the key of the position after `link`.
    fn key_after(&mut self, link: Link, key: &mut [u64]);
}
