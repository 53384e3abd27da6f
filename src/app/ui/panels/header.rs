//! The modes, the title, the verdict and the Solve button.

use eframe::egui::{Align, Button, Layout, Rect, RichText, Ui, UiBuilder, Vec2, vec2};

use crate::app::state::{Action, Tab};
use crate::app::ui::command::Command;
use crate::app::ui::controls::badge::Badge;
use crate::app::ui::controls::widgets::Segment;
use crate::app::ui::controls::{command_buttons, widgets};
use crate::app::ui::language::{language, tr};
use crate::app::ui::paint::theme::{self, CONTROL_HEIGHT, Palette};
use crate::app::ui::scene::Scene;
use crate::app::wording::document_title;

const TAB_WIDTH: f32 = 74.0;

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    ui.horizontal(|ui| {
        let middle = ui.max_rect().center();
        show_tabs(ui, scene);
        ui.add_space(6.0);
        for command in [Command::Undo, Command::Redo] {
            command_buttons::icon_button(ui, scene, command, Vec2::splat(CONTROL_HEIGHT), None);
        }
        let left = ui.cursor().left();
        let right = widgets::from_right(ui, |ui| {
            let is_playing = scene.state.session().tab() == Tab::Play;
            let (command, verb) = if scene.state.document().is_shape() && is_playing {
                (Command::Restart, tr!("play-another-deal"))
            } else if scene.state.document().is_shape() {
                (Command::DealIntoShape, tr!("deal-shape-short"))
            } else if scene
                .state
                .session()
                .mode()
                .play()
                .is_some_and(|play| !play.is_at_origin())
            {
                (Command::Solve, tr!("solve-from-here"))
            } else {
                (Command::Solve, tr!("solve"))
            };
            command_buttons::control(ui, scene, command, |ui| widgets::primary_button(ui, &verb));
            ui.add_space(2.0);
            let status = scene.shown_status(ui);
            let palette = Palette::of(ui);
            let error = scene.state.document().level().error();
            error
                .map(|_| Badge::alarm(tr!("level-unreadable"), palette))
                .or_else(|| Badge::of_game(scene.state, palette))
                .unwrap_or_else(|| Badge::of(&status, palette))
                .show(ui);
            ui.cursor().right()
        });
        let width = 2.0 * (middle.x - left).min(right - middle.x) - 12.0;
        show_title(
            ui,
            scene,
            Rect::from_center_size(middle, vec2(width.max(0.0), CONTROL_HEIGHT)),
        );
    });
}

fn show_tabs(ui: &mut Ui, scene: &mut Scene) {
    let tabs = [
        (Tab::Edit, Command::EditMode, tr!("tab-edit")),
        (Tab::Solution, Command::SolutionMode, tr!("tab-solution")),
        (Tab::Play, Command::PlayMode, tr!("tab-play")),
    ];
    let tabs = tabs.map(|(tab, command, text)| Segment::new(tab, text, command.name()));
    let mut tab = scene.state.session().tab();
    if widgets::segments(ui, TAB_WIDTH * tabs.len() as f32, &mut tab, &tabs) {
        scene.queue(Action::Show(tab));
    }
}

fn show_title(ui: &mut Ui, scene: &mut Scene, rect: Rect) {
    let mut room = ui.new_child(
        UiBuilder::new()
            .max_rect(rect)
            .layout(Layout::top_down(Align::Center)),
    );
    let title = document_title(scene.state.document()).text(language());
    let title = RichText::new(title).font(theme::strong(theme::HEADING_TEXT - 1.0));
    command_buttons::control(&mut room, scene, Command::Details, |ui| {
        ui.add(Button::new(title).frame_when_inactive(false).truncate())
    });
}
