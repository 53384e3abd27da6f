//! What a row of the command table can say.

use eframe::egui::{Context, Key, KeyboardShortcut, Modifiers};
use lucide_icons::Icon;

use crate::app::state::{Action, Dialog, Edit, JobKind, Preferences, Setting, State, Tab};
use crate::app::ui::scene::Scene;
use crate::wording::Message;

type Condition = Box<dyn Fn(&State) -> bool + Send + Sync>;
type Run = Box<dyn Fn(&mut Scene) + Send + Sync>;

/// A command's name, icon and keys, when it is available, and what it does.
pub struct Spec {
    pub(super) name: Message,
    pub(super) tip: Option<Message>,
    pub icon: Icon,
    /// The first is the one that is shown.
    pub shortcuts: Vec<KeyboardShortcut>,
    /// Whether holding its key runs it again and again.
    pub repeats: bool,
    /// The only mode in which the command works, if there is one.
    pub tab: Option<Tab>,
    /// Where one of these fails, the command is not for this kind of document, and is absent.
    pub(super) fits: Vec<Condition>,
    /// Where one of these fails, the command is dimmed. Each has the key of its reason.
    pub(super) needs: Vec<(Condition, &'static str)>,
    /// Only a toggle has one.
    pub(super) check: Option<Condition>,
    /// In the order in which the row gives them.
    pub(super) steps: Vec<Run>,
}

/// `name` is the key of a message.
pub fn row(name: &'static str, icon: Icon) -> Spec {
    Spec {
        name: Message::new(name),
        tip: None,
        icon,
        shortcuts: Vec::new(),
        repeats: false,
        tab: None,
        fits: Vec::new(),
        needs: Vec::new(),
        check: None,
        steps: Vec::new(),
    }
}

impl Spec {
    pub(super) fn tip(mut self, tip: &'static str) -> Self {
        self.tip = Some(Message::new(tip));
        self
    }

    pub(super) fn key(mut self, modifiers: Modifiers, key: Key) -> Self {
        self.shortcuts.push(KeyboardShortcut::new(modifiers, key));
        self
    }

    pub(super) fn repeating(mut self) -> Self {
        self.repeats = true;
        self
    }

    pub(super) fn only(mut self, tab: Tab) -> Self {
        self.tab = Some(tab);
        self
    }

    pub(super) fn only_if(mut self, fits: fn(&State) -> bool) -> Self {
        self.fits.push(Box::new(fits));
        self
    }

    pub(super) fn when(
        mut self,
        holds: impl Fn(&State) -> bool + Send + Sync + 'static,
        why_not: &'static str,
    ) -> Self {
        self.needs.push((Box::new(holds), why_not));
        self
    }

    /// For a command that opens the system's file dialog.
    pub(super) fn with_path(self) -> Self {
        self.when(
            |state| !state.is_running(JobKind::ChoosePath),
            "waiting-for-dialog",
        )
    }

    pub(super) fn checked(
        mut self,
        is_on: impl Fn(&State) -> bool + Send + Sync + 'static,
    ) -> Self {
        self.check = Some(Box::new(is_on));
        self
    }

    /// For what is no action, such as a move of the camera or the focus.
    pub(super) fn runs(mut self, step: impl Fn(&mut Scene) + Send + Sync + 'static) -> Self {
        self.steps.push(Box::new(step));
        self
    }

    pub(super) fn queues(self, action: impl Fn(&State) -> Action + Send + Sync + 'static) -> Self {
        self.runs(move |scene| scene.queue(action(scene.state)))
    }

    pub(super) fn edits(self, edit: Edit) -> Self {
        self.queues(move |_| Action::Edit(edit.clone()))
    }

    pub(super) fn opens(self, dialog: fn() -> Dialog) -> Self {
        self.queues(move |_| Action::OpenDialog(dialog()))
    }

    pub(super) fn prefers(self, setting: fn(&Preferences) -> Setting) -> Self {
        self.queues(move |state| Action::Prefer(setting(state.preferences())))
    }
}

pub fn shortcut_text(ctx: &Context, shortcut: KeyboardShortcut) -> String {
    let key = match shortcut.logical_key {
        sign @ (Key::Plus | Key::Minus | Key::Equals | Key::Comma) => sign.symbol_or_name(),
        key => key.name(),
    };
    let modifiers = ctx.format_modifiers(shortcut.modifiers);
    if modifiers.is_empty() {
        key.to_owned()
    } else {
        format!("{modifiers}+{key}")
    }
}
