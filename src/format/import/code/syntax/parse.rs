//! Matches the brackets.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use super::group_builder::GroupBuilder;
use super::tokens::{Token, Tokens};
use super::tree::{Naming, Node, Slip, Tree, Value};
use crate::format::decode;
use crate::format::error::Reason;
use crate::format::limits::MAX_DEPTH;

/// More than the rows of all the levels that fit in the largest text.
const MAX_GROUPS: usize = 1 << 21;
/// Each slip is compared with each list, and a text with more than a few is hardly a list.
const MAX_SLIPS: usize = 32;

/// Each line comes with its number. The end of the text closes every group.
pub fn parse<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> Result<Tree<'a>, Reason> {
    let mut parser = Parser {
        outermost: GroupBuilder::new(' ', 0),
        open_groups: Vec::new(),
        slips: Vec::new(),
        groups: 0,
        is_unbalanced: false,
        line: 0,
    };
    let mut tokens = Tokens::default();
    for (number, text) in lines {
        parser.line = number;
        tokens.start_line(text);
        parser.add_line(text, &mut tokens)?;
    }
    parser.abandon_groups_from(0);
    parser.outermost.end_statement();
    Ok(Tree {
        items: parser.outermost.group.items,
        slips: parser.slips,
        is_unbalanced: parser.is_unbalanced,
    })
}

struct Parser<'a> {
    outermost: GroupBuilder<'a>,
    /// The innermost is last.
    open_groups: Vec<GroupBuilder<'a>>,
    slips: Vec<Slip>,
    groups: usize,
    is_unbalanced: bool,
    line: usize,
}

/// With look-alike characters made plain, and a hexadecimal number as a decimal one.
fn plain_word(word: &str) -> Cow<'_, str> {
    let digits = word.strip_prefix("0x");
    match digits.and_then(|digits| i64::from_str_radix(digits, 16).ok()) {
        Some(number) => number.to_string().into(),
        None if word.is_ascii() => word.into(),
        None => decode::plain_text(word).into(),
    }
}

impl<'a> Parser<'a> {
    fn innermost(&mut self) -> &mut GroupBuilder<'a> {
        self.open_groups.last_mut().unwrap_or(&mut self.outermost)
    }

    fn add_line(&mut self, text: &str, tokens: &mut Tokens<'a>) -> Result<(), Reason> {
        let mut awaits_macro_name = false;
        let ends_block = text.trim() == "}";
        while let Some(token) = tokens.next() {
            match token {
                Token::Open(bracket) => self.open(bracket, tokens.touches)?,
                Token::Close(bracket) => self.close(bracket, tokens, ends_block),
                Token::Comma => self.innermost().end_member(),
                Token::Semicolon => self.innermost().end_statement(),
                Token::Naming(naming) => self.innermost().name_next(naming),
                Token::Word(word) => {
                    self.add_word(word, tokens);
                    if std::mem::replace(&mut awaits_macro_name, word == "#define") {
                        self.innermost().name_next(Naming::Declaration);
                    }
                }
                Token::Text(text) => self.add(Value::Text(Box::new(text))),
            }
        }
        self.innermost().end_line();
        Ok(())
    }

    fn add(&mut self, value: Value<'a>) {
        let line = self.line;
        self.innermost().add(Node {
            line,
            value,
            lead: None,
        });
    }

    fn add_word(&mut self, word: &'a str, tokens: &mut Tokens<'a>) {
        let mut word = plain_word(word);
        if self.innermost().awaits_value() {
            word += tokens.rest_of_expression();
        }
        if let Some(mark @ ('"' | '\'')) = word.chars().next()
            && !self.open_groups.is_empty()
        {
            self.add_slip(mark, self.line, self.line..=self.line);
        }
        self.add(Value::Word(word));
    }

    fn open(&mut self, bracket: char, touches: bool) -> Result<(), Reason> {
        self.groups += 1;
        if self.groups > MAX_GROUPS {
            return Err(Reason::TooManyItems);
        }
        if self.open_groups.len() == MAX_DEPTH {
            return Err(Reason::TooDeep { limit: MAX_DEPTH });
        }
        let line = self.line;
        let inner = self.innermost().open(bracket, line, touches);
        self.open_groups.push(inner);
        Ok(())
    }

    /// A bracket of the wrong kind is one too many if the right one follows it. Otherwise it closes
    /// an outer group of its kind, or else it is a mistake for the right one.
    fn close(&mut self, bracket: char, tokens: &Tokens, ends_block: bool) {
        let line = self.line;
        let Some(innermost) = self.open_groups.last() else {
            self.is_unbalanced = true;
            // Round brackets often stand alone in prose, and code is copied without its start.
            if bracket != ')' && !ends_block {
                self.add_slip(bracket, line, line..=line);
            }
            return;
        };
        let (wanted, reach) = (innermost.group.closing_bracket(), innermost.line..=line);
        if bracket != wanted {
            if matches!(tokens.peek(), Some(Token::Close(next)) if next == wanted) {
                return self.add_slip(bracket, line, reach);
            }
            let mut outer = self.open_groups.iter();
            match outer.rposition(|open| open.group.closing_bracket() == bracket) {
                Some(depth) => self.abandon_groups_from(depth + 1),
                None if wanted == ']' || bracket == ']' => self.add_slip(bracket, line, reach),
                None => {}
            }
        }
        self.end_group(true);
    }

    fn abandon_groups_from(&mut self, depth: usize) {
        while self.open_groups.len() > depth {
            let GroupBuilder { group, line, .. } = self.innermost();
            // A block of code may well be copied without its end.
            let starts_with_word = group.items.first().is_some_and(|first| {
                !first.is_member() && (first.text().is_some() && !first.is_quoted())
            });
            let is_value = !group.is_block && !starts_with_word;
            let (bracket, line) = (group.bracket, *line);
            if bracket == '[' || (bracket == '{' && is_value) || group.has_members() {
                self.add_slip(bracket, line, line..=self.line);
            }
            self.end_group(false);
        }
    }

    fn end_group(&mut self, is_closed: bool) {
        if let Some(mut ended) = self.open_groups.pop() {
            ended.group.last_line = self.line;
            ended.group.is_closed = is_closed;
            self.is_unbalanced |= !is_closed;
            self.innermost().add(ended.finish());
        }
    }

    fn add_slip(&mut self, mark: char, line: usize, reach: RangeInclusive<usize>) {
        let slip = Slip { mark, line, reach };
        self.innermost().group.slip.get_or_insert(slip.clone());
        if self.slips.len() < MAX_SLIPS {
            self.slips.push(slip);
        }
    }
}
