//! The right-hand panel while playing.

use eframe::egui::accesskit::Live;
use eframe::egui::{Response, ScrollArea, Ui, Vec2, vec2};
use lucide_icons::Icon;

use super::{move_list, play_test};
use crate::app::state::{JobKind, Play, State};
use crate::app::ui::canvas::draw_losing_move;
use crate::app::ui::command::Command;
use crate::app::ui::controls::{command_buttons, widgets};
use crate::app::ui::language::{sentence, text, tr};
use crate::app::ui::paint::painter::BoardPainter;
use crate::app::ui::paint::theme::{self, Palette};
use crate::app::ui::scene::Scene;
use crate::art::TileSet;
use crate::design::LosingMove;
use crate::wording::Worded as _;

/// Two lines. A fixed height keeps the buttons under the pointer as the words change.
const COMMENTARY_HEIGHT: f32 = 40.0;
/// Leaves room for the buttons under it in the smallest window.
const PICTURE_HEIGHT: f32 = 150.0;

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    let Some(play) = scene.state.session().mode().play() else {
        return;
    };
    let made = play.made();
    ui.add_space(4.0);
    widgets::heading(ui, tr!("tiles-left", count = play.tiles_left()));
    ui.vertical(|ui| {
        ui.set_min_height(COMMENTARY_HEIGHT);
        let remark = show_commentary(ui, scene.state, play);
        ui.accesskit_node_builder(remark.id, |node| node.set_live(Live::Polite));
    });
    if scene.state.document().is_set() {
        play_test::show(ui, scene, play);
    }
    if scene.state.shows_lost_game() {
        return show_ways_out(ui, scene, play);
    }
    ui.horizontal(|ui| {
        command_buttons::button(ui, scene, Command::Hint, &tr!("hint"));
        command_buttons::button(ui, scene, Command::Restart, &tr!("restart"));
    });
    command_buttons::checkbox(
        ui,
        scene,
        Command::WarnOfLostGames,
        &tr!("warn-of-lost-games-long"),
    );
    if !made.is_empty() {
        widgets::section(ui, &tr!("your-moves"));
        move_list::show(ui, made, scene.state.art().current(), made.len() - 1, false);
    }
}

fn show_ways_out(ui: &mut Ui, scene: &mut Scene, play: &Play) {
    ScrollArea::vertical().show(ui, |ui| {
        if let Some(losing_move) = play.losing_move() {
            show_losing_move(ui, losing_move, scene.state.art().current());
            command_buttons::button(
                ui,
                scene,
                Command::TakeBackLosingMove,
                &tr!("take-back-to", number = losing_move.step + 1),
            );
        }
        ui.horizontal_wrapped(|ui| {
            command_buttons::button(ui, scene, Command::ReshuffleGame, &tr!("reshuffle-game"));
            command_buttons::button(ui, scene, Command::Restart, &tr!("restart"));
        });
        command_buttons::checkbox(
            ui,
            scene,
            Command::WarnOfLostGames,
            &tr!("warn-of-lost-games-long"),
        );
    });
}

fn show_losing_move(ui: &mut Ui, losing_move: &LosingMove, art: Option<&TileSet>) {
    let palette = Palette::of(ui);
    let board = losing_move.before.board();
    // The margin is for paths through the outside lane.
    let cells = vec2(board.cols() as f32, board.rows() as f32) + Vec2::splat(1.4);
    let cell = (vec2(ui.available_width(), PICTURE_HEIGHT) / cells)
        .min_elem()
        .min(30.0);
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), cell * cells.y));
    ui.painter()
        .rect_filled(rect, theme::RADIUS, theme::to_egui(palette.scheme.board));
    draw_losing_move(
        &BoardPainter::for_thumbnail(ui, rect.shrink(0.7 * cell), board).with_art(art),
        losing_move,
    );
    widgets::remark(
        ui,
        Icon::CircleX,
        palette.bad,
        text(&losing_move.what_lost()),
    );
    widgets::remark(
        ui,
        Icon::CircleCheck,
        palette.good,
        text(&losing_move.what_wins()),
    );
}

fn show_commentary(ui: &mut Ui, state: &State, play: &Play) -> Response {
    let palette = Palette::of(ui);
    let made = play.made().len();
    let (icon, colour, words) = if let Some((_, refusal)) = play.refusal() {
        (Icon::Ban, palette.bad, sentence(&refusal.reason.message()))
    } else if play.tiles_left() == 0 {
        (
            Icon::PartyPopper,
            palette.good,
            tr!("play-won", count = made),
        )
    } else if let Some(hint) = play.hint() {
        let [from, to] = hint.pair();
        (
            Icon::Lightbulb,
            palette.good,
            tr!("play-hint", kind = hint.kind, from = from, to = to),
        )
    } else if play.is_stuck() {
        (Icon::CircleX, palette.bad, tr!("play-stuck"))
    } else if state.shows_lost_game() {
        (Icon::TriangleAlert, palette.caution, tr!("play-lost"))
    } else if let Some(losing_move) = play
        .losing_move()
        .filter(|losing_move| losing_move.step == made)
    {
        (
            Icon::Lightbulb,
            palette.good,
            text(&losing_move.what_wins()),
        )
    } else if play.wants_hint() && !state.is_running(JobKind::PlayCheck) {
        (Icon::Hourglass, palette.faint(), tr!("play-no-hint"))
    } else if play.wants_hint() {
        (Icon::Hourglass, palette.faint(), tr!("play-seeking-hint"))
    } else {
        (Icon::Info, palette.faint(), tr!("play-how"))
    };
    widgets::remark(ui, icon, colour, words)
}
