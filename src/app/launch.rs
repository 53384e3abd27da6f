//! Opens the window.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use eframe::egui::ViewportBuilder;

use super::{App, Surroundings, files, theme};

/// A studio for Little Friends, Shisen-Sho and Onet puzzles.
#[derive(Parser)]
#[command(name = "sacheon", version)]
struct Args {
    /// A puzzle, a pack or a board as text to open
    file: Option<PathBuf>,
}

/// The whole of `sacheon`.
#[must_use]
pub fn main() -> ExitCode {
    let Args { file } = Args::parse();
    files::watch_for_missing_dialogs();
    let folder = dirs::data_local_dir().map(|folder| folder.join("sacheon"));
    let surroundings = Surroundings { folder, has_native_dialogs: true };
    let viewport = ViewportBuilder::default()
        .with_app_id("sacheon")
        .with_icon(eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon.png")).unwrap_or_default())
        .with_inner_size(theme::WINDOW_SIZE)
        .with_min_inner_size(theme::MIN_WINDOW_SIZE);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let create: eframe::AppCreator = Box::new(|creation| {
        let mut app = App::new(&creation.egui_ctx, surroundings);
        if let Some(path) = file {
            app.open(path);
        }
        Ok(Box::new(app))
    });
    match eframe::run_native("Sacheon", options, create) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("sacheon: the window could not open: {error}");
            ExitCode::FAILURE
        }
    }
}
