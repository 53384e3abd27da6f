//! The program that a student would write, with at most one mistake switched on.

use std::collections::BTreeMap;

use crate::mistake::Mistake;
use crate::search::{Directions, Search};

pub const IMPOSSIBLE: &str = "IMPOSSIBLE";
pub const CRASH: &str = "crash";
pub const EMPTY: char = '.';
pub const WALL: char = '*';

/// A row and a column.
pub type Place = (isize, isize);

/// Each label's places, in reading order.
type Tiles = BTreeMap<char, Vec<Place>>;

pub struct Student {
    pub board: Vec<Vec<char>>,
    pub mistake: Option<Mistake>,
    /// With these it searches for a path. Without them it checks the two L-shaped paths.
    pub directions: Option<Directions>,
}

impl Student {
    pub fn makes(&self, mistake: Mistake) -> bool {
        self.mistake == Some(mistake)
    }

    pub fn size(&self) -> (isize, isize) {
        (self.board.len() as isize, self.board[0].len() as isize)
    }

    /// What lies outside the board is empty.
    pub fn cell(&self, (row, col): Place) -> char {
        let cells = self.board.get(row as usize);
        let cell = cells.and_then(|cells| cells.get(col as usize));
        cell.copied().unwrap_or(EMPTY)
    }

    pub fn answer(mut self) -> String {
        let (height, width) = self.size();
        if height == 1 && self.makes(Mistake::AssumesTwoRows)
            || width == 1 && self.makes(Mistake::AssumesTwoColumns)
        {
            return CRASH.to_owned();
        }
        let mut tiles = self.tiles();
        let mut order = Vec::new();
        let mut round = Vec::new();
        let pairs_to_leave = usize::from(self.makes(Mistake::StopsOnePairEarly));
        while tiles.len() > pairs_to_leave {
            let Some(label) = self.choose(&tiles, order.last().copied(), &mut round) else {
                return self.answer_when_stuck(&order);
            };
            self.clear(&tiles[&label]);
            tiles.remove(&label);
            order.push(label);
        }
        order.into_iter().collect()
    }

    fn answer_when_stuck(&self, order: &[char]) -> String {
        match self.mistake {
            Some(Mistake::LeftoversIgnored) => order.iter().collect(),
            Some(Mistake::ImpossibleOnlyIfNothingRemoved) if !order.is_empty() => {
                order.iter().collect()
            }
            _ => IMPOSSIBLE.to_owned(),
        }
    }

    fn tiles(&self) -> Tiles {
        let (height, width) = self.size();
        let (rows_read, cols_read) = match self.mistake {
            Some(Mistake::HeightTakenForWidth) => (height, height),
            Some(Mistake::WidthTakenForHeight) => (width, width),
            Some(Mistake::LastRowSkipped) => (height - 1, width),
            Some(Mistake::LastColumnSkipped) => (height, width - 1),
            _ => (height, width),
        };
        let mut tiles = Tiles::new();
        for row in 0..rows_read {
            for col in 0..cols_read {
                let cell = self.cell((row, col));
                if self.is_tile(cell) {
                    tiles.entry(cell).or_default().push((row, col));
                }
            }
        }
        if self.makes(Mistake::StopsAtMissingLetter)
            && let Some(missing) = ('A'..='Z').find(|label| !tiles.contains_key(label))
        {
            tiles.retain(|&label, _| label < missing);
        }
        tiles
    }

    fn is_tile(&self, cell: char) -> bool {
        match cell {
            EMPTY | WALL => false,
            'Z' => !self.makes(Mistake::ZSkipped),
            _ => true,
        }
    }

    /// The pair to remove after `last`. `round` holds pairs that were found open earlier.
    fn choose(&self, tiles: &Tiles, last: Option<char>, round: &mut Vec<char>) -> Option<char> {
        let labels = tiles.keys().copied();
        let mut open = labels.filter(|label| self.can_remove(&tiles[label]));
        match self.mistake {
            Some(Mistake::NoRestart) => open.min_by_key(|&label| Some(label) < last),
            Some(Mistake::RemovesByRounds) => {
                if round.is_empty() {
                    round.extend(open.rev());
                }
                round.pop()
            }
            Some(Mistake::ReadingOrder) => open.min_by_key(|label| tiles[label][0]),
            Some(Mistake::LastPairNotChecked) if tiles.len() == 1 => tiles.keys().next().copied(),
            _ => open.next(),
        }
    }

    fn can_remove(&self, places: &[Place]) -> bool {
        let &[first, second] = places else {
            return false;
        };
        match self.directions {
            Some(directions) => Search::new(self, directions, first, second).finds_path(),
            None => self.has_l_path(first, second),
        }
    }

    fn clear(&mut self, places: &[Place]) {
        let cleared = match self.mistake {
            Some(Mistake::TilesNotCleared) => &[],
            Some(Mistake::OnlyFirstTileCleared) => &places[..1],
            Some(Mistake::OnlySecondTileCleared) => &places[1..],
            _ => places,
        };
        for &(row, col) in cleared {
            self.board[row as usize][col as usize] = EMPTY;
        }
    }
}
