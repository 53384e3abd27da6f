//! Ends the syllable that an X11 input method is composing, before a click can lose it.
//!
//! Such an input method may keep the syllable in a window of its own, so that the field never hears
//! of it, and winit has no call that ends it. Any key that is no letter does. So a click in the
//! middle of typing first sends the window a key that means nothing, and waits for the syllable.

use eframe::egui::{Context, Event, ImeEvent, RawInput};
use winit::raw_window_handle::{HasWindowHandle as _, RawWindowHandle};
use winit::window::Window;
use x11rb::connection::Connection as _;
use x11rb::protocol::xproto::{self, EventMask, KEY_PRESS_EVENT, KEY_RELEASE_EVENT, KeyPressEvent};
use x11rb::rust_connection::RustConnection;

/// The lowest code, which no keyboard has.
const BLANK_KEY: u8 = 8;
/// An input method that was composing nothing never answers.
const SECONDS_TO_WAIT: f64 = 0.1;

pub struct Xim {
    connection: RustConnection,
    window: u32,
    click: HeldClick,
}

impl Xim {
    /// `None` unless the window is on X11 and the user has an input method.
    pub fn of(window: &Window) -> Option<Self> {
        let RawWindowHandle::Xlib(handle) = window.window_handle().ok()?.as_raw() else {
            return None;
        };
        let modifiers = std::env::var("XMODIFIERS").ok()?;
        if matches!(modifiers.split_once("@im=")?, (_, "none")) {
            return None;
        }
        Some(Self {
            connection: x11rb::connect(None).ok()?.0,
            window: handle.window as u32,
            click: HeldClick::default(),
        })
    }

    pub fn filter(&mut self, ctx: &Context, input: &mut RawInput) {
        let now = input.time.unwrap_or_default();
        if ctx.text_edit_focused() && self.click.begin(&input.events, now) {
            // Without the key, the click still goes through when the wait is over.
            _ = self.send_blank_key();
        }
        self.click.hold(&mut input.events, now);
        if self.click.until.is_some() {
            ctx.request_repaint();
        }
    }

    fn send_blank_key(&self) -> Result<(), x11rb::errors::ConnectionError> {
        for response_type in [KEY_PRESS_EVENT, KEY_RELEASE_EVENT] {
            let key = KeyPressEvent {
                response_type,
                detail: BLANK_KEY,
                event: self.window,
                same_screen: true,
                ..KeyPressEvent::default()
            };
            xproto::send_event(
                &self.connection,
                false,
                self.window,
                EventMask::NO_EVENT,
                key,
            )?;
        }
        self.connection.flush()
    }
}

/// A click, and whatever follows it, that waits for the input method.
#[derive(Default)]
struct HeldClick {
    events: Vec<Event>,
    until: Option<f64>,
}

impl HeldClick {
    /// Says whether these events start a wait.
    fn begin(&mut self, events: &[Event], now: f64) -> bool {
        let is_press = |event: &Event| matches!(event, Event::PointerButton { pressed: true, .. });
        let begins = self.until.is_none() && events.iter().any(is_press);
        if begins {
            self.until = Some(now + SECONDS_TO_WAIT);
        }
        begins
    }

    /// Lets the input method's events pass the others, until it has committed or the time is up.
    fn hold(&mut self, events: &mut Vec<Event>, now: f64) {
        let Some(until) = self.until else {
            return;
        };
        self.events
            .extend(events.extract_if(.., |event| !matches!(event, Event::Ime(_))));
        let is_commit = |event: &Event| matches!(event, Event::Ime(ImeEvent::Commit(_)));
        if events.iter().any(is_commit) {
            // In the same frame, the click would take the focus before the field read the syllable.
            self.until = Some(now);
        } else if now >= until {
            self.until = None;
            events.append(&mut self.events);
        }
    }
}

#[cfg(test)]
mod tests {
    use eframe::egui::{Modifiers, PointerButton, Pos2};

    use super::*;

    fn button(pressed: bool) -> Event {
        Event::PointerButton {
            pos: Pos2::ZERO,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        }
    }

    fn frame(click: &mut HeldClick, mut events: Vec<Event>, now: f64) -> Vec<Event> {
        click.begin(&events, now);
        click.hold(&mut events, now);
        events
    }

    #[test]
    fn a_click_comes_a_frame_after_the_syllable_that_it_ends() {
        let click = &mut HeldClick::default();
        let syllable = Event::Ime(ImeEvent::Commit("글".to_owned()));
        assert_eq!(frame(click, vec![button(true), button(false)], 0.0), []);
        assert_eq!(frame(click, vec![syllable.clone()], 0.02), [syllable]);
        assert_eq!(frame(click, vec![], 0.03), [button(true), button(false)]);
    }

    #[test]
    fn a_click_goes_through_when_nothing_was_being_composed() {
        let click = &mut HeldClick::default();
        assert_eq!(frame(click, vec![button(true)], 0.0), []);
        assert_eq!(frame(click, vec![], SECONDS_TO_WAIT), [button(true)]);
        assert_eq!(frame(click, vec![button(false)], 0.2), [button(false)]);
    }
}
