//! What is known of the document's file, to tell when another program has changed it.

use std::path::PathBuf;

use super::contents::Contents;
use crate::app::state::document::{Document, Origin, UniqueId};
use crate::disk::Fingerprint;
use crate::format::ReadOptions;

/// The document's file, as it was last read or written here.
#[derive(Clone, Debug, PartialEq)]
pub struct KnownFile {
    document_id: UniqueId,
    pub path: PathBuf,
    pub fingerprint: Fingerprint,
    pub options: ReadOptions,
}

impl KnownFile {
    /// A screenshot has none, because reading it takes the user's corrections.
    pub(super) fn of(document: &Document) -> Option<Self> {
        let (path, fingerprint, options) = match document.origin() {
            Origin::File(path, fingerprint) => (path, *fingerprint, ReadOptions::default()),
            Origin::Import(path) => {
                let imported = document.sources().imported.clone()?;
                (path, imported.fingerprint, imported.options)
            }
            Origin::Nowhere | Origin::Pasted | Origin::Generated => return None,
        };
        Some(Self {
            document_id: document.id(),
            path: path.clone(),
            fingerprint,
            options,
        })
    }
}

#[derive(Default)]
pub struct FileWatch {
    pub(super) known: Option<KnownFile>,
    /// What the file holds now. It waits for the end of a dialog or a drag.
    pub(super) newer: Option<Box<Contents>>,
    /// Whether the user has asked for the reading that is under way.
    pub(super) is_asked_for: bool,
}

impl FileWatch {
    pub fn path(&self) -> Option<&PathBuf> {
        self.known.as_ref().map(|known| &known.path)
    }
}
