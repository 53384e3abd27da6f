//! The positions that are known to be lost.

/// A shard that would pass its share of this is emptied, which costs time but never a wrong
/// verdict.
const MAX_BYTES: usize = 96 << 20;
/// Many small tables, so that growing one never holds up a cancellation.
const SHARDS: usize = 64;
/// The keys that a shard first has room for. Most searches end with few in each.
const MIN_CAPACITY: usize = 16;

/// Whole keys are compared: a hash collision cannot refute a position.
pub struct Refuted {
    shards: [Shard; SHARDS],
    max_bytes: usize,
    /// Scratch for [`Refuted::look_up_each`].
    hashes: Vec<usize>,
}

/// Open addressing with the keys in the table itself. Their length is only known at run time, so a
/// hash set would hold them behind a pointer, and that extra cache miss is much of the cost of a
/// long proof.
#[derive(Default)]
struct Shard {
    /// A power of two of keys, or none. An empty place is all zeros, which no position after a
    /// move is.
    words: Vec<u64>,
    capacity: usize,
    count: usize,
}

#[inline]
fn hash(key: &[u64]) -> usize {
    // The digits of pi and of the golden ratio: any well-mixed bits would do.
    const SEED: u64 = 0x243F_6A88_85A3_08D3;
    const MULTIPLIER: u128 = 0x9E37_79B9_7F4A_7C15;
    let hash = key.iter().fold(SEED, |hash, word| {
        let product = u128::from(hash ^ word) * MULTIPLIER;
        (product >> 64) as u64 ^ product as u64
    });
    // Only 32 bits, so that every platform forgets the same positions.
    hash as u32 as usize
}

impl Shard {
    #[inline]
    fn start_of(&self, place: usize, key_words: usize) -> usize {
        (place & self.capacity.wrapping_sub(1)) * key_words
    }

    /// The place that holds `key`, or else the empty one where it belongs.
    #[inline]
    fn find(&self, key: &[u64], hash: usize) -> Result<usize, usize> {
        let mut place = hash / SHARDS;
        loop {
            let start = self.start_of(place, key.len());
            let mut set_bits = 0;
            let mut differing_bits = 0;
            for (held, wanted) in self.words[start..][..key.len()].iter().zip(key) {
                set_bits |= held;
                differing_bits |= held ^ wanted;
            }
            if set_bits == 0 {
                return Err(start);
            }
            if differing_bits == 0 {
                return Ok(start);
            }
            place += 1;
        }
    }

    #[inline]
    fn insert(&mut self, key: &[u64], hash: usize) {
        if let Err(start) = self.find(key, hash) {
            self.words[start..][..key.len()].copy_from_slice(key);
            self.count += 1;
        }
    }

    /// Past three quarters, the runs of full places grow long.
    fn is_crowded(&self) -> bool {
        4 * self.count >= 3 * self.capacity
    }

    fn bytes(&self) -> usize {
        size_of_val(&self.words[..])
    }

    fn clear(&mut self) {
        self.words.fill(0);
        self.count = 0;
    }

    fn double(&mut self, key_words: usize) {
        self.capacity = (2 * self.capacity).max(MIN_CAPACITY);
        self.count = 0;
        let old_words = std::mem::replace(&mut self.words, vec![0; self.capacity * key_words]);
        for key in old_words.chunks(key_words) {
            if key.iter().any(|&word| word != 0) {
                self.insert(key, hash(key));
            }
        }
    }
}

impl Refuted {
    pub fn new() -> Self {
        Self {
            shards: std::array::from_fn(|_| Shard::default()),
            max_bytes: MAX_BYTES,
            hashes: Vec::new(),
        }
    }

    /// Tells `on_result` for each of `keys`, by its index, whether it is held. Each has `words` words.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "each call must know its own `words`")]
    pub fn look_up_each(
        &mut self,
        keys: &[u64],
        words: usize,
        mut on_result: impl FnMut(usize, bool),
    ) {
        self.hashes.clear();
        for key in keys.chunks_exact(words) {
            self.hashes.push(hash(key));
        }
        // In a large table each look is a cache miss. Asked for together, they are waited for once.
        let first_words = self.hashes.iter().filter_map(|hash| {
            let shard = &self.shards[hash % SHARDS];
            shard.words.get(shard.start_of(hash / SHARDS, words))
        });
        std::hint::black_box(first_words.fold(0, |all, word| all ^ word));
        for (index, (key, &hash)) in keys.chunks_exact(words).zip(&self.hashes).enumerate() {
            let shard = &self.shards[hash % SHARDS];
            on_result(index, shard.count > 0 && shard.find(key, hash).is_ok());
        }
    }

    pub fn add(&mut self, key: &[u64]) {
        let hash = hash(key);
        let shard = &mut self.shards[hash % SHARDS];
        if shard.is_crowded() {
            if 2 * shard.bytes() > self.max_bytes / SHARDS {
                shard.clear();
            } else {
                shard.double(key.len());
            }
        }
        shard.insert(key, hash);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn holds(refuted: &mut Refuted, key: &[u64]) -> bool {
        let mut results = Vec::new();
        refuted.look_up_each(key, key.len(), |_, is_held| results.push(is_held));
        results[0]
    }

    #[test]
    fn the_table_stays_within_its_limit_and_holds_only_what_was_added() {
        let mut refuted = Refuted {
            max_bytes: 4 << 20,
            ..Refuted::new()
        };
        let mut key = [0; 300];
        for number in 1..10_000 {
            key[number % 300] += 1;
            assert!(!holds(&mut refuted, &key));
            refuted.add(&key);
            assert!(holds(&mut refuted, &key));
        }
        let bytes: usize = refuted.shards.iter().map(Shard::bytes).sum();
        assert!(bytes <= refuted.max_bytes);
    }
}
