//! How a board's tiles and links are numbered.

use std::cmp::Reverse;

use crate::puzzle::{Census, Pos};

/// Two tiles of one kind, by number.
pub type Link = [u16; 2];

/// How many pairs of tiles are compared at once.
pub const LANES: usize = 16;

/// The numbering of a board's tiles: kind by kind, the commonest first.
pub struct Tiles {
    /// Each tile's place on the board as drawn.
    pub drawn: Vec<Pos>,
    /// For each tile, the number of its kind.
    pub kinds: Vec<u16>,
    /// For each kind, how many tiles it has.
    pub counts: Vec<u16>,
    /// For each tile, the number of its link to the next tile. Its further links follow that one.
    first_links: Vec<u32>,
    pub links: usize,
    /// Each run of tiles that is compared at once.
    pub batches: Vec<Batch>,
}

pub struct Batch {
    pub first: u16,
    /// How many places on the other tile of each pair is.
    pub offset: u16,
    /// All ones where the two are of one kind.
    pub is_link: [u8; LANES],
}

impl Tiles {
    pub fn of(census: &Census) -> Self {
        let mut groups: Vec<&[Pos]> = census.groups().map(|(_, places)| places).collect();
        groups.sort_by_key(|places| Reverse(places.len()));
        let mut kinds = Vec::new();
        let mut first_links = Vec::new();
        let mut links = 0;
        for (kind, places) in (0..).zip(&groups) {
            for later in (0..places.len()).rev() {
                kinds.push(kind);
                first_links.push(links as u32);
                links += later;
            }
        }
        let mut batches = Vec::new();
        for offset in 1..groups.first().map_or(0, |places| places.len()) {
            let is_link = |tile: usize| {
                kinds
                    .get(tile + offset)
                    .is_some_and(|&kind| kind == kinds[tile])
            };
            let common = groups
                .iter()
                .map(|places| places.len())
                .take_while(|&count| count > offset);
            let all = (0..common.sum()).step_by(LANES).map(|first| Batch {
                first: first as u16,
                offset: offset as u16,
                is_link: std::array::from_fn(|lane| mask(is_link(first + lane))),
            });
            batches.extend(all.filter(|batch| batch.is_link != [0; LANES]));
        }
        Self {
            drawn: groups.concat(),
            counts: groups.iter().map(|places| places.len() as u16).collect(),
            kinds,
            first_links,
            links,
            batches,
        }
    }

    /// A number below `links`, for a link whose lower tile comes first.
    #[inline]
    pub fn number_of(&self, [a, b]: Link) -> usize {
        self.first_links[usize::from(a)] as usize + usize::from(b - a - 1)
    }

    /// What finding the open links costs a budget, before the path tests.
    pub fn sieving_steps(&self) -> usize {
        self.batches.len() / 2
    }
}

/// All ones or all zeros.
#[inline]
pub fn mask(is_set: bool) -> u8 {
    u8::from(is_set).wrapping_neg()
}
