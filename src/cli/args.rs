//! The commands and their flags.

use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};

use crate::puzzle::{Gravity, MAX_TURNS, Rules};
use crate::solver::Budget;

const EXAMPLES: &str = "\
Examples:
  echo NRYN/ARYA | sacheon-cli solve
  sacheon-cli solve --json --rules shisen pack.jsonl
  sacheon-cli check board.json
  sacheon-cli convert sheet.csv > board.json
  sacheon-cli generate --rows 8 --cols 18 --rules shisen --difficulty hard
  sacheon-cli render board.json -o solution.gif

Exit status: 2 for bad input, else 1 if a check fails, else 3 if a verdict is unknown, else 0.";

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
    /// Give each verdict in words, with why and how to fix it, or how hard it is
    Check {
        #[command(flatten)]
        inputs: Inputs,
        /// Print one JSON object a line
        #[arg(long)]
        json: bool,
    },
    /// Print a pack of solvable puzzles
    Generate(super::generate::Generate),
    /// Write a picture of a board or its solution
    Render(super::render::Render),
    /// Print each puzzle or draft in another form
    Convert {
        #[command(flatten)]
        inputs: Inputs,
        /// The form to write
        #[arg(long, value_name = "FORM", default_value = "json")]
        to: Form,
    },
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Form {
    /// A puzzle file or, for several puzzles, a pack
    Json,
    /// Plain rows
    Text,
    /// A quoted list of rows, for code
    List,
}

#[derive(clap::Args)]
pub struct Inputs {
    /// Puzzles, packs or boards as text; - is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    pub files: Vec<PathBuf>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Rules and limits")]
pub struct Options {
    /// Set all three rules, in place of the file's
    #[arg(long, global = true, value_name = "PRESET", value_parser = presets())]
    rules: Option<Rules>,
    /// The most turns that a path may make, 0 to 3
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u8).range(..=i64::from(MAX_TURNS)))]
    max_turns: Option<u8>,
    /// Whether paths may use a lane around the board
    #[arg(long, global = true, value_name = "BOOL", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "true")]
    outside: Option<bool>,
    /// The way that tiles slide after each move
    #[arg(long, global = true, value_name = "DIR", value_parser = gravities())]
    gravity: Option<Gravity>,
    /// How long to work on each puzzle
    #[arg(long, global = true, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    #[arg(allow_negative_numbers = true)]
    time_limit: Duration,
}

impl Options {
    /// `own` with the flags applied: the preset first, then each single rule.
    pub fn rules_over(&self, own: Rules) -> Rules {
        let base = self.rules.unwrap_or(own);
        Rules {
            max_turns: self.max_turns.unwrap_or(base.max_turns),
            outside: self.outside.unwrap_or(base.outside),
            gravity: self.gravity.unwrap_or(base.gravity),
        }
    }

    pub fn budget(&self) -> Budget {
        Budget::lasting(self.time_limit)
    }
}

fn presets() -> impl TypedValueParser<Value = Rules> {
    PossibleValuesParser::new(["friends", "shisen"]).map(|name| {
        if name == "shisen" {
            Rules::SHISEN
        } else {
            Rules::FRIENDS
        }
    })
}

fn gravities() -> impl TypedValueParser<Value = Gravity> {
    PossibleValuesParser::new(Gravity::ALL.map(Gravity::name))
        .try_map(|name| Gravity::from_name(&name).ok_or("unknown"))
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse::<f64>().ok().filter(|&seconds| seconds >= 0.0);
    Ok(
        Duration::try_from_secs_f64(seconds.ok_or("expected a number of seconds, such as 2.5")?)
            .unwrap_or(Duration::MAX),
    )
}
