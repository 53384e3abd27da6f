//! Files on disk. Every write goes through a [`Target`], which knows what it may replace.

mod atomic;
mod fingerprint;
mod links;
mod target;

#[cfg(test)]
pub use atomic::{FAULT, Step as WriteStep};
pub use fingerprint::Fingerprint;
pub use links::{in_real_folder, real_folder_of};
pub use target::{Consent, Target, is_standard_input};
