//! Words for the test of a student's program.

use super::message::{Argument, Message, Worded, display_in_english, message};
use crate::design::{Judgement, MistakeKind};
use crate::judge::{CrashCause, Failure, Fault, Outcome, Progress, SourceLanguage, TestError};
use crate::puzzle::{Census, Kind, Pos};
use crate::quoting;

display_in_english!(TestError, Progress);

/// As a program indexes it, from 0.
pub fn board_index(pos: Pos) -> String {
    format!("board[{}][{}]", pos.row, pos.col)
}

impl Worded for Progress {
    fn message(&self) -> Message {
        match *self {
            Self::Compiling => message!("program-compiling"),
            Self::Testing { done, total } => {
                message!("program-testing", done = done, total = total)
            }
            Self::Shrinking => message!("program-shrinking"),
        }
    }
}

impl Worded for TestError {
    fn message(&self) -> Message {
        match self {
            Self::Unreadable(error) => error.message(),
            Self::NotAnAnswer => message!("program-not-an-answer"),
            Self::NoCompiler(SourceLanguage::Java) => message!("program-needs-java"),
            Self::NoCompiler(SourceLanguage::Cpp) => message!("program-needs-cpp"),
            Self::DoesNotCompile(_) => message!("program-does-not-compile"),
            Self::NoSolution(language) => {
                let signature = match language {
                    SourceLanguage::Java => "String solution(int m, int n, String[] board)",
                    SourceLanguage::Cpp => "string solution(int m, int n, vector<string> board)",
                };
                message!("program-no-solution", signature = signature)
            }
            Self::CompilerTooSlow(waited) => {
                message!(
                    "program-compiler-too-slow",
                    seconds = waited.as_secs().to_string()
                )
            }
            Self::System(error) => message!("program-not-run", cause = error.message()),
            Self::Cancelled => message!("program-cancelled"),
        }
    }
}

impl Worded for Fault {
    fn message(&self) -> Message {
        match self {
            Self::Wrong(_) => message!("program-wrong"),
            Self::Timeout(limit) => {
                message!("program-timeout", seconds = limit.as_secs_f64().to_string())
            }
            Self::Crash(crash) => match crash.cause {
                CrashCause::Exception => message!("program-exception"),
                CrashCause::OutOfMemory => message!("program-out-of-memory"),
                CrashCause::BadMemoryAccess => message!("program-bad-access"),
                CrashCause::Signal(number) => {
                    message!("program-signal", number = number.to_string())
                }
                CrashCause::Exit(status) => message!("program-exit", status = status.to_string()),
            },
        }
    }
}

impl Worded for Outcome {
    fn message(&self) -> Message {
        match &self.failure {
            Some(failure) => failure.headline(),
            None => message!("program-passed", count = self.cases),
        }
    }
}

impl Failure {
    pub fn headline(&self) -> Message {
        if self.is_repeatable && !self.before.is_empty() {
            return message!("program-keeps-state");
        }
        self.fault.message()
    }

    /// Why the board alone does not show the fault, if it does not.
    pub fn state_sentence(&self) -> Option<Message> {
        match self.before.len() {
            _ if !self.is_repeatable => Some(message!("program-not-repeatable")),
            0 => None,
            count => Some(message!("program-state", count = count)),
        }
    }

    /// The right answer, beside the program's if it gave one.
    pub fn answers_sentence(&self) -> Message {
        let expected = quoting::quote(&self.expected());
        match self.got() {
            Some(got) => message!(
                "program-answers",
                expected = expected,
                got = quoting::quote(got)
            ),
            None => message!("program-expected", expected = expected),
        }
    }

    /// The first wrong step, and where its tiles are.
    pub fn step_sentences(&self) -> Vec<Message> {
        // Java's null is no order of four tiles.
        let Some(judgement) = self.judgement().filter(|_| self.got() != Some("null")) else {
            return Vec::new();
        };
        let kinds = match &judgement {
            Judgement::Right => return vec![message!("program-misspelled")],
            Judgement::NotImpossible => {
                Vec::from_iter(self.expected().get(..1).and_then(Kind::from_label))
            }
            Judgement::Wrong(mistake) => match mistake.kind {
                MistakeKind::NotFirst { taken, first } => vec![taken, first],
                MistakeKind::Blocked(kind)
                | MistakeKind::AlreadyGone(kind)
                | MistakeKind::StopsEarly(Some(kind)) => vec![kind],
                MistakeKind::NotOnBoard(_) | MistakeKind::StopsEarly(None) => Vec::new(),
            },
        };
        let census = Census::of(&self.board);
        let named = census.groups().filter(|(kind, _)| kinds.contains(kind));
        let places = named.map(|(kind, places)| {
            let places = Argument::list(places.iter().copied().map(board_index), places.len());
            message!("program-places", kind = kind, places = places)
        });
        [judgement.message()].into_iter().chain(places).collect()
    }
}
