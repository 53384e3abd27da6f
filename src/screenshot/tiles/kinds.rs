//! Decides which lookalikes are one kind.
//!
//! The same drawing on two grounds may be one kind with a hint on it, or two kinds. Only the counts
//! can tell. Two odd groups need each other, so they are joined. If a picture has several such, its
//! game varies its tiles, and even groups that vary no more are joined too. Even counts prove
//! nothing, so other lookalikes are doubtful, unless the game plainly tells kinds apart by colour.

use super::groups::Groups;
use super::lookalikes::Lookalikes;
use super::looks::Looks;
use super::variation::Variation;

/// As a share of how much most tiles differ. The two and the three of mahjong's characters, which
/// differ by one stroke, are further apart.
const MUCH_CLOSER: f32 = 0.13;
/// Tiles this close were kept apart only by what their neighbours show in their rims.
const NEGLIGIBLE: f32 = 0.035;
/// One tile may be selected and another under the pointer. With this many, it is the game's way.
const MIN_GROUND_CASES: usize = 3;
/// There is only one pointer.
const MIN_DETAIL_CASES: usize = 2;
/// One change of the ground is measured to within this factor.
const GROUND_TOLERANCE: f32 = 1.3;
/// Most games deal each kind in fours.
pub const USUAL_COPIES: usize = 4;

pub struct Kinds {
    pub groups: Groups,
    /// Tiles that may be of another kind. Odd groups are not counted here.
    pub doubtful: Vec<usize>,
}

impl Kinds {
    /// The likeliest lookalikes must come first.
    pub fn of(looks: Looks, lookalikes: &[Lookalikes]) -> Self {
        let mut kinds = Self {
            groups: looks.groups,
            doubtful: looks.doubtful,
        };
        let needed = kinds.join_odd(lookalikes);
        for tiles in looks.near {
            if kinds.groups.are_two_odd(tiles) {
                kinds.groups.join(tiles);
            }
        }
        let is_one_kind =
            |pair: &&Lookalikes| pair.difference <= NEGLIGIBLE || is_usual(pair, &needed);
        for pair in lookalikes.iter().filter(is_one_kind) {
            kinds.groups.join(pair.tiles);
        }
        let left: Vec<&Lookalikes> = lookalikes
            .iter()
            .filter(|pair| !kinds.groups.are_joined(pair.tiles))
            .collect();
        kinds.doubt_split_four(&left);
        kinds.doubt_even(&left);
        let close_calls = looks.close_calls.into_iter();
        let unsettled = close_calls.filter(|&tiles| !kinds.groups.are_joined(tiles));
        kinds.doubtful.extend(unsettled.flatten());
        kinds
    }

    /// Gives the lookalikes that were joined.
    fn join_odd<'a>(&mut self, lookalikes: &'a [Lookalikes]) -> Vec<&'a Lookalikes> {
        let mut joined = Vec::new();
        let mut unsure = Vec::new();
        for pair in lookalikes.iter().filter(|pair| pair.variation.is_some()) {
            if !self.groups.are_two_odd(pair.tiles) {
                continue;
            }
            if !self.is_plainly_one_kind(pair) {
                unsure.push((pair, self.smaller_group(pair)));
            }
            self.groups.join(pair.tiles);
            joined.push(pair);
        }
        unsure.retain(|(pair, _)| !is_usual(pair, &joined));
        self.doubtful
            .extend(unsure.into_iter().flat_map(|(_, tiles)| tiles));
        joined
    }

    /// For two odd groups. A game selects one tile, and the pointer covers one.
    fn is_plainly_one_kind(&self, pair: &Lookalikes) -> bool {
        let are_alone = pair.tiles.map(|tile| self.groups.size(tile) == 1);
        match pair.variation {
            Some(Variation::Ground) => are_alone.contains(&true),
            Some(Variation::Detail) => {
                are_alone[0] != are_alone[1] || pair.difference <= MUCH_CLOSER
            }
            Some(Variation::Tint | Variation::Size) | None => false,
        }
    }

    /// A hint of any sort takes two tiles from their kind, which shows where all others are in fours.
    fn doubt_split_four(&mut self, lookalikes: &[&Lookalikes]) {
        let all = self.groups.all();
        let (fours, others): (Vec<_>, Vec<_>) = all
            .iter()
            .partition(|group| group.len() % USUAL_COPIES == 0);
        let &[a, b] = &others[..] else {
            return;
        };
        let has_a_pair = a.len() == 2 || b.len() == 2;
        let are_alike = lookalikes.iter().any(|pair| {
            let firsts = pair.tiles.map(|tile| self.groups.first(tile));
            firsts.contains(&a[0]) && firsts.contains(&b[0])
        });
        if has_a_pair && are_alike && fours.len() > others.len() {
            self.doubtful.extend(if a.len() < b.len() { a } else { b });
        }
    }

    fn doubt_even(&mut self, lookalikes: &[&Lookalikes]) {
        for pair in lookalikes {
            let smaller = self.smaller_group(pair);
            let may_be_hint = smaller.len() == 2;
            let marks_kinds = || self.is_usual_between_kinds(pair, lookalikes);
            let is_doubtful = match pair.variation {
                Some(Variation::Ground) => !marks_kinds(),
                Some(Variation::Detail) => pair.difference <= MUCH_CLOSER,
                Some(Variation::Tint) => may_be_hint && !marks_kinds(),
                Some(Variation::Size) => may_be_hint,
                None => false,
            };
            if !is_doubtful || self.groups.are_joined(pair.tiles) {
                continue;
            }
            self.doubtful.extend(smaller);
            // Drawings in two colours or sizes are as often two kinds.
            let keeps_drawing =
                matches!(pair.variation, Some(Variation::Ground | Variation::Detail));
            if may_be_hint && keeps_drawing {
                self.groups.join(pair.tiles);
            }
        }
    }

    /// A hint gives a drawing a second look. A third shows that the game's kinds differ in this way.
    fn is_usual_between_kinds(&self, pair: &Lookalikes, lookalikes: &[&Lookalikes]) -> bool {
        let own = pair.tiles.map(|tile| self.groups.first(tile));
        let leads_to_third = |other: &&&Lookalikes| {
            let [a, b] = other
                .tiles
                .map(|tile| own.contains(&self.groups.first(tile)));
            a != b && other.variation == pair.variation
        };
        let thirds = || lookalikes.iter().filter(leads_to_third);
        // Where kinds differ only in their drawings, a change to the whole tile is a hint.
        let stands_out = pair.reaches_sides && thirds().any(|other| !other.reaches_sides);
        thirds().next().is_some() && !stands_out
    }

    fn smaller_group(&self, pair: &Lookalikes) -> Vec<usize> {
        let [a, b] = pair.tiles;
        let is_first = self.groups.size(a) < self.groups.size(b);
        self.groups.members(if is_first { a } else { b }).collect()
    }
}

/// Whether enough of the lookalikes that `needed` joining vary as these do.
fn is_usual(pair: &Lookalikes, needed: &[&Lookalikes]) -> bool {
    let cases = needed
        .iter()
        .filter(|case| case.variation == pair.variation);
    let has_same_ground = |case: &&&Lookalikes| {
        let ratio = case.ground_change / pair.ground_change;
        (1.0 / GROUND_TOLERANCE..=GROUND_TOLERANCE).contains(&ratio)
    };
    match pair.variation {
        Some(Variation::Ground) => cases.filter(has_same_ground).count() >= MIN_GROUND_CASES,
        Some(Variation::Detail) => {
            let differences: Vec<f32> = cases.map(|case| case.difference).collect();
            let largest = differences.iter().copied().fold(0.0, f32::max);
            differences.len() >= MIN_DETAIL_CASES && pair.difference <= largest.min(MUCH_CLOSER)
        }
        Some(Variation::Tint | Variation::Size) | None => false,
    }
}
