//! Text as words, quoted strings and bracketed groups, in no language in particular.

use std::ops::RangeInclusive;

use super::text::line::Line;
use crate::format::error::Reason;
use crate::format::limits::MAX_DEPTH;

/// Enough for a dozen of the largest boards written cell by cell.
const MAX_TOKENS: usize = 1 << 20;
/// Each slip is compared with each list, and a text with more than a few is hardly a list.
const MAX_SLIPS: usize = 32;

pub struct Parsed<'a> {
    pub items: Vec<Item<'a>>,
    pub slips: Vec<Slip>,
}

/// A bracket or a quotation mark without its partner.
pub struct Slip {
    pub mark: char,
    /// The index of its line.
    pub line: usize,
    /// The indices of the lines of the group that it opens or closes, or else of its own.
    pub reach: RangeInclusive<usize>,
}

#[derive(Debug)]
pub struct Item<'a> {
    /// The indices of the lines on which it starts and ends.
    pub first: usize,
    pub last: usize,
    pub form: Form<'a>,
    /// Whether it names the next item in a table, as in `{w = 2, 'h': 3}`.
    is_key: bool,
}

#[derive(Debug)]
pub enum Form<'a> {
    Word(&'a str),
    Quoted(&'a str),
    Group {
        bracket: char,
        items: Vec<Item<'a>>,
        is_closed: bool,
        /// Whether it touches a name or a call, or such a group, as both do in `map[1][2]`.
        is_attached: bool,
    },
}

impl<'a> Item<'a> {
    pub fn text(&self) -> Option<&'a str> {
        match self.form {
            Form::Word(text) | Form::Quoted(text) => Some(text),
            Form::Group { .. } => None,
        }
    }

    pub fn key(&self) -> Option<&'a str> {
        self.text().filter(|_| self.is_key)
    }

    pub fn is_quoted(&self) -> bool {
        matches!(self.form, Form::Quoted(_))
    }

    /// Whether it is the round brackets of a call.
    pub fn is_arguments(&self) -> bool {
        matches!(
            self.form,
            Form::Group {
                bracket: '(',
                is_attached: true,
                ..
            }
        )
    }

    /// As in `map[r][c]` and `map[1, 2]`, but not `Array["AB", "BA"]`.
    pub fn is_subscript(&self) -> bool {
        let Form::Group {
            bracket: '[',
            items,
            is_attached: true,
            ..
        } = &self.form
        else {
            return false;
        };
        match &items[..] {
            [only] => only.text().is_some(),
            [row, col] => [row, col]
                .iter()
                .all(|item| matches!(item.form, Form::Word(_))),
            _ => false,
        }
    }
}

/// Any closing bracket closes the innermost group, and the end of the text closes them all.
pub fn parse<'a>(lines: &'a [Line]) -> Result<Parsed<'a>, Reason> {
    let mut tree = Tree::default();
    let mut tokens = 0;
    let mut starts_member = false;
    for (index, line) in lines.iter().enumerate() {
        if line.is_comment {
            continue;
        }
        let mut rest = line.text.as_str();
        while let Some(token) = take_token(&mut rest) {
            let before = &line.text[..line.text.len() - rest.len()];
            let after = rest.trim_start();
            let is_key = starts_member && after.starts_with([':', '=']);
            starts_member = matches!(token, Token::Open(_)) || after.starts_with(',');
            match token {
                Token::Open(bracket) => {
                    tree.open(bracket, index, &before[..before.len() - bracket.len_utf8()])?;
                }
                Token::Close(bracket) => {
                    let ends_block = before.trim() == "}" && !after.starts_with(';');
                    if !ends_block {
                        tree.check_closing(bracket, index);
                    }
                    tree.close(index, true);
                }
                Token::Text(form) => {
                    tree.check_quotation(&form, index);
                    tree.add(Item {
                        first: index,
                        last: index,
                        form,
                        is_key,
                    });
                }
            }
            tokens += 1;
            if tokens > MAX_TOKENS {
                return Err(Reason::TooManyItems);
            }
        }
    }
    while !tree.open_groups.is_empty() {
        tree.check_unclosed(lines.len() - 1);
        tree.close(lines.len() - 1, false);
    }
    Ok(Parsed {
        items: tree.outermost,
        slips: tree.slips,
    })
}

enum Token<'a> {
    Open(char),
    Close(char),
    Text(Form<'a>),
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || ",;|`=:".contains(c)
}

/// Takes the first token off `rest`. `None` at the end of the line, or at a comment.
fn take_token<'a>(rest: &mut &'a str) -> Option<Token<'a>> {
    let text = rest.trim_start_matches(is_gap);
    if text.starts_with("//") {
        return None;
    }
    let first = text.chars().next()?;
    let after_first = &text[first.len_utf8()..];
    // A quotation mark that is never closed is part of a word.
    if matches!(first, '"' | '\'')
        && let Some((quoted, after)) = after_first.split_once(first)
    {
        *rest = after;
        return Some(Token::Text(Form::Quoted(quoted)));
    }
    let (token, after) = match first {
        '[' | '{' | '(' => (Token::Open(first), after_first),
        ']' | '}' | ')' => (Token::Close(first), after_first),
        _ => {
            let end = text.find(|c| is_gap(c) || "[]{}()".contains(c));
            let (word, after) = text.split_at(end.unwrap_or(text.len()));
            (Token::Text(Form::Word(word)), after)
        }
    };
    *rest = after;
    Some(token)
}

/// The items read so far.
#[derive(Default)]
struct Tree<'a> {
    outermost: Vec<Item<'a>>,
    /// The innermost is last.
    open_groups: Vec<OpenGroup<'a>>,
    slips: Vec<Slip>,
}

struct OpenGroup<'a> {
    bracket: char,
    first: usize,
    items: Vec<Item<'a>>,
    is_attached: bool,
}

impl<'a> Tree<'a> {
    fn add(&mut self, item: Item<'a>) {
        match self.open_groups.last_mut() {
            Some(group) => group.items.push(item),
            None => self.outermost.push(item),
        }
    }

    /// Whether a bracket after this text touches the last item, and that can take a subscript.
    fn attaches(&self, before: &str) -> bool {
        let items = self
            .open_groups
            .last()
            .map_or(&self.outermost, |group| &group.items);
        match items.last().map(|item| &item.form) {
            Some(Form::Word(word)) => {
                before.ends_with(word)
                    && word.ends_with(|c: char| c.is_ascii_alphanumeric() || c == '_')
                    && word.contains(char::is_alphabetic)
                    && !word.starts_with('%')
            }
            Some(Form::Group { is_attached, .. }) => *is_attached && before.ends_with([']', ')']),
            Some(Form::Quoted(_)) | None => false,
        }
    }

    /// `before` is the line up to the bracket.
    fn open(&mut self, bracket: char, first: usize, before: &str) -> Result<(), Reason> {
        if self.open_groups.len() == MAX_DEPTH {
            return Err(Reason::TooDeep { limit: MAX_DEPTH });
        }
        self.open_groups.push(OpenGroup {
            bracket,
            first,
            items: Vec::new(),
            is_attached: self.attaches(before),
        });
        Ok(())
    }

    fn add_slip(&mut self, mark: char, line: usize, reach: RangeInclusive<usize>) {
        if self.slips.len() < MAX_SLIPS {
            self.slips.push(Slip { mark, line, reach });
        }
    }

    /// Round brackets often stand alone in prose, so they are a slip only against square ones.
    fn check_closing(&mut self, bracket: char, line: usize) {
        match self.open_groups.last() {
            None if bracket != ')' => self.add_slip(bracket, line, line..=line),
            Some(group) if (group.bracket == '[') != (bracket == ']') => {
                self.add_slip(bracket, line, group.first..=line);
            }
            _ => {}
        }
    }

    /// A block of code, which starts with a word, may well be copied without its end.
    fn check_unclosed(&mut self, last: usize) {
        let Some(group) = self.open_groups.last() else {
            return;
        };
        let first_form = group.items.first().map(|item| &item.form);
        let is_block = matches!(first_form, Some(Form::Word(_)));
        if group.bracket == '[' || (group.bracket == '{' && !is_block) {
            self.add_slip(group.bracket, group.first, group.first..=last);
        }
    }

    fn check_quotation(&mut self, form: &Form, line: usize) {
        if let Form::Word(word) = form
            && !self.open_groups.is_empty()
            && let Some(mark @ ('"' | '\'')) = word.chars().next()
        {
            self.add_slip(mark, line, line..=line);
        }
    }

    fn close(&mut self, last: usize, is_closed: bool) {
        if let Some(group) = self.open_groups.pop() {
            self.add(Item {
                first: group.first,
                last,
                form: Form::Group {
                    bracket: group.bracket,
                    items: group.items,
                    is_closed,
                    is_attached: group.is_attached,
                },
                is_key: false,
            });
        }
    }
}
