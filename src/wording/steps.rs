//! Words for one step of a game, for where a pair stands, and for a wrong answer.

use super::message::{Argument, Message, Worded, message};
use crate::design::{Access, Judgement, LosingMove, Mistake, MistakeKind, PairStatus, Removal};
use crate::puzzle::{Kind, Move, Pos};
use crate::quoting;

/// More kinds than this would make a sentence of three lines.
const MAX_KINDS_NAMED: usize = 4;
/// All that a tile has with four of a kind. The board marks any others.
const MAX_PARTNERS_NAMED: usize = 3;

fn with_move(message: Message, played: &Move) -> Message {
    let [from, to] = played.pair();
    message
        .with("kind", played.kind)
        .with("from", from)
        .with("to", to)
}

/// `opened` is `None` where it is not known, or there is nothing left to open.
pub fn step_sentence(played: &Move, opened: Option<&[Kind]>) -> Message {
    let sentence = match opened {
        None => message!("step"),
        Some([]) => message!("step-opens-nothing"),
        Some(kinds) => message!(
            "step-opens",
            kinds = Argument::list(kinds.iter().copied(), MAX_KINDS_NAMED)
        ),
    };
    with_move(sentence, played).with("turns", played.path.turns())
}

/// Asks which of `partners` a picked tile is to be removed with.
pub fn partner_sentence(partners: &[Pos]) -> Message {
    let named = Argument::list(partners.iter().copied(), MAX_PARTNERS_NAMED);
    message!("own-move-partner", partners = named)
}

impl PairStatus {
    /// `step` is how many moves have been made. `first` is the kind that goes now, where the order is
    /// alphabetical.
    pub fn sentence(&self, step: usize, first: Option<Kind>) -> Message {
        let sentence = match &self.access {
            _ if self.goes_now() => message!("pair-status-now"),
            Access::Open { partners, .. } => self.open_sentence(partners, step, first),
            Access::Blocked {
                opens_at: Some(later),
                ..
            } => message!(
                "pair-status-blocked",
                number = step + later,
                copies = self.copies
            ),
            Access::Blocked { opens_at: None, .. } => {
                message!("pair-status-never", copies = self.copies)
            }
        };
        sentence.with("kind", self.kind)
    }

    /// The partners are named, unless there is one and the game gives the tile no other.
    fn open_sentence(&self, partners: &[Pos], step: usize, first: Option<Kind>) -> Message {
        let named = Argument::list(partners.iter().copied(), MAX_PARTNERS_NAMED);
        let Some(Removal {
            step: later,
            partner,
        }) = self.removal
        else {
            return match partners {
                [_] => message!("pair-status-open"),
                _ => message!("pair-status-partners-unused", partners = named),
            };
        };
        let sentence = match first {
            _ if partners != [partner] => {
                message!("pair-status-partners", partners = named, partner = partner)
            }
            Some(first) => message!("pair-status-not-first", first = first),
            None => message!("pair-status-later"),
        };
        sentence.with("number", step + later + 1)
    }
}

impl Worded for Judgement {
    fn message(&self) -> Message {
        match self {
            Self::Right => message!("judged-right"),
            Self::NotImpossible => message!("judged-not-impossible"),
            Self::Wrong(mistake) => mistake.message(),
        }
    }
}

impl Worded for Mistake {
    fn message(&self) -> Message {
        let sentence = match &self.kind {
            MistakeKind::Blocked(kind) => message!("mistake-blocked", kind = *kind),
            MistakeKind::NotFirst { taken, first } => {
                message!("mistake-not-first", kind = *taken, first = *first)
            }
            MistakeKind::AlreadyGone(kind) => message!("mistake-gone", kind = *kind),
            MistakeKind::NotOnBoard(label) => {
                message!("mistake-not-on-board", label = quoting::quote(label))
            }
            MistakeKind::StopsEarly(Some(next)) => message!("mistake-stops-early", kind = *next),
            MistakeKind::StopsEarly(None) => message!("mistake-stops-at-dead-end"),
        };
        sentence.with("number", self.step + 1)
    }
}

impl LosingMove {
    pub fn what_lost(&self) -> Message {
        with_move(
            message!("losing-move-lost", number = self.step + 1),
            &self.played,
        )
    }

    pub fn what_wins(&self) -> Message {
        with_move(message!("losing-move-better"), &self.better)
    }
}
