//! Pictures, the gallery, and access for everyone.

use super::*;

#[test]
fn a_solution_is_exported_in_each_format() {
    let mut driver = Driver::with("NRYN/ARYA");
    driver.keys(&[Key::F5]);
    for (format, name, magic) in [
        ("PNG picture", "out.png", "PNG"),
        ("SVG drawing", "out.svg", "<svg"),
        ("Animated GIF", "out.gif", "GIF89a"),
    ] {
        driver.chord(CTRL, Key::E);
        driver.click(format);
        driver.click("Export…");
        driver.answer_path("out");
        driver.expect(&format!("Exported {name}."));
        assert!(
            String::from_utf8_lossy(&std::fs::read(driver.path(name)).unwrap()[..8])
                .contains(magic)
        );
    }
    assert!(driver.read("out.svg").contains("<polyline"));
}

#[test]
fn the_gallery_shows_difficulties_and_opens_a_puzzle() {
    let mut driver = Driver::new();
    driver.menu(&["File", "Examples…"]);
    driver.expect("The knot, Impossible");
    driver.click("Neighbours, Easy");
    assert_eq!(driver.title(), "Neighbours - Sacheon");
}

#[test]
fn the_menus_and_dialogs_work_by_keyboard_alone() {
    let mut driver = Driver::with("AA");
    driver.keys(&[Key::F10, Key::Enter, Key::Tab, Key::Enter]);
    driver.expect("New puzzle");
    driver.keys(&[Key::Enter, Key::Q]);
    assert!(driver.board().starts_with("Q...../"));
    driver.keys(&[
        Key::F10,
        Key::ArrowDown,
        Key::ArrowRight,
        Key::ArrowDown,
        Key::Enter,
    ]);
    assert!(
        driver.board().starts_with("....../"),
        "the first item of the Edit menu is Undo"
    );
}

#[test]
fn letters_are_placed_by_key_when_the_layout_types_hangul() {
    let mut driver = Driver::with("..");
    let key = Event::Key {
        key: Key::R,
        physical_key: Some(Key::R),
        pressed: true,
        repeat: false,
        modifiers: Modifiers::NONE,
    };
    driver.send([key, Event::Text("ㄱ".into())]);
    assert_eq!(driver.board(), "R.");
}

#[test]
fn with_motion_off_a_step_is_immediate_and_settings_are_remembered() {
    let mut driver = Driver::with("ABBA");
    driver.command("Animate moves");
    driver.chord(CTRL, Key::Equals);
    driver.keys(&[Key::F5]);
    driver.harness.key_press(Key::ArrowRight);
    driver.harness.step();
    let playback = driver.state().session().mode().playback().unwrap();
    assert!(playback.step() == 1 && playback.transition().is_none() && playback.drawn() >= 1.0);
    let mut driver = driver.relaunch();
    assert!(!driver.state().preferences().has_motion && driver.app().ctx.zoom_factor() > 1.0);
}

#[test]
fn no_control_runs_off_the_side_of_a_small_window() {
    let mut driver = Driver::with_rules("AB/CC/BA", Rules::SHISEN_GRAVITY);
    driver
        .harness
        .set_size(crate::app::state::MIN_WINDOW_SIZE.into());
    for key in [Key::Num1, Key::Num2, Key::Num3, Key::G] {
        driver.chord(CTRL, key);
        let buttons: Vec<_> = driver
            .harness
            .query_all_by_role(Role::Button)
            .map(|node| node.rect())
            .collect();
        assert!(
            buttons.len() > 10
                && buttons
                    .iter()
                    .all(|rect| rect.left() >= 0.0 && rect.right() <= 800.0),
            "{key:?}"
        );
    }
}
