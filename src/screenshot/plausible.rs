//! Signs that what was read is not a game's board.

use crate::puzzle::{Board, Kind, Pos};

/// On a shuffled board, twins have like neighbours far less often than this, in percent.
const MAX_LIKE_NEIGHBOURS: usize = 50;
/// With fewer cases than this, like neighbours may be chance.
const MIN_CASES: usize = 4;

/// Whether the cells are parts of tiles: then twins have twins on the same side of them.
pub fn is_cut_too_fine(board: &Board) -> bool {
    let tiles = board.tiles();
    [(0, 1), (1, 0)].into_iter().any(|step| {
        let neighbour = |pos: Pos| tiles.iter().find(|(other, _)| *other == pos.offset(step)).map(|&(_, kind)| kind);
        let mut pairs: Vec<(Kind, Kind)> = tiles.iter().filter_map(|&(pos, kind)| Some((kind, neighbour(pos)?))).collect();
        pairs.sort_unstable();
        let cases = |count: usize| count * (count - 1) / 2;
        let all: usize = pairs.chunk_by(|a, b| a.0 == b.0).map(|same| cases(same.len())).sum();
        let like: usize = pairs.chunk_by(PartialEq::eq).map(|same| cases(same.len())).sum();
        like >= MIN_CASES && 100 * like > MAX_LIKE_NEIGHBOURS * all
    })
}

/// Tiles that may be a row of lives or stars: all of a kind, alone in an outer line, and parted from
/// the rest by an empty one.
pub fn icons(board: &Board) -> Vec<Pos> {
    let tiles = board.tiles();
    let distances_in: [fn(Pos) -> i32; 4] = [
        |pos| pos.row.into(),
        |pos| pos.col.into(),
        |pos| -i32::from(pos.row),
        |pos| -i32::from(pos.col),
    ];
    let mut icons = Vec::new();
    for line_of in distances_in {
        let Some(&(outermost, kind)) = tiles.iter().min_by_key(|(pos, _)| line_of(*pos)) else {
            continue;
        };
        let line = line_of(outermost);
        let fits = |&(pos, own): &(Pos, Kind)| if own == kind { line_of(pos) == line } else { line_of(pos) > line + 1 };
        if tiles.iter().all(fits) {
            icons.extend(tiles.iter().filter(|(_, own)| *own == kind).map(|&(pos, _)| pos));
        }
    }
    icons
}
