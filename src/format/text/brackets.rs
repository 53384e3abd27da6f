//! Text as words, quoted strings and bracketed groups, in no language in particular.

use super::super::{MAX_DEPTH, ReadError, fail};
use super::Line;

/// Enough for a dozen of the largest boards written cell by cell.
const MAX_ITEMS: usize = 1 << 20;

#[derive(Debug)]
pub struct Item<'a> {
    /// The indices of the lines on which it starts and ends.
    pub first: usize,
    pub last: usize,
    pub form: Form<'a>,
}

#[derive(Debug)]
pub enum Form<'a> {
    Word(&'a str),
    Quoted(&'a str),
    Group {
        bracket: char,
        items: Vec<Item<'a>>,
        is_closed: bool,
    },
}

impl<'a> Item<'a> {
    pub fn text(&self) -> Option<&'a str> {
        match self.form {
            Form::Word(text) | Form::Quoted(text) => Some(text),
            Form::Group { .. } => None,
        }
    }
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || ",;|`=:".contains(c)
}

/// The groups that are open, the text itself first.
struct Nest<'a>(Vec<(char, usize, Vec<Item<'a>>)>);

impl<'a> Nest<'a> {
    fn add(&mut self, item: Item<'a>) {
        if let Some(innermost) = self.0.last_mut() {
            innermost.2.push(item);
        }
    }

    /// False if no group is open.
    fn close(&mut self, last: usize, is_closed: bool) -> bool {
        let is_nested = self.0.len() > 1;
        if let Some((bracket, first, items)) = self.0.pop_if(|_| is_nested) {
            self.add(Item {
                first,
                last,
                form: Form::Group {
                    bracket,
                    items,
                    is_closed,
                },
            });
        }
        is_nested
    }
}

pub fn parse<'a>(lines: &'a [Line]) -> Result<Vec<Item<'a>>, ReadError> {
    let (mut nest, mut count) = (Nest(vec![(' ', 0, Vec::new())]), 0);
    for (index, line) in lines
        .iter()
        .enumerate()
        .filter(|(_, line)| !line.is_comment)
    {
        let mut rest = line.text.trim_start_matches(is_gap);
        while let Some(c) = rest.chars().next().filter(|_| !rest.starts_with("//")) {
            let closing = "\"'".contains(c).then(|| rest[1..].find(c)).flatten();
            let (form, length) = match (c, closing) {
                (_, Some(end)) => (Some(Form::Quoted(&rest[1..=end])), end + 2),
                ('[' | '{' | '(', _) if nest.0.len() > MAX_DEPTH => {
                    return Err(ReadError::too_deep());
                }
                ('[' | '{' | '(', _) => {
                    nest.0.push((c, index, Vec::new()));
                    (None, 1)
                }
                (']' | '}' | ')', _) => {
                    nest.close(index, true);
                    (None, 1)
                }
                _ => {
                    let end = rest
                        .find(|c| is_gap(c) || "[]{}()".contains(c))
                        .unwrap_or(rest.len());
                    (Some(Form::Word(&rest[..end])), end)
                }
            };
            if let Some(form) = form {
                nest.add(Item {
                    first: index,
                    last: index,
                    form,
                });
            }
            count += 1;
            if count > MAX_ITEMS {
                return fail(
                    "the text is too long to be boards; a large pack should have one JSON puzzle a line",
                );
            }
            rest = rest[length..].trim_start_matches(is_gap);
        }
    }
    while nest.close(lines.len() - 1, false) {}
    Ok(nest
        .0
        .pop()
        .map(|outermost| outermost.2)
        .unwrap_or_default())
}
