//! The keys that turn a stroke into a line, a rectangle or a fill.

use super::*;

fn drag_holding(
    driver: &mut Driver,
    held: Modifiers,
    button: PointerButton,
    from: (usize, usize),
    to: (usize, usize),
) {
    let mut events = driver.drag_events(button, from, to);
    for event in &mut events {
        if let Event::PointerButton { modifiers, .. } = event {
            *modifiers = held;
        }
    }
    driver.send(events);
}

#[test]
fn the_modifiers_work_with_either_button() {
    let mut driver = Driver::with(".../.../...");
    driver.keys(&[Key::Num3]);
    driver.expect("Ctrl+Shift: rectangle");
    drag_holding(
        &mut driver,
        Modifiers::SHIFT,
        PointerButton::Primary,
        (1, 1),
        (3, 3),
    );
    assert_eq!(driver.board(), "*../.*./..*");
    drag_holding(&mut driver, CTRL, PointerButton::Primary, (1, 3), (1, 3));
    assert_eq!(driver.board(), "***/.**/..*");
    driver.keys(&[Key::Num1]);
    drag_holding(
        &mut driver,
        CTRL | Modifiers::SHIFT,
        PointerButton::Secondary,
        (1, 2),
        (2, 3),
    );
    assert_eq!(driver.board(), "*../.../..*");
}

#[test]
fn space_takes_the_same_modifiers_and_escape_cancels() {
    let mut driver = Driver::with(".../.../...");
    driver.keys(&[Key::Num3]);
    driver.chord(CTRL | Modifiers::SHIFT, Key::Space);
    driver.keys(&[Key::ArrowRight, Key::ArrowDown]);
    driver.expect("Escape cancels");
    driver.keys(&[Key::Space]);
    assert_eq!(driver.board(), "**./**./...");
    driver.chord(Modifiers::SHIFT, Key::Space);
    driver.keys(&[Key::ArrowDown, Key::Escape]);
    assert_eq!(driver.board(), "**./**./...");
    driver.chord(CTRL, Key::Space);
    assert_eq!(driver.board(), "***/***/***");
}
