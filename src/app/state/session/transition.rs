//! One move as an animation: the pair vanishes, then tiles fall.

use crate::puzzle::{Board, Cell, Fall, Gravity, Move, Pair, Position};

const VANISH_SECONDS: f32 = 0.26;
const FALL_SECONDS: f32 = 0.3;

/// Only a picture of a move that has already been made or taken back, so dropping it early loses nothing.
#[derive(Debug)]
pub struct Transition {
    played: Move,
    /// The cells that stay as they are.
    still: Board,
    falls: Vec<(Fall, Cell)>,
    gravity: Gravity,
    /// Time into the move. It runs down when the move is being taken back.
    seconds: f32,
    is_backwards: bool,
}

impl Transition {
    /// Makes the move on `position`, if it is legal.
    pub(super) fn play(position: &mut Position, pair: Pair) -> Option<Self> {
        let (played, still, falls) = position.play_apart(pair)?;
        Some(Self {
            played,
            still,
            falls,
            gravity: position.rules().gravity,
            seconds: 0.0,
            is_backwards: false,
        })
    }

    /// Shows the move from `before` being taken back.
    pub(super) fn take_back(before: &Position, pair: Pair) -> Option<Self> {
        let forwards = Self::play(&mut before.clone(), pair)?;
        Some(Self {
            seconds: forwards.duration(),
            is_backwards: true,
            ..forwards
        })
    }

    pub fn played(&self) -> Move {
        self.played
    }

    pub fn still(&self) -> &Board {
        &self.still
    }

    pub fn falls(&self) -> &[(Fall, Cell)] {
        &self.falls
    }

    fn duration(&self) -> f32 {
        VANISH_SECONDS
            + if self.falls.is_empty() {
                0.0
            } else {
                self.falling_seconds()
            }
    }

    fn falling_seconds(&self) -> f32 {
        FALL_SECONDS * self.gravity.passes().len().max(1) as f32
    }

    pub fn gravity(&self) -> Gravity {
        self.gravity
    }

    /// Runs the clock of whatever `slot` holds, and empties it when the animation ends.
    pub(super) fn advance(slot: &mut Option<Self>, seconds: f32) {
        slot.take_if(|transition| {
            transition.seconds += if transition.is_backwards {
                -seconds
            } else {
                seconds
            };
            !(0.0..=transition.duration()).contains(&transition.seconds)
        });
    }

    /// How far the pair has gone, from 0 to 1.
    pub fn vanished(&self) -> f32 {
        (self.seconds / VANISH_SECONDS).min(1.0).powi(2)
    }

    /// How far the tiles have fallen, from 0 to 1.
    pub fn fallen(&self) -> f32 {
        let passes = self.gravity.passes().len().max(1) as f32;
        let done = ((self.seconds - VANISH_SECONDS) / FALL_SECONDS).clamp(0.0, passes);
        // Each pass starts slowly.
        (done.floor() + done.fract().powi(2)) / passes
    }
}
