//! The parts of a board that walls cut off from each other. No path or fall crosses from one to another.

use crate::puzzle::{Board, Cell, Pos, Rules};

/// A part that holds tiles.
pub struct Region {
    cells: Vec<Pos>,
    has_lane: bool,
}

impl Region {
    /// The region as a puzzle of its own, and where that board's first cell lies on the whole.
    pub fn cut_out(&self, board: &Board, rules: Rules) -> (Board, Rules, Pos) {
        let mut corners = [self.cells[0]; 2];
        let whole = [Pos::default(), Pos::new(board.rows() - 1, board.cols() - 1)];
        for pos in self
            .cells
            .iter()
            .chain(whole.iter().filter(|_| self.has_lane))
        {
            corners[0] = Pos {
                row: corners[0].row.min(pos.row),
                col: corners[0].col.min(pos.col),
            };
            corners[1] = Pos {
                row: corners[1].row.max(pos.row),
                col: corners[1].col.max(pos.col),
            };
        }
        let back = (-corners[0].row, -corners[0].col);
        let last = corners[1].offset(back);
        let mut part = Board::from_fn(last.row as usize + 1, last.col as usize + 1, |_| Cell::WALL);
        for &pos in &self.cells {
            part[pos.offset(back)] = board[pos];
        }
        (
            part,
            Rules {
                outside: self.has_lane,
                ..rules
            },
            corners[0],
        )
    }

    /// Whether some kind has an odd count here, which no play can mend.
    pub fn is_odd(&self, board: &Board) -> bool {
        let mut kinds: Vec<_> = self
            .cells
            .iter()
            .filter_map(|&pos| board[pos].kind())
            .collect();
        kinds.sort_unstable();
        kinds
            .chunk_by(PartialEq::eq)
            .any(|kind| kind.len() % 2 == 1)
    }
}

/// Smallest first.
pub fn regions(board: &Board, rules: Rules) -> Vec<Region> {
    let mut unseen: Vec<bool> = board
        .cells()
        .iter()
        .map(|&cell| cell != Cell::WALL)
        .collect();
    let mut flood = |seeds: &mut dyn Iterator<Item = Pos>, has_lane: bool| {
        let mut claim =
            |pos: &Pos| board.contains(*pos) && std::mem::take(&mut unseen[board.index_of(*pos)]);
        let mut cells: Vec<Pos> = seeds.filter(&mut claim).collect();
        let mut next = 0;
        while let Some(&pos) = cells.get(next) {
            cells.extend(
                Pos::DIRECTIONS
                    .map(|step| pos.offset(step))
                    .into_iter()
                    .filter(&mut claim),
            );
            next += 1;
        }
        cells
            .iter()
            .any(|&pos| board[pos].is_tile())
            .then_some(Region { cells, has_lane })
    };
    let on_edge = |pos: &Pos| {
        rules.outside
            && Pos::DIRECTIONS
                .iter()
                .any(|&step| !board.contains(pos.offset(step)))
    };
    let mut regions = Vec::from_iter(flood(&mut board.positions().filter(on_edge), true));
    regions.extend(
        board
            .positions()
            .filter_map(|pos| flood(&mut std::iter::once(pos), false)),
    );
    regions.sort_by_key(|region| region.cells.len());
    regions
}
