//! Pasting on X11, and the cut, copy and paste keys, in place of egui's own handling of them.
//!
//! egui waits only 10 ms for each part of a large picture, such as a shot of the whole screen. The
//! program that holds it is then left in the middle of its answer, and may never give another. So
//! egui is kept from asking, and a picture is pasted as empty text, which has it read patiently.

use std::time::{Duration, Instant};

use eframe::egui::{Event, Key};
use x11_clipboard::{Clipboard, Context};
use x11rb::connection::Connection as _;
use x11rb::protocol::Event as XEvent;
use x11rb::protocol::xproto::{Atom, AtomEnum, ConnectionExt as _};

/// The program that holds the clipboard may never answer.
const PATIENCE: Duration = Duration::from_secs(2);
const PATIENCE_FOR_PICTURE: Duration = Duration::from_secs(4);
const TEXT_TYPES: [&str; 6] = [
    "UTF8_STRING",
    "STRING",
    "TEXT",
    "text/plain",
    "text/plain;charset=utf-8",
    "text/plain;charset=UTF-8",
];

pub fn translate_keys(events: &mut [Event]) {
    for event in events {
        let Event::Key {
            key,
            pressed: true,
            modifiers,
            ..
        } = *event
        else {
            continue;
        };
        match (key, modifiers.command_only()) {
            (Key::Cut, _) | (Key::X, true) => *event = Event::Cut,
            (Key::Copy, _) | (Key::C, true) => *event = Event::Copy,
            (Key::Paste, _) | (Key::V, true) => *event = paste(),
            _ => {}
        }
    }
}

pub fn paste() -> Event {
    let read_text = || arboard::Clipboard::new().ok()?.get_text().ok();
    let text = (offers_text() != Some(false)).then(read_text).flatten();
    Event::Paste(text.unwrap_or_default().replace("\r\n", "\n"))
}

/// Only a type that is offered is asked for. `xclip` answers any other with what it has, and the
/// wait for the right answer would run its full length.
pub fn read_first_offered(types: &[&str]) -> Option<Vec<u8>> {
    let clipboard = Clipboard::new().ok()?;
    let context = &clipboard.getter;
    let wanted = first_among(context, types, &offered_types(context)?)?;
    let atoms = &context.atoms;
    let bytes = clipboard.load(
        atoms.clipboard,
        wanted,
        atoms.property,
        PATIENCE_FOR_PICTURE,
    );
    bytes.ok().filter(|bytes| !bytes.is_empty())
}

/// `None` if the clipboard does not say what it holds.
fn offers_text() -> Option<bool> {
    let context = Context::new(None).ok()?;
    let offered = offered_types(&context)?;
    Some(first_among(&context, &TEXT_TYPES, &offered).is_some())
}

fn first_among(context: &Context, types: &[&str], offered: &[Atom]) -> Option<Atom> {
    let mut atoms = types.iter().filter_map(|name| context.get_atom(name).ok());
    atoms.find(|atom| offered.contains(atom))
}

fn offered_types(context: &Context) -> Option<Vec<Atom>> {
    let Context {
        connection,
        window,
        atoms,
        ..
    } = context;
    let now = x11rb::CURRENT_TIME;
    let request =
        connection.convert_selection(*window, atoms.clipboard, atoms.targets, atoms.property, now);
    request.ok()?.check().ok()?;
    let start = Instant::now();
    while start.elapsed() < PATIENCE {
        match connection.poll_for_event().ok()? {
            Some(XEvent::SelectionNotify(_)) => {
                let types =
                    connection.get_property(true, *window, atoms.property, AtomEnum::ATOM, 0, 1024);
                return Some(types.ok()?.reply().ok()?.value32()?.collect());
            }
            Some(_) => {}
            None => std::thread::sleep(Duration::from_millis(1)),
        }
    }
    None
}
