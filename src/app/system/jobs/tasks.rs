//! What each kind of job does.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use super::{analyse_board, check_levels, draw_picture, load, test_program};
use crate::app::state::{
    Contents, Failure, GameExport, GameKind, GeneratePreview, MAX_OPEN_PAIRS, PlayCheckRequest,
    Report, SolveOnRequest, Solved, Task, Timeline, Written, examples,
};
use crate::app::system::files;
use crate::design;
use crate::design::{GenerateError, Recipe, Source};
use crate::disk::{self, Target};
use crate::picture::ExportError;
use crate::puzzle::{Move, Position, Puzzle, Verdict};
use crate::random::fresh_seed;
use crate::solver::{self, Budget, Cancel};

/// A player who asks for a hint will wait longer than a designer waits for a verdict.
const PLAY_CHECK_TIME: Duration = Duration::from_secs(30);

/// Does the work on this thread.
pub fn run(task: Task, cancel: &Cancel, report: &dyn Fn(Report)) {
    let budget = &mut Budget::unlimited().cancelled_by(cancel.clone());
    let found = &|finding| report(Report::Finding(finding));
    match task {
        Task::Verdict { puzzle, time_limit } => {
            let budget = &mut budget.for_at_most(time_limit).on_all_cores();
            if let Ok(answer) = solver::solve(&puzzle, budget) {
                let timeline = Arc::new(Timeline::of_answer(puzzle.start(), &answer));
                report(Report::Verdict(Arc::new(Solved { answer, timeline })));
            }
        }
        Task::Analysis { puzzle, solved } => {
            analyse_board::analyse(&puzzle, &solved.answer, budget, found);
        }
        Task::Odds { shape, time_limit } => {
            analyse_board::study_shape(&shape, time_limit, budget, found);
        }
        Task::Tune {
            puzzle,
            direction,
            may_reshape,
        } => analyse_board::tune(&puzzle, direction, may_reshape, budget, found),
        Task::OpenPairs(position) => report(Report::OpenPairs(open_moves(&position, budget))),
        Task::PairStatus {
            timeline,
            step,
            tile,
        } => {
            let rest = &timeline.moves()[step..];
            let status = design::PairStatus::of(&timeline.position_at(step), rest, tile);
            report(Report::PairStatus(status.map(Box::new)));
        }
        Task::SolveOn(request) => solve_on(&request, budget, report),
        Task::PlayCheck(request) => {
            let budget = &mut budget.for_at_most(PLAY_CHECK_TIME).on_all_cores();
            check_play(&request, budget, report);
        }
        Task::Reshuffle(position) => report(Report::Reshuffled(reshuffle(&position, budget))),
        Task::Generate(order) => {
            let on_progress = &|dealt| report(Report::GenerateProgress(dealt));
            let count = order.levels.unwrap_or(1);
            let result = design::generate_series(&order.recipe, count, budget, on_progress);
            report(Report::Generated(order, result));
        }
        Task::DealAgain(recipes) => deal_again(recipes, budget, report),
        Task::PreviewGenerate(recipe) => {
            let result = design::generate(&recipe, budget);
            report(Report::GeneratePreviewed(Box::new(GeneratePreview {
                recipe: *recipe,
                result,
            })));
        }
        Task::TestProgram(source, first_boards) => {
            let result = test_program::run(source, first_boards, cancel, report);
            report(Report::Tested(Box::new(result)));
        }
        Task::RateExamples => rate_examples(budget, report),
        Task::CheckLevels(levels) => check_levels::summarise_each(&levels, budget, report),
        Task::FindRepeats(levels) => {
            if let Some(repeats) = check_levels::find_repeats(&levels, budget) {
                report(Report::Repeats(repeats));
            }
        }
        Task::PreviewImport(files) => {
            let read = |(bytes, options): &_| Contents::read(bytes, options, budget);
            report(Report::ImportPreviewed(files.iter().map(read).collect()));
        }
        Task::Load(paths, intent, game) => load::load(paths, intent, game.as_ref(), budget, report),
        Task::Inspect(request) => report(files::inspect(request)),
        Task::Save(save) => report(files::save(save)),
        Task::Reread(known) => report(Report::Reread(load::reread(&known, budget))),
        Task::FindGrid(picture, intent, game) => {
            load::find_grid(picture, None, intent, game.as_ref(), budget, report);
        }
        Task::ReadGrid(picture, hint) => load::read_grid(&picture, hint, budget, report),
        Task::LoadArt(wanted) => load::load_art(wanted, budget, report),
        Task::GameExport {
            export,
            target,
            folder,
        } => {
            let result = export_for_game(&export, &target, &folder, budget);
            report(Report::GameExported {
                path: disk::in_real_folder(&target.path),
                export,
                result,
            });
        }
        Task::Export { request, target } => {
            let result = draw_picture::export(&request, &target, budget, report);
            report(Report::Exported(target.path, result));
        }
        Task::PreviewExport(request) => draw_picture::preview(request, budget, report),
        Task::CopyPicture(request) => draw_picture::draw_for_clipboard(&request, budget, report),
        // Only a window can show a file dialog, so without one the path is typed.
        Task::ChoosePath(request) => report(Report::NoFileDialog(
            crate::app::system::desktop::file_dialog::offer(&request),
        )),
    }
}

fn open_moves(position: &Position, budget: &mut Budget) -> Vec<Move> {
    let pairs = solver::open_pairs(position, MAX_OPEN_PAIRS, budget).unwrap_or_default();
    let moves = pairs.into_iter().map(|pair| position.find_move(pair));
    moves.flatten().collect()
}

/// Reports nothing if the search ends undecided.
fn solve_on(request: &SolveOnRequest, budget: &mut Budget, report: &dyn Fn(Report)) {
    let budget = &mut budget.for_at_most(PLAY_CHECK_TIME).on_all_cores();
    let mut moves = request.game.moves().to_vec();
    let position = request.game.position_at(moves.len());
    let mut kind = GameKind::Solution;
    if !position.board().tiles().is_empty() {
        let mut rest = Puzzle::new(position.board().clone(), position.rules());
        rest.solution = request.plan[..].into();
        let Ok(answer) = solver::solve(&rest, budget) else {
            return;
        };
        kind = match answer.verdict() {
            Verdict::Solvable => GameKind::Solution,
            Verdict::Impossible => GameKind::DeadEnd,
            Verdict::Unknown => return,
        };
        moves.extend(answer.best_game());
    }
    let game = Timeline::new(request.game.position_at(0), moves, kind);
    report(Report::SolvedOn(Arc::new(game)));
}

fn check_play(request: &PlayCheckRequest, budget: &mut Budget, report: &dyn Fn(Report)) {
    let Ok(answer) = solver::solve(&request.rest, budget) else {
        return;
    };
    let is_lost = answer.verdict() == Verdict::Impossible;
    report(Report::PlayCheck(answer));
    if is_lost
        && let Ok(Some(losing_move)) =
            design::find_losing_move(&request.start, &request.made, budget)
    {
        report(Report::LosingMove(Box::new(losing_move)));
    }
}

fn reshuffle(position: &Position, budget: &mut Budget) -> Result<Box<Puzzle>, GenerateError> {
    let source = Source::Reshuffle(position.board().clone());
    let recipe = Recipe::new(source, position.rules(), fresh_seed().into());
    design::generate(&recipe, budget).map(|dealt| Box::new(dealt.puzzle))
}

fn deal_again(recipes: Vec<(usize, Recipe)>, budget: &mut Budget, report: &dyn Fn(Report)) {
    let mut dealt = BTreeMap::new();
    for (done, (index, recipe)) in recipes.into_iter().enumerate() {
        report(Report::GenerateProgress(done));
        match design::generate(&recipe, budget) {
            Ok(generated) => _ = dealt.insert(index, generated.puzzle),
            Err(GenerateError::Stopped) => return,
            Err(_) => {}
        }
    }
    report(Report::DealtAgain(dealt));
}

fn rate_examples(budget: &mut Budget, report: &dyn Fn(Report)) {
    for (index, example) in examples::ALL.iter().enumerate() {
        if !example.is_impossible()
            && !example.puzzle.board.is_shape()
            && let Ok(rating) = design::rate(&example.puzzle.board, example.puzzle.rules, budget)
        {
            report(Report::ExampleRated(index, rating.score.difficulty()));
        }
    }
}

/// Writes nothing if it is cancelled.
fn export_for_game(
    export: &GameExport,
    target: &Target,
    folder: &Path,
    budget: &mut Budget,
) -> Result<Written, Failure> {
    let text = export.text(folder, budget).map_err(Failure::Numbers)?;
    budget
        .check()
        .map_err(ExportError::from)
        .map_err(Failure::Export)?;
    files::write_levels(target, text.as_bytes(), &export.tile_folders_in(folder))
        .map_err(|error| Failure::Export(error.into()))
}
