//! The parts of a board that walls cut off from each other. No path or fall crosses from one to
//! another.

use crate::puzzle::{Board, Cell, Pos, Rules};

/// A part that holds tiles.
pub struct Region {
    cells: Vec<Pos>,
    has_lane: bool,
}

impl Region {
    /// The region as a puzzle of its own, and where that board's first cell lies on the whole.
    pub fn cut_out(&self, board: &Board, rules: Rules) -> (Board, Rules, Pos) {
        let [first, last] = self.corners(board, rules);
        let to_part = |pos: Pos| pos.offset((-first.row, -first.col));
        let rows = to_part(last).row as usize + 1;
        let cols = to_part(last).col as usize + 1;
        let mut part = Board::from_fn(rows, cols, |_| Cell::WALL);
        for &pos in &self.cells {
            part[to_part(pos)] = board[pos];
        }
        let part_rules = Rules {
            outside: self.has_lane,
            ..rules
        };
        (part, part_rules, first)
    }

    /// The top left and bottom right of the rectangle that it needs.
    fn corners(&self, board: &Board, rules: Rules) -> [Pos; 2] {
        let whole = [Pos::new(0, 0), Pos::new(board.rows() - 1, board.cols() - 1)];
        // A smaller board would have its midline somewhere else.
        if self.has_lane || rules.gravity.has_midline() {
            return whole;
        }
        Pos::bounds(self.cells.iter().copied()).unwrap_or(whole)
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
    let Rules {
        max_turns: _,
        outside,
        gravity: _,
    } = rules;
    let mut flood = Flood::new(board);
    let mut regions = Vec::new();
    let mut add = |cells: Vec<Pos>, has_lane: bool| {
        if cells.iter().any(|&pos| board[pos].is_tile()) {
            regions.push(Region { cells, has_lane });
        }
    };
    if outside {
        // The lane joins everything on the edge.
        let is_on_edge = |&pos: &Pos| neighbours(pos).any(|other| !board.contains(other));
        add(flood.fill(board.positions().filter(is_on_edge)), true);
    }
    for pos in board.positions() {
        add(flood.fill(std::iter::once(pos)), false);
    }
    regions.sort_by_key(|region| region.cells.len());
    regions
}

fn neighbours(pos: Pos) -> impl Iterator<Item = Pos> {
    Pos::DIRECTIONS.map(|step| pos.offset(step)).into_iter()
}

/// Hands out each cell that is not a wall, once.
struct Flood<'a> {
    board: &'a Board,
    is_unclaimed: Vec<bool>,
}

impl<'a> Flood<'a> {
    fn new(board: &'a Board) -> Self {
        let cells = board.cells().iter();
        Self {
            board,
            is_unclaimed: cells.map(|&cell| cell != Cell::WALL).collect(),
        }
    }

    /// Claims the seeds, and every cell that they lead to.
    fn fill(&mut self, seeds: impl Iterator<Item = Pos>) -> Vec<Pos> {
        let mut cells: Vec<Pos> = seeds.filter(|&pos| self.claim(pos)).collect();
        let mut next = 0;
        while let Some(&pos) = cells.get(next) {
            cells.extend(neighbours(pos).filter(|&other| self.claim(other)));
            next += 1;
        }
        cells
    }

    /// False for a wall, a place off the board, or a cell that is claimed already.
    fn claim(&mut self, pos: Pos) -> bool {
        self.board.contains(pos) && std::mem::take(&mut self.is_unclaimed[self.board.index_of(pos)])
    }
}
