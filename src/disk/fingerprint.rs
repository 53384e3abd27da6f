//! A number that stands for a file's bytes, to tell whether they have changed.

use serde::{Deserialize, Serialize};
use siphasher::sip::SipHasher13;

/// The same in every release, since a recovery file holds one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint(u64);

impl Fingerprint {
    pub fn of(bytes: &[u8]) -> Self {
        Self(SipHasher13::new().hash(bytes))
    }

    /// Enough of it to tell the names of a few folders apart.
    pub fn short(self) -> String {
        format!("{:08x}", self.0 as u32)
    }
}
