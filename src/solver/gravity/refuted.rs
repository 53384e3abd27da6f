//! The positions that are known to be lost.

use super::stacks::Link;

/// A shard that would pass its share of this is emptied, which costs time but never a wrong verdict.
const MAX_BYTES: usize = 96 << 20;
/// Many small tables, so that growing one never holds up a cancellation.
const SHARDS: usize = 64;

/// A settled position is fixed by which tiles are gone, so that set is its key. Whole keys are compared: a hash
/// collision cannot refute a position.
pub struct Refuted {
    /// The key of the position that the search is at.
    current: Vec<u64>,
    shards: [Shard; SHARDS],
    most_bytes: usize,
}

/// Open addressing with the keys in the table itself. Their length is only known at run time, so a hash set would
/// hold them behind a pointer, and that extra cache miss is much of the cost of a long proof.
#[derive(Default)]
struct Shard {
    /// A power of two of keys, or none. An empty place is all zeros, which no position after a move is.
    words: Vec<u64>,
    capacity: usize,
    count: usize,
}

fn hash(key: &[u64]) -> usize {
    let hash = key.iter().fold(0x243F_6A88_85A3_08D3, |hash, word| {
        let product = u128::from(hash ^ word) * 0x9E37_79B9_7F4A_7C15;
        (product >> 64) as u64 ^ product as u64
    });
    hash as u32 as usize
}

impl Shard {
    /// The place that holds `key`, or else the empty one where it belongs.
    #[inline]
    fn find(&self, key: &[u64], hash: usize) -> Result<usize, usize> {
        let mut place = hash / SHARDS;
        loop {
            let start = (place & (self.capacity - 1)) * key.len();
            let held = self.words[start..][..key.len()].iter().zip(key);
            match held.fold((0, 0), |(any, differing), (held, own)| {
                (any | held, differing | (held ^ own))
            }) {
                (0, _) => return Err(start),
                (_, 0) => return Ok(start),
                _ => place += 1,
            }
        }
    }

    fn insert(&mut self, key: &[u64]) {
        if let Err(start) = self.find(key, hash(key)) {
            self.words[start..][..key.len()].copy_from_slice(key);
            self.count += 1;
        }
    }

    fn with_capacity(capacity: usize, key_words: usize) -> Self {
        Self {
            words: vec![0; capacity * key_words],
            capacity,
            count: 0,
        }
    }
}

impl Refuted {
    pub fn new(tiles: usize) -> Self {
        Self {
            current: vec![0; tiles.div_ceil(64)],
            shards: std::array::from_fn(|_| Shard::default()),
            most_bytes: MAX_BYTES,
        }
    }

    /// Follows a move, or its undoing.
    #[inline]
    pub fn toggle(&mut self, link: Link) {
        for tile in link {
            self.current[usize::from(tile / 64)] ^= 1 << (tile % 64);
        }
    }

    #[inline]
    pub fn holds_current(&self) -> bool {
        let hash = hash(&self.current);
        let shard = &self.shards[hash % SHARDS];
        shard.count > 0 && shard.find(&self.current, hash).is_ok()
    }

    pub fn add_current(&mut self) {
        let (shard, words) = (
            &mut self.shards[hash(&self.current) % SHARDS],
            self.current.len(),
        );
        if 4 * shard.count >= 3 * shard.capacity {
            if 2 * size_of_val(&shard.words[..]) > self.most_bytes / SHARDS {
                shard.words.fill(0);
                shard.count = 0;
            } else {
                let old = std::mem::replace(
                    shard,
                    Shard::with_capacity((2 * shard.capacity).max(16), words),
                );
                old.words
                    .chunks(words)
                    .filter(|key| key.iter().any(|&word| word != 0))
                    .for_each(|key| shard.insert(key));
            }
        }
        shard.insert(&self.current);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_stays_within_its_limit_and_holds_only_what_was_added() {
        let mut refuted = Refuted {
            most_bytes: 4 << 20,
            ..Refuted::new(20_000)
        };
        for tile in 0..10_000 {
            refuted.toggle([2 * tile, 2 * tile + 1]);
            assert!(!refuted.holds_current());
            refuted.add_current();
            assert!(refuted.holds_current());
        }
        assert!(
            refuted
                .shards
                .iter()
                .map(|shard| size_of_val(&shard.words[..]))
                .sum::<usize>()
                <= 4 << 20
        );
    }
}
