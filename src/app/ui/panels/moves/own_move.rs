//! What came of a move that the user made in Solution, and the way back.

use eframe::egui::Ui;
use eframe::egui::accesskit::Live;
use lucide_icons::Icon;

use crate::app::state::{Branch, GameKind, JobKind, Timeline};
use crate::app::ui::command::Command;
use crate::app::ui::controls::{command_buttons, widgets};
use crate::app::ui::language::tr;
use crate::app::ui::paint::theme::Palette;
use crate::app::ui::scene::Scene;

pub fn show(ui: &mut Ui, scene: &mut Scene, game: &Timeline, branch: &Branch) {
    let palette = Palette::of(ui);
    let is_searching = scene.state.is_running(JobKind::SolveOn);
    let is_stuck = game.kind() == GameKind::DeadEnd;
    let number = branch.step + 1;
    let (icon, colour, outcome) = if game.clears_board() {
        (Icon::CircleCheck, palette.good, tr!("own-move-wins"))
    } else if is_searching {
        (Icon::Hourglass, palette.faint(), tr!("own-move-searching"))
    } else if !is_stuck {
        (
            Icon::CircleQuestionMark,
            palette.caution,
            tr!("own-move-undecided"),
        )
    } else if branch.left.clears_board() && !branch.has_more_moves {
        (
            Icon::CircleX,
            palette.bad,
            tr!("own-move-loses", number = number),
        )
    } else {
        (Icon::CircleX, palette.bad, tr!("own-move-lost"))
    };
    widgets::heading(ui, tr!("own-game"));
    let remark = widgets::remark(ui, icon, colour, outcome);
    ui.accesskit_node_builder(remark.id, |node| node.set_live(Live::Polite));
    if is_stuck {
        let moves = game.moves().len();
        let left = game.tiles_at_start() - 2 * moves;
        widgets::paragraph(ui, tr!("dead-end", moves = moves, left = left));
    }
    let way_back = if branch.left.clears_board() {
        tr!("back-to-solution")
    } else {
        tr!("take-back-to", number = number)
    };
    ui.horizontal_wrapped(|ui| {
        command_buttons::button(ui, scene, Command::Undo, &way_back);
        if is_searching {
            command_buttons::button(ui, scene, Command::StopSearch, &tr!("stop"));
        } else if game.clears_board() {
            command_buttons::button(ui, scene, Command::CopyOrder, &tr!("copy"));
        }
    });
}
