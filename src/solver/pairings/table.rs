//! The tiles, every pair that they could form, and which tiles are gone.

use super::clauses::Clauses;
use super::link_set::{LinkSet, members};
use super::literal::Var;
use super::sieve::Sieve;
use crate::puzzle::{Board, Census, Grid, Pair, Pos, Rules};

/// Two tiles of one kind that might go together.
#[derive(Clone, Copy, Debug)]
pub struct Link {
    places: Pair,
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

/// Which links still matter to a sweep.
#[derive(Clone, Copy)]
pub enum Needs {
    BothTiles,
    EitherTile,
}

/// A board from which tiles are taken, and put back in the opposite order.
pub struct Table<const W: usize> {
    grid: Grid<W>,
    sieve: Sieve,
    pub links: Vec<Link>,
    /// By tile.
    places: Vec<Pos>,
    is_present: Vec<bool>,
    taken: Vec<u16>,
}

impl<const W: usize> Table<W> {
    /// With a variable for each link, and the rule that each tile has exactly one partner.
    pub fn with_rules(board: &Board, rules: Rules, census: &Census) -> (Self, Clauses) {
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
        let ends: Vec<[u16; 2]> = links.iter().map(|link| link.tiles).collect();
        let table = Self {
            grid: Grid::new(board, rules),
            sieve: Sieve::new(board, rules, census.places(), &ends),
            links,
            places: census.places().to_vec(),
            is_present: vec![true; first_tile],
            taken: Vec::with_capacity(first_tile),
        };
        (table, clauses)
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

    /// The links of one word that have the tiles that they need.
    #[inline]
    pub fn having(&self, needs: Needs, word: usize) -> u64 {
        let [first, second] = self.sieve.present(word);
        match needs {
            Needs::BothTiles => first & second,
            Needs::EitherTile => first | second,
        }
    }

    /// Takes the open links out of `set` and hands them over. Drops those that it finds are not
    /// wanted. Gives the steps that it took.
    #[inline]
    pub fn sweep(
        &mut self,
        set: &mut LinkSet,
        needs: Needs,
        is_wanted: impl Fn(&Link) -> bool,
        mut on_open: impl FnMut(&mut Self, &Link),
    ) -> usize {
        let mut steps = set.words.len();
        for (index, word) in set.words.iter_mut().enumerate().rev() {
            let passed = *word & self.having(needs, index) & self.sieve.passing(index);
            for number in members(index, passed) {
                let link = self.links[number];
                steps += W;
                if !is_wanted(&link) {
                    *word ^= 1 << (number % 64);
                } else if self.grid.connects(link.places[0], link.places[1]) {
                    *word ^= 1 << (number % 64);
                    on_open(self, &link);
                }
            }
        }
        steps
    }

    /// Takes whichever of the link's tiles are still there.
    #[inline]
    pub fn take(&mut self, link: &Link) {
        for (tile, pos) in link.tiles.into_iter().zip(link.places) {
            if std::mem::take(&mut self.is_present[usize::from(tile)]) {
                self.grid.free(pos);
                self.sieve.toggle(tile.into());
                self.taken.push(tile);
            }
        }
    }

    pub fn put_back_to(&mut self, taken: usize) {
        for tile in self.taken.drain(taken..).map(usize::from) {
            self.is_present[tile] = true;
            self.grid.block(self.places[tile]);
            self.sieve.toggle(tile);
        }
    }

    /// The tiles taken, two by two.
    pub fn pairs(&self) -> Vec<Pair> {
        let (pairs, _) = self.taken.as_chunks();
        pairs
            .iter()
            .map(|pair| pair.map(|tile| self.places[usize::from(tile)]))
            .collect()
    }
}
