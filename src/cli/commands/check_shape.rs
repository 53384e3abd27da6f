//! `check` on a shape: its odds, and the slots that are to blame.

use clap::builder::RangedU64ValueParser;
use serde::Serialize;

use crate::cli::options::Options;
use crate::cli::output::report::Lines;
use crate::cli::place::Place;
use crate::design::{self, Dealer, Grade, Odds};
use crate::puzzle::{Kind, Pos, Puzzle};
use crate::wording::{Argument, message};

/// A line that named more slots than this would not be read to its end.
const MAX_SLOTS_LISTED: usize = 12;

#[derive(clap::Args)]
#[command(next_help_heading = "Shapes")]
pub struct Dealing {
    /// How many kinds a shape is dealt with, in place of the file's
    #[arg(long, value_name = "K")]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=Kind::COUNT as u64))]
    kinds: Option<usize>,
    /// How many deals of a shape to try
    #[arg(long, value_name = "N", default_value_t = design::DEALS)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=u64::from(u32::MAX)))]
    deals: usize,
}

#[derive(Serialize)]
struct ShapeJson {
    shape: OddsJson,
}

#[derive(Serialize)]
struct OddsJson {
    slots: usize,
    kinds: usize,
    deals: usize,
    solvable: usize,
    impossible: usize,
    unknown: usize,
    /// A share from 0 to 1, or `null` if the time ran out before any game.
    games_won: Option<f64>,
    /// The medians, or `null` if no deal was solvable or the time ran out.
    score: Option<u8>,
    effort: Option<u64>,
}

impl Dealing {
    /// What to print for a shape, or why it cannot be dealt.
    pub fn answer(
        &self,
        puzzle: &Puzzle,
        options: &Options,
        place: &Place,
        json: bool,
    ) -> Result<Lines, String> {
        let kinds = self.kinds.or(puzzle.kinds);
        let dealer =
            Dealer::new(&puzzle.board, puzzle.rules, kinds).map_err(|fault| fault.to_string())?;
        let budget = &mut options.budget_for(place);
        // The odds take whatever time there is, so they go second.
        let grade =
            dealer.median_grade(self.deals, &mut budget.for_at_most(options.time_limit / 2));
        let odds = design::odds(
            &puzzle.board,
            puzzle.rules,
            kinds,
            self.deals,
            budget,
            &|_| {},
        )
        .map_err(|fault| fault.to_string())?;
        place.record_shape();

        let mut lines = Lines::with_output(if json {
            to_json(&odds, grade).map_err(|error| error.to_string())?
        } else {
            format!("{}: {}", place.name, to_words(puzzle, &odds, grade))
        });
        if odds.deals < self.deals {
            let cut_short = message!("cli-shape-out-of-time", tried = odds.deals, of = self.deals);
            lines.messages.push(place.note(cut_short));
        }
        if puzzle.expect.is_some() {
            let unchecked = message!("cli-shape-expect-unchecked");
            lines.messages.push(place.note(unchecked));
        }
        Ok(lines)
    }
}

fn to_json(odds: &Odds, grade: Option<Grade>) -> serde_json::Result<String> {
    let share_won = || odds.games_won as f64 / odds.games_played as f64;
    let shape = OddsJson {
        slots: odds.slots,
        kinds: odds.kinds,
        deals: odds.deals,
        solvable: odds.solvable,
        impossible: odds.impossible,
        unknown: odds.unknown,
        games_won: (odds.games_played > 0).then(share_won),
        score: grade.map(|grade| grade.score.get()),
        effort: grade.map(|grade| grade.effort),
    };
    serde_json::to_string(&ShapeJson { shape })
}

fn to_words(puzzle: &Puzzle, odds: &Odds, grade: Option<Grade>) -> String {
    let list = |slots: &[Pos]| Argument::list(slots.iter().copied(), MAX_SLOTS_LISTED);
    let mut lines = vec![
        message!("cli-shape", slots = odds.slots, kinds = odds.kinds),
        odds.sentence(),
    ];
    lines.extend(odds.caveats());
    lines.extend(grade.map(|Grade { score, effort }| {
        message!(
            "cli-shape-grade",
            score = score.to_string(),
            effort = effort.to_string()
        )
    }));
    let unreachable = design::unreachable_slots(&puzzle.board, puzzle.rules);
    if !unreachable.is_empty() {
        lines.push(message!(
            "cli-shape-unreachable",
            slots = list(&unreachable)
        ));
    }
    if !odds.problem_slots.is_empty() && odds.problem_slots != unreachable {
        lines.push(message!(
            "cli-shape-problem-slots",
            slots = list(&odds.problem_slots)
        ));
    }
    let lines: Vec<String> = lines.iter().map(ToString::to_string).collect();
    lines.join("\n  ")
}
