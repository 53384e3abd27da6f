//! Words for what an export has to say.
