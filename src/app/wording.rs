//! Words for the window's own notices, questions and names.

use std::path::Path;
use std::time::Duration;

use super::state::examples::{self, Shelf};
use super::state::{
    Choice, ClipboardNotice, Copied, Document, EditName, Editable, Failure, FileChange, Intent,
    MAX_LEVELS, Notice, PlayTime, Purpose, Question, Refusal, State, Status, ValueFault,
    ValueRefusal,
};
use crate::format;
use crate::puzzle::{Asymmetry, Board, Cell, Gravity, MAX_SIDE, Pos, Rules, Verdict};
use crate::quoting;
use crate::wording::{Argument, Message, Worded, message};

/// Each message is a sentence of its own.
pub fn notice_lines(notice: &Notice) -> Vec<Message> {
    let all = |notices: &[format::Notice]| notices.iter().map(Worded::message).collect::<Vec<_>>();
    match notice {
        Notice::Copied { what, is_selection } => vec![match (what, is_selection) {
            (Copied::Rows, false) => message!("copied-board-rows"),
            (Copied::Rows, true) => message!("copied-selection-rows"),
            (Copied::List, false) => message!("copied-board-list"),
            (Copied::List, true) => message!("copied-selection-list"),
            (Copied::TableRow, _) => message!("copied-table"),
            (Copied::Order, _) => message!("copied-order"),
        }],
        Notice::Read(notices) => all(notices),
        Notice::BoardGrew(notices) => [all(notices), vec![message!("board-grew")]].concat(),
        Notice::CutShort(notices, count) => [
            vec![message!("set-cut-short", count = *count)],
            all(notices),
        ]
        .concat(),
        Notice::SavedWithout(count) => vec![message!("levels-left-out", count = *count)],
        Notice::DropOnDialog => vec![message!("drop-on-dialog")],
        Notice::TooManyLevels => vec![message!("too-many-levels", limit = MAX_LEVELS)],
        Notice::StillRating(count) => vec![message!("still-rating", count = *count)],
        Notice::ExportedWithout(path, count) => vec![
            message!("exported", name = quoting::file_name(path)),
            message!("levels-left-out", count = *count),
        ],
        Notice::NotABoard(error) if error.is_program() => vec![error.message()],
        Notice::NotABoard(error) => vec![message!("not-a-board"), error.message()],
        Notice::PasteTooLarge(corner) => vec![message!(
            "paste-too-large",
            place = *corner,
            limit = MAX_SIDE
        )],
        Notice::SelectionNotSquare => vec![message!("selection-not-square")],
        Notice::AnotherPuzzle(Asymmetry::MidlineMoves) => vec![message!("midline-moves")],
        Notice::AnotherPuzzle(Asymmetry::NoSuchMode) => vec![message!("no-such-mode")],
        Notice::NoReshuffle(error) => vec![message!("deal-refused"), error.message()],
        Notice::Unfinished(draft) => vec![message!("board-unfinished"), draft.message()],
        Notice::Exported(path, notice) => {
            let exported = message!("exported", name = quoting::file_name(path));
            [exported]
                .into_iter()
                .chain(notice.as_ref().map(Worded::message))
                .collect()
        }
        Notice::PictureCopied(None) => vec![message!("picture-copied")],
        Notice::PictureCopied(Some(notice)) => vec![message!("picture-copied"), notice.message()],
        Notice::PictureNotCopied(error) => vec![message!("picture-not-copied"), error.message()],
        Notice::Clipboard(notice) => vec![clipboard_notice(*notice)],
        Notice::ShapeNeedsDeal => vec![message!("shape-needs-deal")],
        Notice::ShapeCannotBeDealt(fault) => vec![fault.message()],
        Notice::ValueRefused(refusal) => vec![refusal.message(), message!("nothing-changed")],
        Notice::TooManyRows { rows, room } => vec![
            message!("table-too-many-rows", rows = *rows, room = *room),
            message!("nothing-changed"),
        ],
        Notice::ColumnIsFixed => vec![message!("table-column-fixed")],
        Notice::CellsCopied(count) => vec![message!("table-copied", count = *count)],
        Notice::NotDealtAgain(count) => vec![message!("not-dealt-again", count = *count)],
        Notice::Shortfall(shortfall) => vec![shortfall.message()],
        Notice::LevelsFellShort(count) => vec![message!("levels-fell-short", count = *count)],
        Notice::OnDisk(path, change) => file_change_lines(path, change),
        Notice::Recovered => vec![message!("recovered")],
        Notice::RecoveryDamaged(path) => {
            vec![message!(
                "recovery-damaged",
                path = quoting::printable(&path.to_string_lossy())
            )]
        }
        Notice::RecoveryFailing(error) => vec![message!("recovery-failing"), error.message()],
        Notice::PreferencesNotSaved(error) => {
            vec![message!("preferences-not-saved"), error.message()]
        }
        Notice::NoArt(error) => vec![error.message()],
        Notice::ArtShifted(shift) => vec![message!(
            "art-shifted",
            kind = shift.kind,
            old = quoting::name(&shift.old_file),
            new = quoting::name(&shift.new_file)
        )],
        Notice::PictureRefused(error) => vec![error.message()],
        Notice::JobFailed => vec![message!("job-failed")],
        Notice::NoHangulFont => vec![message!("no-hangul-font")],
    }
}

fn file_change_lines(path: &Path, change: &FileChange) -> Vec<Message> {
    let name = quoting::file_name(path);
    match change {
        FileChange::Reloaded => vec![message!("reloaded", name = name)],
        FileChange::MeetsEdits => vec![message!("reload-meets-edits", name = name)],
        FileChange::PartlyRead => vec![message!("reload-partly-read", name = name)],
        FileChange::NoBoard(error) => vec![message!("reload-failed", name = name), error.message()],
        FileChange::Unreadable(error) => {
            vec![message!("reload-failed", name = name), error.message()]
        }
    }
}

fn clipboard_notice(notice: ClipboardNotice) -> Message {
    match notice {
        ClipboardNotice::CopyFailed => message!("picture-not-copied"),
        ClipboardNotice::CopyWithheld => message!("clipboard-copy-withheld"),
        ClipboardNotice::CopiedForX11 => message!("clipboard-copied-for-x11"),
        ClipboardNotice::NothingToPaste => message!("clipboard-nothing"),
        ClipboardNotice::PasteWithheld => message!("clipboard-paste-withheld"),
    }
}

pub fn question_title(question: &Question, document: &Document) -> Message {
    match question {
        Question::SaveChanges(_) => message!("ask-save-changes", name = document_name(document)),
        Question::ChangedOnDisk(request) => message!(
            "ask-changed-on-disk",
            name = quoting::file_name(&request.target.path)
        ),
        Question::Replace(request) | Question::ReplaceGameFile(request, _) => {
            message!(
                "ask-replace",
                name = quoting::file_name(&request.target.path)
            )
        }
        Question::Refused(request, _) => {
            message!(
                "left-as-it-is",
                name = quoting::file_name(&request.target.path)
            )
        }
        Question::ExportTo(path, _) => message!("ask-export-to", name = quoting::file_name(path)),
        Question::ShareGravity(_) => message!("ask-share-gravity"),
        Question::AddOrOpen(levels, _) => {
            message!("ask-add-or-open", count = levels.levels().len())
        }
        Question::Paste(..) => message!("ask-paste"),
        Question::Recover(orphan) => {
            message!("ask-recover", name = or_untitled(orphan.work.name.clone()))
        }
        Question::Failed(path, failure) => {
            let name = quoting::file_name(path);
            match failure {
                Failure::Open(_) | Failure::Read(_) | Failure::ScreenshotAmongOthers => {
                    message!("failed-open", name = name)
                }
                Failure::Save(_) | Failure::SaveTooLarge { .. } | Failure::SetNeedsJsonl => {
                    message!("failed-save", name = name)
                }
                Failure::Tiles(_) => message!("tiles-not-saved", name = name),
                Failure::Export(_) | Failure::Numbers(_) => {
                    message!("failed-export", name = name)
                }
            }
        }
    }
}

/// Each message is a sentence of its own.
pub fn question_lines(question: &Question, state: &State) -> Vec<Message> {
    let mut lines = vec![question_text(question)];
    if let Question::ReplaceGameFile(_, Some(members))
    | Question::Refused(_, Refusal::Input(Some(members))) = question
    {
        lines.push(message!("would-be-lost", members = members));
    }
    if let Question::ReplaceGameFile(request, _) | Question::Refused(request, _) = question {
        let name = quoting::name(&state.another_name(request));
        lines.push(message!("try-another-name", name = name));
    }
    lines
}

fn question_text(question: &Question) -> Message {
    match question {
        Question::ReplaceGameFile(..) => message!("ask-replace-game-file-text"),
        Question::ExportTo(path, _) => {
            message!(
                "ask-export-to-text",
                path = quoting::printable(&path.to_string_lossy())
            )
        }
        Question::ShareGravity(count) => message!("ask-share-gravity-text", count = *count),
        Question::Refused(_, refusal) => match refusal {
            Refusal::NotOurs => message!("save-would-destroy"),
            Refusal::SetNeedsJsonl => message!("set-needs-jsonl"),
            Refusal::OtherType => message!("export-would-destroy"),
            Refusal::Input(_) => message!("export-would-destroy-input"),
        },
        Question::SaveChanges(_) => message!("ask-save-changes-text"),
        Question::ChangedOnDisk(_) => message!("ask-changed-on-disk-text"),
        Question::Replace(_) => message!("ask-replace-text"),
        Question::Paste(reading, current) => {
            let rules = reading.puzzle.rules.message();
            let text = match current {
                Some(current) => message!(
                    "ask-paste-text-other-rules",
                    rules = rules,
                    current = current.message()
                ),
                None => message!("ask-paste-text", rules = rules),
            };
            with_size(text, &reading.puzzle.board)
        }
        Question::AddOrOpen(..) => message!("ask-add-or-open-text"),
        Question::Recover(orphan) => match orphan.work.set.levels.len() {
            1 => with_size(
                message!("ask-recover-text"),
                &orphan.work.set.levels[0].puzzle().board,
            ),
            count => message!("ask-recover-set-text", count = count),
        },
        Question::Failed(_, failure) => match failure {
            Failure::Open(error) | Failure::Save(error) => error.message(),
            Failure::Read(error) => error.message(),
            Failure::Export(error) => error.message(),
            Failure::Numbers(error) => error.message(),
            Failure::SetNeedsJsonl => message!("set-needs-jsonl"),
            Failure::ScreenshotAmongOthers => message!("screenshot-among-others"),
            Failure::Tiles(error) => message!("tiles-not-saved-text", cause = error.message()),
            Failure::SaveTooLarge { limit } => message!("save-too-large", limit = limit >> 20),
        },
    }
}

pub fn with_size(message: Message, board: &Board) -> Message {
    message
        .with("rows", board.rows())
        .with("cols", board.cols())
}

impl Worded for Choice {
    fn message(&self) -> Message {
        match self {
            Self::Save => message!("save"),
            Self::DontSave => message!("dont-save"),
            Self::AnotherName => message!("another-name"),
            Self::KeepGravity => message!("keep-gravity"),
            Self::ReplaceGravity => message!("replace-gravity"),
            Self::Overwrite => message!("overwrite"),
            Self::Export => message!("export-there"),
            Self::Replace => message!("replace"),
            Self::NewPuzzle => message!("new-puzzle"),
            Self::AddToSet => message!("add-to-set"),
            Self::OpenInstead => message!("open-instead"),
            Self::KeepRules => message!("keep-rules"),
            Self::PasteAtCursor => message!("paste-at-cursor"),
            Self::Recover => message!("recover"),
            Self::Discard => message!("discard"),
            Self::AskNextTime => message!("ask-next-time"),
            Self::Cancel => message!("cancel"),
            Self::Close => message!("close"),
        }
    }
}

impl Worded for ValueFault {
    fn message(&self) -> Message {
        match self {
            Self::WrongType(wrong) => wrong.message(),
            Self::IdTaken(owner) => message!("value-id-taken", number = owner + 1),
            Self::KindsOfBoard => message!("value-kinds-of-board"),
            Self::KindsOutOfRange { most } => message!("value-kinds-range", most = *most),
            Self::NameInUse => message!("value-name-in-use"),
        }
    }
}

impl Worded for PlayTime {
    fn message(&self) -> Message {
        match *self {
            Self::Timed(seconds) => message!("play-time-timed", seconds = seconds.to_string()),
            Self::Estimated(seconds) => {
                message!("play-time-estimated", seconds = seconds.to_string())
            }
        }
    }
}

impl Worded for ValueRefusal {
    fn message(&self) -> Message {
        let what: Argument = match &self.what {
            Editable::Title => message!("title").into(),
            Editable::Kinds => message!("kinds").into(),
            Editable::Field(name) => quoting::name(name).into(),
        };
        message!(
            "value-refused",
            number = self.level + 1,
            what = what,
            cause = self.fault.message()
        )
    }
}

impl Worded for Status {
    fn message(&self) -> Message {
        match self {
            Self::Searching => message!("status-searching"),
            Self::Decided(Verdict::Solvable) => message!("status-solvable"),
            Self::Decided(Verdict::Impossible) => message!("status-impossible"),
            Self::Decided(Verdict::Unknown) => message!("status-unknown"),
            Self::Shape => message!("status-shape"),
            Self::Draft(draft) => match draft.odd[..] {
                [] => message!("status-no-tiles"),
                [(kind, _)] => message!("status-one-odd", kind = kind),
                _ => message!("status-several-odd", count = draft.odd.len()),
            },
        }
    }
}

impl Worded for Shelf {
    fn message(&self) -> Message {
        match self {
            Self::Course => message!("shelf-course"),
            Self::Official => message!("shelf-official"),
            Self::Judge => message!("shelf-judge"),
            Self::Figures => message!("shelf-figures"),
            Self::Shapes => message!("shelf-shapes"),
            Self::Impossible => message!("shelf-impossible"),
            Self::Onet => message!("shelf-onet"),
            Self::Deals => message!("shelf-deals"),
        }
    }
}

impl Worded for Rules {
    fn message(&self) -> Message {
        match *self {
            Self::FRIENDS => message!("rules-friends"),
            Self::SHISEN => message!("rules-shisen"),
            Self::SHISEN_GRAVITY => message!("rules-shisen-gravity"),
            _ if self.is_onet() => message!("rules-onet"),
            _ => message!("rules-custom"),
        }
    }
}

impl Worded for Gravity {
    fn message(&self) -> Message {
        match self {
            Self::None => message!("gravity-none"),
            Self::Down => message!("gravity-down"),
            Self::Up => message!("gravity-up"),
            Self::Left => message!("gravity-left"),
            Self::Right => message!("gravity-right"),
            Self::SplitVertical => message!("gravity-split-vertical"),
            Self::SplitHorizontal => message!("gravity-split-horizontal"),
            Self::GatherVertical => message!("gravity-gather-vertical"),
            Self::GatherHorizontal => message!("gravity-gather-horizontal"),
            Self::ShearHorizontal => message!("gravity-shear-horizontal"),
            Self::ShearVertical => message!("gravity-shear-vertical"),
            Self::Outward => message!("gravity-outward"),
            Self::Inward => message!("gravity-inward"),
        }
    }
}

/// Chooses the wording of "Undo" and "Redo".
impl From<EditName> for Argument {
    fn from(name: EditName) -> Self {
        Self::Text(format!("{name:?}").to_lowercase())
    }
}

pub fn path_title(purpose: &Purpose) -> Message {
    match purpose {
        Purpose::Load(Intent::Add) => message!("path-add"),
        Purpose::Load(Intent::Open | Intent::Ask | Intent::Restore) => message!("path-open"),
        Purpose::Program => message!("test-program-title"),
        Purpose::Art => message!("path-art"),
        Purpose::GameExport(_) => message!("game-export-title"),
        Purpose::Save {
            needs_set_file: true,
            ..
        } => message!("path-save-set"),
        Purpose::Save { .. } => message!("path-save"),
        Purpose::Export(_) => message!("path-export"),
    }
}

fn or_untitled(name: Option<String>) -> Argument {
    name.map_or_else(|| message!("untitled").into(), Argument::from)
}

/// An example's title is in the window's language. A file with no title goes by its name.
pub fn document_title(document: &Document) -> Argument {
    match examples::with_text_of(document.puzzle()) {
        Some(example) => Message::new(example.title_key).into(),
        None if document.is_set() && document.title().is_none() => {
            message!("level-number", number = document.current() + 1).into()
        }
        None => or_untitled(document.title().or_else(|| document.name())),
    }
}

/// The file's name or, without one, the title.
pub fn document_name(document: &Document) -> Argument {
    match document.path() {
        Some(path) => quoting::file_name(path).into(),
        None if document.is_set() => message!("untitled-set").into(),
        None => document_title(document),
    }
}

/// "Row 2, column 3: tile A".
pub fn cell(board: &Board, pos: Pos, is_odd: bool) -> Message {
    let message = match board[pos].kind() {
        Some(kind) if is_odd => message!("cell-odd-tile", kind = kind),
        Some(kind) => message!("cell-tile", kind = kind),
        None if board[pos].is_empty() => message!("cell-empty"),
        None if board[pos] == Cell::SLOT => message!("cell-slot"),
        None => message!("cell-wall"),
    };
    message
        .with("row", pos.row as usize + 1)
        .with("col", pos.col as usize + 1)
}

/// In the largest unit that gives it exactly.
pub fn duration(time: Duration) -> Message {
    match time.as_secs() as usize {
        seconds if seconds % 60 > 0 => message!("seconds", count = seconds),
        seconds if seconds % 3600 > 0 => message!("minutes", count = seconds / 60),
        seconds => message!("hours", count = seconds / 3600),
    }
}
