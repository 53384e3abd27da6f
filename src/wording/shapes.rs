//! Words for a shape: its faults and its odds.

use super::message::{Message, Worded, display_in_english, message};
use crate::design::{Odds, ShapeFault, SolvableDeals};

/// With fewer deals than this, the odds can be more than ten points off.
const ENOUGH_DEALS: usize = 100;

display_in_english!(ShapeFault);

impl Worded for ShapeFault {
    fn message(&self) -> Message {
        match *self {
            Self::OddSlots { slots } => message!("shape-odd-slots", slots = slots),
            Self::TooFewSlots { slots, lone } => {
                message!("shape-too-few-slots", slots = slots, lone = lone)
            }
            Self::BadKinds { kinds, most } => {
                message!("shape-bad-kinds", kinds = kinds, most = most)
            }
        }
    }
}

impl Worded for SolvableDeals {
    /// Short enough for a row of the level list.
    fn message(&self) -> Message {
        let [least, most] = self.percent();
        if least == most {
            message!("level-odds", percent = least)
        } else {
            message!("odds-percent-range", least = least, most = most)
        }
    }
}

impl Odds {
    /// "181 of 200 deals can be cleared; 4 in 10 random games win"
    pub fn sentence(&self) -> Message {
        if self.deals == 0 {
            return message!("odds-no-deals");
        }
        let SolvableDeals { least, most, deals } = self.solvable_among(self.deals);
        let deals = if least < most {
            message!(
                "odds-deals-range",
                least = least,
                most = most,
                deals = deals
            )
        } else if most == 0 {
            message!("odds-deals-none", deals = deals)
        } else if least == deals {
            message!("odds-deals-all", deals = deals)
        } else {
            message!("odds-deals", solvable = least, deals = deals)
        };
        message!("odds", deals = deals, games = self.games_clause())
    }

    /// The share of games won, in the roundest numbers that make it neither none nor all.
    fn games_clause(&self) -> Message {
        let won = self.games_won;
        let played = self.games_played;
        if won == 0 {
            return message!("odds-games-none", played = played);
        }
        if won == played {
            return message!("odds-games-all", played = played);
        }
        // Below one part, or above all but one, rounding could double the wins or the losses.
        let rarer = won.min(played - won);
        match [10, 100]
            .into_iter()
            .find(|&of| of <= played && rarer * of >= played)
        {
            Some(of) => {
                let rounded = (won * of + played / 2) / played;
                message!("odds-games-rounded", won = rounded, of = of)
            }
            None => message!("odds-games-counted", won = won, played = played),
        }
    }

    /// Why the figures should be read with care, if they should.
    pub fn caveats(&self) -> Vec<Message> {
        let mut caveats = Vec::new();
        if (1..ENOUGH_DEALS).contains(&self.deals) {
            caveats.push(message!("odds-few-deals", deals = self.deals));
        }
        if self.unknown > 0 {
            caveats.push(message!("odds-undecided", unknown = self.unknown));
        }
        caveats
    }
}
