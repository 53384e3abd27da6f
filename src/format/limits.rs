//! The limits that hold for every form of input.

/// The most bytes that one puzzle may take: many times what the largest board needs.
pub const MAX_BYTES: usize = 16 << 20;
/// The most brackets that may be open at once. Each costs a level of recursion.
pub const MAX_DEPTH: usize = 128;
