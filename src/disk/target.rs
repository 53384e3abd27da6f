//! The one guard of every write: a file is replaced only as far as the user meant it to be.

use std::fs;
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::atomic;
use super::fingerprint::Fingerprint;
use crate::file_error::FileError;

/// Whether this is the name that standard input has among the inputs.
pub fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

/// What the user has agreed to have replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Consent {
    Nothing,
    /// The file as it was opened or last written.
    Unchanged(Fingerprint),
    /// The same file, whatever has been written to it since.
    Overwrite,
    /// Whatever file has that name.
    Replace,
}

/// A file that is about to be written.
#[derive(Clone, Debug)]
pub struct Target {
    pub path: PathBuf,
    pub consent: Consent,
    /// The files that the output was made from. No consent covers them.
    pub inputs: Vec<PathBuf>,
}

impl Target {
    pub fn new(path: impl Into<PathBuf>, consent: Consent) -> Self {
        Self {
            path: path.into(),
            consent,
            inputs: Vec::new(),
        }
    }

    /// Under any of its names: another spelling, a symbolic link or a hard link.
    pub fn is_input(&self) -> bool {
        let Some(output) = regular_file(&self.path) else {
            return false;
        };
        self.inputs.iter().any(|input| {
            let input = if is_standard_input(input) {
                Handle::stdin().ok()
            } else {
                regular_file(input)
            };
            input.is_some_and(|input| input == output)
        })
    }

    /// Whether the file may be written as it stands now.
    pub fn check(&self) -> Result<(), FileError> {
        if self.is_input() {
            return Err(FileError::IsInput);
        }
        let is_covered = match self.consent {
            _ if !self.path.is_file() => true,
            Consent::Nothing => false,
            Consent::Unchanged(known) => known == Fingerprint::of(&fs::read(&self.path)?),
            Consent::Overwrite | Consent::Replace => true,
        };
        is_covered.then_some(()).ok_or(FileError::WrittenByOther)
    }

    /// The file is wholly old or wholly new, whatever fails.
    pub fn write(&self, bytes: &[u8]) -> Result<(), FileError> {
        self.check()?;
        atomic::write(&self.path, bytes)
    }
}

/// Opening a named pipe would wait for its other end.
fn regular_file(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok())?
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_replaced_only_with_consent_that_covers_it() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("file");
        let unchanged = |bytes: &[u8]| Consent::Unchanged(Fingerprint::of(bytes));
        for (consent, left) in [
            (Consent::Nothing, "old"),
            (unchanged(b"older"), "old"),
            (unchanged(b"old"), "new"),
            (Consent::Replace, "new"),
        ] {
            fs::write(&file, "old").unwrap();
            let result = Target::new(&file, consent).write(b"new");
            assert_eq!(result.is_ok(), left == "new", "{consent:?}");
            assert_eq!(fs::read_to_string(&file).unwrap(), left);
        }
    }

    #[test]
    #[cfg(unix)]
    fn an_input_is_no_output_under_any_of_its_names() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name| folder.path().join(name);
        fs::create_dir(path("inner")).unwrap();
        fs::write(path("input"), "old").unwrap();
        fs::hard_link(path("input"), path("hard")).unwrap();
        std::os::unix::fs::symlink("input", path("soft")).unwrap();
        for name in ["input", "inner/../input", "hard", "soft"] {
            let target = Target {
                inputs: vec![path("gone"), path("input")],
                ..Target::new(path(name), Consent::Replace)
            };
            assert_eq!(target.write(b"new"), Err(FileError::IsInput), "{name}");
        }
    }
}
