//! The system's window: maximised as it was left, or small and on top beside a game.

use eframe::egui::{Context, Vec2, ViewportCommand, WindowLevel, vec2};

use crate::app::state::{MIN_WINDOW_SIZE, Preferences};

const FIRST_SIZE: Vec2 = vec2(560.0, 380.0);
const MIN_SIZE: Vec2 = vec2(320.0, 200.0);
/// X11 ignores the request until the window shows, and some desktops never grant it.
const TRIES_TO_MAXIMISE: u8 = 20;
const SECONDS_BETWEEN_TRIES: f32 = 0.05;

/// What the user has asked for.
#[derive(Debug, Default)]
pub struct Compact {
    pub is_wanted: bool,
    pub is_unpinned: bool,
}

/// What the system's window has been told.
#[derive(Default)]
pub struct WindowShape {
    is_compact: bool,
    is_on_top: bool,
    /// In the screen's own points, as the user last left it.
    compact_size: Option<Vec2>,
    /// `None` before the first frame.
    tries_to_maximise: Option<u8>,
}

impl WindowShape {
    /// Whether its size and place are the user's own doing, and so worth remembering.
    pub fn is_settled(&self) -> bool {
        !self.is_compact && self.tries_to_maximise == Some(0)
    }

    fn restore_maximised(&mut self, ctx: &Context, preferences: &Preferences) {
        let tries = self.tries_to_maximise.get_or_insert(TRIES_TO_MAXIMISE);
        let is_maximised = ctx.input(|input| input.viewport().maximized == Some(true));
        if is_maximised || !preferences.is_maximised {
            *tries = 0;
        }
        if *tries > 0 {
            *tries -= 1;
            ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
            ctx.request_repaint_after_secs(SECONDS_BETWEEN_TRIES);
        }
    }

    pub fn follow(
        &mut self,
        ctx: &Context,
        is_compact: bool,
        wish: &Compact,
        preferences: &Preferences,
    ) {
        let is_on_top = is_compact && !wish.is_unpinned;
        if std::mem::replace(&mut self.is_on_top, is_on_top) != is_on_top {
            let level = if is_on_top {
                WindowLevel::AlwaysOnTop
            } else {
                WindowLevel::Normal
            };
            ctx.send_viewport_cmd(ViewportCommand::WindowLevel(level));
        }
        if std::mem::replace(&mut self.is_compact, is_compact) == is_compact {
            if !is_compact {
                self.restore_maximised(ctx, preferences);
            }
            return;
        }
        let (least, size) = if is_compact {
            self.tries_to_maximise = None;
            ctx.send_viewport_cmd(ViewportCommand::Maximized(false));
            (MIN_SIZE, self.compact_size.unwrap_or(FIRST_SIZE))
        } else {
            self.compact_size = Some(ctx.viewport_rect().size() * ctx.zoom_factor());
            (MIN_WINDOW_SIZE.into(), preferences.window_size.into())
        };
        ctx.send_viewport_cmd(ViewportCommand::MinInnerSize(least / ctx.zoom_factor()));
        ctx.send_viewport_cmd(ViewportCommand::InnerSize(size / ctx.zoom_factor()));
        ctx.request_repaint();
    }
}
