//! What a run prints, in what order, and its exit status.

pub mod envelope;
pub mod ids;
pub mod notes;
pub mod ordered;
pub mod report;
pub mod status;
pub mod summary;
