//! What jobs report, and when it is too late for that.

use super::*;
use crate::app::state::GridHint;
use crate::puzzle::{Board, Kind};
use crate::screenshot::Lattice;

#[test]
fn an_edit_drops_the_verdict_and_the_analysis_at_once() {
    let mut studio = Studio::with("A.A");
    studio.act(Action::Toggle(Overlay::OpenPairs));
    let session = studio.state.session();
    assert_eq!(studio.state.status(), Status::Decided(Verdict::Solvable));
    assert!(session.analysis().rating().is_some() && session.open_pairs().is_some());

    studio.send(Action::Editor(EditorInput::MoveCursor(at(1, 2))));
    studio.send(Action::Editor(EditorInput::Type(crate::puzzle::Cell::WALL)));
    let session = studio.state.session();
    assert_eq!(studio.state.status(), Status::Searching);
    assert!(session.analysis().rating().is_none() && session.open_pairs().is_none());
    studio.settle();
    assert_eq!(studio.state.status(), Status::Decided(Verdict::Impossible));
}

#[test]
fn a_result_that_arrives_after_an_edit_is_ignored() {
    let mut studio = Studio::with("A.A");
    let late = studio.run_job();
    assert!(matches!(late[0], Action::Report(_, Report::Verdict(_))));
    studio.send(Action::Editor(EditorInput::MoveCursor(at(1, 2))));
    studio.send(Action::Editor(EditorInput::Type(crate::puzzle::Cell::WALL)));
    for action in late {
        studio.send(action);
    }
    assert_eq!(studio.state.status(), Status::Searching);
}

#[test]
fn an_edit_cancels_the_search_and_a_new_title_does_not() {
    let mut studio = Studio::with("A.A");
    let cancel = studio.waiting[0].cancel.clone();
    let details = Edit::Details {
        members: Vec::new(),
        title: "Gap".to_owned(),
        author: String::new(),
        notes: String::new(),
    };
    studio.send(Action::Edit(details));
    assert!(!cancel.is_cancelled());
    studio.send(Action::Level(LevelAction::ChangeRules(RuleChange::to(
        Rules::SHISEN,
    ))));
    assert!(cancel.is_cancelled());
}

#[test]
fn a_stopped_search_is_unknown_and_each_further_one_is_longer() {
    let mut kinds: Vec<_> = Kind::all().take(128).flat_map(|kind| [kind; 4]).collect();
    crate::random::Random::new(1).shuffle(&mut kinds);
    let board = Board::from_fn(16, 32, |_| kinds.pop().unwrap().into());
    let mut studio = Studio::with_puzzle(Puzzle::new(board, Rules::SHISEN_GRAVITY));
    for seconds in [10, 60, 360] {
        assert_eq!(studio.state.status(), Status::Searching);
        let Task::Verdict { time_limit, .. } = studio.waiting[0].task else {
            panic!("no search")
        };
        assert_eq!(time_limit.as_secs(), seconds);
        studio.send(Action::StopSearch);
        assert!(studio.waiting[0].cancel.is_cancelled());
        studio.finish_next_job();
        studio.waiting.clear();
        assert_eq!(studio.state.status(), Status::Decided(Verdict::Unknown));
        studio.act(Action::StepToDeadEnd);
        let playback = studio.state.session().mode().playback().unwrap();
        assert!(playback.step() > 0 && !playback.timeline().clears_board());
        studio.send(Action::SearchLonger);
    }
}

#[test]
fn closing_a_dialog_cancels_its_job() {
    let mut studio = Studio::with("AA");
    studio.settle();
    studio.send(Action::OpenDialog(Dialog::Gallery(
        std::collections::HashMap::new(),
    )));
    let (id, _) = studio.state.dialogs().top().unwrap();
    assert!(!studio.waiting[0].cancel.is_cancelled());
    studio.send(Action::CloseDialog(id));
    assert!(studio.waiting[0].cancel.is_cancelled());
}

#[test]
fn a_search_that_panics_ends_as_unknown_and_says_so() {
    use crate::app::system::jobs::runner::{Messenger, spawn};
    let mut studio = Studio::with("A.A");
    let (sender, news) = std::sync::mpsc::channel();
    spawn(studio.waiting[0].id, Messenger::new(sender, || {}), |_| {
        panic!("a fault in the solver")
    });
    studio.send(
        news.recv_timeout(std::time::Duration::from_mins(1))
            .unwrap(),
    );
    assert_eq!(studio.state.status(), Status::Decided(Verdict::Unknown));
    assert_eq!(studio.state.notices(), [Notice::JobFailed]);
}

#[test]
fn a_stopped_search_for_a_fix_does_not_claim_that_there_is_none() {
    let mut kinds: Vec<_> = Kind::all().take(200).flat_map(|kind| [kind; 2]).collect();
    crate::random::Random::new(1).shuffle(&mut kinds);
    let board = Board::from_fn(20, 20, |_| kinds.pop().unwrap().into());
    let mut studio = Studio::with_puzzle(Puzzle::new(board, Rules::FRIENDS));
    for action in studio.run_job() {
        studio.send(action);
    }
    studio.act(Action::StopSearch);
    assert_eq!(studio.state.status(), Status::Decided(Verdict::Impossible));
    assert_eq!(studio.state.session().analysis().fixes(), None);
}

#[test]
fn the_open_pairs_are_those_of_the_step_that_is_showing() {
    let mut studio = Studio::with("ABBA");
    studio.act(Action::Toggle(Overlay::OpenPairs));
    studio.act(Action::Show(Tab::Solution));
    for open in ["B", "A", ""] {
        assert_eq!(
            crate::solver::order_of(studio.state.session().open_pairs().unwrap()),
            open
        );
        studio.act(Action::Step(Step::Forward));
    }
}

#[test]
fn a_row_of_the_list_takes_the_odds_that_its_panel_has_decided() {
    let mut studio = Studio::with("AA");
    let shape = r#"{"version": 2, "board": ["??", "??"]}"#;
    studio.write("shapes.jsonl", &format!("{shape}\n{shape}\n"));
    studio.send(Action::File(FileAction::Open(studio.path("shapes.jsonl"))));
    while !studio.waiting.is_empty() {
        for mut action in studio.run_job() {
            // As if the list had had no time for any deal.
            if let Action::Report(_, Report::Summarised(_, summary)) = &mut action {
                let odds = summary.odds.as_mut().unwrap();
                (odds.least, odds.most) = (0, odds.deals);
            }
            studio.send(action);
        }
    }
    let listed = |studio: &Studio, index: usize| {
        let level = &studio.state.document().levels()[index];
        let odds = studio
            .state
            .level_results()
            .summary(level)
            .unwrap()
            .odds
            .unwrap();
        [odds.least, odds.most]
    };
    let study = studio.state.session().analysis().shape();
    let in_panel = [study.odds().unwrap().solvable; 2];
    assert_eq!(
        [listed(&studio, 0), listed(&studio, 1)],
        [in_panel, [0, 200]]
    );
    studio.act(Action::Level(LevelAction::GoTo(1)));
    assert_eq!([listed(&studio, 0), listed(&studio, 1)], [in_panel; 2]);
}

#[test]
fn work_on_a_screenshot_stops_when_it_is_replaced_or_its_dialog_is_cancelled() {
    let has_no_report = |news: Vec<Action>| matches!(news[..], [Action::JobEnded(..)]);
    let mut studio = Studio::with("AA");
    studio.settle();
    let path = studio.path("shot.png");
    let picture = image::RgbImage::new(64, 64);
    picture.save(&path).unwrap();

    studio.send(Action::PastePicture(picture));
    studio.send(Action::File(FileAction::Open(path.clone())));
    studio.send(Action::File(FileAction::Open(path)));
    assert!(has_no_report(studio.run_job()));
    assert!(has_no_report(studio.run_job()));
    studio.settle();

    let Some((dialog, Dialog::Screenshot(_))) = studio.state.dialogs().top() else {
        panic!("the screenshot is not shown");
    };
    studio.send(Action::File(FileAction::ReadGrid(GridHint::Grid(
        Lattice {
            min: [0.0; 2],
            max: [64.0; 2],
            rows: 2,
            cols: 2,
        },
    ))));
    studio.send(Action::CloseDialog(dialog));
    assert!(has_no_report(studio.run_job()));
}

#[test]
fn a_job_says_when_a_tile_can_be_removed_and_only_of_the_step_that_was_asked_about() {
    fn pair_shown(studio: &Studio) -> Option<[Pos; 2]> {
        let playback = studio.state.session().mode().playback()?;
        Some(playback.pair_status()?.pair)
    }
    let mut studio = Studio::with("BAAB/CC..");
    studio.act(Action::Show(Tab::Solution));
    studio.send(Action::AskAboutTile(Some(at(1, 1))));
    studio.send(Action::AskAboutTile(Some(at(2, 1))));
    assert_eq!((pair_shown(&studio), studio.waiting.len()), (None, 1));
    studio.settle();
    assert_eq!(pair_shown(&studio), Some([at(1, 1), at(1, 4)]));

    studio.send(Action::AskAboutTile(Some(at(2, 1))));
    studio.act(Action::Step(Step::Forward));
    assert_eq!(pair_shown(&studio), None);
}

#[test]
fn an_undecided_board_gets_a_fix_that_is_solvable_with_no_search() {
    let mut kinds: Vec<_> = Kind::all().take(36).flat_map(|kind| [kind; 4]).collect();
    crate::random::Random::new(2).shuffle(&mut kinds);
    let board = Board::from_fn(9, 16, |_| kinds.pop().unwrap().into());
    let gravity = crate::puzzle::Gravity::Left;
    let mut studio = Studio::with_puzzle(Puzzle::new(
        board,
        Rules {
            gravity,
            ..Rules::SHISEN
        },
    ));
    studio.act(Action::StopSearch);
    assert_eq!(studio.state.status(), Status::Decided(Verdict::Unknown));
    studio.send(Action::Edit(Edit::ApplyFix(0)));
    studio.act(Action::StopSearch);
    assert_eq!(studio.state.status(), Status::Decided(Verdict::Solvable));
}
