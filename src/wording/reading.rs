//! Words for what the reader refuses, assumes and skips.

use encoding_rs::{EUC_KR, Encoding, WINDOWS_1252};

use super::common::at;
use super::message::{Argument, Message, Worded, display_in_english, message};
use crate::format::{
    GameFault, JsonFault, MAX_KEYS_SHOWN, Meaning, Notice, NumbersError, NumbersTextError,
    ProgramLanguage, Quote, Quotes, ReadError, Reason, Renaming, Size, Wanted,
};
use crate::puzzle::{Kind, MAX_SIDE};

const MIB: usize = 1 << 20;

display_in_english!(ReadError, Reason, Notice, NumbersError, NumbersTextError);

impl From<&Quote> for Argument {
    fn from(quote: &Quote) -> Self {
        quote.as_str().into()
    }
}

impl From<&Quotes> for Argument {
    fn from(quotes: &Quotes) -> Self {
        Self::List {
            shown: quotes.shown.iter().map(Self::from).collect(),
            hidden: quotes.hidden,
        }
    }
}

impl Worded for ReadError {
    fn message(&self) -> Message {
        self.reason().message()
    }
}

impl Worded for ProgramLanguage {
    fn message(&self) -> Message {
        match self {
            Self::Java => message!("read-program-in", language = "Java"),
            Self::Cpp => message!("read-program-in", language = "C++"),
            Self::Other => message!("read-program"),
        }
    }
}

fn both_cases(kind: Kind) -> Message {
    let lower = kind.to_string().to_lowercase();
    message!("read-both-cases", upper = kind, lower = lower)
}

impl Worded for Reason {
    #[expect(
        clippy::too_many_lines,
        reason = "it is a table, with a row for each reason"
    )]
    fn message(&self) -> Message {
        match self {
            Self::File(error) => error.message(),
            Self::Screenshot(error) => error.message(),
            Self::Binary => message!("read-binary"),
            Self::EmptyInput => message!("read-empty-input"),
            Self::Program(language) => language.message(),
            Self::SeveralPuzzles => message!("read-several-puzzles"),
            Self::TooManyBytes { limit } => message!("read-too-many-bytes", limit = limit / MIB),
            Self::TooManyLines { limit } => message!("read-too-many-lines", limit = *limit),
            Self::TooManyItems => message!("read-too-many-items"),
            Self::TooDeep { limit } => message!("read-too-deep", limit = *limit),

            Self::EmptyBoard => message!("read-empty-board"),
            Self::TooManyRows => message!("read-too-many-rows", limit = MAX_SIDE),
            Self::RowTooLong { row } => message!("read-row-too-long", row = *row, limit = MAX_SIDE),
            Self::UnevenRow { row, cells, usual } => {
                message!(
                    "read-uneven-row",
                    row = *row,
                    cells = *cells,
                    usual = *usual
                )
            }
            Self::NotACell { pos, text } => at(*pos, message!("read-not-a-cell", text = text)),
            Self::NumberOutOfRange { pos, text } => at(
                *pos,
                message!("read-number-out-of-range", text = text, last = Kind::COUNT),
            ),
            Self::NumberWithoutMeaning { pos, text } => {
                at(*pos, message!("read-number-without-meaning", text = text))
            }
            Self::Numbers(error) => error.message(),
            Self::NumberAmongLetters { pos, text } => {
                at(*pos, message!("read-number-among-letters", text = text))
            }
            Self::LetterAmongNumbers { pos, text } => {
                at(*pos, message!("read-letter-among-numbers", text = text))
            }
            Self::MarginOrGap { row } => message!("read-margin-or-gap", row = *row),
            Self::BothCases(kind) => both_cases(*kind),
            Self::WrongSize { stated, actual } => wrong_size(*stated, *actual),

            Self::NoRows => message!("read-no-rows"),
            Self::OnlyWords { line, text } => {
                message!("read-only-words", line = *line, text = text)
            }
            Self::TitleOrRow { line } => message!("read-title-or-row", line = *line),
            Self::SizeOrRow { line, size } => {
                message!(
                    "read-size-or-row",
                    line = *line,
                    rows = size.rows,
                    cols = size.cols
                )
            }
            Self::SpacerOrRow { line } => message!("read-spacer-or-row", line = *line),
            Self::RowsWithoutSize {
                size_line,
                rows_line,
            } => message!(
                "read-rows-without-size",
                size_line = *size_line,
                rows_line = *rows_line
            ),
            Self::ListCutOff { line } => message!("read-list-cut-off", line = *line),
            Self::ListBroken { line, mark } => {
                message!("read-list-broken", line = *line, mark = mark.to_string())
            }
            Self::ListWithoutRows { line } => message!("read-list-without-rows", line = *line),
            Self::RulesOutsideLevel { line } => message!("read-rules-outside-level", line = *line),
            Self::TestWithoutBoard { line } => message!("read-test-without-board", line = *line),

            Self::Game(fault) => fault.message(),

            Self::InvalidJson {
                line,
                column,
                fault,
            } => invalid_json(fault)
                .with("line", *line)
                .with("column", *column),
            Self::NewerVersion { found, supported } => message!(
                "read-newer-version",
                found = found.to_string(),
                supported = supported.to_string()
            ),
            Self::SlotInVersion1(pos) => at(*pos, message!("read-slot-in-version-1")),
            Self::WrongValue { key, wanted, found } => {
                wrong_value(*wanted).with("key", key).with("found", found)
            }
            Self::NoBoard => message!("read-no-board"),
            Self::InSettings(cause) => message!("read-in-settings", cause = cause.message()),
            Self::InField(number, cause) => {
                message!("read-in-field", number = *number, cause = cause.message())
            }
            Self::FieldIncomplete => message!("read-field-incomplete"),
            Self::FieldTwice(name) => message!("read-field-twice", name = name),
            Self::NumbersText(error) => error.message(),
            Self::SettingsWithoutLevel => message!("read-settings-without-level"),
            Self::RowOfWrongType { row } => message!("read-row-of-wrong-type", row = *row),
            Self::MisplacedRule(name) => message!("read-misplaced-rule", name = *name),
            Self::UnknownRule { name, known } => message!(
                "read-unknown-rule",
                name = name,
                known = Argument::list(known.iter().copied(), known.len())
            ),
            Self::NoVerdict => message!("read-no-verdict"),
            Self::UnknownExpectKey(key) => message!("read-unknown-expect-key", key = key),
        }
    }
}

impl Worded for GameFault {
    fn message(&self) -> Message {
        match self {
            Self::NoCells => message!("read-no-cells"),
            Self::SeveralGrids { keys } => message!("read-several-grids", keys = key_list(keys)),
            Self::KeyNotFound { key, keys } => {
                message!("read-key-not-found", key = key, keys = key_list(keys))
            }
            Self::FlatListWithoutSize { key, cells } => {
                message!("read-flat-list-without-size", key = key, cells = *cells)
            }
            Self::FlatListOfWrongLength { key, cells, size } => {
                message!("read-flat-list-of-wrong-length", key = key, cells = *cells)
                    .with("rows", size.rows)
                    .with("cols", size.cols)
            }
            Self::FlatListNotDivided { key, cells, side } => {
                message!(
                    "read-flat-list-not-divided",
                    key = key,
                    cells = *cells,
                    side = *side
                )
            }
            Self::LevelBroken(key) => message!("read-level-broken", key = key),
            Self::MemberTwice(key) => message!("read-member-twice", key = key),
            Self::CellWithoutPlace { line } => message!("read-cell-without-place", line = *line),
            Self::CellOffBoard { line, size } => {
                message!(
                    "read-cell-off-board",
                    line = *line,
                    rows = size.rows,
                    cols = size.cols
                )
            }
            Self::TwoCellsInOnePlace { line } => {
                message!("read-two-cells-in-one-place", line = *line)
            }
            Self::GridOfWrongSize { stated, actual } => message!(
                "read-grid-of-wrong-size",
                stated_rows = stated.rows,
                stated_cols = stated.cols,
                rows = actual.rows,
                cols = actual.cols
            ),
            Self::PackedLayer => message!("read-packed-layer"),
            Self::Xml => message!("read-xml"),
            Self::TiledXml => message!("read-tiled-xml"),
        }
    }
}

impl Worded for NumbersError {
    fn message(&self) -> Message {
        match *self {
            Self::Shared { number, meanings } => match meanings {
                [Meaning::Empty, Meaning::Tile(kind)] => {
                    message!("numbers-empty-is-tile", kind = kind)
                }
                [Meaning::Slot, Meaning::Tile(kind)] => {
                    message!("numbers-slot-is-tile", kind = kind)
                }
                [Meaning::Empty, Meaning::Slot] => message!("numbers-empty-is-slot"),
                [_, Meaning::Slot] => message!("numbers-wall-is-slot"),
                [_, Meaning::Tile(kind)] => message!("numbers-wall-is-tile", kind = kind),
                _ => message!("numbers-empty-is-wall"),
            }
            .with("number", number.to_string()),
            Self::Missing(Meaning::Empty) => message!("numbers-no-empty"),
            Self::Missing(Meaning::Wall) => message!("numbers-no-wall"),
            Self::Missing(Meaning::Slot) => message!("numbers-no-slot"),
            Self::Missing(Meaning::Tile(kind)) => message!("numbers-no-tile", kind = kind),
        }
    }
}

fn key_list(keys: &[String]) -> Argument {
    let quotes = keys.iter().map(|key| Argument::from(&Quote::new(key)));
    Argument::list(quotes, MAX_KEYS_SHOWN)
}

fn wrong_size(stated: Size, actual: Size) -> Message {
    message!(
        "read-wrong-size",
        stated_rows = stated.rows,
        stated_cols = stated.cols,
        rows = actual.rows,
        cols = actual.cols
    )
}

fn invalid_json(fault: &JsonFault) -> Message {
    match fault {
        JsonFault::CutOff => message!("read-json-cut-off"),
        JsonFault::DuplicateKey(key) => message!("read-json-duplicate-key", key = key),
        JsonFault::Syntax(cause) => message!("read-json-syntax", cause = cause.as_str()),
    }
}

fn wrong_value(wanted: Wanted) -> Message {
    match wanted {
        Wanted::Text => message!("read-must-be-text"),
        Wanted::Boolean => message!("read-must-be-boolean"),
        Wanted::Version => message!("read-must-be-version"),
        Wanted::Rules => message!("read-must-be-rules"),
        Wanted::Turns => message!("read-must-be-turns"),
        Wanted::Gravity => message!("read-must-be-gravity"),
        Wanted::Rows => message!("read-must-be-rows"),
        Wanted::Expect => message!("read-must-be-expect"),
        Wanted::Verdict => message!("read-must-be-verdict"),
        Wanted::Moves => message!("read-must-be-moves"),
        Wanted::Object => message!("read-must-be-object"),
        Wanted::Fields => message!("read-must-be-fields"),
        Wanted::FieldType => message!("read-must-be-field-type"),
        Wanted::Number => message!("read-must-be-number"),
        Wanted::Id => message!("read-must-be-id"),
        Wanted::Kinds => message!("read-must-be-kinds", limit = Kind::COUNT),
    }
}

impl Worded for Notice {
    fn message(&self) -> Message {
        match self {
            Self::Encoding(encoding) => read_as(encoding),
            Self::LookAlikesMadePlain => message!("read-note-look-alikes"),
            Self::CommentMarksRemoved => message!("read-note-comment-marks"),
            Self::BlanksAsEmpty => message!("read-note-blanks"),
            Self::HashAsWall => message!("read-note-hash"),
            Self::SignAsEmpty(sign) => message!("read-note-sign-as-empty", sign = sign),
            Self::Renamed(renamings) => {
                let renamings = renamings.iter().map(Worded::message);
                message!(
                    "read-note-renamed",
                    renamings = Argument::list(renamings, MAX_KEYS_SHOWN)
                )
            }
            Self::LowerCaseAsCapitals => message!("read-note-lower-case"),
            Self::Screenshot => message!("read-note-screenshot"),
            Self::NumbersAsCells => message!("read-note-numbers"),
            Self::MayBeShape { slot } => {
                message!("read-note-may-be-shape", slot = slot.to_string())
            }
            Self::NumberStandsApart { slot } => {
                message!("read-note-stands-apart", slot = slot.to_string())
            }
            Self::MayCountFromZero => message!("read-note-may-count-from-zero"),
            Self::TileFlipped => message!("read-note-tile-flipped"),
            Self::ColumnNamesSkipped => message!("read-note-column-names"),
            Self::OtherSizeNamed(size) => {
                message!("read-note-other-size", rows = size.rows, cols = size.cols)
            }
            Self::SizeAsShape => message!("read-note-size-as-shape"),
            Self::PlacesCountedFrom(start) => message!("read-note-places-from", start = *start),
            Self::KindsFromZero => message!("read-note-kinds-from-zero"),
            Self::QuestionAsRow { line } => message!("read-note-question-as-row", line = *line),
            Self::SpacesAsOneSeparator => message!("read-note-spaces"),
            Self::OuterSpacesIgnored => message!("read-note-outer-spaces"),
            Self::LineOfSpacesIgnored => message!("read-note-line-of-spaces"),
            Self::ListAsOneColumn => message!("read-note-one-column"),
            Self::ListCutIntoRows(cells) => message!("read-note-cut-into-rows", cells = *cells),
            Self::QueriesSkipped => message!("read-note-queries"),
            Self::TwoLettersAsOneCell => message!("read-note-two-letters"),
            Self::SizeTransposed => message!("read-note-size-transposed"),
            Self::TakenAsTitle(text) => message!("read-note-title", text = text),
            Self::TakenAsAnswer(text) => message!("read-note-answer", text = text),
            Self::RunWithoutAnswer(text) => message!("read-note-run-without-answer", text = text),
            Self::UnknownKeys(keys) => message!("read-note-unknown-keys", keys = keys),
            Self::CellsFromMember(key) => message!("read-note-cells-from", key = key),
            Self::KeptInMeta(keys) => message!("read-note-kept-in-meta", keys = keys),
            Self::MembersAsBoards(keys) => message!("read-note-members-as-boards", keys = keys),
            Self::OtherLayersSkipped => message!("read-note-other-layers"),
            Self::OtherSettingsSkipped => message!("read-note-other-settings"),
            Self::FieldsTaken(names) => message!("read-note-fields-taken", names = names),
            Self::Skipped(texts) => message!("read-note-skipped", texts = texts),
        }
    }
}

impl Worded for Renaming {
    fn message(&self) -> Message {
        message!("read-renaming", name = &self.name, kind = self.kind)
    }
}

/// The two commonest code pages go by the names that Windows users know.
fn read_as(encoding: &'static Encoding) -> Message {
    if encoding == EUC_KR {
        message!("read-note-korean")
    } else if encoding == WINDOWS_1252 {
        message!("read-note-western")
    } else {
        message!("read-note-encoding", name = encoding.name())
    }
}
