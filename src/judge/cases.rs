//! The boards that a program is tried on. All are within the judge's limits.

use crate::puzzle::{Board, Cell, Kind, Pos, Position, Rules};
use crate::random::Random;

const MAX_SIDE: usize = 100;
const LETTERS: usize = 26;
/// Every board of these sizes is tried. One more cell would make it thousands of each.
const TINY_SIZES: [(usize, usize); 11] = [
    (1, 2),
    (2, 1),
    (1, 3),
    (3, 1),
    (1, 4),
    (4, 1),
    (2, 2),
    (1, 5),
    (5, 1),
    (2, 3),
    (3, 2),
];
/// How many random boards there are with sides up to each length. A slow program pays for the large.
const RANDOM_BOARDS: [(usize, usize); 5] =
    [(4, 900), (6, 1000), (10, 700), (25, 150), (MAX_SIDE, 16)];
/// After this many places that do not connect, a board is taken to be full.
const TRIES_FOR_A_PAIR: usize = 60;

/// The smallest first.
pub fn all(seed: u64) -> Vec<Board> {
    let mut random = Random::new(seed);
    let mut boards: Vec<Board> = TINY_SIZES.into_iter().flat_map(every_board).collect();
    for (side, count) in RANDOM_BOARDS {
        for _ in 0..count {
            let size = [(); 2].map(|()| 2 + random.below(side - 1));
            boards.extend(random_board(size, &mut random));
        }
    }
    for size in [
        [1, 30],
        [30, 1],
        [1, MAX_SIDE],
        [MAX_SIDE, 1],
        [2, MAX_SIDE],
        [MAX_SIDE, 2],
        [4, 13],
        [MAX_SIDE; 2],
    ] {
        boards.extend((0..6).filter_map(|_| random_board(size, &mut random)));
    }
    boards.extend(at_the_limits());
    boards.sort_by_key(|board| (board.cells().len(), board.tiles().len()));
    boards
}

fn letter(index: usize) -> Cell {
    Kind::new(index).map_or(Cell::EMPTY, Cell::from)
}

/// With the letters from A on, and at least one pair.
fn every_board((rows, cols): (usize, usize)) -> Vec<Board> {
    let area = rows * cols;
    let choices: Vec<Cell> = [Cell::EMPTY, Cell::WALL]
        .into_iter()
        .chain((0..area / 2).map(letter))
        .collect();
    let numbered = |number: usize| {
        let digit = |pos: Pos| {
            number
                / choices
                    .len()
                    .pow((pos.row as usize * cols + pos.col as usize) as u32)
        };
        Board::from_fn(rows, cols, |pos| choices[digit(pos) % choices.len()])
    };
    let has_pairs = |board: &Board| {
        let pairs = board.tiles().len().div_ceil(2);
        let count = |index| {
            board
                .cells()
                .iter()
                .filter(|&&cell| cell == letter(index))
                .count()
        };
        pairs > 0 && (0..pairs).all(|index| count(index) == 2)
    };
    (0..choices.len().pow(area as u32))
        .map(numbered)
        .filter(has_pairs)
        .collect()
}

/// Pairs are put down in the reverse of an order that removes them, so that they wait for each
/// other. The first few may go anywhere, and then the game can get stuck, late or early.
fn random_board([rows, cols]: [usize; 2], random: &mut Random) -> Option<Board> {
    let wall_share = [0.0, 0.0, 0.1, 0.3][random.below(4)];
    let mut board = Board::from_fn(rows, cols, |_| {
        if random.share() < wall_share {
            Cell::WALL
        } else {
            Cell::EMPTY
        }
    });
    let mut free: Vec<Pos> = board
        .positions()
        .filter(|&pos| board[pos].is_empty())
        .collect();
    let room = LETTERS.min(free.len() / 2);
    let pairs = if random.below(2) == 0 {
        room
    } else {
        room.min(1 + random.below(room + 1))
    };
    let unchecked = [0, 0, 0, 2, pairs][random.below(5)];
    // The letters are the first few, or any.
    let alphabet = if random.below(2) == 0 { pairs } else { LETTERS };
    let mut letters: Vec<Cell> = (0..alphabet).map(letter).collect();
    random.shuffle(&mut letters);
    for (index, &cell) in letters.iter().take(pairs).enumerate() {
        for _ in 0..TRIES_FOR_A_PAIR {
            let [a, b] = [(); 2].map(|()| free[random.below(free.len())]);
            let mut placed = board.clone();
            (placed[a], placed[b]) = (cell, cell);
            let connects = || {
                Position::new(placed.clone(), Rules::FRIENDS)
                    .find_move([a, b])
                    .is_some()
            };
            if a != b && (index < unchecked || connects()) {
                board = placed;
                free.retain(|&pos| pos != a && pos != b);
                break;
            }
        }
    }
    (!board.tiles().is_empty()).then_some(board)
}

fn at_the_limits() -> Vec<Board> {
    let last = MAX_SIDE - 1;
    let with = |[rows, cols]: [usize; 2], cells: &[(usize, usize, Cell)]| {
        let mut board = Board::new(rows, cols);
        for &(row, col, cell) in cells {
            board[Pos::new(row, col)] = cell;
        }
        board
    };
    let [a, z, wall] = [letter(0), letter(LETTERS - 1), Cell::WALL];
    let largest = [MAX_SIDE; 2];
    let mut boards = vec![
        with([1, MAX_SIDE], &[(0, 0, z), (0, last, z)]),
        with(
            [1, MAX_SIDE],
            &[(0, 0, a), (0, last - 1, wall), (0, last, a)],
        ),
        with(largest, &[(0, 0, a), (last, last, a), (0, last, wall)]),
        with(largest, &[(0, last, z), (last, 0, z), (0, 0, wall)]),
        with(largest, &[(0, last, z), (last, 0, z), (last, last, wall)]),
        with(
            largest,
            &[(0, 0, a), (last, last, a), (0, last, z), (last, 0, z)],
        ),
        with(largest, &[(last, last, a), (last - 1, last, a)]),
    ];
    // All 26 letters, each waiting for the one inside it: from A to Z, and from Z to A.
    let depth = |pos: Pos| (pos.col as usize).min(2 * LETTERS - 1 - pos.col as usize);
    boards.push(Board::from_fn(1, 2 * LETTERS, |pos| letter(depth(pos))));
    boards.push(Board::from_fn(1, 2 * LETTERS, |pos| {
        letter(LETTERS - 1 - depth(pos))
    }));
    // All but the last two are open at once, which a search of every order never finishes.
    let mut knot = Board::from_fn(2, LETTERS, |pos| letter(pos.col as usize));
    knot.swap(Pos::new(1, LETTERS - 2), Pos::new(1, LETTERS - 1));
    boards.push(knot);
    let transposed =
        |board: &Board| Board::from_fn(board.cols(), board.rows(), |pos| board[pos.transposed()]);
    let turned: Vec<Board> = boards.iter().map(transposed).collect();
    [boards, turned].concat()
}
