//! The verdict at a glance.

use eframe::egui::accesskit::Live;
use eframe::egui::{Color32, Rect, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2};
use lucide_icons::Icon;

use super::widgets;
use crate::app::state::{GameKind, Level, State, Status, Summary};
use crate::app::ui::language::{name_of, tr};
use crate::app::ui::paint::theme::{self, CONTROL_HEIGHT, Palette};
use crate::puzzle::Verdict;

/// Wide enough for the common verdicts, so that the header keeps still as they change.
const MIN_WIDTH: f32 = 124.0;

/// Each status has its own icon and words as well as its own colour.
pub struct Badge {
    pub icon: Icon,
    pub colour: Color32,
    pub text: String,
}

impl Badge {
    pub fn of(status: &Status, palette: &Palette) -> Self {
        let (icon, colour) = match status {
            Status::Searching => (Icon::Hourglass, palette.faint()),
            Status::Decided(Verdict::Solvable) => (Icon::CircleCheck, palette.good),
            Status::Decided(Verdict::Impossible) => (Icon::CircleX, palette.bad),
            Status::Decided(Verdict::Unknown) => (Icon::CircleQuestionMark, palette.caution),
            Status::Draft(draft) if draft.odd.is_empty() => (Icon::CircleDashed, palette.faint()),
            Status::Shape => (Icon::Dices, palette.accent),
            Status::Draft(_) => (Icon::CircleAlert, palette.caution),
        };
        Self {
            icon,
            colour,
            text: name_of(status),
        }
    }

    /// The words of [`Badge::of_level`].
    pub fn level_words(level: &Level, summary: Option<&Summary>) -> String {
        match summary {
            _ if level.error().is_some() => tr!("level-unreadable"),
            None => name_of(&Status::Searching),
            Some(summary) if summary.is_failing => tr!("level-failing"),
            Some(summary) => name_of(&summary.status),
        }
    }

    pub fn of_level(level: &Level, summary: Option<&Summary>, palette: &Palette) -> Self {
        if level.error().is_some() || summary.is_some_and(|summary| summary.is_failing) {
            return Self::alarm(Self::level_words(level, summary), palette);
        }
        Self::of(
            summary.map_or(&Status::Searching, |summary| &summary.status),
            palette,
        )
    }

    pub fn alarm(text: String, palette: &Palette) -> Self {
        Self {
            icon: Icon::TriangleAlert,
            colour: palette.bad,
            text,
        }
    }

    /// Once a game has left the board as drawn, the badge is about the game. With warnings off it
    /// gives nothing away.
    pub fn of_game(state: &State, palette: &Palette) -> Option<Self> {
        let own_game = state
            .session()
            .mode()
            .playback()
            .filter(|playback| playback.branch().is_some());
        let was_solvable = state.status() == Status::Decided(Verdict::Solvable);
        if was_solvable
            && own_game.is_some_and(|playback| playback.timeline().kind() == GameKind::DeadEnd)
        {
            return Some(Self {
                icon: Icon::CircleX,
                colour: palette.bad,
                text: tr!("status-lost"),
            });
        }
        let play = state
            .session()
            .mode()
            .play()
            .filter(|play| !play.is_at_origin())?;
        let (icon, colour, text) = if play.tiles_left() == 0 {
            (Icon::CircleCheck, palette.good, tr!("cleared"))
        } else if state.shows_lost_game() {
            (Icon::CircleX, palette.bad, tr!("status-lost"))
        } else {
            (Icon::Gamepad2, palette.faint(), tr!("status-playing"))
        };
        Some(Self { icon, colour, text })
    }

    pub fn show(self, ui: &mut Ui) {
        let Self { icon, colour, text } = self;
        let galley =
            ui.painter()
                .layout_no_wrap(text.clone(), theme::strong(theme::BODY_TEXT), colour);
        let size = vec2((galley.size().x + 46.0).max(MIN_WIDTH), CONTROL_HEIGHT);
        let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
        let fill = Palette::of(ui).tint(colour);
        ui.painter().rect(
            rect,
            size.y / 2.0,
            fill,
            (1.0, colour.gamma_multiply(0.6)),
            StrokeKind::Inside,
        );
        widgets::paint_icon(
            ui,
            Rect::from_min_size(rect.min + vec2(3.0, 0.0), Vec2::splat(size.y)),
            icon,
            colour,
        );
        ui.painter().galley(
            rect.left_center() + vec2(32.0, -galley.size().y / 2.0),
            galley,
            colour,
        );
        response.widget_info(|| {
            WidgetInfo::labeled(
                Role::Status,
                true,
                tr!("badge-name", status = text.as_str()),
            )
        });
        ui.accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));
    }
}
