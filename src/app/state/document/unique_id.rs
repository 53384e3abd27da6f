//! Numbers that tell things apart.

use std::sync::atomic::{AtomicU64, Ordering};

/// Unique across documents, so that nothing about one is ever taken for another's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct UniqueId(u64);

impl UniqueId {
    pub(in crate::app::state) fn new() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}
