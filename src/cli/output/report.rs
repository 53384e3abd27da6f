//! Standard output, standard error and the progress bar, kept out of each other's way.

use std::io::{self, ErrorKind, IsTerminal as _, Write as _};
use std::ops::ControlFlow;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::status::Status;
use crate::wording::message;

/// Often enough for a clock that shows seconds, and for a spinner to look alive.
const TICK: Duration = Duration::from_millis(250);

/// What a run has to say about one puzzle.
#[derive(Debug, Default)]
pub struct Lines {
    pub messages: Vec<String>,
    pub output: Option<String>,
    pub status: Status,
}

impl Lines {
    pub fn with_output(output: String) -> Self {
        Self {
            output: Some(output),
            ..Self::default()
        }
    }

    /// Only standard output can fail: there is nowhere to report a failure of standard error.
    fn write(&self) -> io::Result<()> {
        for message in &self.messages {
            _ = writeln!(io::stderr(), "{message}");
        }
        match &self.output {
            Some(output) => writeln!(io::stdout(), "{output}"),
            None => Ok(()),
        }
    }
}

pub struct Report {
    /// Hidden unless standard error is a terminal.
    bar: ProgressBar,
    pub status: Status,
}

impl Report {
    /// `total` is in any unit that [`Report::advance_to`] is given too.
    pub fn new(total: Option<u64>) -> Self {
        let bar = total
            .map_or_else(ProgressBar::no_length, ProgressBar::new)
            .with_finish(ProgressFinish::AndClear);
        let template = if total.is_some() {
            "{wide_bar} {percent:>3}%  {msg}  {elapsed}"
        } else {
            "{spinner} {msg}  {elapsed}"
        };
        if let Ok(style) = ProgressStyle::with_template(template) {
            bar.set_style(style);
        }
        Self {
            bar,
            status: Status::Fine,
        }
    }

    /// Keeps the clock running during a long search. Not for a run that waits for someone to type.
    pub fn keep_ticking(&self) {
        if !self.bar.is_hidden() {
            self.bar.enable_steady_tick(TICK);
        }
    }

    pub fn advance_to(&self, position: u64, message: impl FnOnce() -> String) {
        if !self.bar.is_hidden() {
            self.bar.set_position(position);
            self.bar.set_message(message());
        }
    }

    /// Advances to `position`, and says how many puzzles are done.
    pub fn count_puzzles(&self, position: u64, count: usize) {
        self.advance_to(position, || {
            message!("cli-puzzles-done", count = count).to_string()
        });
    }

    /// Breaks when the output can take no more. A closed pipe is no error.
    pub fn print(&mut self, lines: &Lines) -> ControlFlow<()> {
        self.status = self.status.max(lines.status);
        let shares_screen =
            !self.bar.is_hidden() && (!lines.messages.is_empty() || io::stdout().is_terminal());
        let written = if shares_screen {
            self.bar.suspend(|| lines.write())
        } else {
            lines.write()
        };
        let Err(error) = written else {
            return ControlFlow::Continue(());
        };
        if error.kind() != ErrorKind::BrokenPipe {
            _ = writeln!(io::stderr(), "the output could not be written: {error}");
            self.status = Status::BadInput;
        }
        ControlFlow::Break(())
    }
}
