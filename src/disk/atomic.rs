//! Writing a file so that, whatever fails, it is wholly old or wholly new.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write as _};
use std::path::Path;

use super::links::behind_links;
use crate::file_error::FileError;

/// `ENOTSUP` on macOS, which has no [`ErrorKind`] of its own.
const MACOS_NOT_SUPPORTED: i32 = 45;

/// The steps of a write. The file changes in the last, or not at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Resolve,
    Create,
    Write,
    Permit,
    Sync,
    Rename,
}

#[cfg(test)]
thread_local! {
    /// The step at which this thread's writes fail.
    pub static FAULT: std::cell::Cell<Option<Step>> = const { std::cell::Cell::new(None) };
    /// The error that it fails with.
    static FAULT_KIND: std::cell::Cell<ErrorKind> = const { std::cell::Cell::new(ErrorKind::StorageFull) };
}

#[cfg_attr(
    not(test),
    expect(unused_variables, reason = "only tests inject faults")
)]
fn step<T>(step: Step, work: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    #[cfg(test)]
    if FAULT.get() == Some(step) {
        return Err(match FAULT_KIND.get() {
            kind @ ErrorKind::StorageFull => io::Error::new(kind, "the disk is full"),
            kind => kind.into(),
        });
    }
    work()
}

/// A step that some file systems cannot do at all, such as network and phone mounts. The write goes
/// on without it there. Any other failure still counts.
fn optional_step(which: Step, work: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
    step(which, work).or_else(|error| {
        let is_unsupported = match error.kind() {
            ErrorKind::Unsupported | ErrorKind::InvalidInput => true,
            ErrorKind::PermissionDenied => which == Step::Permit,
            _ => cfg!(target_os = "macos") && error.raw_os_error() == Some(MACOS_NOT_SUPPORTED),
        };
        if is_unsupported { Ok(()) } else { Err(error) }
    })
}

/// Renaming over a file needs no permission to write to it, so that is asked for here.
fn check_writable(path: &Path, metadata: &fs::Metadata) -> Result<(), FileError> {
    if !metadata.is_file() {
        return Err(FileError::NotAFile);
    }
    if metadata.permissions().readonly() {
        return Err(FileError::ReadOnly);
    }
    File::options().append(true).open(path)?;
    Ok(())
}

/// Goes through symbolic links, and keeps the mode of the file that it replaces where the file
/// system has modes.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    let path = step(Step::Resolve, || std::path::absolute(path))?;
    let path = behind_links(path)?;
    let folder = path.parent().unwrap_or(&path);
    let old = fs::metadata(&path).ok();
    match &old {
        Some(old) => check_writable(&path, old)?,
        None if !folder.is_dir() => return Err(FileError::NoFolder),
        None => {}
    }
    let mut draft = step(Step::Create, || {
        tempfile::Builder::new()
            .prefix(".sacheon-")
            .make_in(folder, |path| File::create_new(path))
    })?;
    if let Some(old) = old {
        optional_step(Step::Permit, || {
            draft.as_file().set_permissions(old.permissions())
        })?;
    }
    step(Step::Write, || draft.as_file_mut().write_all(bytes))?;
    optional_step(Step::Sync, || draft.as_file().sync_all())?;
    // Unlike `persist`, this takes a path of over 260 characters on Windows.
    step(Step::Rename, || fs::rename(&draft, &path))?;
    draft.disable_cleanup(true);
    // This makes the rename outlast a power cut. Not every system allows it, and the file is whole
    // either way.
    _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::{PermissionsExt as _, symlink};

    use super::*;

    #[test]
    fn a_write_goes_through_links_and_keeps_the_mode() {
        let folder = tempfile::tempdir().unwrap();
        let link = folder.path().join("link");
        let file = folder.path().join("file");
        symlink("file", &link).unwrap();
        write(&link, b"old").unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
        write(&link, b"new").unwrap();
        assert!(link.is_symlink() && fs::read(&file).unwrap() == b"new");
        assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);

        fs::set_permissions(&file, fs::Permissions::from_mode(0o444)).unwrap();
        assert_eq!(write(&link, b"lost"), Err(FileError::ReadOnly));
        assert_eq!(
            write(&folder.path().join("gone/file"), b""),
            Err(FileError::NoFolder)
        );
    }

    #[test]
    fn a_write_does_without_what_is_unsupported_and_fails_on_a_real_fault() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("file");
        for (step, kind, left) in [
            (Step::Permit, ErrorKind::Unsupported, "new"),
            (Step::Permit, ErrorKind::InvalidInput, "new"),
            (Step::Permit, ErrorKind::PermissionDenied, "new"),
            (Step::Sync, ErrorKind::Unsupported, "new"),
            (Step::Sync, ErrorKind::InvalidInput, "new"),
            (Step::Sync, ErrorKind::PermissionDenied, "old"),
            (Step::Write, ErrorKind::Unsupported, "old"),
            (Step::Permit, ErrorKind::StorageFull, "old"),
            (Step::Sync, ErrorKind::StorageFull, "old"),
        ] {
            fs::write(&file, "old").unwrap();
            FAULT.set(Some(step));
            FAULT_KIND.set(kind);
            let result = write(&file, b"new");
            FAULT.set(None);
            assert_eq!(result.is_ok(), left == "new", "{step:?} {kind:?}");
            assert_eq!(fs::read_to_string(&file).unwrap(), left);
            assert_eq!(folder.path().read_dir().unwrap().count(), 1);
        }
    }
}
