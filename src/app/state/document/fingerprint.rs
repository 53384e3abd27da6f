//! A number that stands for a file's bytes, to tell whether they have changed.

use std::hash::{DefaultHasher, Hasher as _};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fingerprint(u64);

impl Fingerprint {
    pub fn of(bytes: &[u8]) -> Self {
        let mut hasher = DefaultHasher::new();
        hasher.write(bytes);
        Self(hasher.finish())
    }
}

impl Fingerprint {
    /// Enough of it to tell the names of a few folders apart.
    pub fn short(self) -> String {
        format!("{:08x}", self.0 as u32)
    }
}
