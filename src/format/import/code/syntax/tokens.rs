//! The brackets, words, quoted texts and separators of one line.

use super::tree::{Naming, Text};
use crate::format::decode;
use crate::format::import::text::prose;

/// What may touch a text's opening mark, as in Python's `f'…'` and C's `L"…"`.
const TEXT_PREFIXES: [&str; 11] = ["f", "r", "b", "u", "rf", "fr", "rb", "u8", "L", "@", "$"];
/// These start a remark in Python and Lua, but may also be a wall or an empty cell.
const DOUBTFUL_REMARK_MARKS: [&str; 2] = ["#", "--"];
/// Enough of a remark to tell whether it is words.
const REMARK_SAMPLE: usize = 40;
const OPERATORS: [&str; 6] = ["+ ", "- ", "* ", "/ ", "% ", "<< "];

pub enum Token<'a> {
    Open(char),
    Close(char),
    Comma,
    Semicolon,
    Naming(Naming),
    Word(&'a str),
    Text(Text<'a>),
}

/// What is left of a line.
#[derive(Clone, Default)]
pub struct Tokens<'a> {
    rest: &'a str,
    /// The last character of the last token, made plain.
    last: char,
    /// Whether the last token had no gap before it.
    pub touches: bool,
    /// A block comment goes on from line to line.
    is_in_comment: bool,
}

fn plain(c: char) -> char {
    decode::plain(c).unwrap_or(' ')
}

fn is_gap(c: char) -> bool {
    plain(c).is_whitespace() || plain(c) == '|'
}

fn ends_word(c: char) -> bool {
    (is_gap(c) && decode::plain(c).is_some()) || "[]{}(),;:=`".contains(plain(c))
}

impl<'a> Tokens<'a> {
    pub fn start_line(&mut self, line: &'a str) {
        self.rest = line;
        self.last = ' ';
    }

    pub fn peek(&self) -> Option<Token<'a>> {
        self.clone().next()
    }

    /// Lengthens the last word to a whole expression such as `60 * 2`, if it is the start of one.
    pub fn rest_of_expression(&mut self) -> &'a str {
        let after = self.rest.trim_start();
        if !OPERATORS.iter().any(|operator| after.starts_with(operator)) {
            return "";
        }
        let end = self.rest.find(|c| ends_word(c) && !is_gap(c));
        self.take(end.unwrap_or(self.rest.len())).trim_end()
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        self.last = taken.chars().next_back().map_or(self.last, plain);
        taken
    }

    /// Passes over spaces and comments. `None` if the line has nothing else.
    fn skip_gap(&mut self) -> Option<()> {
        loop {
            if self.is_in_comment {
                self.rest = self.rest.split_once("*/")?.1;
            }
            self.rest = self.rest.trim_start_matches(is_gap);
            self.is_in_comment = self.rest.starts_with("/*");
            if !self.is_in_comment {
                return (!self.starts_remark()).then_some(());
            }
            self.rest = &self.rest["/*".len()..];
        }
    }

    fn starts_remark(&self) -> bool {
        let is_remark = |after: &str| {
            let sample: String = after.chars().take(REMARK_SAMPLE).collect();
            let is_next_item = sample.trim_start().starts_with([',', ']', '}', ')']);
            let follows_value = ",]})\"'".contains(self.last) && sample.starts_with(' ');
            !is_next_item && self.last != ' ' && (follows_value || prose::is_wordy(&sample))
        };
        let mut marks = DOUBTFUL_REMARK_MARKS.iter();
        self.rest.starts_with("//")
            || marks.any(|mark| self.rest.strip_prefix(mark).is_some_and(is_remark))
    }

    /// `None` for a comparison or the like, which has been passed over.
    fn naming(&mut self) -> Option<Naming> {
        let is_sign = |c| ":=>".contains(plain(c));
        let follows_operator = self.touches && "!<>+-*/%&^".contains(self.last);
        let length = self.rest.len() - self.rest.trim_start_matches(is_sign).len();
        let follows_text = "\"'".contains(self.last);
        match &decode::plain_text(self.take(length))[..] {
            ":" => Some(Naming::Colon),
            "=>" if follows_text => Some(Naming::Colon),
            "=" if !follows_operator => Some(Naming::Equals),
            ":=" => Some(Naming::Declaration),
            _ => None,
        }
    }

    fn word(&mut self) -> Token<'a> {
        let mut previous = ' ';
        for (offset, c) in self.rest.char_indices() {
            if offset > 0 && ends_word(c) {
                return Token::Word(self.take(offset));
            }
            let is_prefixed = TEXT_PREFIXES.contains(&&self.rest[..offset]);
            if (offset == 0 || is_prefixed || "+%<>&!".contains(previous))
                && let Some((text, length)) = quoted(&self.rest[offset..])
            {
                if offset > 0 && !is_prefixed {
                    return Token::Word(self.take(offset));
                }
                self.take(offset + length);
                return text;
            }
            previous = c;
        }
        Token::Word(self.take(self.rest.len()))
    }
}

/// The text that `rest` starts with, and its length with both marks. A quotation mark that is never
/// closed is part of a word.
fn quoted(rest: &str) -> Option<(Token<'_>, usize)> {
    let opening = rest.chars().next()?;
    let quotation_mark = plain(opening);
    if !"\"'`".contains(quotation_mark) {
        return None;
    }
    let inside = &rest[opening.len_utf8()..];
    let mut characters = inside.char_indices();
    while let Some((offset, c)) = characters.next() {
        // Between plain marks, curly ones are part of the text.
        if c == quotation_mark || (plain(c) == quotation_mark && !opening.is_ascii()) {
            let text = Token::Text(Text::new(quotation_mark, &inside[..offset]));
            return Some((text, opening.len_utf8() + offset + c.len_utf8()));
        }
        if c == '\\' {
            characters.next();
        }
    }
    None
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            let before = self.rest.len();
            self.skip_gap()?;
            self.touches = before == self.rest.len() && self.last != ' ';
            let first = self.rest.chars().next()?;
            let token = match plain(first) {
                bracket @ ('[' | '{' | '(') => Token::Open(bracket),
                bracket @ (']' | '}' | ')') => Token::Close(bracket),
                ',' => Token::Comma,
                ';' => Token::Semicolon,
                ':' | '=' => match self.naming() {
                    Some(naming) => return Some(Token::Naming(naming)),
                    None => continue,
                },
                // It quotes a member's text in JavaScript, and a whole list in Markdown.
                '`' if self.last != ':'
                    || self.rest[first.len_utf8()..].starts_with(['[', '{']) =>
                {
                    self.take(first.len_utf8());
                    continue;
                }
                _ => return Some(self.word()),
            };
            self.take(first.len_utf8());
            return Some(token);
        }
    }
}
