//! What a screen reader is told that no one control says.

use eframe::egui::accesskit::Live;
use eframe::egui::{Context, Id, Role, accesskit_root_id};

use super::language::tr;
use super::panels::step_in_words;
use crate::app::state::State;

pub fn name_window(ctx: &Context, title: &str) {
    ctx.accesskit_node_builder(accesskit_root_id(), |node| node.set_label(title));
}

/// It is said whether or not the side panel shows it.
pub fn announce_step(ctx: &Context, state: &State) {
    let playback = state.session().mode().playback();
    let Some(playback) = playback.filter(|_| ctx.has_accesskit_node(accesskit_root_id())) else {
        return;
    };
    let mut sentence = step_in_words(state, playback);
    if playback.next_move().is_some() {
        sentence = tr!(
            "step-announcement",
            number = playback.step() + 1,
            count = playback.last_step(),
            sentence = sentence
        );
    }
    ctx.accesskit_node_builder(Id::unique("step announcement"), |node| {
        node.set_role(Role::Status);
        node.set_label(sentence);
        node.set_live(Live::Polite);
    });
}
