//! The right-hand panel while stepping: the order and the list of moves.

use std::sync::Arc;

use eframe::egui::{Label, RichText, Ui};

use super::{move_list, plot, search};
use crate::app::state::{Action, Step, Story, Timeline};
use crate::app::ui::command::Command;
use crate::app::ui::language::tr;
use crate::app::ui::scene::Scene;
use crate::app::ui::{controls, theme, widgets};
use crate::puzzle::Move;
use crate::solver::order_of;

/// A longer order is cut short on the screen. Copy gives all of it.
const MAX_SHOWN_MOVES: usize = 48;
/// Up to this many characters, an order fits two lines of large type.
const MAX_LARGE_ORDER: usize = 32;

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    let session = scene.state.session();
    let Some(playback) = session.mode().playback() else {
        return search::show(ui, scene);
    };
    let timeline = playback.timeline();
    show_outcome(ui, scene, timeline);
    // The counts are of the solver's own solution, and not of one that carries on from a game.
    if session
        .timeline()
        .is_some_and(|own| Arc::ptr_eq(own, timeline))
        && let Some(step) = plot::show(ui, session.analysis().open_counts(), Some(playback.step()))
    {
        scene.queue(Action::Step(Step::To(step)));
    }
    if !timeline.moves().is_empty() {
        widgets::section(ui, &tr!("moves"));
    }
    if let Some(step) = move_list::show(ui, timeline.moves(), playback.step(), true) {
        scene.queue(Action::Step(Step::To(step)));
    }
}

fn show_outcome(ui: &mut Ui, scene: &mut Scene, timeline: &Timeline) {
    let moves = timeline.moves();
    match timeline.story() {
        Story::FirstOrder => show_order(ui, scene, &tr!("first-order"), moves),
        Story::Solution => show_order(ui, scene, &tr!("order"), moves),
        Story::DeadEnd => {
            let left = scene.state.document().census().places().len() - 2 * moves.len();
            widgets::heading(ui, tr!("cannot-be-cleared"));
            widgets::paragraph(ui, tr!("dead-end", moves = moves.len(), left = left));
        }
        Story::Undecided => search::show(ui, scene),
    }
}

fn show_order(ui: &mut Ui, scene: &mut Scene, title: &str, moves: &[Move]) {
    ui.horizontal(|ui| {
        ui.label(
            RichText::new(title)
                .font(theme::strong(theme::SMALL_TEXT))
                .weak(),
        );
        widgets::from_right(ui, |ui| {
            controls::button(ui, scene, Command::CopyOrder, &tr!("copy"));
        });
    });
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
}
