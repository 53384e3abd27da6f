//! What a designer asks the generator for, and the tiles that it comes to.

use super::rate::Difficulty;
use crate::puzzle::{Board, Census, Kind, Rules};
use crate::words;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    New {
        rows: usize,
        cols: usize,
        walls: usize,
    },
    /// Fill the empty cells, keeping the walls and tiles.
    Fill(Board),
    /// Deal the same tiles again into the same cells.
    Reshuffle(Board),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub source: Source,
    pub rules: Rules,
    /// Either of these left open is chosen to fill the board.
    pub kinds: Option<usize>,
    pub copies: Option<usize>,
    pub difficulty: Option<Difficulty>,
    pub seed: u64,
}

impl Recipe {
    /// A kind for each pair that may be dealt.
    pub(super) fn stock(&self) -> Result<Vec<Kind>, String> {
        let (room, census) = match &self.source {
            Source::New { rows, cols, walls } => {
                ((rows * cols).saturating_sub(*walls), Census::default())
            }
            Source::Fill(board) => (
                board.cells().iter().filter(|cell| cell.is_empty()).count(),
                Census::of(board),
            ),
            Source::Reshuffle(board) => {
                let census = Census::of(board);
                let pairs = census
                    .groups()
                    .flat_map(|(kind, places)| std::iter::repeat_n(kind, places.len() / 2));
                return census
                    .draft()
                    .map_or_else(|| Ok(pairs.collect()), |draft| Err(draft.to_string()));
            }
        };
        let odd = census.odd_groups().count();
        let unused: Vec<Kind> = Kind::all()
            .filter(|&kind| census.count(kind) == 0)
            .collect();
        let pairs = room
            .checked_sub(odd)
            .filter(|&spare| spare >= 2 || odd > 0)
            .ok_or("there are too few free cells for a pair")?
            / 2;
        let usual = if self.rules.max_turns < 2 && !self.rules.has_gravity() {
            2
        } else {
            4
        };
        let copies = self.copies.unwrap_or_else(|| match self.kinds {
            Some(kinds) => (2 * (pairs / kinds.max(1))).max(2),
            None => (2 * pairs.div_ceil(unused.len().max(1))).max(usual),
        });
        if copies % 2 == 1 || copies == 0 {
            return Err(format!(
                "each kind needs an even number of copies, not {copies}"
            ));
        }
        let wanted = self.kinds.map_or(
            pairs.min(unused.len().saturating_mul(copies / 2)),
            |kinds| kinds.saturating_mul(copies / 2),
        );
        let wanted = if self.kinds.is_none() && self.copies.is_some() && census.places().is_empty()
        {
            wanted - wanted % (copies / 2)
        } else {
            wanted
        };
        match self.kinds {
            Some(kinds) if kinds == 0 || kinds > unused.len() => Err(format!(
                "there can be 1 to {} new kinds, not {kinds}",
                unused.len()
            )),
            _ if wanted > pairs || (wanted == 0 && odd == 0) => Err(format!(
                "{} of {copies} do not fit in {}",
                words::count(self.kinds.unwrap_or(1), "kind"),
                words::count(room, "free cell")
            )),
            _ => Ok((0..wanted)
                .map(|pair| unused[pair / (copies / 2)])
                .collect()),
        }
    }
}
