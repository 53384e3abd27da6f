//! Words for causes, fixes, refusals, ratings and the generator's errors.
