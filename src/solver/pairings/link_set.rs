//! A set of links, with a bit for each.

#[derive(Debug, Default)]
pub struct LinkSet {
    pub words: Vec<u64>,
}

impl LinkSet {
    pub fn empty(links: usize) -> Self {
        Self {
            words: vec![0; links.div_ceil(64)],
        }
    }

    #[inline]
    pub fn insert(&mut self, link: usize) {
        self.words[link / 64] |= 1 << (link % 64);
    }

    #[inline]
    pub fn copy_from(&mut self, other: &Self) {
        self.words.copy_from_slice(&other.words);
    }
}

/// The links of the word with this index, from the highest down.
#[inline]
pub fn members(index: usize, mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = word.checked_ilog2()?;
        word ^= 1 << bit;
        Some(64 * index + bit as usize)
    })
}
