//! The window while it is small and on top, beside a game.

use eframe::egui::{Context, Vec2, ViewportCommand, WindowLevel, vec2};

use crate::app::state::{MIN_WINDOW_SIZE, Preferences};

const FIRST_SIZE: Vec2 = vec2(560.0, 380.0);
const MIN_SIZE: Vec2 = vec2(320.0, 200.0);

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
    was_maximised: bool,
}

impl WindowShape {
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
            return;
        }
        let (least, size) = if is_compact {
            self.was_maximised = preferences.is_maximised;
            ctx.send_viewport_cmd(ViewportCommand::Maximized(false));
            (MIN_SIZE, self.compact_size.unwrap_or(FIRST_SIZE))
        } else {
            self.compact_size = Some(ctx.viewport_rect().size() * ctx.zoom_factor());
            (MIN_WINDOW_SIZE.into(), preferences.window_size.into())
        };
        ctx.send_viewport_cmd(ViewportCommand::MinInnerSize(least / ctx.zoom_factor()));
        ctx.send_viewport_cmd(ViewportCommand::InnerSize(size / ctx.zoom_factor()));
        if !is_compact && self.was_maximised {
            ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
        }
    }
}
