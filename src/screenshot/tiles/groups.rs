//! Tiles, sorted into groups that can be joined.

/// A group is named by its first tile.
#[derive(Clone)]
pub struct Groups {
    /// For each tile.
    firsts: Vec<usize>,
}

impl Groups {
    /// Each tile is in a group of its own.
    pub fn apart(tiles: usize) -> Self {
        Self {
            firsts: (0..tiles).collect(),
        }
    }

    pub fn first(&self, tile: usize) -> usize {
        self.firsts[tile]
    }

    pub fn are_joined(&self, [a, b]: [usize; 2]) -> bool {
        self.first(a) == self.first(b)
    }

    /// The tiles in the same group as this one, itself among them.
    pub fn members(&self, tile: usize) -> impl Iterator<Item = usize> {
        (0..self.firsts.len()).filter(move |&other| self.are_joined([tile, other]))
    }

    pub fn size(&self, tile: usize) -> usize {
        self.members(tile).count()
    }

    pub fn is_odd(&self, tile: usize) -> bool {
        self.size(tile) % 2 == 1
    }

    /// Whether the tiles are in two groups that each lack one.
    pub fn are_two_odd(&self, tiles: [usize; 2]) -> bool {
        !self.are_joined(tiles) && tiles.iter().all(|&tile| self.is_odd(tile))
    }

    /// The tiles of each group, in the order in which the groups are met.
    pub fn all(&self) -> Vec<Vec<usize>> {
        let firsts = (0..self.firsts.len()).filter(|&tile| self.first(tile) == tile);
        firsts.map(|tile| self.members(tile).collect()).collect()
    }

    pub fn join(&mut self, tiles: [usize; 2]) {
        let [a, b] = tiles.map(|tile| self.first(tile));
        for first in &mut self.firsts {
            if *first == a.max(b) {
                *first = a.min(b);
            }
        }
    }
}
