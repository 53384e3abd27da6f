use super::*;

fn refusal(text: &str) -> String {
    text.parse::<Puzzle>().unwrap_err().to_string()
}

#[test]
fn a_file_is_written_as_it_was_read() {
    let file = include_str!("../../puzzles/official-2-ryan.json");
    assert_eq!(file.parse::<Puzzle>().unwrap().to_json(), file);
}

#[test]
fn refusals_name_the_place_and_the_cause() {
    assert_eq!(refusal("AA.\nB.\nB.."), "row 2 has 2 cells, but the others have 3");
    assert!(refusal("AA.\nB?B").contains("row 2, column 2"));
    assert!(refusal(r#"{"version": 2, "board": ["AA"]}"#).contains("version 2"));
    assert!(refusal(r#"{"rules": {"max_turn": 2}, "board": ["AA"]}"#).contains("\"max_turn\""));
    assert!(refusal(r#"{"gravity": "down", "board": ["AA"]}"#).contains("inside \"rules\""));
}
