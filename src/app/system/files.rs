//! Reading and writing the user's files and the preferences.

use std::fs::File;
use std::io;
use std::path::Path;

use crate::app::state::{
    Action, Contents, Edit, Failure, FileKind, Foreign, Inspection, MAX_SET_BYTES, OnDisk, Purpose,
    Report, SET_EXTENSION, Save, SavedBody, TileFolder, WriteRequest, Written, read_bounded,
};
use crate::art;
use crate::disk::{self, Consent, Fingerprint, Target};
use crate::extension::has_extension;
use crate::file_error::FileError;
use crate::format::{self, ReadOptions};
use crate::solver::Budget;

pub fn parse(path: &Path, bytes: Vec<u8>, budget: &mut Budget) -> Contents {
    parse_with(path, bytes, &ReadOptions::default(), budget)
}

pub fn parse_with(
    path: &Path,
    bytes: Vec<u8>,
    options: &ReadOptions,
    budget: &mut Budget,
) -> Contents {
    let mut contents = if has_extension(path, SET_EXTENSION) && *options == ReadOptions::default() {
        Contents::read_set(&bytes.into(), budget)
    } else {
        Contents::read(&bytes.into(), options, budget)
    };
    let levels = contents.set.levels.iter();
    let mut names = levels.filter_map(|level| level.puzzle().art.as_deref());
    let first_folder = names.find(|&name| name != art::ICONS);
    contents.art_folder = Some(art::starting_folder(path, first_folder));
    contents
}

pub fn use_art_folder(folder: &Path) -> Action {
    let name = disk::in_real_folder(folder).to_string_lossy().into_owned();
    Action::Edit(Edit::Art(Some(name)))
}

pub fn inspect(mut request: WriteRequest) -> Report {
    let path = &mut request.target.path;
    if let Ok(absolute) = std::path::absolute(&path) {
        *path = absolute;
    }
    let folder = disk::real_folder_of(path);
    let mut on_disk = match request.purpose {
        _ if !path.exists() => OnDisk::Nothing,
        Purpose::Save { .. } | Purpose::GameExport(_) if path.is_file() => {
            look_into(&request).unwrap_or(OnDisk::Other(Foreign::default()))
        }
        _ => OnDisk::Other(Foreign::default()),
    };
    if let OnDisk::Other(file) = &mut on_disk {
        file.is_input = request.target.is_input();
    }
    Report::Inspected(Box::new(Inspection {
        request,
        on_disk,
        folder,
    }))
}

/// Parses the file only where that could change the answer.
fn look_into(WriteRequest { target, purpose }: &WriteRequest) -> io::Result<OnDisk> {
    let bytes = read_bounded(File::open(&target.path)?)?;
    if target.consent == Consent::Unchanged(Fingerprint::of(&bytes)) {
        return Ok(OnDisk::Unchanged);
    }
    if bytes.is_empty() {
        return Ok(OnDisk::Empty);
    }
    let budget = &mut Budget::unlimited();
    let contents = match purpose {
        Purpose::GameExport(export) if export.settings.format.is_format_of(&bytes) => {
            return Ok(OnDisk::Export);
        }
        Purpose::GameExport(export) => {
            let as_is = parse(&target.path, bytes, budget);
            // A game's file may be readable only with the game's numbers.
            let options = ReadOptions {
                numbers: export.settings.numbers,
                key: None,
            };
            match as_is.failure() {
                Some(_) => Contents::read(&as_is.bytes, &options, budget),
                None => as_is,
            }
        }
        _ => parse(&target.path, bytes, budget),
    };
    Ok(match contents.kind {
        FileKind::PuzzleFile => OnDisk::Puzzle,
        FileKind::Set => OnDisk::Set,
        FileKind::Other => OnDisk::Other(Foreign {
            is_input: false,
            other_members: contents.skipped(),
        }),
    })
}

/// The limit that would keep a file from opening whole, in bytes.
fn limit_passed(file: &[u8], is_set: bool) -> Option<usize> {
    let mut puzzles = file.split(|&byte| is_set && byte == b'\n');
    if puzzles.any(|puzzle| puzzle.len() > format::MAX_BYTES) {
        return Some(format::MAX_BYTES);
    }
    (file.len() > MAX_SET_BYTES).then_some(MAX_SET_BYTES)
}

pub fn save(save: Box<Save>) -> Report {
    let bytes = match &save.body {
        SavedBody::Set(set) => set.to_file(),
        SavedBody::Puzzle(puzzle) => puzzle.to_json().into_bytes(),
    };
    let result = match limit_passed(&bytes, matches!(save.body, SavedBody::Set(_))) {
        Some(limit) => Err(Failure::SaveTooLarge { limit }),
        None => write_levels(&save.target, &bytes, &save.tiles).map_err(Failure::Save),
    };
    Report::Saved(save, result)
}

/// The levels go first, so that they are safe whatever becomes of their tiles.
pub fn write_levels(
    target: &Target,
    bytes: &[u8],
    tiles: &[TileFolder],
) -> Result<Written, FileError> {
    target.write(bytes)?;
    let write_folder = |folder: &TileFolder| art::write_folder(&folder.path, &folder.pictures);
    Ok(Written {
        fingerprint: Fingerprint::of(bytes),
        tile_error: tiles.iter().try_for_each(write_folder).err(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_file_is_saved_that_would_open_only_in_part() {
        let line = format!("{}\n", "x".repeat((1 << 20) - 1));
        let passed = |lines, is_set| limit_passed(line.repeat(lines).as_bytes(), is_set);
        assert_eq!(passed(16, false), None);
        assert_eq!(passed(17, false), Some(16 << 20));
        assert_eq!(passed(64, true), None);
        assert_eq!(passed(65, true), Some(64 << 20));
    }
}
