//! From bytes to text.

use std::io::{BufRead, BufReader, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::WINDOWS_1252;
use encoding_rs_io::DecodeReaderBytesBuilder;
use unic_langid::LanguageIdentifier;

use super::error::Reason;
use super::notice::{Notice, Notices};

/// How far each full-width form stands from its ASCII character.
const FULL_WIDTH_OFFSET: u32 = 'Ａ' as u32 - 'A' as u32;

/// `input` without its byte order mark, and as UTF-8 if the mark said UTF-16.
pub fn without_utf16(input: impl Read + Send) -> impl BufRead + Send {
    let decoder = DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(input);
    BufReader::new(decoder)
}

/// Refuses bytes that no text file holds. Escape and the DOS end-of-file mark are let through.
pub fn refuse_binary(bytes: &[u8]) -> Result<(), Reason> {
    // Unlike `any`, a fold has no branch, so it vectorises.
    let is_binary = bytes
        .iter()
        .fold(false, |found, byte| found | matches!(byte, 0..=8 | 14..=25));
    if is_binary {
        return Err(Reason::Binary);
    }
    Ok(())
}

/// UTF-8 if it is that, or else the encoding that is likeliest for these bytes and this user.
pub fn text(bytes: Vec<u8>, notices: &mut Notices) -> String {
    String::from_utf8(bytes)
        .unwrap_or_else(|error| legacy_text(error.as_bytes(), &user_locale(), notices))
}

/// Unit tests read as a Korean user does, on any machine.
fn user_locale() -> String {
    if cfg!(test) {
        return "ko-KR".to_owned();
    }
    locale_with_region(sys_locale::get_locales())
}

/// `LANGUAGE=ko:en` comes before `LANG=ko_KR` and has no region. So this takes the first locale that
/// has one, in the user's first language if there is such a locale.
fn locale_with_region(locales: impl Iterator<Item = String>) -> String {
    let locales: Vec<LanguageIdentifier> = locales.filter_map(|name| name.parse().ok()).collect();
    let first_language = locales.first().map(|locale| locale.language);
    locales
        .iter()
        .filter(|locale| locale.region.is_some())
        .min_by_key(|locale| Some(locale.language) != first_language)
        .map(ToString::to_string)
        .unwrap_or_default()
}

fn legacy_text(bytes: &[u8], locale: &str, notices: &mut Notices) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let domain = top_level_domain(locale);
    let encoding = if has_western_apostrophe(bytes) {
        WINDOWS_1252
    } else {
        detector.guess(domain.as_deref().map(str::as_bytes), Utf8Detection::Deny)
    };
    notices.add(Notice::Encoding(encoding));
    let (text, _had_errors) = encoding.decode_without_bom_handling(bytes);
    text.into_owned()
}

/// Whether curly punctuation is all that is not ASCII, with an apostrophe inside a word. With the
/// next letter that is also a valid East Asian character, but no such text looks like this.
fn has_western_apostrophe(bytes: &[u8]) -> bool {
    let is_lone_mark =
        |&[byte, next]: &[u8; 2]| matches!(byte, 0x85 | 0x91..=0x97) && next.is_ascii();
    let is_in_word = |&[first, second, byte]: &[u8; 3]| {
        first.is_ascii() && second.is_ascii_alphabetic() && byte == 0x92
    };
    let starts_in_word = matches!(bytes, [b'A'..=b'Z', 0x92, ..]);
    bytes
        .array_windows()
        .all(|pair: &[u8; 2]| pair[0].is_ascii() || is_lone_mark(pair))
        && (starts_in_word || bytes.array_windows().any(is_in_word))
}

/// A locale's region in the form that the detector takes as a hint: `kr` for `ko-KR`.
fn top_level_domain(locale: &str) -> Option<String> {
    let region = locale.parse::<LanguageIdentifier>().ok()?.region?;
    Some(region.as_str().to_ascii_lowercase())
}

/// The plain character for which word processors and East Asian keyboards put `c`. `None` if `c` is
/// invisible.
pub fn plain(c: char) -> Option<char> {
    match c {
        '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{1A}' => None,
        '\u{FF01}'..='\u{FF5E}' => char::from_u32(u32::from(c) - FULL_WIDTH_OFFSET),
        '“' | '”' | '„' => Some('"'),
        '‘' | '’' => Some('\''),
        '−' | '–' => Some('-'),
        '。' | '·' | '・' => Some('.'),
        _ if c.is_whitespace() && c != '\t' => Some(' '),
        _ => Some(c),
    }
}

pub fn plain_text(text: &str) -> String {
    text.chars().filter_map(plain).collect()
}

#[cfg(test)]
mod tests {
    use encoding_rs::{EUC_KR, SHIFT_JIS, WINDOWS_1251};

    use super::*;

    #[test]
    fn a_list_of_languages_does_not_hide_the_region() {
        for (locales, expected) in [
            ("ko en ko-KR", "ko-KR"),
            ("ko en-US en ko-KR", "ko-KR"),
            ("en ja-JP", "ja-JP"),
            ("de-AT de-DE", "de-AT"),
            ("ko en C", ""),
        ] {
            let names = locales.split(' ').map(str::to_owned);
            assert_eq!(locale_with_region(names), expected);
        }
    }

    #[test]
    fn an_old_code_page_is_told_by_its_bytes_and_the_region() {
        for (title, encoding, locales) in [
            (
                "It’s mine",
                WINDOWS_1252,
                &["en-US", "de-DE", "es-419", "ko-KR", "ja-JP", "C", ""][..],
            ),
            ("Château d’été", WINDOWS_1252, &["fr-FR", ""]),
            ("정원 길", EUC_KR, &["ko-KR", "en-US", "ko", ""]),
            ("四川省", SHIFT_JIS, &["ja-JP"]),
            ("Садовая дорожка", WINDOWS_1251, &["ru-RU", ""]),
        ] {
            let text = format!("{title}\nA.A\n");
            let (bytes, ..) = encoding.encode(&text);
            for locale in locales {
                let mut notices = Notices::default();
                assert_eq!(legacy_text(&bytes, locale, &mut notices), text, "{locale}");
                assert_eq!(notices.into_vec(), [Notice::Encoding(encoding)]);
            }
        }
    }
}
