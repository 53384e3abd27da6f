//! Any bytes give puzzles or messages, and every puzzle reads back from its file.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for puzzle in sacheon::hooks::read_all(bytes).into_iter().flatten() {
        let file = puzzle.to_json();
        let again: sacheon::Puzzle = file.parse().expect("a saved puzzle opens");
        assert_eq!(again.to_json(), file);
    }
});
