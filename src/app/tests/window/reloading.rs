//! A file that another program changes while the window shows it.

use super::*;

fn rewrite_and_wait_for(driver: &mut Driver, text: &str, notice: &str) {
    std::fs::write(driver.path("board.txt"), text).unwrap();
    let start = Instant::now();
    while !driver.sees(notice) {
        assert!(start.elapsed() < Duration::from_secs(30), "no {notice:?}");
        std::thread::sleep(Duration::from_millis(20));
        driver.harness.step();
    }
    driver.settle();
}

#[test]
fn a_changed_file_is_reloaded_or_offered_to_the_keyboard() {
    let mut driver = Driver::new();
    driver.open("board.txt", "A.A");
    rewrite_and_wait_for(&mut driver, "B..B", "Reloaded board.txt");
    assert_eq!(driver.board(), "B..B");

    driver.keys(&[Key::Delete]);
    rewrite_and_wait_for(
        &mut driver,
        "C...C",
        "Reloading replaces your unsaved edits",
    );
    assert_eq!(driver.board(), "...B");
    for _ in 0..100 {
        if !driver.control("Reload").is_focused() {
            driver.keys(&[Key::Tab]);
        }
    }
    driver.keys(&[Key::Enter]);
    assert_eq!(driver.board(), "C...C");
    driver.chord(CTRL, Key::Z);
    assert_eq!(driver.board(), "...B");
}
