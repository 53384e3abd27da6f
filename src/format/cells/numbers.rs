//! What the numbers on a board mean.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::format::quote::Quote;
use crate::puzzle::{Cell, Kind};

const DEFAULT_EMPTY: i64 = 0;
const DEFAULT_WALL: i64 = -1;
const DEFAULT_FIRST: i64 = 1;

/// The parts that the user gave. Each of the others has its default, unless that would clash.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Numbers {
    pub empty: Option<i64>,
    pub wall: Option<i64>,
    /// The number of kind A. The other kinds follow it.
    pub first: Option<i64>,
    /// It has no default: a board has slots only where the user says so.
    pub slot: Option<i64>,
}

/// What a number can stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Empty,
    Wall,
    Slot,
    Tile(Kind),
}

/// Why a board cannot be written, or read, with some [`Numbers`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NumbersError {
    Shared {
        number: i64,
        meanings: [Meaning; 2],
    },
    /// The board needs a meaning that has no number.
    Missing(Meaning),
}

impl Numbers {
    pub fn is_given(self) -> bool {
        self != Self::default()
    }

    /// Refuses two parts that were given the same number.
    pub fn check(self) -> Result<(), NumbersError> {
        let shared = |number, meanings| Err(NumbersError::Shared { number, meanings });
        if let Some(number) = self.empty.filter(|_| self.empty == self.wall) {
            return shared(number, [Meaning::Empty, Meaning::Wall]);
        }
        if let Some(number) = self.slot
            && let Some(other @ (Meaning::Empty | Meaning::Wall)) = self.not_a_tile(number)
        {
            return shared(number, [other, Meaning::Slot]);
        }
        if let Some(number) = self.first
            && let Some(other) = self.not_a_tile(number)
            && let Some(kind) = Kind::new(0)
        {
            return shared(number, [other, Meaning::Tile(kind)]);
        }
        Ok(())
    }

    /// The numbers for empty, wall and slot may lie among those of the kinds, and then they win.
    pub fn cell_of(self, number: i64) -> Option<Cell> {
        match self.not_a_tile(number) {
            Some(Meaning::Empty) => Some(Cell::EMPTY),
            Some(Meaning::Slot) => Some(Cell::SLOT),
            Some(_) => Some(Cell::WALL),
            None => kind_of(number, self.first_in_use()?).map(Cell::from),
        }
    }

    pub fn number_of(self, cell: Cell) -> Result<i64, NumbersError> {
        let Some(kind) = cell.kind() else {
            return if cell.is_empty() {
                self.empty_in_use()
                    .ok_or(NumbersError::Missing(Meaning::Empty))
            } else if cell == Cell::SLOT {
                self.slot.ok_or(NumbersError::Missing(Meaning::Slot))
            } else {
                self.wall_in_use()
                    .ok_or(NumbersError::Missing(Meaning::Wall))
            };
        };
        let tile = Meaning::Tile(kind);
        let number = self
            .first_in_use()
            .and_then(|first| first.checked_add(kind.index() as i64))
            .ok_or(NumbersError::Missing(tile))?;
        match self.not_a_tile(number) {
            Some(other) => Err(NumbersError::Shared {
                number,
                meanings: [other, tile],
            }),
            None => Ok(number),
        }
    }

    fn parts(&mut self) -> [(&'static str, &mut Option<i64>); 4] {
        [
            ("empty", &mut self.empty),
            ("wall", &mut self.wall),
            ("first", &mut self.first),
            ("slot", &mut self.slot),
        ]
    }

    fn not_a_tile(self, number: i64) -> Option<Meaning> {
        if self.empty_in_use() == Some(number) {
            Some(Meaning::Empty)
        } else if self.wall_in_use() == Some(number) {
            Some(Meaning::Wall)
        } else if self.slot == Some(number) {
            Some(Meaning::Slot)
        } else {
            None
        }
    }

    fn empty_in_use(self) -> Option<i64> {
        self.empty.or_else(|| self.unless_taken(DEFAULT_EMPTY))
    }

    fn wall_in_use(self) -> Option<i64> {
        self.wall.or_else(|| self.unless_taken(DEFAULT_WALL))
    }

    fn first_in_use(self) -> Option<i64> {
        self.first.or_else(|| self.unless_taken(DEFAULT_FIRST))
    }

    fn unless_taken(self, default: i64) -> Option<i64> {
        let is_kind = self
            .first
            .and_then(|first| kind_of(default, first))
            .is_some();
        let is_taken = is_kind || [self.empty, self.wall, self.slot].contains(&Some(default));
        (!is_taken).then_some(default)
    }
}

/// Why a text such as `empty=-1,first=0` gives no [`Numbers`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NumbersTextError {
    UnknownPart(Quote),
    PartTwice(&'static str),
    Clash(NumbersError),
}

impl FromStr for Numbers {
    type Err = NumbersTextError;

    fn from_str(text: &str) -> Result<Self, NumbersTextError> {
        let mut numbers = Self::default();
        for part in text.split(',') {
            let unknown = || NumbersTextError::UnknownPart(Quote::new(part));
            let (name, value) = part.split_once('=').ok_or_else(unknown)?;
            let mut parts = numbers.parts().into_iter();
            let (name, number) = parts
                .find(|(own, _)| *own == name.trim())
                .ok_or_else(unknown)?;
            if number.is_some() {
                return Err(NumbersTextError::PartTwice(name));
            }
            *number = Some(value.trim().parse().map_err(|_| unknown())?);
        }
        numbers.check().map_err(NumbersTextError::Clash)?;
        Ok(numbers)
    }
}

impl fmt::Display for Numbers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut numbers = *self;
        let parts = numbers.parts().into_iter();
        let given = parts.filter_map(|(name, number)| Some(format!("{name}={}", (*number)?)));
        f.write_str(&given.collect::<Vec<_>>().join(","))
    }
}

fn kind_of(number: i64, first: i64) -> Option<Kind> {
    Kind::new(usize::try_from(number.checked_sub(first)?).ok()?)
}
