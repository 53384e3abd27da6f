//! From bytes to text.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs::{EUC_KR, Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{Notices, ReadError, fail};

/// `input` without its byte order mark, and as UTF-8 if it was UTF-16. It is still read a piece at a time.
pub fn without_utf16<'a>(
    mut input: impl Read + Send + 'a,
) -> io::Result<Box<dyn BufRead + Send + 'a>> {
    let mut start = Vec::new();
    input.by_ref().take(4).read_to_end(&mut start)?;
    let (encoding, mark) = match (Encoding::for_bom(&start), &start[..]) {
        (Some(marked), _) => marked,
        (None, [1..=127, 0, 1..=127, 0]) => (UTF_16LE, 0),
        (None, [0, 1..=127, 0, 1..=127]) => (UTF_16BE, 0),
        (None, _) => (encoding_rs::UTF_8, 0),
    };
    let input = Cursor::new(start.split_off(mark)).chain(input);
    Ok(if encoding == encoding_rs::UTF_8 {
        Box::new(BufReader::new(input))
    } else {
        Box::new(BufReader::new(
            DecodeReaderBytesBuilder::new()
                .encoding(Some(encoding))
                .build(input),
        ))
    })
}

/// Refuses bytes that no text file holds. Escape and the DOS end-of-file mark are left to the reader to name.
pub fn refuse_binary(bytes: &[u8]) -> Result<(), ReadError> {
    if bytes
        .iter()
        .fold(false, |found, byte| found | matches!(byte, 0..=8 | 14..=25))
    {
        return fail(
            "this is a binary file, not text; save a spreadsheet or document as CSV or plain text",
        );
    }
    Ok(())
}

/// UTF-8 if it is that, or else the Korean or the Western code page of Windows.
pub fn text(bytes: Vec<u8>, notices: &mut Notices) -> String {
    String::from_utf8(bytes).unwrap_or_else(|error| {
        let korean = EUC_KR.decode_without_bom_handling_and_without_replacement(error.as_bytes());
        let name = if korean.is_some() {
            "Korean (CP949)"
        } else {
            "Western (Windows-1252)"
        };
        notices.add(format!("the text is not UTF-8, so it was read as {name}"));
        korean
            .unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(error.as_bytes()).0)
            .into_owned()
    })
}

/// The plain form of a character that word processors and East Asian keyboards put in its place.
pub fn plain(c: char) -> Option<char> {
    match c {
        '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{1A}' => None,
        '\u{FF01}'..='\u{FF5E}' => char::from_u32(u32::from(c) - 0xFEE0),
        '“' | '”' | '„' => Some('"'),
        '‘' | '’' => Some('\''),
        '−' | '–' => Some('-'),
        '。' | '·' | '・' => Some('.'),
        _ if c.is_whitespace() && c != '\t' => Some(' '),
        _ => Some(c),
    }
}
