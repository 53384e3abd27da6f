//! A number that stands for a file's bytes, to tell whether they have changed.

use std::hash::{DefaultHasher, Hasher as _};
use std::io::{self, Read};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fingerprint(u64);

impl Fingerprint {
    pub fn of(bytes: &[u8]) -> Self {
        let mut hasher = DefaultHasher::new();
        hasher.write(bytes);
        Self(hasher.finish())
    }
}

/// Passes bytes on and hashes them, so that the fingerprint is of exactly what was read.
pub struct FingerprintReader<R> {
    input: R,
    hasher: DefaultHasher,
}

impl<R> FingerprintReader<R> {
    pub fn new(input: R) -> Self {
        Self {
            input,
            hasher: DefaultHasher::new(),
        }
    }

    pub fn finish(self) -> Fingerprint {
        Fingerprint(self.hasher.finish())
    }
}

impl<R: Read> Read for FingerprintReader<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.input.read(buffer)?;
        self.hasher.write(&buffer[..count]);
        Ok(count)
    }
}
