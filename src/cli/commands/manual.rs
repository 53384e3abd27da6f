//! `completions` and `manual`: the commands and flags, as a shell and man(1) read them.

use clap::CommandFactory as _;
use clap_complete::Shell;
use clap_mangen::Man;

use crate::cli::args::Args;
use crate::cli::output::report::{Lines, Report};
use crate::cli::output::status::Status;

pub fn print_completions(shell: Shell) -> Status {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Args::command(), "sacheon-cli", &mut script);
    let mut script = String::from_utf8_lossy(&script).into_owned();
    if shell == Shell::Bash {
        // The generator spells the hyphen one way where it sets the subcommand, and another
        // where it tests it.
        script = script.replace("sacheon__subcmd__cli", "sacheon__cli");
    }
    print(script.as_bytes())
}

pub fn print_page(command: Option<&str>) -> Status {
    let mut program = Args::command().disable_help_subcommand(true);
    program = program
        .mut_subcommand("completions", |own| own.hide(true))
        .mut_subcommand("manual", |own| own.hide(true));
    program.build();
    let subject = command
        .and_then(|name| program.find_subcommand(name))
        .unwrap_or(&program);
    let mut page = Vec::new();
    // Writing to memory cannot fail.
    _ = Man::new(subject.clone()).render(&mut page);
    print(&page)
}

fn print(text: &[u8]) -> Status {
    let mut report = Report::new(None);
    let output = Some(String::from_utf8_lossy(text).trim_end().to_owned());
    _ = report.print(&Lines {
        messages: Vec::new(),
        output,
        status: Status::Fine,
    });
    report.status
}
