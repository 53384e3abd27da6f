//! The command line. `args` parses it, `batch` runs one of the `commands` over the inputs, and
//! `output` prints.

mod args;
mod batch;
mod commands;
mod input;
mod options;
mod output;
mod place;

use std::process::ExitCode;

use clap::Parser as _;

use args::{Args, Command};
use commands::{check, convert, manual, solve};
use output::status::Status;

/// The whole of `sacheon-cli`.
#[must_use]
pub fn main() -> ExitCode {
    if let Some(code) = crate::art::draw_svg_if_asked() {
        return code;
    }
    let Args { command, options } = Args::parse();
    let status = match command {
        Command::Solve { inputs, json } => batch::run(inputs.files, options, solve::Solve { json }),
        Command::Check {
            inputs,
            json,
            dealing,
        } => batch::run(inputs.files, options, check::Check { json, dealing }),
        Command::Completions { shell } => manual::print_completions(shell),
        Command::Manual { command } => manual::print_page(command.as_deref()),
        Command::Test(test) => test.run(&options),
        Command::Generate(generate) => generate.run(options),
        Command::Render(render) => render.run(&options),
        Command::Convert { inputs, to } => {
            batch::run(inputs.files, options, convert::Convert { to })
        }
    };
    ExitCode::from(match status {
        Status::Fine => 0,
        Status::Failed => 1,
        Status::BadInput => 2,
        Status::Unknown => 3,
    })
}
