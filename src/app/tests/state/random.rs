//! Random actions in any order, with the jobs' reports arriving late.

use super::*;
use crate::puzzle::{Cell, Kind, Move, Position};
use crate::random::Random;

fn any_editor_input(random: &mut Random, pos: Pos, axis: Axis) -> EditorInput {
    let cell = Kind::new(random.below(3)).map_or(Cell::WALL, Cell::from);
    let brush = [Brush::Freehand, Brush::Line, Brush::Rectangle, Brush::Fill][random.below(4)];
    let inputs = [
        EditorInput::Choose(*random.pick(&Tool::ALL).unwrap()),
        EditorInput::Choose(Tool::Slot),
        EditorInput::ToggleMirror(axis),
        EditorInput::Press {
            pos,
            erases: random.below(4) == 0,
            brush,
        },
        EditorInput::Drag(pos),
        EditorInput::Release,
        EditorInput::UseTool(brush),
        EditorInput::MoveCursor(pos),
        EditorInput::ExtendSelection(pos),
        EditorInput::SelectAll,
        EditorInput::Deselect,
        EditorInput::Type(cell),
        EditorInput::NextRow,
        EditorInput::Backspace,
        EditorInput::Delete,
    ];
    *random.pick(&inputs).unwrap()
}

fn any_edit(random: &mut Random, axis: Axis) -> Edit {
    let edits = [
        Edit::Cut,
        Edit::Resize {
            rows: 1 + random.below(4),
            cols: 1 + random.below(4),
        },
        Edit::InsertBefore(axis),
        Edit::InsertAfter(axis),
        Edit::DeleteLines(axis),
        Edit::Flip(axis),
        Edit::Rotate { clockwise: true },
        Edit::Settle,
        Edit::Relabel(Kind::default(), Kind::new(1).unwrap()),
        Edit::ExpectThisAnswer,
        [Edit::ToShape, Edit::FillWithSlots, Edit::Kinds(2)][random.below(3)].clone(),
        Edit::ApplyFix(random.below(2)),
    ];
    random.pick(&edits).unwrap().clone()
}

fn any_action(studio: &Studio, random: &mut Random) -> Action {
    // It may be off the board.
    let pos = Pos::new(random.below(6), random.below(6)).offset((-1, -1));
    let axis = [Axis::Row, Axis::Column][random.below(2)];
    let steps = [
        Step::To(random.below(5)),
        Step::Back,
        Step::Forward,
        Step::PlayOrPause,
        Step::Last,
    ];
    let plays = [
        PlayInput::Pick(pos),
        PlayInput::Hint,
        PlayInput::Drop,
        PlayInput::Restart,
        PlayInput::TakeBackLosingMove,
    ];
    let levels = [
        LevelAction::Add,
        LevelAction::Duplicate,
        LevelAction::Delete,
        LevelAction::GoTo(random.below(3)),
        LevelAction::Move {
            from: random.below(3),
            to: random.below(3),
        },
        LevelAction::SortByEffort,
        LevelAction::ToggleTable,
        LevelAction::Select {
            current: random.below(3),
            others: vec![random.below(4), random.below(4)],
        },
    ];
    match random.below(24) {
        0..4 => Action::Editor(any_editor_input(random, pos, axis)),
        4..7 => Action::Edit(any_edit(random, axis)),
        7..10 => Action::Undo,
        10 => Action::Redo,
        11 | 12 => Action::Show([Tab::Edit, Tab::Solution, Tab::Play][random.below(3)]),
        13 if random.below(2) == 0 => Action::PickInSolution(Some(pos)),
        13 => Action::Step(*random.pick(&steps).unwrap()),
        14 | 15 => Action::Play(*random.pick(&plays).unwrap()),
        16 => Action::Copy([Copied::Rows, Copied::Order][random.below(2)]),
        17 => Action::Paste(studio.clipboard.clone()),
        18 if random.below(4) == 0 => Action::Tune(crate::design::Direction::Harder),
        18 if random.below(4) == 0 => Action::ToggleFailingDeal,
        18 => Action::Toggle(Overlay::OpenPairs),
        19 if random.below(2) == 0 => Action::StepToDeadEnd,
        19 => Action::CheckAnswer(["BA", "IMPOSSIBLE"][random.below(2)].to_owned()),
        20 if random.below(2) == 0 => Action::PlayFromHere,
        20 => Action::SolveFromHere,
        21 => Action::Level(random.pick(&levels).unwrap().clone()),
        22 => Action::Level(LevelAction::ChangeRules(RuleChange::to(
            reference::any_rules(random),
        ))),
        _ => Action::Tick(0.2),
    }
}

/// Holds everything on show to the slow twin, and counts the verdicts that there were to check.
fn check_results(state: &State) -> usize {
    let Puzzle { board, rules, .. } = state.document().puzzle();
    let session = state.session();
    let shown = Position::new(state.shown_board().clone(), *rules);
    let is_legal = |played: &Move| shown.find_move(played.pair()) == Some(*played);
    assert!(
        session
            .open_pairs()
            .unwrap_or_default()
            .iter()
            .all(is_legal)
    );
    assert!(
        session
            .mode()
            .play()
            .and_then(Play::hint)
            .is_none_or(is_legal)
    );
    if let Some(timeline) = session.shown_timeline() {
        assert_eq!(timeline.position_at(0).board(), board);
    }
    for fix in session.analysis().fixes().unwrap_or_default() {
        assert_eq!(fix.board.tiles().len(), board.tiles().len());
        assert!(reference::solve(&fix.board, *rules).is_some());
    }
    let Status::Decided(verdict) = state.status() else {
        assert!(
            session.analysis().rating().is_none() && session.analysis().explanation().is_none()
        );
        return 0;
    };
    assert_eq!(
        verdict == Verdict::Solvable,
        reference::solve(board, *rules).is_some(),
        "{rules:?}{board:?}"
    );
    1
}

#[test]
fn no_actions_panic_or_show_an_old_result_and_undoing_them_all_restores_the_start() {
    let mut random = Random::new(31);
    let mut verdicts = 0;
    for _ in 0..80 {
        let start = Puzzle::new(
            reference::any_board(&mut random, 4, 8),
            reference::any_rules(&mut random),
        );
        let mut studio = Studio::with_puzzle(start.clone());
        let mut in_the_post = VecDeque::new();
        for _ in 0..80 {
            in_the_post.extend(studio.run_job());
            for _ in 0..random.below(6).min(in_the_post.len()) {
                studio.send(in_the_post.pop_front().unwrap());
            }
            let action = any_action(&studio, &mut random);
            studio.send(action);
            studio.send(Action::Answer(Choice::PasteAtCursor));
            verdicts += check_results(&studio.state);
        }
        studio.send(Action::Show(Tab::Edit));
        for _ in 0..200 {
            studio.send(Action::Undo);
        }
        assert_eq!(studio.state.document().puzzle(), &start);
        assert!(!studio.is_modified());
    }
    assert!(verdicts > 1000, "{verdicts}");
}
