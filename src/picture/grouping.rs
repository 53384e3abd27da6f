//! Which moves of a game can share one board and stay clear.
//!
//! A board shows the position before the first move of its group. A later move joins the group only
//! if no cell of its path, its two tiles included, has been touched: by an earlier path of the
//! group, or by a tile that slid. So no paths meet, none runs over a tile that is drawn, and every
//! tile is drawn where it is taken.

use std::collections::HashSet;

use crate::puzzle::{Move, Pos, Position};

/// With more, the eye has to hunt for the next number.
const MAX_MOVES_IN_GROUP: usize = 8;

pub fn clear_groups(mut position: Position, moves: &[Move]) -> Vec<&[Move]> {
    let mut groups = Vec::new();
    let mut touched = HashSet::new();
    let mut first = 0;
    for (index, played) in moves.iter().enumerate() {
        let is_full = index - first == MAX_MOVES_IN_GROUP;
        if is_full || cells_of(played).any(|pos| touched.contains(&pos)) {
            groups.push(&moves[first..index]);
            first = index;
            touched.clear();
        }
        touched.extend(cells_of(played));
        position.play_watching(played.pair(), |fall| touched.extend([fall.from, fall.to]));
    }
    if first < moves.len() {
        groups.push(&moves[first..]);
    }
    groups
}

fn cells_of(played: &Move) -> impl Iterator<Item = Pos> {
    played.path.cells().chain(played.pair())
}
