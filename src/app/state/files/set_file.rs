//! Shares a set's bytes out among its levels, so that a save keeps the lines that were not edited.

use crate::app::state::document::{Lines, Margins};
use crate::format::{BYTE_ORDER_MARK, ReadError, Reading};

#[derive(Default)]
pub struct SetFile {
    pub margins: Margins,
    pub lines: Vec<Lines>,
}

fn is_remark(line: &[u8]) -> bool {
    matches!(line.trim_ascii(), [] | [b'/', b'/', ..])
}

impl SetFile {
    /// `first_lines` has the line on which each level starts, counted from 1, or `None` for a lone
    /// one. So many lines of settings stand above them. Gives nothing if there is more than those
    /// and remarks outside the levels.
    pub fn split(
        bytes: &[u8],
        settings_lines: usize,
        first_lines: &[Option<usize>],
    ) -> Option<Self> {
        let text = bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(bytes);
        let all: Vec<&[u8]> = text.split_inclusive(|&byte| byte == b'\n').collect();
        let head_end = all.iter().position(|line| !is_remark(line))?;
        let below_settings = all.get(head_end + settings_lines..)?;
        let first_remarks = below_settings.iter().position(|line| !is_remark(line))?;
        let first = head_end + settings_lines + first_remarks;
        let starts: Vec<usize> = first_lines
            .iter()
            .map(|line| line.map_or(first, |line| line - 1))
            .collect();
        if starts.first() != Some(&first) {
            return None;
        }
        let mut lines = Vec::new();
        let mut remarks = below_settings[..first_remarks].concat();
        for (index, &start) in starts.iter().enumerate() {
            let end = starts.get(index + 1).copied().unwrap_or(all.len());
            let stretch = all.get(start..end)?;
            let own = stretch.iter().rposition(|line| !is_remark(line))? + 1;
            lines.push(Lines {
                above: std::mem::replace(&mut remarks, stretch[own..].concat()),
                own: stretch[..own].concat(),
            });
        }
        let margins = Margins {
            head: [
                &bytes[..bytes.len() - text.len()],
                &all[..head_end].concat(),
            ]
            .concat(),
            tail: remarks,
            has_windows_line_ends: all[first].ends_with(b"\r\n"),
        };
        Some(Self { margins, lines })
    }

    /// A lone puzzle over several lines would be out of place in a set that it grew into.
    pub fn is_one_file(&self) -> bool {
        matches!(&self.lines[..], [only] if only.own.trim_ascii().contains(&b'\n'))
    }

    /// Whether each level's lines are that puzzle's file and nothing else. `lengths` are those of the
    /// files that were read.
    pub fn holds_only(
        &self,
        readings: &[Result<Reading, ReadError>],
        lengths: &[Option<usize>],
    ) -> bool {
        let length_of = |Lines { own, .. }: &Lines| {
            own.strip_prefix(BYTE_ORDER_MARK)
                .unwrap_or(own)
                .trim_ascii()
                .len()
        };
        let mut levels = self.lines.iter().zip(readings).zip(lengths);
        readings.iter().any(Result::is_ok)
            && levels.all(|((lines, reading), &length)| {
                reading.is_err() || length == Some(length_of(lines))
            })
    }
}
