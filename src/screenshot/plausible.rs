//! Signs that what was read is not a game's board.

use std::collections::BTreeMap;

use super::found_board::FoundBoard;
use super::grid::lattice::Lattice;
use super::grid::repeats::{PicturePoint, Repeat};
use super::grid::spacing::is_on_grid;
use crate::puzzle::{Board, Kind, Pos};

/// A few details repeat in any picture. With fewer tiles than this, it is no board.
const MIN_TILES: usize = 4;
/// On a shuffled board, twins have like neighbours far less often than this, in percent.
const MAX_LIKE_NEIGHBOURS: usize = 50;
/// With fewer cases than this, like neighbours may be chance.
const MIN_CASES: usize = 4;
/// Most games have this many tiles of a kind.
const USUAL_COPIES: usize = 4;
/// A repeat this far from a cell's sides, as a share of the cell, is on a drawing and not on a shadow.
const MARGIN: f32 = 0.32;
/// One repeat is found from both its ends, and may be chance. This many are two details.
const MIN_REPEATS: usize = 3;

/// Whether what a grid shows could be a board.
pub fn is_board(found: &FoundBoard) -> bool {
    let has_enough_tiles = found.sure_tiles() >= MIN_TILES.max(found.doubtful.len() / 2);
    has_enough_tiles && !is_cut_too_fine(&found.board) && !is_mostly_one_kind(&found.board)
}

/// Cells that were read as empty, though details in them repeat in a cell of another row and column.
pub fn missed_tiles(board: &Board, lattice: Lattice, repeats: &[Repeat]) -> Vec<Pos> {
    let pitch = lattice.pitch();
    let cell_round = |place: PicturePoint| {
        let [first, last] = [-MARGIN, MARGIN].map(|share| {
            lattice.cell_at([0, 1].map(|axis| place[axis] as f32 + share * pitch[axis]))
        });
        first.filter(|_| first == last)
    };
    let mut counts: BTreeMap<[Pos; 2], usize> = BTreeMap::new();
    for pair in repeats.iter().filter(|pair| is_on_grid(pair, pitch)) {
        if let [Some(a), Some(b)] = pair.map(cell_round)
            && a.row != b.row
            && a.col != b.col
        {
            *counts.entry([a.min(b), a.max(b)]).or_default() += 1;
        }
    }
    counts.retain(|_, count| *count >= MIN_REPEATS);
    counts
        .into_keys()
        .flatten()
        .filter(|&pos| !board[pos].is_tile())
        .collect()
}

/// All the tiles, if they keep to every second or third line: then the cells may be too small.
pub fn spread_out(board: &Board) -> Vec<Pos> {
    let places: Vec<Pos> = board.tiles().into_iter().map(|(pos, _)| pos).collect();
    let keeps_to = |every: i32, line_of: fn(Pos) -> i32| {
        places
            .array_windows()
            .all(|&[a, b]| (line_of(a) - line_of(b)) % every == 0)
    };
    let is_spread = [2, 3].into_iter().any(|every| {
        keeps_to(every, |pos| pos.row.into()) || keeps_to(every, |pos| pos.col.into())
    });
    if is_spread { places } else { Vec::new() }
}

/// Whether most tiles are of one kind, as when the cells show only the tiles' frames.
fn is_mostly_one_kind(board: &Board) -> bool {
    let tiles = board.tiles();
    let count = |kind: Kind| tiles.iter().filter(|(_, own)| *own == kind).count();
    let most = tiles
        .iter()
        .map(|&(_, kind)| count(kind))
        .max()
        .unwrap_or(0);
    most > USUAL_COPIES.max(tiles.len() / 2)
}

/// Whether the cells are parts of tiles: then twins have twins on the same side of them.
fn is_cut_too_fine(board: &Board) -> bool {
    let tiles = board.tiles();
    [(0, 1), (1, 0)].into_iter().any(|step| {
        let neighbour = |pos: Pos| {
            tiles
                .iter()
                .find(|(other, _)| *other == pos.offset(step))
                .map(|&(_, kind)| kind)
        };
        let mut pairs: Vec<(Kind, Kind)> = tiles
            .iter()
            .filter_map(|&(pos, kind)| Some((kind, neighbour(pos)?)))
            .collect();
        pairs.sort_unstable();
        let cases = |count: usize| count * (count - 1) / 2;
        let all: usize = pairs
            .chunk_by(|a, b| a.0 == b.0)
            .map(|same| cases(same.len()))
            .sum();
        let like: usize = pairs
            .chunk_by(PartialEq::eq)
            .map(|same| cases(same.len()))
            .sum();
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
        let fits = |&(pos, own): &(Pos, Kind)| {
            if own == kind {
                line_of(pos) == line
            } else {
                line_of(pos) > line + 1
            }
        };
        if tiles.iter().all(fits) {
            icons.extend(
                tiles
                    .iter()
                    .filter(|(_, own)| *own == kind)
                    .map(|&(pos, _)| pos),
            );
        }
    }
    icons
}

/// Tiles that may be buttons or a window's edge: an outer line whose kinds occur nowhere else. It is
/// all of one kind, or has the only gaps on the board.
pub fn strangers(board: &Board) -> Vec<Pos> {
    let last = Pos::new(board.rows() - 1, board.cols() - 1);
    let outer_lines: [&dyn Fn(Pos) -> bool; 4] = [
        &|pos| pos.row == 0,
        &|pos| pos.col == 0,
        &|pos| pos.row == last.row,
        &|pos| pos.col == last.col,
    ];
    let mut strangers = Vec::new();
    for is_in_line in outer_lines {
        let (line, rest): (Vec<Pos>, Vec<Pos>) =
            board.positions().partition(|&pos| is_in_line(pos));
        let has_gap = |places: &[Pos]| places.iter().any(|&pos| board[pos].is_empty());
        let has_twin_in_rest = |&pos: &Pos| rest.iter().any(|&other| board[other] == board[pos]);
        let has_all_the_gaps = has_gap(&line) && !has_gap(&rest);
        let is_uniform = line.array_windows().all(|&[a, b]| board[a] == board[b]);
        if (has_all_the_gaps || is_uniform) && !line.iter().any(has_twin_in_rest) {
            strangers.extend(line.into_iter().filter(|&pos| board[pos].is_tile()));
        }
    }
    strangers
}
