//! What an exported picture shows.

use crate::art::TileSet;
use crate::puzzle::{Board, Move, Position, Rules};

/// The most levels on a contact sheet. More would not be legible within the limit on pixels.
pub const MAX_CARDS: usize = 1000;

/// The lines above the boards. An empty one takes no room.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Heading {
    pub title: String,
    /// Why the picture is not of a solution.
    pub warning: String,
    /// What happens in the step that is shown.
    pub sentence: String,
}

#[derive(Clone, Debug)]
pub enum Content {
    Game(Box<Game>),
    /// A contact sheet.
    Set(Vec<Card>),
}

#[derive(Clone, Debug)]
pub struct Game {
    pub start: Position,
    pub moves: Vec<Move>,
    pub view: View,
    pub art: Option<TileSet>,
}

/// How a still picture shows a game. An animation always plays all of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Board,
    /// The position after so many moves, with the path of the next.
    Step(usize),
    /// One board a move.
    EveryStep,
    /// Every move, with as many on each board as stay clear.
    Moves,
}

impl Game {
    pub fn position_after(&self, moves: usize) -> Position {
        let mut position = self.start.clone();
        for played in self.moves.iter().take(moves) {
            position.play(played.pair());
        }
        position
    }

    pub fn clears_board(&self) -> bool {
        let cells = self.start.board().cells();
        let tiles = cells.iter().filter(|cell| cell.is_tile()).count();
        tiles > 0 && tiles == 2 * self.moves.len()
    }
}

/// One level on a contact sheet.
#[derive(Clone, Debug)]
pub struct Card {
    /// `None` if the level could not be read.
    pub board: Option<Board>,
    pub rules: Rules,
    pub art: Option<TileSet>,
    pub title: String,
    pub verdict: String,
    /// Whether the verdict should catch the eye.
    pub is_warning: bool,
}
