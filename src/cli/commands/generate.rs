//! `generate`: a set of puzzles that are solvable, spell a word or are impossible.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::builder::RangedU64ValueParser;

use crate::cli::input;
use crate::cli::options::Options;
use crate::cli::output::ordered;
use crate::cli::output::report::{Lines, Report};
use crate::cli::output::status::Status;
use crate::design::{self, Aim, Difficulty, GenerateError, Goal, Recipe, Score, Source};
use crate::puzzle::{MAX_SIDE, Puzzle, Rules};
use crate::wording::{Worded, message};
use crate::{format, random};

#[derive(clap::Args)]
pub struct Generate {
    /// The number of rows, 1 to 256
    #[arg(long, value_name = "R", value_parser = side(), required_unless_present = "shape")]
    rows: Option<usize>,
    /// The number of columns, 1 to 256
    #[arg(long, value_name = "C", value_parser = side(), required_unless_present = "shape")]
    cols: Option<usize>,
    /// Deal into each shape of this file, under its rules unless flags change them
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = ["rows", "cols", "copies", "walls", "order", "impossible"])]
    shape: Option<PathBuf>,
    /// How many kinds of tile; without --copies, each gets as many copies as fill the board [default: as many as fill the board, but at most 26 on a board for the judge]
    #[arg(long, value_name = "K")]
    kinds: Option<usize>,
    /// How many of each kind, an even number [default: with --kinds, as many as fill the board; otherwise 2 under Little Friends rules, 4 under Shisen-Sho]
    #[arg(long, value_name = "N")]
    copies: Option<usize>,
    /// How many walls
    #[arg(long, value_name = "COUNT", default_value_t = 0)]
    walls: usize,
    /// easy, medium, hard, or a score from 0 to 100; out of reach, the nearest board comes with a note [default: any]
    #[arg(long, value_parser = aim)]
    difficulty: Option<Aim>,
    /// Make the alphabetical order spell this word, whose letters must all differ; it may add walls
    #[arg(long, value_name = "WORD", conflicts_with_all = ["impossible", "difficulty"])]
    order: Option<String>,
    /// Make boards that play for a while but are proved impossible; it may add walls
    #[arg(long, conflicts_with = "difficulty")]
    impossible: bool,
    /// The first puzzle's seed; each further one adds 1 [default: a random one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// How many puzzles, or how many for each shape
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
}

fn side() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=MAX_SIDE as u64)
}

fn aim(text: &str) -> Result<Aim, &'static str> {
    let named = Difficulty::ALL
        .into_iter()
        .find(|difficulty| difficulty.name() == text);
    let points = text.parse().ok().filter(|&points| points <= Score::MAX);
    let score = points.map(|points: u8| Aim::Score(Score::rounded(points.into())));
    named
        .map(Aim::from)
        .or(score)
        .ok_or("expected easy, medium, hard or a score from 0 to 100")
}

/// What a run of seeds fills: a new board, or a shape.
struct Ground {
    /// What its messages start with.
    prefix: String,
    source: Source,
    /// The shape's puzzle, whose rules and details the deals keep.
    shape: Option<Puzzle>,
    /// How many its art has.
    pictures: Option<usize>,
}

impl Generate {
    pub fn run(self, options: Options) -> Status {
        let (grounds, read) = match &self.shape {
            Some(path) => read_shapes(path, &options),
            None => (vec![self.new_board()], Lines::default()),
        };
        let count = self.count;
        let first_seed = self.seed.unwrap_or_else(|| random::fresh_seed().into());
        let mut report = Report::new(Some(count.saturating_mul(grounds.len() as u64)));
        _ = report.print(&read);
        report.keep_ticking();
        let shared = Arc::new((self, options));
        let mut done = 0;
        for ground in grounds {
            let shared = Arc::clone(&shared);
            let seeds = (0..count).map(move |index| first_seed.wrapping_add(index));
            let puzzles = ordered::map(seeds, move |seed| {
                let (request, options) = &*shared;
                request.generate(&ground, seed, options)
            });
            for (index, mut lines) in puzzles.enumerate() {
                // A request that fails at the first seed is not worth repeating.
                let gives_up = index == 0 && lines.output.is_none() && count > 1;
                if gives_up {
                    lines
                        .messages
                        .push(message!("cli-seeds-not-tried").to_string());
                }
                done += 1;
                report.count_puzzles(done as u64, done);
                if report.print(&lines).is_break() {
                    return report.status;
                }
                if gives_up {
                    break;
                }
            }
        }
        report.status
    }

    fn new_board(&self) -> Ground {
        Ground {
            prefix: String::new(),
            source: Source::New {
                rows: self.rows.unwrap_or_default(),
                cols: self.cols.unwrap_or_default(),
                walls: self.walls,
            },
            shape: None,
            pictures: None,
        }
    }

    fn goal(&self) -> Goal {
        match &self.order {
            Some(word) => Goal::Order(word.clone()),
            None if self.impossible => Goal::Impossible,
            None => Goal::Solvable,
        }
    }

    fn generate(&self, ground: &Ground, seed: u64, options: &Options) -> Lines {
        let shape = ground.shape.as_ref();
        let recipe = Recipe {
            source: ground.source.clone(),
            goal: self.goal(),
            rules: options.rules_over(shape.map_or(Rules::FRIENDS, |shape| shape.rules)),
            kinds: self.kinds.or(shape.and_then(|shape| shape.kinds)),
            copies: self.copies,
            pictures: ground.pictures,
            difficulty: self.difficulty,
            seed,
            within: None,
        };
        let about = |text: String| format!("{}seed {seed}: {text}", ground.prefix);
        match design::generate(&recipe, &mut options.budget()) {
            Ok(generated) => {
                let puzzle = with_details(generated.puzzle, shape, seed);
                let mut lines = Lines::with_output(format::to_line(&puzzle));
                let note = generated.shortfall.map(|shortfall| shortfall.message());
                lines
                    .messages
                    .extend(note.map(|note| about(format!("note: {note}"))));
                lines
            }
            Err(GenerateError::Stopped) => Lines {
                messages: vec![about(message!("cli-unfinished-deal").to_string())],
                output: None,
                status: Status::Unknown,
            },
            Err(cause) => Lines {
                messages: vec![about(cause.to_string())],
                output: None,
                status: Status::BadInput,
            },
        }
    }
}

/// Names a deal, and gives it what the author wrote about its shape.
fn with_details(dealt: Puzzle, shape: Option<&Puzzle>, seed: u64) -> Puzzle {
    let title = match shape.filter(|shape| !shape.title.is_empty()) {
        Some(shape) => format!("{}, deal {seed}", shape.title),
        None => format!("Deal {seed}"),
    };
    match shape {
        Some(shape) => Puzzle {
            title,
            author: shape.author.clone(),
            notes: shape.notes.clone(),
            art: shape.art.clone(),
            extras: shape.extras.clone(),
            ..dealt
        },
        None => Puzzle { title, ..dealt },
    }
}

/// The shapes of a file, and what there is to say about the rest of it.
fn read_shapes(path: &Path, options: &Options) -> (Vec<Ground>, Lines) {
    let mut grounds = Vec::new();
    let mut lines = Lines::default();
    for (place, entry) in input::placed_entries(vec![path.to_owned()], options.for_reading()) {
        let (fault, status) = match entry.parse_within(&mut options.budget()) {
            Ok(reading) => {
                let notes = reading.notices.iter().map(|notice| place.note(notice));
                lines.messages.extend(notes);
                if reading.puzzle.board.is_shape() {
                    grounds.push(Ground {
                        prefix: format!("{}: ", place.name),
                        source: Source::Shape(reading.puzzle.board.clone()),
                        pictures: place.pictures(&reading.puzzle).filter(|&count| count > 0),
                        shape: Some(reading.puzzle),
                    });
                    continue;
                }
                (message!("cli-not-a-shape").to_string(), Status::BadInput)
            }
            Err(error) => (error.to_string(), Status::from(&error)),
        };
        lines.messages.push(format!("{}: {fault}", place.name));
        lines.status = lines.status.max(status);
    }
    (grounds, lines)
}
