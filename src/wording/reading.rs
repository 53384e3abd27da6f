//! Words for what the reader refuses, assumes and skips.
