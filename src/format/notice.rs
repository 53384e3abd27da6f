//! What the reader assumed or skipped.

use encoding_rs::Encoding;

use super::quote::{Quote, Quotes};
use super::size::Size;
use crate::puzzle::Kind;

/// Skipped texts are whole lines, and this many still make a notice that can be read at a glance.
const MAX_SKIPPED_SHOWN: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    /// The text was not UTF-8, and was read in this encoding.
    Encoding(&'static Encoding),
    LookAlikesMadePlain,
    CommentMarksRemoved,
    BlanksAsEmpty,
    HashAsWall,
    SignAsEmpty(Quote),
    Renamed(Vec<Renaming>),
    LowerCaseAsCapitals,
    NumbersAsCells,
    /// The board is from a picture, which has no rules.
    Screenshot,
    /// Every tile is this one number, so the board may be a mask in which it stands for a slot.
    MayBeShape {
        slot: i64,
    },
    /// This number is far above those of the other tiles, so it may stand for a slot.
    NumberStandsApart {
        slot: i64,
    },
    /// The numbers would also make a board with -1 for empty and 0 for the first kind.
    MayCountFromZero,
    TileFlipped,
    ColumnNamesSkipped,
    /// The program's variables name this size, which is not the board's.
    OtherSizeNamed(Size),
    /// The level has a size and a number of kinds, and no cells.
    SizeAsShape,
    /// The level lists its cells with their rows and columns, of which the first has this number.
    PlacesCountedFrom(usize),
    KindsFromZero,
    /// The first or last row, which is on this line, could also be a question such as `WHY?`.
    QuestionAsRow {
        line: usize,
    },
    SpacesAsOneSeparator,
    OuterSpacesIgnored,
    LineOfSpacesIgnored,
    ListAsOneColumn,
    /// A flat list was cut into rows of this many cells.
    ListCutIntoRows(usize),
    QueriesSkipped,
    TwoLettersAsOneCell,
    /// The size fits the board only as columns, then rows.
    SizeTransposed,
    TakenAsTitle(Quote),
    TakenAsAnswer(Quote),
    /// The judge said this, and not what the student's program returned.
    RunWithoutAnswer(Quote),
    UnknownKeys(Quotes),
    CellsFromMember(Quote),
    /// These members of one table each became a board.
    MembersAsBoards(Quotes),
    KeptInMeta(Quotes),
    OtherLayersSkipped,
    /// Sets were run together, and only the first one's settings are kept.
    OtherSettingsSkipped,
    /// The levels' members of these names became the set's fields.
    FieldsTaken(Quotes),
    Skipped(Quotes),
}

impl Notice {
    /// Whether it names another meaning that the numbers may have.
    pub fn doubts_numbers(&self) -> bool {
        matches!(
            self,
            Self::MayBeShape { .. } | Self::NumberStandsApart { .. } | Self::MayCountFromZero
        )
    }
}

/// The label that was given to a tile with a name of another sort.
#[derive(Clone, Debug, PartialEq)]
pub struct Renaming {
    pub name: Quote,
    pub kind: Kind,
}

/// Notices in the order in which they arose, each once.
#[derive(Clone, Debug, Default)]
pub struct Notices(Vec<Notice>);

impl Notices {
    pub fn add(&mut self, notice: Notice) {
        if !self.0.contains(&notice) {
            self.0.push(notice);
        }
    }

    pub fn extend(&mut self, notices: impl IntoIterator<Item = Notice>) {
        for notice in notices {
            self.add(notice);
        }
    }

    /// Names the texts as skipped, leaving out those that are only punctuation.
    pub fn skip<'a>(&mut self, texts: impl Iterator<Item = &'a str>) {
        let has_meaning = |c: char| c.is_alphanumeric() || ".*#?".contains(c);
        let texts = texts
            .map(str::trim)
            .filter(|text| text.contains(has_meaning));
        if let Some(quotes) = Quotes::new(texts, MAX_SKIPPED_SHOWN) {
            self.add(Notice::Skipped(quotes));
        }
    }

    pub fn into_vec(self) -> Vec<Notice> {
        self.0
    }
}
