//! The line of a recovery file that says where the work came from: its file, and its tile art.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use base64::Engine as _;
use base64::prelude::BASE64_STANDARD;
use serde::{Deserialize, Serialize};

use crate::app::state::{Origin, Sources};
use crate::art;

/// What the line starts with, before its JSON.
const MARK: &str = "from ";

/// JSON cannot hold a path that is not Unicode, so such a path is left out.
#[derive(Serialize, Deserialize)]
struct Header {
    origin: Origin,
    imports: Vec<PathBuf>,
    art_folder: Option<PathBuf>,
    screenshot_tiles: BTreeMap<String, Tiles>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Tiles {
    Folder(PathBuf),
    /// Each as a PNG file in Base64.
    Pictures(Vec<String>),
}

fn is_unicode(path: &Path) -> bool {
    path.to_str().is_some()
}

/// Without a line end.
pub fn write(origin: &Origin, sources: &Sources) -> io::Result<String> {
    let mut screenshot_tiles = BTreeMap::new();
    for (name, source) in &sources.screenshot_tiles {
        let tiles = match source {
            art::Source::Folder(folder) if is_unicode(folder) => Tiles::Folder(folder.clone()),
            art::Source::Cut(pictures) => {
                let encode = |picture| Ok(BASE64_STANDARD.encode(art::to_png(picture)?));
                Tiles::Pictures(pictures.iter().map(encode).collect::<io::Result<_>>()?)
            }
            _ => continue,
        };
        screenshot_tiles.insert(name.clone(), tiles);
    }
    let imports = sources.imports.iter().filter(|path| is_unicode(path));
    let header = Header {
        origin: match origin.path() {
            Some(path) if !is_unicode(path) => Origin::Nowhere,
            _ => origin.clone(),
        },
        imports: imports.cloned().collect(),
        art_folder: sources.art_folder.clone().filter(|path| is_unicode(path)),
        screenshot_tiles,
    };
    Ok(format!("{MARK}{}", serde_json::to_string(&header)?))
}

/// `None` if the line is no header.
pub fn read(line: &str) -> Option<(Origin, Sources)> {
    let header: Header = serde_json::from_str(line.strip_prefix(MARK)?).ok()?;
    let decode = |text: String| {
        let png = BASE64_STANDARD.decode(text).ok()?;
        Some(image::load_from_memory(&png).ok()?.into_rgba8())
    };
    let mut screenshot_tiles = BTreeMap::new();
    for (name, tiles) in header.screenshot_tiles {
        let source = match tiles {
            Tiles::Folder(folder) => art::Source::Folder(folder),
            Tiles::Pictures(texts) => {
                let pictures = texts.into_iter().map(decode).collect::<Option<_>>()?;
                art::Source::Cut(Arc::new(pictures))
            }
        };
        screenshot_tiles.insert(name, source);
    }
    let sources = Sources {
        imports: header.imports,
        art_folder: header.art_folder,
        screenshot_tiles,
        imported: None,
    };
    Some((header.origin, sources))
}
