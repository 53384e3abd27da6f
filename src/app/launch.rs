//! Opens the window.

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use eframe::egui::{Vec2, ViewportBuilder, vec2};
use winit::dpi::LogicalSize;
use winit::window::Window;

use super::App;
use super::state::{Action, FileAction, MIN_WINDOW_SIZE};
use super::system::{self, Environment};

const ADVICE: &str = if cfg!(target_os = "linux") {
    "It needs an X11 or Wayland desktop (DISPLAY or WAYLAND_DISPLAY) and OpenGL. On Debian or Ubuntu:\n  \
     sudo apt install libx11-6 libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0 libgl1 libfontconfig1\n\
     sacheon-cli works without a display."
} else {
    "It needs a graphics driver with OpenGL 2.0 or later. sacheon-cli works without one."
};

/// A studio for Little Friends, Shisen-Sho and Onet puzzles.
#[derive(Parser)]
#[command(name = "sacheon", version)]
struct Args {
    /// A puzzle, a set, a board as text or a screenshot to open
    file: Option<PathBuf>,
}

/// What a title bar, a task bar and some air take from the screen.
const DESKTOP_ROOM: Vec2 = vec2(40.0, 110.0);

fn fit_to_screen(window: &Window, wanted: Vec2) {
    let Some(screen) = window
        .current_monitor()
        .or_else(|| window.available_monitors().next())
    else {
        return;
    };
    let LogicalSize { width, height } = screen.size().to_logical(screen.scale_factor());
    let size = wanted
        .min(vec2(width, height) - DESKTOP_ROOM)
        .max(MIN_WINDOW_SIZE.into());
    if size != wanted {
        _ = window.request_inner_size(LogicalSize::new(size.x, size.y));
    }
}

/// The whole of `sacheon`.
#[must_use]
pub fn main() -> ExitCode {
    if let Some(code) = crate::art::draw_svg_if_asked() {
        return code;
    }
    let Args { file } = Args::parse();
    system::watch_for_missing_dialogs();
    let environment = Environment::of_this_machine();
    let preferences = system::load_preferences(&environment);
    let viewport = ViewportBuilder::default()
        .with_app_id("sacheon")
        .with_icon(
            eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon.png"))
                .unwrap_or_default(),
        )
        .with_inner_size(preferences.window_size)
        .with_maximized(preferences.is_maximised)
        .with_min_inner_size(MIN_WINDOW_SIZE);
    let options = eframe::NativeOptions {
        viewport,
        #[cfg(target_os = "linux")]
        event_loop_builder: environment.is_x11.then(system::desktop::linux::choose_x11),
        clipboard_shortcuts: !environment.is_x11,
        ..Default::default()
    };
    let has_opened = Cell::new(false);
    let create: eframe::AppCreator = Box::new(|creation| {
        has_opened.set(true);
        #[cfg(target_os = "linux")]
        system::desktop::linux::follow_theme(&creation.egui_ctx);
        let window = creation.winit_window().cloned();
        if let Some(window) = window.as_ref().filter(|_| !preferences.is_maximised) {
            fit_to_screen(window, preferences.window_size.into());
        }
        let mut app = App::new(
            &creation.egui_ctx,
            Environment {
                window,
                ..environment
            },
        );
        app.apply([Action::File(
            file.map_or(FileAction::Restore, FileAction::Open),
        )]);
        Ok(Box::new(app))
    });
    // A missing system library is a panic in the windowing code, and its message names the library.
    let cause = match catch_unwind(AssertUnwindSafe(|| {
        eframe::run_native("Sacheon", options, create)
    })) {
        Ok(Ok(())) => return ExitCode::SUCCESS,
        Ok(Err(error)) => error.to_string(),
        Err(_) => "see the message above".to_owned(),
    };
    let message = if has_opened.get() {
        format!("The window failed: {cause}\nThe next start will offer any unsaved work.")
    } else {
        format!("The window could not open: {cause}\n{ADVICE}")
    };
    eprintln!("sacheon: {message}");
    if cfg!(windows) {
        // There is no console to print to.
        rfd::MessageDialog::new()
            .set_title("Sacheon")
            .set_description(message)
            .show();
    }
    ExitCode::FAILURE
}
