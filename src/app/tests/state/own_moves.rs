//! Moves of the user's own in Solution.

use super::*;
use crate::random::Random;

impl Studio {
    fn playback(&self) -> &Playback {
        self.state.session().mode().playback().unwrap()
    }

    /// Leaves the search waiting.
    fn pick_in_solution(&mut self, places: &[Pos]) {
        for &pos in places {
            self.send(Action::PickInSolution(Some(pos)));
        }
    }
}

#[test]
fn the_search_ends_when_its_move_is_taken_back() {
    let mut studio = Studio::with("AABB/CCDD");
    studio.act(Action::Show(Tab::Solution));
    studio.pick_in_solution(&[at(2, 3)]);
    assert!(studio.state.is_running(JobKind::SolveOn));
    let late = studio.run_job();
    studio.send(Action::Undo);
    assert!(!studio.state.is_running(JobKind::SolveOn));
    for action in late {
        studio.send(action);
    }
    assert_eq!(studio.playback().timeline().kind(), GameKind::Alphabetical);
    assert_eq!(studio.shown(), "AABB/CCDD");
}

#[test]
fn moves_that_outrun_the_search_still_clear_the_board() {
    let mut studio = Studio::with("AABB/CCDD");
    studio.act(Action::Show(Tab::Solution));
    studio.pick_in_solution(&[at(2, 3), at(2, 1), at(1, 3), at(1, 1)]);
    studio.settle();
    assert_eq!(studio.playback().timeline().kind(), GameKind::Solution);
    assert_eq!(studio.shown(), "..../....");
}

#[test]
fn any_move_is_solved_on_as_the_slow_twin_would_and_undo_brings_the_first_game_back() {
    let mut random = Random::new(5);
    let mut own_moves = 0;
    for _ in 0..200 {
        let board = reference::any_board(&mut random, 4, 8);
        let rules = reference::any_rules(&mut random);
        let mut studio = Studio::with_puzzle(Puzzle::new(board, rules));
        studio.act(Action::Show(Tab::Solution));
        let Some(first) = studio.state.session().timeline().cloned() else {
            continue;
        };
        for _ in 0..30 {
            let before = studio.playback().timeline().clone();
            studio.pick_in_solution(&[Pos::new(random.below(4), random.below(4))]);
            studio.settle();
            let game = studio.playback().timeline();
            if game.moves() != before.moves() {
                own_moves += 1;
                let can_be_won = reference::solve(studio.state.shown_board(), rules).is_some();
                let end = game.position_at(game.moves().len());
                assert_eq!(game.clears_board(), can_be_won);
                assert_eq!(end.board().tiles().is_empty(), can_be_won);
                assert_ne!(game.kind(), GameKind::Alphabetical);
            }
        }
        while studio.state.session().has_own_move() {
            studio.act(Action::Undo);
        }
        assert_eq!(studio.playback().timeline().moves(), first.moves());
        assert!(!studio.is_modified());
    }
    assert!(own_moves > 20, "{own_moves}");
}
