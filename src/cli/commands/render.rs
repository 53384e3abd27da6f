//! `render`: a picture of a board, of its moves or of a whole set.

use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use crate::art::{self, ArtError, TileSet};
use crate::cli::input;
use crate::cli::options::Options;
use crate::cli::output::report::{Lines, Report};
use crate::cli::output::status::Status;
use crate::design::{self, Dealer, Grade};
use crate::disk::{Consent, Target};
use crate::drawing::Scheme;
use crate::extension::has_extension;
use crate::file_error::FileError;
use crate::format::{Entry, ReadError};
use crate::picture::{Content, Export, ExportError, Format, Game, Heading, MAX_CARDS, View};
use crate::puzzle::{Draft, Puzzle, Verdict};
use crate::solver::{self, Answer, Budget};
use crate::wording::{Language, captions};

/// The progress bar counts in thousandths of the picture.
const PROGRESS_STEPS: u64 = 1000;

const OUT_OF_TIME_NOTE: &str =
    "the search ran out of time, so the picture says undecided; try a longer --time-limit";
const IMPOSSIBLE_NOTE: &str = "the board is impossible, so the picture goes as far as play does";

#[derive(Debug, thiserror::Error)]
enum RenderError {
    #[error("the name must end in .svg, .png or .gif")]
    UnknownFormat,
    #[error("a GIF plays every move, so --step and --steps need .svg or .png")]
    StepsAsAnimation,
    #[error("this is a set, and moves are drawn for one puzzle")]
    MovesOfSet,
    #[error("there is no move {number}: the game has {moves}")]
    NoSuchStep { number: usize, moves: usize },
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(transparent)]
    Draft(#[from] Draft),
    #[error(transparent)]
    Export(#[from] ExportError),
    #[error(transparent)]
    Write(#[from] FileError),
}

#[derive(clap::Args)]
pub struct Render {
    /// A puzzle, a set, a board as text or a screenshot; - is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    file: PathBuf,
    /// The picture to write: .svg, .png or .gif
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Draw the solution, a few numbered paths to a board; a GIF always shows it
    #[arg(long)]
    solution: bool,
    /// Draw move N alone, with its sentence; the first is 1
    #[arg(long, value_name = "N", conflicts_with = "steps")]
    step: Option<NonZeroUsize>,
    /// Draw a sheet with one board a move
    #[arg(long)]
    steps: bool,
    /// A folder of tile pictures, or "icons", in place of the file's own
    #[arg(long, value_name = "PATH")]
    art: Option<String>,
}

impl Render {
    pub fn run(&self, options: &Options) -> Status {
        let mut report = Report::new(Some(PROGRESS_STEPS));
        let mut job = Job {
            flags: self,
            options,
            tile_sets: HashMap::new(),
            messages: Vec::new(),
            status: Status::Fine,
        };
        if let Err(error) = job.draw(&report) {
            job.fail(&input::name_of(self.file_at_fault(&error)), &error);
        }
        _ = report.print(&Lines {
            messages: job.messages,
            output: None,
            status: job.status,
        });
        report.status
    }

    fn file_at_fault(&self, error: &RenderError) -> &Path {
        match error {
            RenderError::UnknownFormat | RenderError::StepsAsAnimation | RenderError::Write(_) => {
                &self.output
            }
            RenderError::MovesOfSet
            | RenderError::NoSuchStep { .. }
            | RenderError::Read(_)
            | RenderError::Draft(_)
            | RenderError::Export(_) => &self.file,
        }
    }

    fn format(&self) -> Option<Format> {
        Format::ALL
            .into_iter()
            .find(|format| has_extension(&self.output, format.extension()))
    }

    fn view(&self, format: Format) -> Result<View, RenderError> {
        let is_animation = format == Format::Gif;
        match self.step {
            _ if is_animation && (self.steps || self.step.is_some()) => {
                Err(RenderError::StepsAsAnimation)
            }
            Some(number) => Ok(View::Step(number.get() - 1)),
            None if self.steps => Ok(View::EveryStep),
            None if self.solution || is_animation => Ok(View::Moves),
            None => Ok(View::Board),
        }
    }
}

fn grade_of(level: &Puzzle, verdict: Option<Verdict>, budget: &mut Budget) -> Option<Grade> {
    if level.board.is_shape() {
        return Dealer::of(level).ok()?.median_grade(design::DEALS, budget);
    }
    verdict.filter(|&verdict| verdict == Verdict::Solvable)?;
    Grade::of(&level.board, level.rules, budget).ok()
}

/// One run of the command, and what it has to say.
struct Job<'a> {
    flags: &'a Render,
    options: &'a Options,
    /// By name, so that the levels of a set load their pictures once.
    tile_sets: HashMap<String, Result<TileSet, ArtError>>,
    messages: Vec<String>,
    status: Status,
}

impl Job<'_> {
    fn draw(&mut self, report: &Report) -> Result<(), RenderError> {
        let format = self.flags.format().ok_or(RenderError::UnknownFormat)?;
        let view = self.flags.view(format)?;
        self.target().check()?;
        let mut entries =
            input::entries_of(&self.flags.file, self.options.for_reading()).peekable();
        let (heading, content) = match entries.next_if(|entry| entry.line.is_none()) {
            Some(entry) => self.game(entry, view)?,
            None if view == View::Board => (Heading::default(), self.set(entries)?),
            None => return Err(RenderError::MovesOfSet),
        };
        let export = Export {
            heading,
            content,
            format,
            scheme: Scheme::LIGHT,
            uses_system_fonts: true,
        };
        let picture = export.make(&mut Budget::unlimited(), &|share| {
            report.advance_to((PROGRESS_STEPS as f32 * share) as u64, String::new);
        })?;
        if let Some(notice) = picture.notice {
            self.note(notice);
        }
        Ok(self.target().write(&picture.bytes)?)
    }

    /// The output, which may replace any file but those that have been read so far.
    fn target(&self) -> Target {
        let tile_files = self.tile_sets.values().flatten().flat_map(TileSet::files);
        Target {
            inputs: tile_files.chain([&self.flags.file]).cloned().collect(),
            ..Target::new(&self.flags.output, Consent::Replace)
        }
    }

    fn game(&mut self, entry: Entry, view: View) -> Result<(Heading, Content), RenderError> {
        let budget = &mut self.options.budget().on_all_cores();
        let puzzle = self.read(entry, budget)?;
        let answer = match solver::solve(&puzzle, budget) {
            Ok(answer) => Some(answer),
            Err(_) if view == View::Board => None,
            Err(draft) => return Err(draft.into()),
        };
        let verdict = answer.as_ref().map(Answer::verdict);
        let moves = answer.as_ref().map_or(&[][..], Answer::best_game);
        if let View::Step(step) = view
            && step >= moves.len()
            && verdict != Some(Verdict::Unknown)
        {
            return Err(RenderError::NoSuchStep {
                number: step + 1,
                moves: moves.len(),
            });
        }
        match verdict {
            Some(Verdict::Unknown) => self.note(OUT_OF_TIME_NOTE),
            Some(Verdict::Impossible) if view != View::Board => self.note(IMPOSSIBLE_NOTE),
            _ => {}
        }
        if verdict == Some(Verdict::Unknown) && view != View::Board {
            self.status = Status::Unknown;
        }
        let game = Game {
            start: puzzle.start(),
            moves: moves.to_vec(),
            view,
            art: self.art_of(&puzzle),
        };
        let heading = captions::heading(&puzzle.title, &game, verdict, Language::English);
        Ok((heading, Content::Game(Box::new(game))))
    }

    fn set(&mut self, entries: impl Iterator<Item = Entry>) -> Result<Content, RenderError> {
        let entries: Vec<Entry> = entries.take(MAX_CARDS + 1).collect();
        if entries.len() > MAX_CARDS {
            return Err(ExportError::TooManyLevels.into());
        }
        let mut cards = Vec::new();
        for entry in entries {
            let line = entry.line.unwrap_or(1);
            let puzzle = match self.read(entry, &mut self.options.budget()) {
                Ok(puzzle) => puzzle,
                Err(error) => {
                    let name = input::name_of(&self.flags.file);
                    self.fail(&format!("{name}, line {line}"), &error.into());
                    cards.push(captions::unreadable_card(Language::English));
                    continue;
                }
            };
            let budget = &mut self.options.budget();
            let answer = solver::solve(&puzzle, budget).ok();
            let verdict = answer.as_ref().map(Answer::verdict);
            if verdict == Some(Verdict::Unknown) {
                self.note(OUT_OF_TIME_NOTE);
                self.status = self.status.max(Status::Unknown);
            }
            let art = self.art_of(&puzzle);
            let score = grade_of(&puzzle, verdict, budget).map(|grade| grade.score);
            cards.push(captions::card(
                &puzzle,
                verdict,
                score,
                art,
                Language::English,
            ));
        }
        Ok(Content::Set(cards))
    }

    fn read(&mut self, entry: Entry, budget: &mut Budget) -> Result<Puzzle, ReadError> {
        let reading = entry.parse_within(budget)?;
        for notice in &reading.notices {
            self.note(notice);
        }
        let mut puzzle = reading.puzzle;
        puzzle.rules = self.options.rules_over(puzzle.rules);
        Ok(puzzle)
    }

    /// `None` draws letters.
    fn art_of(&mut self, puzzle: &Puzzle) -> Option<TileSet> {
        let name = self.flags.art.as_ref().or(puzzle.art.as_ref())?;
        let loaded = self.tile_sets.entry(name.clone()).or_insert_with(|| {
            let folder = match self.flags.art {
                Some(_) => PathBuf::new(),
                None => art::starting_folder(&self.flags.file, Some(name)),
            };
            TileSet::load(name, &folder)
        });
        let covering = loaded
            .clone()
            .and_then(|set| set.check_covers(&puzzle.board).map(|()| set));
        covering.map_err(|error| self.note(error)).ok()
    }

    /// A note that several levels share is said once.
    fn note(&mut self, text: impl std::fmt::Display) {
        let line = format!("{}: note: {text}", input::name_of(&self.flags.file));
        if !self.messages.contains(&line) {
            self.messages.push(line);
        }
    }

    fn fail(&mut self, name: &str, error: &RenderError) {
        self.messages.push(format!("{name}: {error}"));
        self.status = match error {
            RenderError::Read(error) => error.into(),
            _ => Status::BadInput,
        };
    }
}
