//! The jobs that read levels, screenshots and tile art.

use std::fs::File;
use std::path::PathBuf;
use std::sync::Arc;

use image::RgbImage;

use crate::app::state::{Contents, GridHint, Intent, KnownFile, Report, Screenshot, read_bounded};
use crate::app::system::files;
use crate::art;
use crate::disk::Fingerprint;
use crate::file_error::FileError;
use crate::screenshot::{self, CorrectedBoard, KnownGame};
use crate::solver::Budget;

pub fn load(
    paths: Vec<PathBuf>,
    intent: Intent,
    game: Option<&KnownGame>,
    budget: &mut Budget,
    report: &dyn Fn(Report),
) {
    let is_alone = paths.len() == 1;
    let mut loaded = Vec::new();
    for path in paths {
        let path = std::path::absolute(&path).unwrap_or(path);
        let contents = match File::open(&path).and_then(read_bounded) {
            Ok(bytes) if !screenshot::is_picture(&bytes) => Ok(files::parse(&path, bytes, budget)),
            Ok(_) if intent == Intent::Restore => return,
            Ok(_) if !is_alone => return report(Report::ScreenshotAmongOthers(path)),
            Ok(bytes) => {
                return match screenshot::decode(&bytes) {
                    Ok(picture) => {
                        find_grid(Arc::new(picture), Some(path), intent, game, budget, report);
                    }
                    Err(error) => report(Report::ScreenshotRefused(path, error)),
                };
            }
            Err(error) => Err(FileError::from(error)),
        };
        loaded.push((path, contents));
    }
    report(Report::Loaded(loaded, intent));
}

/// Gives nothing if the bytes are the known ones.
pub fn reread(known: &KnownFile, budget: &mut Budget) -> Result<Option<Box<Contents>>, FileError> {
    // Opening a named pipe would wait for its other end.
    if !known.path.metadata()?.is_file() {
        return Err(FileError::NotAFile);
    }
    let bytes = read_bounded(File::open(&known.path)?)?;
    if Fingerprint::of(&bytes) == known.fingerprint {
        return Ok(None);
    }
    let contents = files::parse_with(&known.path, bytes, &known.options, budget);
    Ok(Some(Box::new(contents)))
}

pub fn find_grid(
    picture: Arc<RgbImage>,
    path: Option<PathBuf>,
    intent: Intent,
    game: Option<&KnownGame>,
    budget: &mut Budget,
    report: &dyn Fn(Report),
) {
    let reading = match game {
        Some(game) => game.find_again(&picture, budget),
        None => screenshot::find(&picture, budget).map(|found| found.map(CorrectedBoard::from)),
    };
    if let Ok(reading) = reading {
        report(Report::Screenshot(Box::new(Screenshot {
            path,
            intent,
            picture,
            reading,
            rereadings: 0,
        })));
    }
}

pub fn read_grid(picture: &RgbImage, hint: GridHint, budget: &mut Budget, report: &dyn Fn(Report)) {
    let found = match hint {
        GridHint::Box(region) => screenshot::find_in(picture, region, budget),
        GridHint::Grid(lattice) => screenshot::read_in(picture, lattice, budget).map(Some),
    };
    if let Ok(found) = found {
        report(Report::GridRead(found.map(Box::new)));
    }
}

pub fn load_art(wanted: Vec<(String, art::Source)>, budget: &mut Budget, report: &dyn Fn(Report)) {
    for (name, source) in wanted.into_iter().take_while(|_| budget.check().is_ok()) {
        report(Report::ArtLoaded(name, source.load()));
    }
}
