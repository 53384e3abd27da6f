//! The picture of the step at which an answer goes wrong. It shows one thing, and dims the rest.

use super::marks;
use crate::app::state::Playback;
use crate::app::ui::paint::painter::BoardPainter;
use crate::app::ui::scene::Scene;
use crate::design::{Access, MistakeKind, PairStatus, Route};
use crate::puzzle::{Board, Census, Move, Pos};

#[derive(Debug, PartialEq)]
pub enum WrongStep<'a> {
    /// The pair that was tried, and the route that comes closest once that is known.
    Blocked(&'a [Pos], Option<&'a Route>),
    /// The move that should have come.
    Missed(&'a Move),
    /// No move is left. Any tile or wall may be what blocks.
    Ended,
}

impl<'a> WrongStep<'a> {
    /// `None` while the user is asking about another tile.
    pub fn shown(scene: &mut Scene<'a>, playback: &'a Playback) -> Option<Self> {
        let state = scene.state;
        let mistake = state.session().mistake_at_this_step()?;
        if scene.pointed_tile().is_some() || playback.is_playing() {
            return None;
        }
        Some(Self::of(
            &mistake.kind,
            state.document().census(),
            playback.position().board(),
            playback.next_move(),
            scene.pair_status(),
        ))
    }

    fn of(
        mistake: &MistakeKind,
        census: &'a Census,
        board: &Board,
        next: Option<&'a Move>,
        status: Option<&'a PairStatus>,
    ) -> Self {
        let MistakeKind::Blocked(kind) = *mistake else {
            return next.map_or(Self::Ended, Self::Missed);
        };
        let route = status
            .filter(|status| status.kind == kind)
            .and_then(|status| closest_route(board, status));
        Self::Blocked(census.places_of(kind), route)
    }

    fn lights(&self, board: &Board, pos: Pos) -> bool {
        match self {
            Self::Blocked(pair, route) => {
                pair.contains(&pos) || route.is_some_and(|route| route.blockers.contains(&pos))
            }
            Self::Missed(next) => next.pair().contains(&pos),
            Self::Ended => !board[pos].is_empty(),
        }
    }

    pub fn draw(&self, painter: &BoardPainter, board: &Board) {
        painter.board(board, |pos| !self.lights(board, pos));
        match *self {
            Self::Blocked(pair, route) => {
                for &pos in pair {
                    marks::draw_lifted(painter, board, pos, painter.palette.text());
                }
                if let Some(route) = route {
                    marks::draw_routes(painter, std::slice::from_ref(route));
                }
            }
            Self::Missed(next) => marks::draw_move(painter, next, 1.0, painter.palette.good),
            Self::Ended => {}
        }
    }
}

/// Past the fewest walls, and then the fewest tiles.
fn closest_route<'a>(board: &Board, status: &'a PairStatus) -> Option<&'a Route> {
    let Access::Blocked { routes, .. } = &status.access else {
        return None;
    };
    routes.iter().min_by_key(|route| {
        let walls = route.blockers.iter().filter(|&&pos| !board[pos].is_tile());
        (walls.count(), route.blockers.len())
    })
}

/// A mistake that has just come on show gets the eye: a pointer or cursor that was left on a tile
/// stops asking about it, and a blocked pair is brought into sight.
pub fn follow(scene: &mut Scene) {
    let mistake = scene.state.session().mistake_at_this_step();
    let ui_state = &mut *scene.ui_state;
    if ui_state.resting_cell != ui_state.hovered_cell {
        ui_state.resting_cell = None;
    }
    if ui_state.shown_mistake.as_ref() == mistake {
        return;
    }
    ui_state.shown_mistake = mistake.cloned();
    let Some(mistake) = mistake else { return };
    ui_state.inspects_cursor = false;
    ui_state.resting_cell = ui_state.hovered_cell;
    if let MistakeKind::Blocked(kind) = mistake.kind {
        let pair = scene.state.document().census().places_of(kind);
        ui_state.camera.reveal(pair);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::design::{Judgement, judge};
    use crate::puzzle::{Puzzle, Rules, reference};
    use crate::solver::{self, Budget};

    /// The cells that are not dimmed, in reading order.
    fn lit(board: &str, claim: &str) -> String {
        let puzzle = Puzzle::new(reference::board(board), Rules::FRIENDS);
        let answer = solver::solve(&puzzle, &mut Budget::unlimited()).unwrap();
        let Some(Judgement::Wrong(mistake)) = judge(&puzzle, &answer, claim) else {
            panic!("{claim} has no wrong step");
        };
        let (made, rest) = answer.best_game().split_at(mistake.step);
        let mut position = puzzle.start();
        for played in made {
            position.play(played.pair());
        }
        let census = Census::of(&puzzle.board);
        let tried = mistake.kind.tile().map(|kind| census.places_of(kind)[0]);
        let status = tried.and_then(|tile| PairStatus::of(&position, rest, tile));
        let board = position.board();
        let picture = WrongStep::of(&mistake.kind, &census, board, rest.first(), status.as_ref());
        let signs: String = board.row_texts().collect();
        let cells = board.positions().zip(signs.chars());
        let lit = cells.filter(|&(pos, _)| picture.lights(board, pos));
        lit.map(|(_, sign)| sign).collect()
    }

    #[test]
    fn each_kind_of_mistake_lights_one_pair_and_at_most_what_blocks_it() {
        for (board, claim, expected) in [
            ("NRYN/ARYA", "RAYN", "AYA"),
            ("ABB/*.A", "AB", "ABBA"),
            ("NRYN/ARYA", "RYNA", "AA"),
            ("NRYN/ARYA", "RR", "YY"),
            ("NRYN/ARYA", "RZ", "YY"),
            ("NRYN/ARYA", "RYA", "NN"),
            ("ABC*/BAC*", "C", "AB*BA*"),
            ("BBA*A", "B", "A*A"),
            ("AA", "AA", ""),
        ] {
            assert_eq!(lit(board, claim), expected, "{claim} on {board}");
        }
    }
}
