//! Keyboards, touchpads, input methods, screen readers and file dialogs, as real desktops have them.

use eframe::egui::accesskit::Live;
use eframe::egui::{ImeEvent, MouseWheelSource, MouseWheelUnit, TouchPhase, vec2};
use egui_kittest::kittest::NodeT as _;

use super::*;
use crate::app::state::{Dialog, Intent, PathOffer, Purpose, Tool};

/// A key with this sign on it, where an American keyboard has `place`.
fn press(driver: &mut Driver, key: Key, place: Key, modifiers: Modifiers, text: &str) {
    let event = |pressed| Event::Key {
        key,
        physical_key: Some(place),
        pressed,
        repeat: false,
        modifiers,
    };
    let events = [event(true), Event::Text(text.to_owned()), event(false)];
    driver.harness.input_mut().events.extend(events);
    driver.settle();
}

fn tool(driver: &Driver) -> Tool {
    driver.state().session().editor().tool()
}

#[test]
fn azerty_chooses_tools_with_shift_and_without() {
    let mut driver = Driver::with("..");
    press(&mut driver, Key::Quote, Key::Num4, Modifiers::NONE, "'");
    assert_eq!(tool(&driver), Tool::Erase);
    press(&mut driver, Key::Minus, Key::Num6, Modifiers::NONE, "-");
    assert_eq!(tool(&driver), Tool::Select);
    press(&mut driver, Key::Num4, Key::Num4, Modifiers::SHIFT, "4");
    assert_eq!(tool(&driver), Tool::Erase);
    press(&mut driver, Key::Num3, Key::Num3, Modifiers::SHIFT, "#");
    press(
        &mut driver,
        Key::Questionmark,
        Key::M,
        Modifiers::SHIFT,
        "?",
    );
    assert_eq!(
        (tool(&driver), driver.board().as_str()),
        (Tool::Erase, "*?")
    );
}

#[test]
fn greek_and_hebrew_place_every_letter_and_two_letter_labels() {
    let mut driver = Driver::with("....");
    press(&mut driver, Key::Semicolon, Key::Q, Modifiers::NONE, ";");
    press(&mut driver, Key::Slash, Key::Q, Modifiers::NONE, "/");
    press(&mut driver, Key::Quote, Key::W, Modifiers::NONE, "'");
    driver.chord(CTRL, Key::Enter);
    press(&mut driver, Key::A, Key::A, Modifiers::NONE, "α");
    press(&mut driver, Key::B, Key::B, Modifiers::NONE, "β");
    driver.keys(&[Key::Enter]);
    assert_eq!(driver.board(), "Q Q W AB");
}

#[test]
fn a_click_on_apply_keeps_the_syllable_that_was_being_composed() {
    let mut driver = Driver::with("AA");
    driver.chord(CTRL, Key::I);
    let preedit = |text: &str| {
        Event::Ime(ImeEvent::Preedit {
            text: text.to_owned(),
            active_range_chars: None,
        })
    };
    driver.send([Event::Text("ca".to_owned()), preedit("f")]);
    let pos = driver.control("Apply").rect().center();
    let button = |pressed| Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    driver
        .harness
        .input_mut()
        .events
        .extend([Event::PointerMoved(pos), button(true), preedit("")]);
    driver.settle();
    driver.send([button(false)]);
    assert_eq!(driver.state().document().puzzle().title, "caf");
}

#[test]
fn a_touchpad_that_reports_notches_pans() {
    let mut driver = Driver::with("A./.A");
    let corners = |driver: &Driver| [driver.cell((1, 1)), driver.cell((2, 2))];
    let [first, last] = corners(&driver);
    let swipe = Event::MouseWheel {
        unit: MouseWheelUnit::Line,
        delta: vec2(0.0, 0.4),
        phase: TouchPhase::Move,
        source: MouseWheelSource::Unknown,
        modifiers: Modifiers::NONE,
    };
    driver.send([Event::PointerMoved(first), swipe]);
    assert_eq!(
        corners(&driver),
        [first, last].map(|at| at + vec2(0.0, 20.0))
    );
}

#[test]
fn a_screen_reader_finds_the_window_the_table_the_step_and_the_dialog() {
    let mut driver = Driver::with("AA");
    let window = driver.harness.root().accesskit_node().label();
    assert_eq!(window.as_deref(), Some("Untitled - Sacheon"));
    let cell = driver
        .harness
        .get_by_role_and_label(Role::GridCell, "Row 1, column 2: tile A");
    let row = cell.accesskit_node().parent().unwrap();
    assert_eq!(
        [row.role(), row.parent().unwrap().role()],
        [Role::Row, Role::Grid]
    );

    driver.keys(&[Key::F9, Key::F5]);
    let step = driver.harness.get_by_label_contains("Step 1 of 1. A joins");
    assert_eq!(step.accesskit_node().live(), Live::Polite);
    driver.keys(&[Key::F1]);
    assert!(
        driver
            .harness
            .get_by_role(Role::Dialog)
            .accesskit_node()
            .label()
            .is_some()
    );
}

#[test]
fn a_file_dialog_that_never_answers_can_be_left_for_the_prompt() {
    let mut driver = Driver::with("AA");
    std::fs::write(driver.path("b.txt"), "BB").unwrap();
    let offer = PathOffer {
        purpose: Purpose::Load(Intent::Open),
        suggestion: driver.path("b.txt"),
    };
    driver
        .app()
        .apply([Action::OpenDialog(Dialog::AwaitingPath(offer))]);
    driver.settle();
    driver.keys(&[Key::Enter, Key::Enter]);
    assert_eq!(driver.board(), "BB");
}
