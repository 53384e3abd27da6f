//! The commands and their flags.

use std::path::PathBuf;

use clap::{Parser, Subcommand};
use clap_complete::Shell;

use super::commands::check_shape::Dealing;
use super::commands::convert::Form;
use super::options::Options;

const EXAMPLES: &str = "\
Examples:
  echo NRYN/ARYA | sacheon-cli solve
  sacheon-cli solve --json --rules shisen set.jsonl
  sacheon-cli check board.json
  sacheon-cli test Solution.java
  sacheon-cli convert sheet.csv > board.json
  sacheon-cli convert --to table set.jsonl
  sacheon-cli convert --to grid --numbers empty=-1,first=0,wall=99 set.jsonl
  sacheon-cli generate --rows 8 --cols 18 --rules shisen --difficulty hard
  sacheon-cli render board.json -o solution.gif

Exit status: 2 for bad input, else 1 if a check or a test fails, else 3 if the time ran out before a
verdict or a new board, else 0.";

/// Solve, check, convert, generate and draw Little Friends, Shisen-Sho and Onet puzzles.
#[derive(Parser)]
#[command(name = "sacheon-cli", version, after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    pub command: Command,
    #[command(flatten)]
    pub options: Options,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print each puzzle's order of removal, or IMPOSSIBLE or UNKNOWN
    Solve {
        #[command(flatten)]
        inputs: Inputs,
        /// Print one JSON object a line, with each move's path
        #[arg(long)]
        json: bool,
    },
    /// Give each verdict in words, with why and how to fix it, or how hard it is; for a shape, its odds
    Check {
        #[command(flatten)]
        inputs: Inputs,
        /// Print one JSON object a line
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        dealing: Dealing,
    },
    /// Compile and run your Java or C++ answer to Programmers 1836, and print the smallest board on which it fails
    Test(super::commands::test::Test),
    /// Print a set of puzzles, solvable unless --impossible is given
    Generate(super::commands::generate::Generate),
    /// Write a picture of a board, its solution, one step or a whole set
    Render(super::commands::render::Render),
    /// Print each puzzle or draft in another form
    Convert {
        #[command(flatten)]
        inputs: Inputs,
        /// The form to write
        #[arg(long, value_name = "FORM", default_value = "json")]
        to: Form,
    },
    /// Print the script that completes commands and flags in a shell
    Completions { shell: Shell },
    /// Print the manual page, for man(1)
    Manual {
        /// Print this command's own page
        #[arg(value_parser = ["solve", "check", "test", "generate", "render", "convert"])]
        command: Option<String>,
    },
}

#[derive(clap::Args)]
pub struct Inputs {
    /// Puzzles, sets, boards as text or screenshots; - is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    pub files: Vec<PathBuf>,
}
