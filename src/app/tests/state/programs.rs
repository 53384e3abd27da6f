//! Testing a program, with the job's results made up.

use super::*;
use crate::app::state::{ProgramAction, ProgramSource, Report, Task};
use crate::judge::{Failure, Fault, Outcome};

const JAVA: &str =
    "class Solution { public String solution(int m, int n, String[] board) { return \"\"; } }";

impl Studio {
    fn is_offering_test(&self) -> bool {
        matches!(
            self.state.dialogs().top(),
            Some((_, Dialog::TestProgram(_)))
        )
    }

    /// Ends the test with a wrong answer on a board, or a pass. Gives the boards that it tried first.
    fn finish_test(&mut self, wrong: Option<(&str, &str)>) -> Vec<String> {
        let Some(Work {
            id,
            task: Task::TestProgram(_, first),
            ..
        }) = self.waiting.pop_back()
        else {
            panic!("no test has started");
        };
        let failure = wrong.map(|(board, got)| Failure {
            board: reference::board(board),
            fault: Fault::Wrong(got.to_owned()),
            before: Vec::new(),
            is_repeatable: true,
            is_shrunk: true,
        });
        let outcome = Ok(Outcome { cases: 9, failure });
        self.send(Action::Report(id, Report::Tested(Box::new(outcome))));
        self.act(Action::JobEnded(id, Ending::Finished));
        first.iter().map(slashed).collect()
    }

    fn start_test(&mut self) {
        let source = ProgramSource::File(self.path("Solution.java"));
        self.send(Action::Program(ProgramAction::Test(source)));
    }
}

#[test]
fn pasting_or_dropping_a_program_offers_a_test_and_runs_nothing() {
    let mut studio = Studio::with("A.A");
    studio.act(Action::Paste(JAVA.to_owned()));
    assert!(studio.is_offering_test() && !studio.state.has_tested_a_program());

    let mut studio = Studio::with("A.A");
    studio.write("Solution.java", JAVA);
    studio.file(FileAction::Drop(vec![studio.path("Solution.java")]));
    assert!(studio.is_offering_test() && !studio.state.has_tested_a_program());
    assert_eq!(studio.board(), "A.A");
}

#[test]
fn the_boards_in_a_program_can_still_be_opened() {
    let mut studio = Studio::with("A.A");
    studio.write(
        "Main.java",
        &format!("{JAVA}\nString[] board = {{\"NRYN\", \"ARYA\"}};"),
    );
    studio.file(FileAction::Open(studio.path("Main.java")));
    assert!(studio.is_offering_test());
    studio.act(Action::Program(ProgramAction::OpenBoards));
    assert_eq!(studio.board(), "NRYN/ARYA");
}

#[test]
fn a_failure_opens_at_the_wrong_step_and_is_tried_first_next_time() {
    let mut studio = Studio::with("A.A");
    studio.start_test();
    assert!(studio.finish_test(Some(("AABBCC", "ACB"))).is_empty());
    assert_eq!(studio.shown(), "..BBCC");
    assert!(studio.state.program_failure().is_some() && studio.state.dialogs().is_empty());

    studio.send(Action::Program(ProgramAction::TestAgain));
    assert_eq!(studio.finish_test(Some(("A*A", "A"))), ["AABBCC"]);
    studio.send(Action::Program(ProgramAction::TestAgain));
    assert_eq!(studio.finish_test(None), ["A*A", "AABBCC"]);
    assert!(studio.state.program_failure().is_none() && studio.state.session().claim().is_none());
}

#[test]
fn a_failure_does_not_replace_unsaved_work_unasked() {
    let mut studio = Studio::with("A.A");
    studio.type_cells("B");
    studio.start_test();
    studio.finish_test(Some(("A*A", "A")));
    assert_eq!(studio.board(), "B.A");
    studio.answer(Choice::DontSave);
    assert!(studio.state.program_failure().is_some());
}

#[test]
fn closing_the_dialog_cancels_the_test() {
    let mut studio = Studio::with("A.A");
    studio.start_test();
    let cancel = studio.waiting.back().unwrap().cancel.clone();
    assert!(!cancel.is_cancelled());
    studio.send(Action::CloseDialog(studio.state.dialogs().top().unwrap().0));
    assert!(cancel.is_cancelled());
}
