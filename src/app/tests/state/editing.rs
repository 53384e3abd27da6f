use super::*;
use crate::puzzle::{Cell, Kind};
use crate::random::Random;

#[test]
fn the_pair_tool_gives_a_lone_tile_its_partner_and_then_takes_the_next_kind() {
    let mut studio = Studio::with("../..");
    studio.drag(at(1, 1), at(1, 1));
    studio.drag(at(2, 2), at(2, 2));
    assert_eq!(studio.state.status(), Status::Decided(Verdict::Solvable));
    studio.drag(at(1, 2), at(2, 1));
    assert_eq!(studio.board(), "AB/BA");
    assert_eq!(studio.state.status(), Status::Decided(Verdict::Impossible));
}

#[test]
fn the_move_tool_moves_a_tile_or_swaps_two_by_pointer_and_by_keys() {
    let mut studio = Studio::with("AB./BA.");
    studio.work(&[EditorInput::Choose(Tool::Move)]);
    studio.drag(at(1, 1), at(1, 2));
    studio.drag(at(2, 2), at(2, 3));
    assert_eq!(studio.board(), "BA./B.A");
    studio.work(&[
        EditorInput::UseTool(Brush::Freehand),
        EditorInput::MoveCursor(at(1, 3)),
        EditorInput::UseTool(Brush::Freehand),
    ]);
    assert_eq!(studio.board(), "BAA/B..");
}

#[test]
fn mirrored_walls_never_destroy_an_unseen_tile() {
    let mut studio = Studio::with("..../...A");
    studio.work(&[
        EditorInput::Choose(Tool::Wall),
        EditorInput::ToggleMirror(Axis::Row),
        EditorInput::ToggleMirror(Axis::Column),
    ]);
    studio.drag(at(1, 1), at(1, 1));
    assert_eq!(studio.board(), "*..*/*..A");
}

#[test]
fn a_selection_is_cut_and_pasted_as_text() {
    let mut studio = Studio::with("AB../C*..");
    studio.work(&[EditorInput::Choose(Tool::Select)]);
    studio.drag(at(1, 1), at(2, 2));
    studio.edit(Edit::Cut);
    assert_eq!(studio.board(), "..../....");
    assert_eq!(studio.clipboard, "AB\nC*\n");
    studio.drag(at(1, 4), at(1, 4));
    studio.act(Action::Paste(studio.clipboard.clone()));
    assert_eq!(studio.board(), "...AB/...C*");
    assert_eq!(studio.state.notices(), [Notice::BoardGrew(Vec::new())]);
}

#[test]
fn every_edit_of_the_whole_board_is_undone_exactly_a_shrink_included() {
    let mut studio = Studio::with("AB*/BA.");
    let mut boards = Vec::new();
    for (edit, expected) in [
        (Edit::Rotate { clockwise: true }, "BA/AB/.*"),
        (Edit::Flip(Axis::Row), ".*/AB/BA"),
        (Edit::InsertAfter(Axis::Column), "..*/A.B/B.A"),
        (Edit::DeleteLines(Axis::Row), "A.B/B.A"),
        (Edit::Resize { rows: 2, cols: 2 }, "A./B."),
        (Edit::Clear, "../.."),
    ] {
        boards.push(studio.board());
        studio.edit(edit);
        assert_eq!(studio.board(), expected);
    }
    for board in boards.iter().rev() {
        studio.act(Action::Undo);
        assert_eq!(&studio.board(), board);
    }
    assert!(!studio.is_modified());
}

#[test]
fn settle_drops_floating_tiles() {
    let mut studio = Studio::with_rules("AA/.*/..", Rules::SHISEN_GRAVITY);
    assert!(studio.state.document().has_floating_tiles());
    studio.edit(Edit::Settle);
    assert_eq!(studio.board(), ".A/.*/A.");
    assert!(!studio.state.document().has_floating_tiles());
}

fn edit_at_random(studio: &mut Studio, random: &mut Random) {
    let board = studio.state.document().board();
    let [from, to] =
        [(); 2].map(|()| Pos::new(random.below(board.rows()), random.below(board.cols())));
    let axis = [Axis::Row, Axis::Column][random.below(2)];
    let text: String = (0..random.below(6))
        .map(|_| ['"', '\\', '\n', '가', '\0', '}', ' '][random.below(7)])
        .collect();
    let cell = Kind::new(random.below(Kind::COUNT)).map_or(Cell::WALL, Cell::from);
    let edits = [
        Edit::Details {
            members: Vec::new(),
            title: text.clone(),
            author: String::new(),
            notes: text,
        },
        Edit::InsertBefore(axis),
        Edit::DeleteLines(axis),
        Edit::Flip(axis),
        Edit::Rotate { clockwise: true },
        Edit::Settle,
        Edit::Cut,
    ];
    let inputs = match random.below(7) {
        0 | 1 => vec![
            EditorInput::Choose(*random.pick(&Tool::ALL).unwrap()),
            EditorInput::Press {
                pos: from,
                erases: false,
                brush: Brush::Freehand,
            },
            EditorInput::Drag(to),
            EditorInput::Release,
        ],
        2 => vec![
            EditorInput::MoveCursor(from),
            EditorInput::ToggleMirror(axis),
            EditorInput::Type(cell),
        ],
        3 => {
            let change = RuleChange::to(reference::any_rules(random));
            return studio.send(Action::Level(LevelAction::ChangeRules(change)));
        }
        _ => return studio.send(Action::Edit(random.pick(&edits).unwrap().clone())),
    };
    for input in inputs {
        studio.send(Action::Editor(input));
    }
}

#[test]
fn random_edits_undo_and_redo_exactly_and_every_state_survives_a_save() {
    let mut random = Random::new(13);
    let mut one_column = 0;
    for _ in 0..100 {
        let mut studio = Studio::with_puzzle(Puzzle::new(
            reference::any_board(&mut random, 3, 6),
            Rules::FRIENDS,
        ));
        let mut states = vec![studio.state.document().puzzle().clone()];
        for _ in 0..30 {
            edit_at_random(&mut studio, &mut random);
            let puzzle = studio.state.document().puzzle();
            assert_eq!(puzzle.to_json().parse().as_ref(), Ok(puzzle));
            one_column +=
                usize::from(puzzle.board.cols() == 1 && puzzle.board.has_two_letter_label());
            states.push(puzzle.clone());
        }
        states.dedup();
        for state in states.iter().rev().skip(1) {
            studio.send(Action::Undo);
            assert_eq!(studio.state.document().puzzle(), state);
        }
        assert!(!studio.is_modified());
        for state in &states[1..] {
            studio.send(Action::Redo);
            assert_eq!(studio.state.document().puzzle(), state);
        }
    }
    assert!(one_column > 20, "{one_column}");
}

/// `⏎` is Enter, `⌫` is Backspace, and a space is Space.
fn typed(board: &str, keys: &str) -> String {
    let mut studio = Studio::with(board);
    for key in keys.chars() {
        match key {
            '⏎' => studio.work(&[EditorInput::NextRow]),
            '⌫' => studio.work(&[EditorInput::Backspace]),
            ' ' => studio.work(&[EditorInput::UseTool(Brush::Freehand)]),
            cell => studio.type_cells(&cell.to_string()),
        }
    }
    studio.board()
}

#[test]
fn typing_works_as_in_a_text_editor() {
    for (keys, board) in [
        ("dba⏎c*a⏎cdb", "DBA/C*A/CDB"),
        ("dbac*acdb", "DBA/C*A/CDB"),
        ("a⏎⏎b", "A../.../B.."),
        ("abc⏎⏎d", "ABC/.../D.."),
        ("a b⏎ c", "A.B/.C./..."),
        ("abcdefghi⌫", "ABC/DEF/GH."),
        ("abcdefghi⏎⌫⌫z", "ABC/DEF/GZ."),
        ("abc⌫d", "ABD/.../..."),
    ] {
        assert_eq!(typed(".../.../...", keys), board, "{keys}");
    }
}

#[test]
fn select_all_keeps_the_tool() {
    let mut studio = Studio::with("..");
    studio.work(&[EditorInput::Choose(Tool::Wall), EditorInput::SelectAll]);
    studio.drag(at(1, 1), at(1, 1));
    assert_eq!(studio.board(), "*.");
}

#[test]
fn a_command_or_a_dialog_ends_the_gesture_first() {
    let mut studio = Studio::with("A.B/A.B");
    studio.edit(Edit::Flip(Axis::Column));
    studio.work(&[
        EditorInput::Choose(Tool::Move),
        EditorInput::Press {
            pos: at(1, 1),
            erases: false,
            brush: Brush::Freehand,
        },
    ]);
    studio.act(Action::Undo);
    studio.work(&[EditorInput::Drag(at(1, 2)), EditorInput::Release]);
    assert_eq!(studio.board(), "A.B/A.B");

    studio.work(&[
        EditorInput::Choose(Tool::Wall),
        EditorInput::Press {
            pos: at(1, 2),
            erases: false,
            brush: Brush::Freehand,
        },
    ]);
    studio.act(Action::OpenDialog(Dialog::Shortcuts));
    studio.work(&[EditorInput::Drag(at(2, 2)), EditorInput::Release]);
    assert_eq!(studio.board(), "A*B/A.B");
}

#[test]
fn commands_act_on_the_selection() {
    let [a, z] = ["A", "Z"].map(|label| Kind::from_label(label).unwrap());
    for (edit, board) in [
        (Edit::Flip(Axis::Column), "BA../DC../..AB/..CD"),
        (Edit::Rotate { clockwise: true }, "CA../DB../..AB/..CD"),
        (Edit::Clear, "..../..../..AB/..CD"),
        (Edit::Relabel(a, z), "ZB../CD../..AB/..CD"),
        (Edit::DeleteLines(Axis::Row), "..AB/..CD"),
        (Edit::InsertAfter(Axis::Row), "AB../CD../..../..AB/..CD"),
    ] {
        let mut studio = Studio::with("AB../CD../..AB/..CD");
        studio.work(&[EditorInput::Select(Area::between(at(1, 1), at(2, 2)))]);
        studio.edit(edit);
        assert_eq!(studio.board(), board);
    }
    let mut studio = Studio::with("AB/BA");
    studio.work(&[EditorInput::ExtendSelection(at(1, 2))]);
    studio.edit(Edit::Rotate { clockwise: true });
    assert_eq!(studio.state.notices(), [Notice::SelectionNotSquare]);
}

#[test]
fn what_was_cut_or_copied_here_is_pasted_in_place_without_a_question() {
    let mut studio = Studio::with("AB../C*..");
    let paste =
        |studio: &mut Studio| studio.act(Action::Paste(studio.clipboard.replace('\n', "\r\n")));
    studio.work(&[EditorInput::ExtendSelection(at(2, 2))]);
    studio.edit(Edit::Cut);
    studio.work(&[EditorInput::Deselect]);
    paste(&mut studio);
    assert_eq!(studio.board(), "AB../C*..");
    studio.work(&[EditorInput::MoveCursor(at(1, 3))]);
    paste(&mut studio);
    assert_eq!(studio.board(), "ABAB/C*C*");

    studio.work(&[EditorInput::MoveCursor(at(2, 2))]);
    studio.act(Action::Copy(Copied::Rows));
    studio.edit(Edit::Clear);
    paste(&mut studio);
    assert_eq!(studio.board(), "ABAB/C*C*");
}

#[test]
fn a_flip_or_a_turn_takes_gravity_with_it_or_says_why_the_verdict_may_differ() {
    use crate::puzzle::Asymmetry::{MidlineMoves, NoSuchMode};
    use crate::puzzle::Gravity as G;
    let turn = || Edit::Rotate { clockwise: true };
    for (before, edit, after, why) in [
        (G::Down, turn(), G::Left, None),
        (G::Down, Edit::Flip(Axis::Row), G::Up, None),
        (G::SplitVertical, turn(), G::SplitHorizontal, None),
        (G::ShearHorizontal, turn(), G::ShearVertical, None),
        (
            G::GatherHorizontal,
            Edit::Flip(Axis::Column),
            G::GatherHorizontal,
            Some(MidlineMoves),
        ),
        (
            G::ShearHorizontal,
            Edit::Flip(Axis::Row),
            G::ShearHorizontal,
            Some(NoSuchMode),
        ),
        (G::Inward, turn(), G::Inward, Some(NoSuchMode)),
    ] {
        let mut studio = Studio::with_rules(
            "AAB/CCB",
            Rules {
                gravity: before,
                ..Rules::SHISEN
            },
        );
        studio.settle();
        studio.edit(edit);
        let puzzle = studio.state.document().puzzle();
        assert_eq!(puzzle.rules.gravity, after);
        assert!(why.is_some() || puzzle.proof().is_some());
        assert_eq!(
            studio.state.notices(),
            Vec::from_iter(why.map(Notice::AnotherPuzzle))
        );
        studio.act(Action::Undo);
        assert_eq!(studio.state.document().puzzle().rules.gravity, before);
    }
}

#[test]
fn a_selection_settles_towards_the_midline_of_the_whole_board() {
    let gravity = crate::puzzle::Gravity::GatherHorizontal;
    let mut studio = Studio::with_rules(
        "A.......",
        Rules {
            gravity,
            ..Rules::SHISEN
        },
    );
    studio.work(&[EditorInput::Select(Area::between(at(1, 1), at(1, 6)))]);
    studio.edit(Edit::Settle);
    assert_eq!(studio.board(), "...A....");
}
