//! `generate`: a pack of puzzles that are solvable, spell a word or are impossible.

use clap::builder::{PossibleValuesParser, RangedU64ValueParser, TypedValueParser};

use super::options::Options;
use super::ordered;
use super::report::{Lines, Report};
use super::status::Status;
use crate::design::{self, Difficulty, GenerateError, Goal, Recipe, Source};
use crate::puzzle::{MAX_SIDE, Rules};
use crate::wording::message;
use crate::{format, random};

#[derive(clap::Args)]
pub struct Generate {
    /// The number of rows, 1 to 256
    #[arg(long, value_name = "R", value_parser = side())]
    rows: usize,
    /// The number of columns, 1 to 256
    #[arg(long, value_name = "C", value_parser = side())]
    cols: usize,
    /// How many kinds of tile; without --copies, each gets as many copies as fill the board [default: as many as fill the board, but at most 26 on a board for the judge]
    #[arg(long, value_name = "K")]
    kinds: Option<usize>,
    /// How many of each kind, an even number [default: with --kinds, as many as fill the board; otherwise 2 under Little Friends rules, 4 under Shisen-Sho]
    #[arg(long, value_name = "N")]
    copies: Option<usize>,
    /// How many walls
    #[arg(long, value_name = "COUNT", default_value_t = 0)]
    walls: usize,
    /// The estimate that each board must get [default: any]
    #[arg(long, value_parser = difficulties())]
    difficulty: Option<Difficulty>,
    /// Make the first order spell this word, whose letters must all differ; it may add walls
    #[arg(long, value_name = "WORD", conflicts_with_all = ["impossible", "difficulty"])]
    order: Option<String>,
    /// Make boards that play for a while but are proved impossible; it may add walls
    #[arg(long, conflicts_with = "difficulty")]
    impossible: bool,
    /// The first puzzle's seed; each further one adds 1 [default: a random one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// How many puzzles
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
}

fn side() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=MAX_SIDE as u64)
}

fn difficulties() -> impl TypedValueParser<Value = Difficulty> {
    let named = |name: String| {
        Difficulty::ALL
            .into_iter()
            .find(|difficulty| difficulty.name() == name)
            .ok_or("unknown")
    };
    PossibleValuesParser::new(Difficulty::ALL.map(Difficulty::name)).try_map(named)
}

impl Generate {
    pub fn run(self, options: Options) -> Status {
        let first_seed = self.seed.unwrap_or_else(|| random::fresh_seed().into());
        let seeds = (0..self.count).map(move |index| first_seed.wrapping_add(index));
        let mut report = Report::new(Some(self.count));
        report.keep_ticking();
        let deals = ordered::map(seeds, move |seed| self.deal(seed, &options));
        for (index, lines) in deals.enumerate() {
            report.count_puzzles(index as u64 + 1, index + 1);
            // A request that fails at the first seed is not worth repeating.
            let is_hopeless = index == 0 && lines.output.is_none();
            if report.print(&lines).is_break() || is_hopeless {
                break;
            }
        }
        report.status
    }

    fn goal(&self) -> Goal {
        match &self.order {
            Some(word) => Goal::Order(word.clone()),
            None if self.impossible => Goal::Impossible,
            None => Goal::Solvable,
        }
    }

    fn deal(&self, seed: u64, options: &Options) -> Lines {
        let recipe = Recipe {
            source: Source::New {
                rows: self.rows,
                cols: self.cols,
                walls: self.walls,
            },
            goal: self.goal(),
            rules: options.rules_over(Rules::FRIENDS),
            kinds: self.kinds,
            copies: self.copies,
            difficulty: self.difficulty,
            seed,
            within: None,
        };
        match design::generate(&recipe, &mut options.budget()) {
            Ok(mut puzzle) => {
                puzzle.title = format!("Deal {seed}");
                Lines::with_output(format::to_line(&puzzle))
            }
            Err(GenerateError::Stopped) => Lines {
                messages: vec![format!("seed {seed}: {}", message!("cli-unfinished-deal"))],
                output: None,
                status: Status::Unknown,
            },
            Err(cause) => Lines {
                messages: vec![format!("seed {seed}: {cause}")],
                output: None,
                status: Status::BadInput,
            },
        }
    }
}
