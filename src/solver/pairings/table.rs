//! The tiles, every pair that they could form, and which tiles are gone.

use super::clauses::Clauses;
use super::literal::Var;
use crate::puzzle::{Board, Census, Grid, Pair, Pos, Rules};
use crate::solver::sieve::{Sieve, Slot};

/// In a sweep the sieve spares most links their path test, so two of them cost about one step.
pub const LINKS_PER_STEP: usize = 2;

/// Two tiles of one kind that might go together.
#[derive(Clone, Copy, Debug)]
pub struct Link {
    places: Pair,
    slots: [Slot; 2],
    tiles: [u16; 2],
    var: u32,
}

impl Link {
    /// The variable that is true when these two are partners.
    #[inline]
    pub fn var(&self) -> Var {
        self.var as usize
    }
}

/// How many variables a kind with `count` tiles has: one a link, except in a kind of four. There a
/// link settles the other two tiles as well, so those two links share a variable.
fn vars_in_kind(count: usize) -> usize {
    if count == 4 {
        3
    } else {
        count * (count - 1) / 2
    }
}

/// Which of those variables joins the kind's tiles `a` and `b`.
fn var_in_kind(count: usize, a: usize, b: usize) -> Var {
    if count == 4 {
        // 0-1 and 2-3 differ in the same bits. So do 0-2 and 1-3, and 0-3 and 1-2.
        return (a ^ b) - 1;
    }
    let later = a.max(b);
    let links_among_earlier = later * (later - 1) / 2;
    links_among_earlier + a.min(b)
}

struct TakenTile {
    tile: u16,
    pos: Pos,
    slot: Slot,
}

/// A board from which tiles are taken, and put back in the opposite order.
pub struct Table<const W: usize> {
    grid: Grid<W>,
    sieve: Sieve,
    is_present: Vec<bool>,
    taken: Vec<TakenTile>,
    /// Scratch for [`Table::sweep`].
    sieved: Vec<u32>,
}

impl<const W: usize> Table<W> {
    pub fn new(board: &Board, rules: Rules, tiles: usize) -> Self {
        Self {
            grid: Grid::new(board, rules),
            sieve: Sieve::new(board, rules),
            is_present: vec![true; tiles],
            taken: Vec::with_capacity(tiles),
            sieved: Vec::new(),
        }
    }

    /// A variable for each link, and the rule that each tile has exactly one partner.
    pub fn links_and_rules(&self, census: &Census) -> (Vec<Link>, Clauses) {
        let vars = census
            .groups()
            .map(|(_, places)| vars_in_kind(places.len()))
            .sum();
        let mut links = Vec::with_capacity(2 * vars);
        let mut clauses = Clauses::new(vars);
        let mut first_tile = 0;
        let mut first_var = 0;
        for (_, places) in census.groups() {
            let count = places.len();
            let var = |a: usize, b: usize| first_var + var_in_kind(count, a, b);
            for a in 0..count {
                links.extend((0..a).map(|b| Link {
                    places: [places[b], places[a]],
                    slots: [b, a].map(|index| self.sieve.slot(places[index])),
                    tiles: [b, a].map(|index| (first_tile + index) as u16),
                    var: var(a, b) as u32,
                }));
                // In a kind of two or four, every tile's rule is the same as the first one's.
                if a == 0 || count > 4 {
                    clauses.add_group((0..count).filter(|&b| b != a).map(|b| var(a, b)));
                }
            }
            first_tile += count;
            first_var += vars_in_kind(count);
        }
        (links, clauses)
    }

    pub fn taken(&self) -> usize {
        self.taken.len()
    }

    pub fn is_clear(&self) -> bool {
        self.taken.len() == self.is_present.len()
    }

    #[inline]
    pub fn has_either(&self, link: &Link) -> bool {
        self.is_present[usize::from(link.tiles[0])] | self.is_present[usize::from(link.tiles[1])]
    }

    #[inline]
    pub fn has_both(&self, link: &Link) -> bool {
        self.is_present[usize::from(link.tiles[0])] & self.is_present[usize::from(link.tiles[1])]
    }

    /// Drops the links that no longer matter, and hands over those that are open. The rest stay, in
    /// any order.
    #[inline]
    pub fn sweep(
        &mut self,
        links: &mut Vec<Link>,
        matters: impl Fn(&Self, &Link) -> bool,
        mut on_open: impl FnMut(&mut Self, &Link),
    ) {
        let mut sieved = std::mem::take(&mut self.sieved);
        sieved.resize(sieved.len().max(links.len()), 0);
        // This pass sees every link, so it has no branch: it writes each one down, and moves on
        // from that entry only if the link belongs there.
        let mut kept = 0;
        let mut passed = 0;
        let all = &mut links[..];
        let chosen = &mut sieved[..];
        for index in 0..all.len() {
            let link = all[index];
            let matters = matters(self, &link);
            all[kept] = link;
            chosen[passed] = kept as u32;
            passed += usize::from(matters & self.sieve.passes(link.slots[0], link.slots[1]));
            kept += usize::from(matters);
        }
        links.truncate(kept);
        for &index in sieved[..passed].iter().rev() {
            let [a, b] = links[index as usize].places;
            if self.grid.connects(a, b) {
                on_open(self, &links.swap_remove(index as usize));
            }
        }
        self.sieved = sieved;
    }

    /// Takes whichever of the link's tiles are still there.
    #[inline]
    pub fn take(&mut self, link: &Link) {
        for end in 0..2 {
            if std::mem::take(&mut self.is_present[usize::from(link.tiles[end])]) {
                self.grid.free(link.places[end]);
                self.sieve.toggle(link.slots[end]);
                self.taken.push(TakenTile {
                    tile: link.tiles[end],
                    pos: link.places[end],
                    slot: link.slots[end],
                });
            }
        }
    }

    pub fn put_back_to(&mut self, taken: usize) {
        for TakenTile { tile, pos, slot } in self.taken.drain(taken..) {
            self.is_present[usize::from(tile)] = true;
            self.grid.block(pos);
            self.sieve.toggle(slot);
        }
    }

    /// The tiles taken, two by two.
    pub fn pairs(&self) -> Vec<Pair> {
        self.taken
            .chunks_exact(2)
            .map(|two| [two[0].pos, two[1].pos])
            .collect()
    }
}
