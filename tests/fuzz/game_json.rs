//! Any text in the places where a game keeps its levels gives puzzles or messages.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    for file in [
        format!("{{{text}}}"),
        format!("const levels = [{text}];"),
        format!(r#"{{"width": 2, "height": 2, "tiles": [1, 2, 2, 1], {text}}}"#),
    ] {
        sacheon::hooks::read_all(file.as_bytes());
    }
});
