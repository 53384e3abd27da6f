//! Endless, random and damaged input.

use std::io::Read;

use super::{check, samples};
use crate::format::limits::{MAX_BYTES, MAX_DEPTH};
use crate::format::stream::MAX_SKIPPED_BYTES;
use crate::format::{Entries, Reason, to_file, to_line, to_list, to_rows};
use crate::puzzle::{Board, Cell, Kind, Puzzle, reference};
use crate::random::Random;

/// Repeats a pattern for ever, and counts what is taken.
struct Endless<'a> {
    pattern: &'a [u8],
    taken: usize,
}

impl Read for Endless<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        for byte in buffer.iter_mut() {
            *byte = self.pattern[self.taken % self.pattern.len()];
            self.taken += 1;
        }
        Ok(buffer.len())
    }
}

#[test]
fn endless_input_is_refused_without_being_read_to_its_end() {
    const TOO_LARGE: Reason = Reason::TooManyBytes { limit: MAX_BYTES };
    const TOO_DEEP: Reason = Reason::TooDeep { limit: MAX_DEPTH };
    for (start, pattern, reason, most) in [
        ("", "\0\u{1}", Reason::Binary, 1 << 16),
        ("", "A", TOO_LARGE, 17 << 20),
        ("", "A..A\n", TOO_LARGE, 17 << 20),
        ("{\"meta\":\n", "[\n", TOO_DEEP, 1 << 16),
        (
            "{\"notes\": \"",
            "x",
            TOO_LARGE,
            (17 << 20) + MAX_SKIPPED_BYTES as usize,
        ),
    ] {
        let mut endless = Endless {
            pattern: pattern.as_bytes(),
            taken: 0,
        };
        let errors: Vec<_> = Entries::new(start.as_bytes().chain(&mut endless))
            .map(|entry| entry.parse().err())
            .collect();
        assert_eq!(errors, [Some(reason.into())], "{pattern:?}");
        assert!(endless.taken < most, "{pattern:?}");
    }
    check(&[
        (&"[".repeat(100_000), "!nested"),
        (&"AA\n".repeat(257), "!256 rows"),
        (&"AA\n".repeat(5000), "!256 rows"),
    ]);
}

#[test]
fn any_board_survives_every_form() {
    let mut random = Random::new(11);
    for _ in 0..4000 {
        let kinds = [2, 26, Kind::COUNT][random.below(3)];
        let board = Board::from_fn(1 + random.below(4), 1 + random.below(4), |_| {
            match random.below(5) {
                0 => Cell::EMPTY,
                1 => Cell::WALL,
                _ => Kind::new(random.below(kinds)).unwrap().into(),
            }
        });
        let puzzle = Puzzle::new(board.clone(), reference::any_rules(&mut random));
        for text in [
            to_rows(&board),
            to_list(&board),
            to_file(&puzzle),
            to_line(&puzzle),
        ] {
            assert_eq!(
                text.parse::<Puzzle>().map(|read| read.board).as_ref(),
                Ok(&board),
                "{text}"
            );
        }
    }
}

#[test]
fn no_bytes_make_the_reader_panic_and_whatever_it_reads_can_be_written() {
    let samples: Vec<Vec<u8>> = ["good", "bad", "games"]
        .into_iter()
        .flat_map(samples)
        .map(|(_, bytes)| bytes)
        .collect();
    let mut random = Random::new(12);
    let mut read = 0;
    for _ in 0..30_000 {
        let mut bytes = random.pick(&samples).unwrap().clone();
        for _ in 0..=random.below(4) {
            let other = random.pick(&samples).unwrap();
            let at = random.below(bytes.len() + 1);
            let piece = other
                .iter()
                .skip(random.below(other.len() + 1))
                .take(random.below(12))
                .copied();
            let stray = (random.below(4) == 0).then(|| random.below(256) as u8);
            bytes.splice(
                at..(at + random.below(3)).min(bytes.len()),
                piece.chain(stray),
            );
        }
        for reading in Entries::new(&bytes[..]).filter_map(|entry| entry.parse().ok()) {
            assert_eq!(reading.puzzle.to_json().parse(), Ok(reading.puzzle));
            read += 1;
        }
    }
    assert!(read > 1000, "{read}");
}

#[test]
fn what_the_fuzzer_found_stays_fixed() {
    check(&[("//", "!empty"), ("> \n% ", "!empty")]);
}
