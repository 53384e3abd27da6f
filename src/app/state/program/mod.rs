//! Testing a student's program. It is run only by [`ProgramAction::Test`] and
//! [`ProgramAction::TestAgain`], or once a file has been chosen for that.

pub mod request;
mod testing;
