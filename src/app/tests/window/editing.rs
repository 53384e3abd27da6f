use eframe::egui::{MouseWheelSource, MouseWheelUnit, TouchPhase, vec2};

use super::*;

#[test]
fn two_clicks_place_the_next_unused_kind_and_the_badge_follows() {
    let mut driver = Driver::with("../..");
    driver.expect("Verdict: No tiles yet");
    driver.click_cells(&[(1, 1)]);
    driver.expect("Verdict: A needs a partner");
    driver.expect("Row 1, column 1: tile A, odd count");
    driver.click_cells(&[(2, 2)]);
    driver.expect("Verdict: Solvable");
    driver.drag((1, 2), (2, 1));
    assert_eq!(driver.board(), "AB/BA");
    driver.expect("Verdict: Impossible");
}

#[test]
fn a_drag_within_one_frame_skips_no_cell_and_is_one_undo_step() {
    let mut driver = Driver::with("....../......");
    driver.click("Wall");
    driver.drag((1, 1), (2, 6));
    assert_eq!(driver.board(), "***.../..****");
    driver.chord(CTRL, Key::Z);
    assert_eq!(driver.board(), "....../......");
    driver.chord(CTRL | Modifiers::SHIFT, Key::Z);
    assert_eq!(driver.board(), "***.../..****");
}

#[test]
fn the_brush_paints_the_palette_kind_and_the_right_button_erases() {
    let mut driver = Driver::with("....");
    driver.click("Tile");
    driver.harness.set_size([1280.0, 1100.0].into());
    driver.settle();
    driver.click("Kind Q, 0 tiles");
    driver.drag((1, 1), (1, 4));
    driver.send(driver.drag_events(PointerButton::Secondary, (1, 2), (1, 3)));
    assert_eq!(driver.board(), "Q..Q");
    driver.keys(&[Key::Num4]);
    driver.click_cells(&[(1, 1)]);
    assert_eq!(driver.board(), "...Q");
}

#[test]
fn a_selection_is_cut_and_pasted_as_text() {
    let mut driver = Driver::with("AB../C*..");
    driver.click("Select");
    driver.drag((1, 1), (2, 2));
    driver.send([Event::Cut]);
    assert_eq!(
        (driver.board().as_str(), driver.clipboard()),
        ("..../....", "AB\nC*\n")
    );
    driver.click_cells(&[(1, 4)]);
    driver.send([Event::Paste(driver.clipboard().to_owned())]);
    assert_eq!(driver.board(), "...AB/...C*");
}

#[test]
fn a_board_can_be_typed() {
    let mut driver = Driver::with(".../...");
    driver.keys(&[Key::A, Key::B]);
    driver.send([Event::Text("*".into())]);
    driver.chord(CTRL, Key::Enter);
    driver.send([Event::Text("az".into())]);
    driver.keys(&[
        Key::Enter,
        Key::C,
        Key::ArrowUp,
        Key::ArrowLeft,
        Key::Delete,
    ]);
    assert_eq!(driver.board(), "A . */AZ C .");
}

#[test]
fn renaming_to_a_used_label_swaps_the_kinds() {
    let mut driver = Driver::with("AABB");
    driver.keys(&[Key::F2]);
    driver.write("b");
    driver.expect("A and B swap labels");
    driver.keys(&[Key::Enter]);
    assert_eq!(driver.board(), "BBAA");
}

#[test]
fn the_title_is_an_edit_like_any_other() {
    let mut driver = Driver::with("AA");
    driver.chord(CTRL, Key::I);
    driver.write("Garden");
    driver.keys(&[Key::Enter]);
    assert_eq!(
        (driver.board().as_str(), driver.title()),
        ("AA", "Garden* - Sacheon")
    );
    driver.chord(CTRL, Key::Z);
    assert_eq!(driver.title(), "Untitled - Sacheon");
}

#[test]
fn the_open_pairs_are_counted_when_shown() {
    let mut driver = Driver::with("ABBA/CC..");
    driver.menu(&["View", "Show open pairs"]);
    driver.expect("2 pairs are open now");
}

#[test]
fn the_wheel_zooms_about_the_pointer_and_fit_returns() {
    let mut driver = Driver::with("A.../..../...A");
    let near = driver.cell((1, 1));
    let far = driver.cell((3, 4));
    let wheel = Event::MouseWheel {
        unit: MouseWheelUnit::Line,
        delta: vec2(0.0, 1.0),
        phase: TouchPhase::Move,
        source: MouseWheelSource::Unknown,
        modifiers: Modifiers::NONE,
    };
    driver.send([Event::PointerMoved(near), wheel]);
    assert!(driver.cell((1, 1)).distance(near) < 2.0 && driver.cell((3, 4)).x > far.x + 30.0);
    let target = driver.cell((2, 2));
    driver.send(driver.drag_events(PointerButton::Middle, (1, 1), (2, 2)));
    assert!(driver.cell((1, 1)).distance(target) < 2.0);
    driver.keys(&[Key::Num0]);
    assert_eq!(driver.cell((3, 4)), far);
}

#[test]
fn escape_abandons_a_typed_size_and_enter_applies_it() {
    let mut driver = Driver::with("A..A");
    driver.click("Size and rules");
    for (key, expected) in [(Key::Escape, "A..A"), (Key::Enter, "A.")] {
        driver
            .harness
            .get_by_role_and_label(Role::SpinButton, "Columns")
            .click();
        driver.settle();
        driver.write("2");
        driver.keys(&[key]);
        assert_eq!(driver.board(), expected);
    }
}

#[test]
fn renaming_speaks_of_the_selection() {
    let mut driver = Driver::with("AABB");
    driver.chord(Modifiers::SHIFT, Key::ArrowRight);
    driver.keys(&[Key::F2]);
    driver.write("b");
    driver.expect("Every A becomes B");
    driver.expect("Only the selection changes");
}
