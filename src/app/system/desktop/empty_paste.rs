//! Notices a paste that brought nothing, and turns it into a paste of empty text.
//!
//! egui sends no event for such a paste. Of Ctrl+V it swallows the press, which leaves the release
//! as the only sign. A paste from the menu is known to be empty when its answer does not come.

use eframe::egui::{Event, Key};

/// eframe reads the clipboard at the end of the frame after the request, for the frame after that.
const FRAMES_TO_ANSWER: u8 = 3;

#[derive(Default)]
pub struct EmptyPaste {
    /// Whether Ctrl has been down since the last key or composed text.
    has_seen_ctrl: bool,
    /// Whether a press of V or a paste has come since V was last released.
    has_seen_press: bool,
    frames_left: u8,
}

impl EmptyPaste {
    pub fn expect_answer(&mut self) {
        self.frames_left = FRAMES_TO_ANSWER;
    }

    pub fn is_waiting(&self) -> bool {
        self.frames_left > 0
    }

    /// Takes the events of each frame.
    pub fn filter(&mut self, events: &mut Vec<Event>) {
        let mut is_empty = false;
        for event in events.iter() {
            is_empty |= self.ends_empty_shortcut(event);
        }
        is_empty |= self.frames_left == 1;
        self.frames_left = self.frames_left.saturating_sub(1);
        if is_empty {
            events.push(Event::Paste(String::new()));
        }
    }

    fn ends_empty_shortcut(&mut self, event: &Event) -> bool {
        match *event {
            Event::Paste(_) | Event::PasteImage(_) => {
                // No release follows a paste from the menu.
                self.has_seen_press = !self.is_waiting();
                self.frames_left = 0;
            }
            Event::ModifiersChanged(modifiers) => self.has_seen_ctrl |= modifiers.command,
            Event::WindowFocused(false) => *self = Self::default(),
            Event::Key {
                key: Key::V,
                pressed: true,
                ..
            } => self.has_seen_press = true,
            Event::Key {
                key: Key::V,
                modifiers,
                ..
            } => {
                let was_swallowed = self.has_seen_ctrl && !self.has_seen_press;
                self.has_seen_ctrl = modifiers.command;
                self.has_seen_press = false;
                return was_swallowed;
            }
            // An input method may swallow the press of a plain V too.
            Event::Key {
                modifiers,
                pressed: true,
                ..
            } => self.has_seen_ctrl = modifiers.command,
            Event::Ime(_) => self.has_seen_ctrl = false,
            _ => {}
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use eframe::egui::{ImeEvent, Modifiers};

    use super::*;

    const CTRL_DOWN: Event = Event::ModifiersChanged(Modifiers::COMMAND);
    const CTRL_UP: Event = Event::ModifiersChanged(Modifiers::NONE);

    fn v(pressed: bool, modifiers: Modifiers) -> Event {
        Event::Key {
            key: Key::V,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers,
        }
    }

    /// With each event in a frame of its own.
    fn empty_pastes(watcher: &mut EmptyPaste, events: &[Event]) -> usize {
        let added = events.iter().filter(|&event| {
            let mut frame = vec![event.clone()];
            watcher.filter(&mut frame);
            frame[1..] == [Event::Paste(String::new())]
        });
        added.count()
    }

    #[test]
    fn a_shortcut_that_brings_nothing_is_an_empty_paste() {
        let count = |events: &[Event]| empty_pastes(&mut EmptyPaste::default(), events);
        let release = || v(false, Modifiers::COMMAND);
        let [press, late_release] =
            [true, false].map(|pressed| move || v(pressed, Modifiers::NONE));
        let text = || Event::Paste("AA".to_owned());
        assert_eq!(count(&[CTRL_DOWN, release(), release(), CTRL_UP]), 2);
        assert_eq!(count(&[CTRL_DOWN, CTRL_UP, late_release()]), 1);
        assert_eq!(count(&[CTRL_DOWN, text(), release(), text(), release()]), 0);
        assert_eq!(count(&[CTRL_DOWN, text(), CTRL_UP, late_release()]), 0);
        assert_eq!(count(&[CTRL_DOWN, CTRL_UP, press(), late_release()]), 0);
        assert_eq!(count(&[press(), CTRL_DOWN, release()]), 0);
        let composed = Event::Ime(ImeEvent::Commit("ㅍ".to_owned()));
        assert_eq!(count(&[CTRL_DOWN, CTRL_UP, composed, late_release()]), 0);
        let left = Event::WindowFocused(false);
        assert_eq!(count(&[CTRL_DOWN, left, late_release()]), 0);
    }

    #[test]
    fn a_request_that_is_not_answered_is_an_empty_paste() {
        for (answer, expected) in [(Event::Paste("AA".to_owned()), 0), (CTRL_UP, 1)] {
            let mut watcher = EmptyPaste::default();
            watcher.expect_answer();
            let frames = [CTRL_UP, answer, CTRL_UP, CTRL_UP];
            assert_eq!(empty_pastes(&mut watcher, &frames), expected);
            assert!(!watcher.is_waiting());
        }
    }
}
