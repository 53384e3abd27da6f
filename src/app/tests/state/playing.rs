use super::*;
use crate::puzzle::Move;
use crate::random::Random;

#[test]
fn hints_keep_any_board_winnable_to_the_end() {
    let mut random = Random::new(30);
    let mut hints = 0;
    for _ in 0..150 {
        let rules = reference::any_rules(&mut random);
        let board = reference::any_board(&mut random, 5, 14);
        let pairs = board.tiles().len() / 2;
        let mut studio = Studio::with_puzzle(Puzzle::new(board, rules));
        studio.act(Action::Show(Tab::Play));
        for made in 0..pairs {
            assert_eq!(studio.play().made().len(), made);
            studio.act(Action::Play(PlayInput::Hint));
            let board = studio.state.shown_board().clone();
            let hint = studio.play().hint().map(Move::pair);
            assert_eq!(hint.is_some(), reference::solve(&board, rules).is_some());
            let Some(hint) = hint else { break };
            assert!(reference::solve(&reference::after(&board, rules, hint), rules).is_some());
            // The player does not always listen.
            let any_move = *random.pick(&reference::moves(&board, rules)).unwrap();
            studio.pick(&if random.below(3) == 0 { any_move } else { hint });
            hints += 1;
        }
    }
    assert!(hints > 200, "{hints}");
}

#[test]
fn a_game_waits_in_another_mode_but_not_through_an_edit() {
    let mut studio = Studio::with("AABB");
    studio.act(Action::Show(Tab::Play));
    studio.pick(&[at(1, 1), at(1, 2)]);
    studio.act(Action::Show(Tab::Edit));
    assert_eq!(studio.shown(), "AABB");
    studio.act(Action::Show(Tab::Play));
    assert_eq!(studio.shown(), "..BB");
    studio.edit(Edit::Flip(Axis::Column));
    studio.act(Action::Show(Tab::Play));
    assert_eq!(studio.shown(), "BBAA");
}

#[test]
fn a_draft_cannot_be_stepped_through_or_played() {
    let mut studio = Studio::with("AAB");
    for tab in [Tab::Solution, Tab::Play] {
        studio.act(Action::Show(tab));
        assert_eq!(studio.state.session().tab(), Tab::Edit);
        assert!(matches!(studio.state.notices(), [Notice::Unfinished(_)]));
    }
}

#[test]
fn copy_gives_the_order_that_is_showing() {
    let mut studio = Studio::with("AABB");
    studio.act(Action::Show(Tab::Play));
    studio.pick(&[at(1, 3), at(1, 4)]);
    studio.act(Action::SolveFromHere);
    studio.act(Action::Copy(Copied::Order));
    assert_eq!(studio.clipboard, "BA");
}

#[test]
fn undo_takes_back_a_restart() {
    let mut studio = Studio::with("AABBCC");
    studio.act(Action::Show(Tab::Play));
    studio.pick(&[at(1, 1), at(1, 2), at(1, 3), at(1, 4)]);
    studio.act(Action::Play(PlayInput::Restart));
    for (action, shown) in [
        (Action::Undo, "....CC"),
        (Action::Undo, "..BBCC"),
        (Action::Redo, "....CC"),
        (Action::Redo, "AABBCC"),
    ] {
        studio.act(action);
        assert_eq!(studio.shown(), shown);
    }
}

#[test]
fn a_hint_is_for_the_position_that_shows_and_keeps_the_picked_tile() {
    let mut studio = Studio::with_rules("B./A./C./A./BC", Rules::SHISEN_GRAVITY);
    studio.act(Action::Show(Tab::Play));
    studio.act(Action::Play(PlayInput::Hint));
    studio.pick(&studio.play().hint().unwrap().pair());
    assert!(studio.play().hint().is_none() && studio.play().transition().is_some());
    studio.pick(&[at(5, 1)]);
    studio.act(Action::Play(PlayInput::Hint));
    assert!(studio.play().hint().is_some() && studio.play().transition().is_none());
    assert_eq!(studio.play().picked(), Some(at(5, 1)));
}
