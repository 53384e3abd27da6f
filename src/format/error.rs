//! Why some input is not a puzzle.

use std::io;

use super::cells::numbers::{NumbersError, NumbersTextError};
use super::quote::Quote;
use super::size::Size;
use crate::file_error::FileError;
use crate::puzzle::{Kind, Pos};
use crate::screenshot::ScreenshotError;

/// Why some input is not a puzzle. The message names the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ReadError(Reason);

impl ReadError {
    pub(crate) fn reason(&self) -> &Reason {
        &self.0
    }

    /// Whether the reading was stopped, so that nothing is known to be wrong with the input.
    pub(crate) fn is_out_of_time(&self) -> bool {
        self.0 == Reason::Screenshot(ScreenshotError::Stopped)
    }

    #[cfg(feature = "gui")]
    pub(crate) fn is_program(&self) -> bool {
        matches!(self.0, Reason::Program(_))
    }

    /// What the user could say to have the input read, if it is a matter of a key or of numbers.
    pub(crate) fn ambiguity(&self) -> Option<Ambiguity> {
        match &self.0 {
            Reason::Game(
                GameFault::SeveralGrids { keys } | GameFault::KeyNotFound { keys, .. },
            ) => Some(Ambiguity { keys: keys.clone() }),
            Reason::NumberOutOfRange { .. }
            | Reason::NumberWithoutMeaning { .. }
            | Reason::Numbers(_) => Some(Ambiguity { keys: Vec::new() }),
            _ => None,
        }
    }
}

/// A refusal that other [`ReadOptions`](super::ReadOptions) would settle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Ambiguity {
    /// The members that could hold the cells. Empty where only the numbers are in doubt.
    pub keys: Vec<String>,
}

impl From<Reason> for ReadError {
    fn from(reason: Reason) -> Self {
        Self(reason)
    }
}

/// Each `line`, `column` and `row` is counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Reason {
    // The input as a whole.
    File(FileError),
    Binary,
    Screenshot(ScreenshotError),
    EmptyInput,
    /// It defines `solution`, and holds no board.
    Program(ProgramLanguage),
    SeveralPuzzles,
    TooManyBytes {
        limit: usize,
    },
    TooManyLines {
        limit: usize,
    },
    TooManyItems,
    TooDeep {
        limit: usize,
    },

    // The board.
    EmptyBoard,
    TooManyRows,
    RowTooLong {
        row: usize,
    },
    UnevenRow {
        row: usize,
        cells: usize,
        usual: usize,
    },
    NotACell {
        pos: Pos,
        text: Quote,
    },
    NumberOutOfRange {
        pos: Pos,
        text: Quote,
    },
    /// The number is out of the range that the user gave.
    NumberWithoutMeaning {
        pos: Pos,
        text: Quote,
    },
    Numbers(NumbersError),
    NumberAmongLetters {
        pos: Pos,
        text: Quote,
    },
    LetterAmongNumbers {
        pos: Pos,
        text: Quote,
    },
    /// The row starts with spaces that the others lack.
    MarginOrGap {
        row: usize,
    },
    /// The label comes in both cases, which could be one kind or two.
    BothCases(Kind),
    WrongSize {
        stated: Size,
        actual: Size,
    },

    // Boards as text.
    NoRows,
    OnlyWords {
        line: usize,
        text: Quote,
    },
    TitleOrRow {
        line: usize,
    },
    SizeOrRow {
        line: usize,
        size: Size,
    },
    /// A blank row stands between the board and a title or a footer.
    SpacerOrRow {
        line: usize,
    },
    RowsWithoutSize {
        size_line: usize,
        rows_line: usize,
    },
    ListCutOff {
        line: usize,
    },
    /// This bracket or quotation mark lacks its partner, which leaves a list in pieces.
    ListBroken {
        line: usize,
        mark: char,
    },
    /// A flat list runs over lines of different lengths, and no size says where its rows end.
    ListWithoutRows {
        line: usize,
    },
    RulesOutsideLevel {
        line: usize,
    },
    /// The input of one of the judge's tests is not one board.
    TestWithoutBoard {
        line: usize,
    },

    Game(GameFault),

    // The puzzle file.
    InvalidJson {
        line: usize,
        column: usize,
        fault: JsonFault,
    },
    NewerVersion {
        found: u64,
        supported: u64,
    },
    SlotInVersion1(Pos),
    WrongValue {
        key: Quote,
        wanted: Wanted,
        found: Quote,
    },
    NoBoard,
    RowOfWrongType {
        row: usize,
    },
    MisplacedRule(&'static str),
    UnknownRule {
        name: Quote,
        known: &'static [&'static str],
    },
    NoVerdict,
    UnknownExpectKey(Quote),

    // A set's settings.
    InSettings(Box<Reason>),
    /// With the field's number.
    InField(usize, Box<Reason>),
    FieldIncomplete,
    FieldTwice(Quote),
    NumbersText(NumbersTextError),
    SettingsWithoutLevel,
}

impl From<io::Error> for Reason {
    fn from(error: io::Error) -> Self {
        Self::File(error.into())
    }
}

/// Why a game's own file is not a level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum GameFault {
    NoCells,
    SeveralGrids {
        keys: Vec<String>,
    },
    /// `keys` are the members that do hold cells.
    KeyNotFound {
        key: Quote,
        keys: Vec<String>,
    },
    FlatListWithoutSize {
        key: Quote,
        cells: usize,
    },
    FlatListOfWrongLength {
        key: Quote,
        cells: usize,
        size: Size,
    },
    /// Only one side is stated.
    FlatListNotDivided {
        key: Quote,
        cells: usize,
        side: usize,
    },
    MemberTwice(Quote),
    /// Other levels have their cells under this key, and some bracket lacks its partner.
    LevelBroken(Quote),
    /// These three are about cells that are listed with their places.
    CellWithoutPlace {
        line: usize,
    },
    CellOffBoard {
        line: usize,
        size: Size,
    },
    TwoCellsInOnePlace {
        line: usize,
    },
    GridOfWrongSize {
        stated: Size,
        actual: Size,
    },
    /// A layer of a Tiled map is in Base64, or in chunks.
    PackedLayer,
    Xml,
    TiledXml,
}

impl From<GameFault> for Reason {
    fn from(fault: GameFault) -> Self {
        Self::Game(fault)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum JsonFault {
    CutOff,
    DuplicateKey(Quote),
    /// The JSON parser's own account, which is in English.
    Syntax(String),
}

/// What a member of the puzzle file must hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wanted {
    Text,
    Boolean,
    Version,
    Rules,
    Turns,
    Gravity,
    Rows,
    Expect,
    Verdict,
    Moves,
    Object,
    Fields,
    FieldType,
    Number,
    Id,
    Kinds,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ProgramLanguage {
    Java,
    Cpp,
    /// One that the judge does not take for this problem.
    Other,
}
