//! Gives a kind another label, or swaps two.

use eframe::egui::{TextEdit, Ui};

use super::form::{Form, confirm, start_here};
use crate::app::state::{Action, Edit, State};
use crate::app::ui::controls::widgets;
use crate::app::ui::language::tr;
use crate::app::ui::scene::Scene;
use crate::puzzle::{Census, Kind};

pub struct RenameForm {
    from: String,
    to: String,
    /// Of the selection, if there is one.
    census: Census,
}

/// What the two fields come to.
enum Plan {
    NotOnBoard(Kind),
    NeedsLabel,
    Relabel(Kind, Kind),
}

impl RenameForm {
    pub fn new(state: &State) -> Self {
        let document = state.document();
        let editor = state.session().editor();
        let census = match editor.selection() {
            Some(area) => Census::of(&area.copy_from(document.board())),
            None => Census::of(document.board()),
        };
        let used = [editor.kind()]
            .into_iter()
            .chain(Kind::all())
            .find(|&kind| census.count(kind) > 0);
        let from = document
            .board()
            .kind_at(editor.cursor())
            .or(used)
            .unwrap_or_default();
        Self {
            from: from.to_string(),
            to: String::new(),
            census,
        }
    }

    fn plan(&self) -> Plan {
        match (
            Kind::from_label(self.from.trim()),
            Kind::from_label(self.to.trim()),
        ) {
            (Some(from), _) if self.census.count(from) == 0 => Plan::NotOnBoard(from),
            (Some(from), Some(to)) if from != to => Plan::Relabel(from, to),
            _ => Plan::NeedsLabel,
        }
    }
}

impl Form for RenameForm {
    fn title(&self, _: &State) -> String {
        tr!("rename-title")
    }

    fn body(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let mut label_field = |name: &str, text: &mut String| {
            widgets::field(ui, name, |ui| {
                widgets::text_field(ui, name, TextEdit::singleline(text).char_limit(2))
            })
        };
        label_field(&tr!("rename-from"), &mut self.from);
        start_here(&label_field(&tr!("rename-to"), &mut self.to));
        let is_selection = scene.state.session().editor().selection().is_some();
        let effect = match self.plan() {
            Plan::NotOnBoard(kind) if is_selection => tr!("rename-not-in-selection", kind = kind),
            Plan::NotOnBoard(kind) => tr!("rename-not-on-board", kind = kind),
            Plan::NeedsLabel => tr!("rename-needs-label"),
            Plan::Relabel(from, to) if self.census.count(to) == 0 => {
                tr!("rename-effect", from = from, to = to)
            }
            Plan::Relabel(from, to) => tr!("rename-swap", from = from, to = to),
        };
        widgets::paragraph(ui, effect);
        if is_selection {
            widgets::paragraph(ui, tr!("deal-within-selection"));
        }
    }

    fn buttons(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let plan = self.plan();
        if confirm(ui, &tr!("apply"), matches!(plan, Plan::Relabel(..)))
            && let Plan::Relabel(from, to) = plan
        {
            scene.queue(Action::Edit(Edit::Relabel(from, to)));
        }
    }
}
