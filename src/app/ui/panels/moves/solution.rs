//! The right-hand panel while stepping: the order, this step in words, and the list of moves.

use std::collections::BTreeSet;

use eframe::egui::accesskit::Live;
use eframe::egui::{Label, RichText, ScrollArea, Ui};
use lucide_icons::Icon;

use super::{answer, move_list, own_move};
use crate::app::state::{Action, GameKind, Playback, State, Step, Timeline};
use crate::app::ui::command::Command;
use crate::app::ui::controls::{command_buttons, widgets};
use crate::app::ui::language::{text, tr};
use crate::app::ui::paint::theme;
use crate::app::ui::paint::theme::Palette;
use crate::app::ui::panels::edit::{search, why_impossible};
use crate::app::ui::scene::Scene;
use crate::design::{Access, Route};
use crate::puzzle::{Board, Cell, Kind};
use crate::solver::{Answer, order_of};
use crate::wording::{Argument, message, partner_sentence, step_sentence};

/// A longer order is cut short on the screen. Copy gives all of it.
const MAX_SHOWN_MOVES: usize = 48;
const MAX_BLOCKERS_NAMED: usize = 4;
/// Up to this many characters, an order fits two lines of large type.
const MAX_LARGE_ORDER: usize = 32;
/// Two lines for each sentence. A fixed height keeps the list still as the words change.
const SENTENCE_HEIGHT: f32 = 38.0;

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    let session = scene.state.session();
    let Some(playback) = session.mode().playback().filter(|playback| {
        playback.timeline().kind() != GameKind::Undecided || playback.last_step() > 0
    }) else {
        return search::show(ui, scene);
    };
    let timeline = playback.timeline();
    if scene.state.screenshot().is_some() && playback.last_step() > 0 {
        command_buttons::button(ui, scene, Command::Compact, &tr!("compact-beside-game"));
        widgets::paragraph(ui, tr!("screenshot-next-one"));
    }
    let is_explained_above = scene.state.program_failure().is_some();
    if timeline.kind() == GameKind::DeadEnd
        && timeline.moves().is_empty()
        && !is_explained_above
        && !has_answer_field(scene)
    {
        return show_stuck_at_once(ui, scene, playback);
    }
    match playback.branch() {
        Some(branch) => own_move::show(ui, scene, timeline, branch),
        None if is_explained_above => {}
        None => show_outcome(ui, scene, timeline),
    }
    if has_answer_field(scene) {
        answer::show(ui, scene);
    }
    widgets::card(ui).show(ui, |ui| {
        ui.set_width(ui.available_width());
        with_fixed_height(ui, |ui| {
            ui.add(Label::new(step_in_words(scene.state, playback)).wrap());
        });
        with_fixed_height(ui, |ui| show_pair_status(ui, scene, playback));
    });
    ui.horizontal(|ui| {
        ui.label(
            RichText::new(tr!("moves"))
                .font(theme::strong(theme::SMALL_TEXT))
                .weak(),
        );
        widgets::from_right(ui, |ui| {
            command_buttons::button(ui, scene, Command::PlayFromHere, &tr!("play-from-here"));
        });
    });
    if let Some(step) = move_list::show(
        ui,
        timeline.moves(),
        scene.state.art().current(),
        playback.step(),
        true,
    ) {
        scene.queue(Action::Step(Step::To(step)));
    }
}

/// A tested program's answer is explained above, and needs none.
fn has_answer_field(scene: &Scene) -> bool {
    let session = scene.state.session();
    let has_claim = session.claim().is_some() && scene.state.program_failure().is_none();
    let is_asked_for = scene.ui_state.shows_answer_field || has_claim;
    is_asked_for && session.answer().is_some_and(Answer::is_alphabetical)
}

/// With no moves to list, the cause and the fixes have the panel.
fn show_stuck_at_once(ui: &mut Ui, scene: &mut Scene, playback: &Playback) {
    ScrollArea::vertical().show(ui, |ui| {
        why_impossible::show_cause(ui, scene);
        if scene.pair_status().is_some() {
            widgets::card(ui).show(ui, |ui| show_pair_status(ui, scene, playback));
        }
    });
}

/// What lies on a blocked pair's routes.
fn in_the_way(board: &Board, routes: &[Route]) -> Option<String> {
    let blockers = || {
        routes
            .iter()
            .flat_map(|route| &route.blockers)
            .map(|&pos| board[pos])
    };
    let kinds: BTreeSet<Kind> = blockers().filter_map(Cell::kind).collect();
    let wall = blockers()
        .any(|cell| cell == Cell::WALL)
        .then(|| message!("in-the-way-wall").into());
    let names: Vec<Argument> = kinds.into_iter().map(Argument::from).chain(wall).collect();
    (!names.is_empty()).then(|| {
        tr!(
            "in-the-way",
            blockers = Argument::list(names, MAX_BLOCKERS_NAMED)
        )
    })
}

fn with_fixed_height(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    ui.vertical(|ui| {
        ui.set_min_height(SENTENCE_HEIGHT);
        contents(ui);
    });
}

/// Only an order that is the one answer gets a headline.
fn show_outcome(ui: &mut Ui, scene: &mut Scene, timeline: &Timeline) {
    let moves = timeline.moves();
    if timeline.kind() == GameKind::Undecided {
        return search::show(ui, scene);
    }
    if timeline.kind() == GameKind::DeadEnd {
        let left = scene.state.document().census().places().len() - 2 * moves.len();
        widgets::heading(ui, tr!("cannot-be-cleared"));
        widgets::paragraph(ui, tr!("dead-end", moves = moves.len(), left = left));
        let area = ScrollArea::vertical()
            .id_salt("fixes")
            .max_height(ui.available_height() / 2.0);
        area.show(ui, |ui| why_impossible::show_fixes(ui, scene));
        return;
    }
    let is_the_answer = timeline.kind() == GameKind::Alphabetical;
    ui.horizontal(|ui| {
        let title = if is_the_answer {
            tr!("alphabetical-order")
        } else {
            tr!("one-solution", count = moves.len())
        };
        ui.label(
            RichText::new(title)
                .font(theme::strong(theme::SMALL_TEXT))
                .weak(),
        );
        widgets::from_right(ui, |ui| {
            command_buttons::control(ui, scene, Command::CopyOrder, |ui| {
                widgets::small_icon_button(ui, Icon::Copy, &Command::CopyOrder.name())
            });
        });
    });
    if is_the_answer {
        let shown = &moves[..moves.len().min(MAX_SHOWN_MOVES)];
        let mut order = order_of(shown).replace(' ', "  ");
        if shown.len() < moves.len() {
            order.push('…');
        }
        let size = if order.len() <= MAX_LARGE_ORDER {
            theme::DISPLAY_TEXT
        } else {
            theme::BODY_TEXT
        };
        ui.add(
            Label::new(RichText::new(order).font(theme::strong(size)))
                .wrap()
                .selectable(true),
        );
        widgets::paragraph(ui, tr!("alphabetical-order-text"));
    }
}

/// The next move or, where play is stuck, the cause.
pub fn step_in_words(state: &State, playback: &Playback) -> String {
    match (
        playback.next_move(),
        state.session().analysis().explanation(),
    ) {
        (Some(next), _) => text(&step_sentence(next, playback.opened())),
        (None, _) if playback.is_unfinished() => tr!("step-not-known"),
        (None, Some(why)) => [why.cause.headline(), why.cause.detail()]
            .map(|part| text(&part))
            .join("\n"),
        (None, None) if !playback.timeline().clears_board() => tr!("play-stuck"),
        (None, None) => tr!("step-cleared"),
    }
}

fn show_pair_status(ui: &mut Ui, scene: &mut Scene, playback: &Playback) {
    let palette = Palette::of(ui);
    if let Some(picked) = playback.picked() {
        let sentence = text(&partner_sentence(&picked.partners));
        let remark = widgets::remark(ui, Icon::CircleDot, palette.good, sentence);
        ui.accesskit_node_builder(remark.id, |node| node.set_live(Live::Polite));
        return;
    }
    let Some(pair_status) = scene.pair_status() else {
        let has_other_pair = playback
            .position()
            .board()
            .cells()
            .iter()
            .filter(|cell| cell.is_tile())
            .nth(2)
            .is_some();
        if has_other_pair && (playback.next_move().is_some() || playback.is_unfinished()) {
            widgets::paragraph(ui, tr!("own-move-how"));
        } else if !playback.timeline().clears_board() {
            widgets::paragraph(ui, tr!("pair-status-how"));
        }
        return;
    };
    let is_alphabetical = playback.timeline().kind() == GameKind::Alphabetical;
    let first = playback
        .next_move()
        .map(|next| next.kind)
        .filter(|_| is_alphabetical);
    let sentence = text(&pair_status.sentence(playback.step(), first));
    let remark = match &pair_status.access {
        Access::Open { .. } => widgets::remark(ui, Icon::CircleDot, palette.good, sentence),
        Access::Blocked { routes, .. } => {
            let blockers = in_the_way(playback.position().board(), routes).unwrap_or_default();
            widgets::remark(
                ui,
                Icon::Ban,
                palette.bad,
                format!("{sentence} {blockers}").trim_end(),
            )
        }
    };
    ui.accesskit_node_builder(remark.id, |node| node.set_live(Live::Polite));
}
