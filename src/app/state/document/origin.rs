//! Where a document came from.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::disk::Fingerprint;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    Nowhere,
    Pasted,
    #[serde(rename = "deal")]
    Generated,
    /// A puzzle file or a whole set, which Save writes back to.
    File(PathBuf, Fingerprint),
    /// Some other kind of file, which Save must leave alone.
    Import(PathBuf),
}

impl Origin {
    pub fn path(&self) -> Option<&PathBuf> {
        match self {
            Self::Nowhere | Self::Pasted | Self::Generated => None,
            Self::File(path, _) | Self::Import(path) => Some(path),
        }
    }
}
