//! The flags that every command takes.

use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::place::Place;
use crate::format::{Numbers, ReadOptions};
use crate::puzzle::{Gravity, MAX_TURNS, Puzzle, Rules};
use crate::solver::Budget;

const GAME_HEADING: &str = "A game's own files";

#[derive(Clone, clap::Args)]
#[command(next_help_heading = "Rules and limits")]
pub struct Options {
    /// Set all three rules, in place of the file's
    #[arg(long, global = true, value_name = "PRESET", value_parser = presets())]
    rules: Option<Rules>,
    /// The most turns that a path may make, 0 to 3
    #[arg(long, global = true, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u8).range(..=i64::from(MAX_TURNS)))]
    max_turns: Option<u8>,
    /// Whether paths may use a lane around the board
    #[arg(long, global = true, value_name = "BOOL", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "true")]
    outside: Option<bool>,
    /// The way that tiles slide after each move
    #[arg(long, global = true, value_name = "DIR", value_parser = gravities())]
    gravity: Option<Gravity>,
    /// How long to work on each puzzle, from reading a screenshot to the last fix; in test, for one call
    #[arg(long, global = true, value_name = "SECONDS", default_value = "10")]
    #[arg(value_parser = seconds, allow_negative_numbers = true)]
    pub time_limit: Duration,
    /// What numbers mean, in input and output: empty=0,wall=-1,first=1,slot=N, or some of those
    #[arg(long, global = true, value_name = "PARTS")]
    #[arg(help_heading = GAME_HEADING)]
    numbers: Option<Numbers>,
    /// Which member of a game's own JSON holds the cells
    #[arg(long, global = true, value_name = "NAME", help_heading = GAME_HEADING)]
    key: Option<String>,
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

    /// What the author expects holds only under the author's rules, so it goes if they change.
    pub fn apply_rules(&self, puzzle: &mut Puzzle) {
        let rules = self.rules_over(puzzle.rules);
        if rules != puzzle.rules {
            puzzle.rules = rules;
            puzzle.expect = None;
        }
    }

    /// The numbers to write: those of the flag, or else the first set's. One output has one meaning.
    pub fn numbers_for(&self, place: &Place) -> Numbers {
        let own = place
            .first_settings
            .as_ref()
            .map(|settings| settings.numbers);
        self.numbers.or(own).unwrap_or_default()
    }

    /// Whether the puzzle's set names numbers that give way to those of an earlier set.
    pub fn overrules_numbers_of(&self, place: &Place) -> bool {
        let own = place.settings.as_ref().map(|settings| settings.numbers);
        let is_overruled = |own: Numbers| own.is_given() && own != self.numbers_for(place);
        self.numbers.is_none() && own.is_some_and(is_overruled)
    }

    pub fn for_reading(&self) -> ReadOptions {
        ReadOptions {
            numbers: self.numbers.unwrap_or_default(),
            key: self.key.clone(),
        }
    }

    /// The same, with only the time that is left once `spent` has gone.
    pub fn after(&self, spent: Duration) -> Self {
        Self {
            time_limit: self.time_limit.saturating_sub(spent),
            ..self.clone()
        }
    }

    /// A puzzle that is alone in its run has every core to itself.
    pub fn budget_for(&self, place: &Place) -> Budget {
        if place.is_alone {
            self.budget().on_all_cores()
        } else {
            self.budget()
        }
    }

    pub fn budget(&self) -> Budget {
        Budget::lasting(self.time_limit)
    }
}

fn presets() -> impl TypedValueParser<Value = Rules> {
    PossibleValuesParser::new(["friends", "shisen", "onet"]).map(|name| {
        if name == "friends" {
            Rules::FRIENDS
        } else {
            Rules::SHISEN
        }
    })
}

fn gravities() -> impl TypedValueParser<Value = Gravity> {
    PossibleValuesParser::new(Gravity::ALL.map(Gravity::name))
        .try_map(|name| Gravity::from_name(&name).ok_or("unknown"))
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse::<f64>() {
        // A time too long to hold is no limit at all.
        Ok(seconds) if seconds >= 0.0 => {
            Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        }
        _ => Err("expected a number of seconds, such as 2.5"),
    }
}
