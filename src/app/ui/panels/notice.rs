//! Messages that float over the canvas and stop nothing.

use std::time::{Duration, Instant};

use eframe::egui::accesskit::Live;
use eframe::egui::{Align2, Area, Context, Frame, Id, Label, Order, Rect, TextStyle, Ui, vec2};
use lucide_icons::Icon;

use crate::app::state::{Action, FileAction, FileChange, Lifetime, Notice};
use crate::app::ui::controls::widgets;
use crate::app::ui::language::{sentence, tr};
use crate::app::ui::paint::theme::Palette;
use crate::app::ui::scene::Scene;
use crate::app::wording::notice_lines;

/// Long enough to read a few words.
const MOMENT: Duration = Duration::from_secs(3);
const MIN_WIDTH: f32 = 120.0;
/// What the text gives up for a button beside it.
const BUTTON_ROOM: f32 = 100.0;

/// Stacks the notices up from the bottom of the canvas, the oldest lowest.
pub fn show(ctx: &Context, scene: &mut Scene, canvas: Rect) {
    expire(ctx, scene);
    let width = (canvas.width() - 120.0).clamp(MIN_WIDTH, 520.0);
    let mut foot = canvas.center_bottom() - vec2(0.0, 14.0);
    for notice in scene.state.notices() {
        let lines: Vec<String> = notice_lines(notice).iter().map(sentence).collect();
        let text = lines.join("\n");
        let area = Area::new(Id::unique(("notice", &text)))
            .order(Order::Middle)
            .pivot(Align2::CENTER_BOTTOM)
            .fixed_pos(foot)
            .default_width(width + 100.0);
        let shown = area.show(ctx, |ui| {
            let frame = Frame::popup(ui.style()).inner_margin(vec2(12.0, 8.0));
            frame.show(ui, |ui| {
                ui.horizontal(|ui| show_one(ui, scene, notice, text, width))
            });
        });
        foot.y -= shown.response.rect.height() + 8.0;
    }
}

/// Dismisses a confirmation that has had its moment.
fn expire(ctx: &Context, scene: &mut Scene) {
    let passing = scene
        .state
        .notices()
        .iter()
        .find(|notice| notice.lifetime() == Lifetime::Moment);
    let shown = &mut scene.ui_state.passing_notice;
    if shown.as_ref().map(|(notice, _)| notice) != passing {
        *shown = passing.map(|notice| (notice.clone(), Instant::now()));
    }
    if let Some((notice, since)) = shown.clone() {
        match MOMENT.checked_sub(since.elapsed()) {
            Some(left) => ctx.request_repaint_after(left),
            None => scene.queue(Action::Dismiss(notice)),
        }
    }
}

fn is_warning(notice: &Notice) -> bool {
    !matches!(
        notice,
        Notice::Copied { .. }
            | Notice::CellsCopied(_)
            | Notice::Read(_)
            | Notice::BoardGrew(_)
            | Notice::Exported(_, None)
            | Notice::PictureCopied(None)
            | Notice::OnDisk(_, FileChange::Reloaded)
            | Notice::Recovered
    )
}

fn show_one(ui: &mut Ui, scene: &mut Scene, notice: &Notice, text: String, width: f32) {
    let palette = Palette::of(ui);
    if is_warning(notice) {
        widgets::decoration(ui, Icon::CircleAlert, palette.caution);
    } else {
        widgets::decoration(ui, Icon::Info, palette.accent);
    }
    let offers_reload = matches!(
        notice,
        Notice::OnDisk(_, FileChange::MeetsEdits | FileChange::PartlyRead)
    );
    let button_room = if offers_reload { BUTTON_ROOM } else { 0.0 };
    let galley = ui.painter().layout(
        text,
        TextStyle::Body.resolve(ui.style()),
        palette.text(),
        (width - button_room).max(MIN_WIDTH),
    );
    let label = ui.add(Label::new(galley));
    ui.accesskit_node_builder(label.id, |node| node.set_live(Live::Polite));
    if offers_reload && widgets::primary_button(ui, &tr!("reload")).clicked() {
        scene.queue(Action::File(FileAction::Reload));
    }
    if notice.lifetime() != Lifetime::Moment
        && widgets::small_icon_button(ui, Icon::X, &tr!("dismiss")).clicked()
    {
        scene.queue(Action::Dismiss(notice.clone()));
    }
}
