//! What a puzzle's `art` says: the built-in set's name, or a path from the puzzle's own folder.

use std::path::{Component, Path, PathBuf};

use crate::disk;

pub const ICONS: &str = "icons";

/// The folder from which a file's names of art start: the one that it really is in. A symbolic
/// link's own folder serves where the art, here `name`, is found only from there.
pub fn starting_folder(file: &Path, name: Option<&str>) -> PathBuf {
    let real = disk::real_folder_of(file);
    let mut beside_link = disk::in_real_folder(file);
    beside_link.pop();
    let has_art = |folder: &Path| name.is_some_and(|name| folder.join(name).is_dir());
    if has_art(&beside_link) && !has_art(&real) {
        beside_link
    } else {
        real
    }
}

/// The same art by a name that holds wherever the puzzle is.
pub fn anchored(name: &str, folder_of_file: &Path) -> String {
    if name == ICONS {
        return name.to_owned();
    }
    without_detours(&folder_of_file.join(name))
        .to_string_lossy()
        .into_owned()
}

/// An anchored name as a file in this folder writes it, with the slashes that every system reads.
pub fn relative_to(name: &str, folder_of_file: &Path) -> String {
    let path = pathdiff::diff_paths(name, without_detours(folder_of_file));
    let Some(path) = path.filter(|path| Path::new(name).is_absolute() && !path.has_root()) else {
        return name.to_owned();
    };
    let parts: Vec<_> = path.iter().map(|part| part.to_string_lossy()).collect();
    match parts.join("/") {
        path if path.is_empty() || path == ICONS => format!("./{path}"),
        path => path,
    }
}

/// What a file in the folder `to` calls the art that a file in `from` gives this name.
pub fn renamed(name: &str, from: &Path, to: &Path) -> String {
    if from == to && Path::new(name).is_relative() {
        return name.to_owned();
    }
    relative_to(&anchored(name, from), to)
}

fn without_detours(path: &Path) -> PathBuf {
    let mut direct = PathBuf::new();
    for part in path.components() {
        if part == Component::ParentDir && direct.file_name().is_some() {
            direct.pop();
        } else {
            direct.push(part);
        }
    }
    direct
}
