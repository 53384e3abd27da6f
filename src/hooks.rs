//! What the benchmarks need from inside the crate. None of it is part of the library's promise.

#[cfg(feature = "gui")]
pub use crate::app::bench::Window;
