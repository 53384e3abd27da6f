//! The syllable that an input method is still composing.
//!
//! A click takes the focus from the field before the input method has committed the syllable, which
//! would then be lost. So the click commits it.

use eframe::egui::{Context, Event, ImeEvent, Memory};

#[derive(Default)]
pub struct Composition {
    pending: String,
    /// What a click has committed, which the input method may go on to commit as well.
    committed: Option<String>,
}

impl Composition {
    /// The events that stand for this one.
    pub fn translate(&mut self, ctx: &Context, event: Event) -> Vec<Event> {
        match &event {
            Event::Ime(ImeEvent::Preedit { text, .. }) => {
                self.pending.clone_from(text);
                self.committed.take_if(|_| !text.is_empty());
            }
            Event::Ime(ImeEvent::Commit(text)) => {
                self.pending.clear();
                if self.committed.take().as_ref() == Some(text) {
                    return Vec::new();
                }
            }
            Event::PointerButton { pressed: true, .. } if !self.pending.is_empty() => {
                let syllable = std::mem::take(&mut self.pending);
                self.committed = Some(syllable.clone());
                ctx.memory_mut(Memory::interrupt_ime);
                return vec![Event::Ime(ImeEvent::Commit(syllable)), event];
            }
            _ => {}
        }
        vec![event]
    }
}
