use eframe::egui::MissingGlyphPolicy;

use super::*;
use crate::wording::Language;

/// The harness has none of the system's fonts, so Korean shows as boxes with the right names.
fn assume_fonts(driver: &mut Driver) {
    driver
        .harness
        .ctx
        .set_missing_glyph_policy(MissingGlyphPolicy::Tofu);
    driver.app().interface.assume_fonts();
}

#[test]
fn the_language_changes_without_a_restart_and_is_remembered() {
    let mut driver = Driver::with("ABC/BAC");
    assume_fonts(&mut driver);
    driver.menu(&["View", "Preferences…", "Korean", "닫기"]);
    driver.expect("판정: 풀 수 없음");
    assert_eq!(driver.title(), "제목 없음 - Sacheon");
    assert!(!driver.sees("block each other"));
    driver.menu(&["보기", "환경 설정…", "English", "Close"]);
    driver.expect("A and B block each other");
    assert_eq!(
        driver.relaunch().state().preferences().language,
        Some(Language::English)
    );
}

#[test]
fn with_no_hangul_font_the_window_stays_in_english_and_names_one() {
    let driver = Driver::start(TempDir::new().unwrap(), Language::Korean);
    driver.expect("Verdict: Solvable");
    driver.expect("fonts-noto-cjk");
}

/// A message that lacks an argument fails an assertion as it is drawn.
#[test]
fn every_mode_and_dialog_can_be_drawn_in_korean() {
    let mut driver = Driver::with("NRYN/ARYA");
    assume_fonts(&mut driver);
    driver.menu(&["View", "Preferences…", "Korean", "닫기"]);
    for (key, text) in [
        (Key::N, "새 퍼즐"),
        (Key::G, "판 생성"),
        (Key::E, "그림으로 내보내기"),
        (Key::I, "퍼즐 정보"),
        (Key::L, "라이언, 쉬움"),
        (Key::O, "퍼즐 열기"),
        (Key::Num2, "1/4단계"),
        (Key::Num3, "남은 타일 8개"),
    ] {
        driver.chord(CTRL, key);
        driver.expect(text);
        driver.keys(&[Key::Escape]);
    }
}

#[test]
fn the_level_list_names_an_example_as_the_header_does() {
    let mut driver = Driver::new();
    assume_fonts(&mut driver);
    driver.chord(CTRL, Key::D);
    driver.menu(&["View", "Preferences…", "Korean", "닫기"]);
    driver.expect("1. 누각");
}
