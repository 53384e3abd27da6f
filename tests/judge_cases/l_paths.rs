//! Joining a pair by checking its two L-shaped paths.

use crate::mistake::Mistake;
use crate::student::{EMPTY, Place, Student, WALL};

impl Student {
    /// `first` comes before `second` in reading order.
    pub fn has_l_path(&self, first: Place, second: Place) -> bool {
        let same_row = first.0 == second.0;
        let same_column = first.1 == second.1;
        if same_row || same_column {
            return match self.mistake {
                Some(Mistake::GapRequired) if between(first, second).is_empty() => false,
                Some(Mistake::SameRowNotChecked) if same_row => true,
                Some(Mistake::SameColumnNotChecked) if same_column => true,
                _ => self.is_leg_free(first, second),
            };
        }
        let is_leftward = second.1 < first.1;
        let upper_corner = (first.0, second.1);
        let lower_corner = (second.0, first.1);
        let across_first = self.is_path_free(first, upper_corner, second);
        let down_first = self.is_path_free(first, lower_corner, second);
        match self.mistake {
            Some(Mistake::OnlyAcrossThenDown) => across_first,
            Some(Mistake::OnlyDownThenAcross) => down_first,
            Some(Mistake::PathChosenByWalls) if !self.has_wall(first, upper_corner, second) => {
                across_first
            }
            Some(Mistake::LeftwardOnlyAcrossThenDown) if is_leftward => across_first,
            Some(Mistake::LeftwardOnlyDownThenAcross) if is_leftward => down_first,
            Some(Mistake::NoTurn) => false,
            _ => across_first || down_first,
        }
    }

    fn has_wall(&self, first: Place, corner: Place, second: Place) -> bool {
        let places = [
            between(first, corner),
            vec![corner],
            between(corner, second),
        ];
        places
            .into_iter()
            .flatten()
            .any(|place| self.cell(place) == WALL)
    }

    fn is_path_free(&self, first: Place, corner: Place, second: Place) -> bool {
        let legs_are_free = self.is_leg_free(first, corner)
            && (self.makes(Mistake::SecondLegNotChecked) || self.is_leg_free(corner, second));
        let corner_is_free = match self.mistake {
            Some(Mistake::CornerNotChecked) => true,
            Some(Mistake::WallAllowedAtCorner) => !self.cell(corner).is_ascii_uppercase(),
            Some(Mistake::TileAllowedAtCorner) => self.cell(corner) != WALL,
            _ => self.is_free(corner),
        };
        legs_are_free && corner_is_free
    }

    fn is_leg_free(&self, from: Place, to: Place) -> bool {
        let places = between(from, to);
        let is_in_row = from.0 == to.0;
        let is_skipped = |place: &Place| {
            let is_first = places.first() == Some(place);
            let is_last = places.last() == Some(place);
            let is_wall = self.cell(*place) == WALL;
            match self.mistake {
                Some(Mistake::LeftwardLegNotChecked) => to.1 < from.1,
                Some(Mistake::FirstCellOfRowSkipped) => is_in_row && is_first,
                Some(Mistake::LastCellOfRowSkipped) => is_in_row && is_last,
                Some(Mistake::FirstCellOfColumnSkipped) => !is_in_row && is_first,
                Some(Mistake::LastCellOfColumnSkipped) => !is_in_row && is_last,
                Some(Mistake::WallIgnoredInRow) => is_in_row && is_wall,
                Some(Mistake::WallIgnoredInColumn) => !is_in_row && is_wall,
                Some(Mistake::TileIgnoredInRow) => is_in_row && !is_wall,
                Some(Mistake::TileIgnoredInColumn) => !is_in_row && !is_wall,
                _ => false,
            }
        };
        places
            .iter()
            .all(|place| is_skipped(place) || self.is_free(*place))
    }

    fn is_free(&self, place: Place) -> bool {
        match self.cell(place) {
            EMPTY => true,
            WALL => self.makes(Mistake::WallTakenForEmpty),
            _ => self.makes(Mistake::TileTakenForEmpty),
        }
    }
}

/// The places strictly between two of one row or column, starting beside `from`.
fn between(from: Place, to: Place) -> Vec<Place> {
    let (down, right) = (to.0 - from.0, to.1 - from.1);
    (1..down.abs() + right.abs())
        .map(|steps| {
            (
                from.0 + steps * down.signum(),
                from.1 + steps * right.signum(),
            )
        })
        .collect()
}
