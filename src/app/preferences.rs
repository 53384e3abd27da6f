//! What the window remembers between runs.

use std::path::{Path, PathBuf};
use std::{fs, io};

use eframe::egui::style::ScrollAnimation;
use eframe::egui::{Context, ThemePreference, Vec2};
use serde::{Deserialize, Serialize};

use super::{App, Surroundings, theme};
use crate::atomic;

const FILE_NAME: &str = "preferences.json";
const MAX_RECENT_FILES: usize = 8;
pub const SCALES: [f32; 2] = [0.75, 2.0];
pub const SPEEDS: [f32; 6] = [0.5, 1.0, 2.0, 4.0, 8.0, 32.0];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    System,
    Light,
    Dark,
}

/// A field that a file lacks takes its default, so older files keep working.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[expect(
    clippy::struct_excessive_bools,
    reason = "each is a setting of its own"
)]
pub struct Preferences {
    pub theme: Theme,
    pub scale: f32,
    pub has_motion: bool,
    pub speed: f32,
    /// The first one's folder is where file dialogs start.
    pub recent_files: Vec<PathBuf>,
    pub show_welcome: bool,
    pub warns_of_lost_games: bool,
    /// Width and height, apart from the interface scale.
    pub window_size: [f32; 2],
    pub is_maximised: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            theme: Theme::System,
            scale: 1.0,
            has_motion: true,
            speed: 1.0,
            recent_files: Vec::new(),
            show_welcome: true,
            warns_of_lost_games: true,
            window_size: theme::WINDOW_SIZE,
            is_maximised: false,
        }
    }
}

impl Preferences {
    /// A missing or damaged file gives the defaults.
    pub fn load(surroundings: &Surroundings) -> Self {
        let bytes = surroundings
            .folder
            .as_ref()
            .and_then(|folder| fs::read(folder.join(FILE_NAME)).ok());
        let mut loaded: Self = bytes
            .and_then(|bytes| serde_json::from_slice(&bytes).ok())
            .unwrap_or_default();
        loaded.scale = loaded.scale.clamp(SCALES[0], SCALES[1]);
        loaded.speed = loaded.speed.clamp(SPEEDS[0], SPEEDS[SPEEDS.len() - 1]);
        loaded.window_size =
            [0, 1].map(|side| loaded.window_size[side].clamp(theme::MIN_WINDOW_SIZE[side], 8000.0));
        loaded
    }

    pub fn store(&self, surroundings: &Surroundings) -> io::Result<()> {
        let Some(folder) = &surroundings.folder else {
            return Ok(());
        };
        fs::create_dir_all(folder)?;
        atomic::write(&folder.join(FILE_NAME), &serde_json::to_vec_pretty(self)?)
            .map_err(io::Error::other)
    }

    pub fn apply(&self, ctx: &Context) {
        ctx.all_styles_mut(|style| {
            style.animation_time = if self.has_motion { 0.1 } else { 0.0 };
            style.scroll_animation = if self.has_motion {
                ScrollAnimation::default()
            } else {
                ScrollAnimation::none()
            };
        });
        ctx.set_theme(match self.theme {
            Theme::System => ThemePreference::System,
            Theme::Light => ThemePreference::Light,
            Theme::Dark => ThemePreference::Dark,
        });
    }

    /// JSON cannot hold a path that is not Unicode, so such a path is not remembered.
    pub fn remember_file(&mut self, path: &Path) {
        if path.to_str().is_some() {
            self.recent_files.retain(|known| known != path);
            self.recent_files.insert(0, path.to_owned());
            self.recent_files.truncate(MAX_RECENT_FILES);
        }
    }
}

impl App {
    pub(super) fn change_preferences(&mut self, change: impl FnOnce(&mut Preferences)) {
        change(&mut self.preferences);
        self.preferences.apply(&self.ctx);
        if let Err(error) = self.preferences.store(&self.surroundings) {
            self.warn(format!("Your preferences could not be saved: {error}."));
        }
    }

    /// The interface grows only as far as the window can hold it unclipped.
    pub(super) fn apply_scale(&self) {
        let room = self.ctx.viewport_rect().size() * self.ctx.zoom_factor()
            / Vec2::from(theme::MIN_WINDOW_SIZE);
        let scale = self
            .preferences
            .scale
            .min(((room.min_elem() * 16.0 + 0.1).floor() / 16.0).max(1.0));
        if (scale - self.ctx.zoom_factor()).abs() > 0.001 {
            self.ctx.set_zoom_factor(scale);
        }
    }

    pub(super) fn note_window_size(&mut self) {
        self.preferences.is_maximised = self
            .ctx
            .input(|input| input.viewport().maximized == Some(true));
        if !self.preferences.is_maximised {
            self.preferences.window_size = (self.ctx.viewport_rect().size()
                * self.ctx.zoom_factor())
            .round()
            .into();
        }
    }
}
