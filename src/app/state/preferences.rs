//! What the window remembers between runs.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::art::order::ArtOrder;
use super::export::game::{GameSettings, KnownExport};
use crate::wording::Language;

/// As many as a submenu shows at a glance.
const MAX_RECENT_FILES: usize = 8;
/// More than anyone has games in hand.
const MAX_ART_ORDERS: usize = 32;
/// More sets than anyone has in hand. One that has dropped out is only asked about again.
const MAX_KNOWN_EXPORTS: usize = 200;
const MIN_SCALE: f32 = 0.75;
const MAX_SCALE: f32 = 2.0;
pub const SPEEDS: [f32; 6] = [0.5, 1.0, 2.0, 4.0, 8.0, 32.0];
const WINDOW_SIZE: [f32; 2] = [1280.0, 800.0];
/// The smallest window that holds every panel unclipped.
pub const MIN_WINDOW_SIZE: [f32; 2] = [800.0, 520.0];
/// Larger than any screen, and small enough for a graphics driver to allocate.
const MAX_WINDOW_SIDE: f32 = 8000.0;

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
    /// `None` follows the system.
    pub language: Option<Language>,
    pub scale: f32,
    pub has_motion: bool,
    pub speed: f32,
    /// The first one's folder is where file dialogs start.
    pub recent_files: Vec<PathBuf>,
    pub show_welcome: bool,
    pub warns_of_lost_games: bool,
    /// Until then, the user is told that a test runs the program with their rights.
    pub has_run_a_program: bool,
    /// Width and height, apart from the interface scale.
    pub window_size: [f32; 2],
    pub is_maximised: bool,
    /// Those that were used last. A set that has numbers of its own goes by those.
    pub game_export: GameSettings,
    /// The latest comes first.
    pub known_exports: Vec<KnownExport>,
    /// The one that changed last comes first.
    pub art_orders: Vec<ArtOrder>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Setting {
    Theme(Theme),
    Language(Option<Language>),
    Scale(f32),
    Motion(bool),
    Speed(f32),
    RecentFile(PathBuf),
    HideWelcome,
    HasRunProgram,
    WarnOfLostGames(bool),
    WindowSize([f32; 2]),
    Maximised(bool),
    GameExport(GameSettings),
    KnownExport(KnownExport),
    ArtOrder(ArtOrder),
}

impl Setting {
    /// The window's size changes in every frame of a drag, so it is stored only at the end.
    pub(super) fn is_stored_at_once(&self) -> bool {
        !matches!(self, Self::WindowSize(_) | Self::Maximised(_))
    }
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            theme: Theme::System,
            language: None,
            scale: 1.0,
            has_motion: true,
            speed: 1.0,
            recent_files: Vec::new(),
            show_welcome: true,
            warns_of_lost_games: true,
            has_run_a_program: false,
            window_size: WINDOW_SIZE,
            is_maximised: false,
            game_export: GameSettings::default(),
            known_exports: Vec::new(),
            art_orders: Vec::new(),
        }
    }
}

impl Preferences {
    /// With every number brought into its range, since a file may hold any.
    pub fn within_limits(mut self) -> Self {
        self.scale = self.scale.clamp(MIN_SCALE, MAX_SCALE);
        self.speed = self.speed.clamp(SPEEDS[0], SPEEDS[SPEEDS.len() - 1]);
        for (side, least) in self.window_size.iter_mut().zip(MIN_WINDOW_SIZE) {
            *side = side.clamp(least, MAX_WINDOW_SIDE);
        }
        self
    }

    pub(super) fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Theme(theme) => self.theme = theme,
            Setting::Language(language) => self.language = language,
            Setting::Scale(scale) => self.scale = scale.clamp(MIN_SCALE, MAX_SCALE),
            Setting::Motion(has_motion) => self.has_motion = has_motion,
            Setting::Speed(speed) => self.speed = speed,
            Setting::RecentFile(path) => self.remember_file(path),
            Setting::GameExport(settings) => self.game_export = settings,
            Setting::KnownExport(export) => {
                self.known_exports.retain(|known| known.path != export.path);
                // JSON cannot hold a path that is not Unicode.
                if export.set.to_str().and(export.path.to_str()).is_some() {
                    self.known_exports.insert(0, export);
                    self.known_exports.truncate(MAX_KNOWN_EXPORTS);
                }
            }
            Setting::ArtOrder(order) => {
                self.art_orders.retain(|known| known.folder != order.folder);
                self.art_orders.insert(0, order);
                self.art_orders.truncate(MAX_ART_ORDERS);
            }
            Setting::HasRunProgram => self.has_run_a_program = true,
            Setting::HideWelcome => self.show_welcome = false,
            Setting::WarnOfLostGames(warns) => self.warns_of_lost_games = warns,
            Setting::WindowSize(size) => self.window_size = size,
            Setting::Maximised(is_maximised) => self.is_maximised = is_maximised,
        }
    }

    /// JSON cannot hold a path that is not Unicode, so such a path is not remembered.
    fn remember_file(&mut self, path: PathBuf) {
        if path.to_str().is_some() {
            self.recent_files.retain(|known| *known != path);
            self.recent_files.insert(0, path);
            self.recent_files.truncate(MAX_RECENT_FILES);
        }
    }
}
