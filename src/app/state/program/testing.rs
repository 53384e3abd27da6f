//! From the offer to test a program to the board on which it fails.

use super::request::{LastTest, ProgramAction, ProgramOffer, ProgramSource, TestStage, Testing};
use crate::app::state::State;
use crate::app::state::dialog::Dialog;
use crate::app::state::files::request::{Intent, Purpose};
use crate::app::state::files::unconfirmed::Loaded;
use crate::app::state::job::{JobKind, Task};
use crate::app::state::notice::Notice;
use crate::app::state::preferences::Setting;
use crate::judge::{Failure, Outcome, Program, Progress, TestError};
use crate::puzzle::{Puzzle, Rules};
use crate::{format, quoting};

/// No answer to the judge is anywhere near as long, and a long file is not searched for one.
const MAX_PROGRAM_BYTES: usize = 1 << 20;

fn is_about_program(dialog: &Dialog) -> bool {
    matches!(dialog, Dialog::TestProgram(_) | Dialog::Testing(_))
}

impl State {
    pub(in crate::app::state) fn work_program(&mut self, action: ProgramAction) -> Option<Notice> {
        let last = self.last_test.as_ref().map(|last| last.source.clone());
        match (action, last) {
            (ProgramAction::Test(source), _)
            | (ProgramAction::TestAgain, Some(source @ ProgramSource::File(_))) => {
                self.start_test(source);
            }
            // Pasted source can be changed only in the dialog.
            (ProgramAction::Ask | ProgramAction::TestAgain, source) => {
                self.offer_test(ProgramOffer {
                    source,
                    boards: None,
                });
            }
            (ProgramAction::ChooseFile, _) => self.ask_for_path(Purpose::Program),
            (ProgramAction::OpenBoards, _) => {
                let Dialog::TestProgram(offer) = self.dialogs.take_top_if(is_about_program)? else {
                    return None;
                };
                let (loaded, intent) = offer.boards?;
                return self.take_or_ask(vec![loaded], intent);
            }
        }
        None
    }

    pub(in crate::app::state) fn offer_test(&mut self, offer: ProgramOffer) {
        self.dialogs.close_if(is_about_program);
        self.dialogs.push(Dialog::TestProgram(Box::new(offer)));
    }

    /// Offers to test what was read, or gives it back if it is no program.
    pub(in crate::app::state) fn offer_if_program(
        &mut self,
        loaded: Loaded,
        intent: Intent,
    ) -> Option<Loaded> {
        let bytes = &loaded.contents.bytes[..];
        let has_boards = loaded.is_in_doubt || loaded.contents.failure().is_none();
        let may_be_program = bytes.len() <= MAX_PROGRAM_BYTES && intent != Intent::Add;
        let text = may_be_program
            .then(|| format::read_text(bytes).ok())
            .flatten();
        let Some(program) = text.and_then(Program::of_text) else {
            return Some(loaded);
        };
        let source = loaded
            .path
            .clone()
            .map_or(ProgramSource::Text(program.source), ProgramSource::File);
        self.offer_test(ProgramOffer {
            source: Some(source),
            boards: has_boards.then_some((loaded, intent)),
        });
        None
    }

    pub(in crate::app::state) fn start_test(&mut self, source: ProgramSource) {
        if !self.preferences.has_run_a_program {
            self.prefer(Setting::HasRunProgram);
        }
        let failed_boards = self
            .last_test
            .take()
            .map_or_else(Vec::new, |last| last.failed_boards);
        self.outbox
            .start(Task::TestProgram(source.clone(), failed_boards.clone()));
        self.dialogs.close_if(is_about_program);
        self.dialogs.push(Dialog::Testing(Box::new(Testing {
            source: source.clone(),
            stage: TestStage::Running(Progress::Compiling),
        })));
        self.last_test = Some(LastTest {
            source,
            failed_boards,
            failure: None,
        });
    }

    pub(in crate::app::state) fn show_test_stage(&mut self, stage: TestStage) {
        if let Some(Dialog::Testing(testing)) = self.dialogs.owner_of(JobKind::TestProgram) {
            testing.stage = stage;
        }
    }

    pub(in crate::app::state) fn finish_test(
        &mut self,
        result: Result<Outcome, TestError>,
    ) -> Option<Notice> {
        match result {
            Ok(Outcome {
                failure: Some(failure),
                ..
            }) => return self.open_failure(failure),
            Ok(Outcome { cases, .. }) => {
                // The answer that is being checked was that of the program before it was mended.
                let failed_boards = &self.last_test.as_ref()?.failed_boards;
                if failed_boards.contains(self.document.board()) {
                    self.session.check_answer(String::new(), &self.document);
                }
                self.show_test_stage(TestStage::Passed { cases });
            }
            Err(error) => self.show_test_stage(TestStage::NotTested(error)),
        }
        None
    }

    fn open_failure(&mut self, failure: Failure) -> Option<Notice> {
        let last = self.last_test.as_mut()?;
        let title = match &last.source {
            ProgramSource::File(path) => quoting::file_name(path),
            ProgramSource::Text(_) => String::new(),
        };
        let puzzle = Puzzle {
            title,
            ..failure.to_puzzle()
        };
        let calls = [&failure.before[..], std::slice::from_ref(&failure.board)].concat();
        last.failed_boards.retain(|board| !calls.contains(board));
        last.failed_boards.splice(0..0, calls);
        last.failure = Some(failure);
        self.dialogs.close_if(is_about_program);
        self.open_new(puzzle)
    }

    pub fn has_tested_a_program(&self) -> bool {
        self.last_test.is_some()
    }

    /// How the tested program fails, for as long as that board is open.
    pub fn program_failure(&self) -> Option<&Failure> {
        let puzzle = self.document.puzzle();
        let failure = self.last_test.as_ref()?.failure.as_ref()?;
        (failure.board == puzzle.board && puzzle.rules == Rules::FRIENDS).then_some(failure)
    }
}
