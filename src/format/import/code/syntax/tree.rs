//! Words, texts and bracketed groups, each with its line and perhaps a name.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use crate::format::{cells, decode};

/// A name is looked at again for each value that it reaches, so a longer word is none.
pub const MAX_NAME_LENGTH: usize = 200;
/// How languages write that there is nothing.
const NULL_WORDS: [&str; 6] = ["null", "None", "nil", "NULL", "nullptr", "undefined"];
/// How the names of functions end that make a list of their arguments.
const LIST_MAKERS: [&str; 12] = [
    "array", "list", "of", "vec", "vec!", "matrix", "rows", "grid", "board", "map", "level",
    "stage",
];

pub struct Tree<'a> {
    pub items: Vec<Node<'a>>,
    /// The first few of the whole text.
    pub slips: Vec<Slip>,
    /// Whether any bracket lacks its partner, even one that is no slip.
    pub is_unbalanced: bool,
}

/// A bracket or a quotation mark without its partner.
#[derive(Clone)]
pub struct Slip {
    pub mark: char,
    pub line: usize,
    /// The lines of the group that it opens or closes, or else its own.
    pub reach: RangeInclusive<usize>,
}

pub struct Node<'a> {
    pub line: usize,
    pub value: Value<'a>,
    pub(super) lead: Option<Box<Lead<'a>>>,
}

pub enum Value<'a> {
    /// A number, an identifier or anything else that is not quoted.
    Word(Cow<'a, str>),
    Text(Box<Text<'a>>),
    Group(Box<Group<'a>>),
}

pub struct Text<'a> {
    pub quotation_mark: char,
    /// Between the marks, with its escapes.
    pub written: &'a str,
    /// Without escapes, and with look-alike characters made plain.
    pub plain: Cow<'a, str>,
}

pub struct Group<'a> {
    pub bracket: char,
    /// The name that touches its bracket, as in `listOf(`, `Level{` and `map[`.
    pub head: Option<String>,
    pub items: Vec<Node<'a>>,
    pub last_line: usize,
    pub is_closed: bool,
    /// Whether it holds statements, and so is no value.
    pub is_block: bool,
    /// The first that arose among its own items.
    pub slip: Option<Slip>,
}

/// What stands before a value and belongs to it, as `cave: Grid = new int[][]` does.
#[derive(Default)]
pub(super) struct Lead<'a> {
    pub name: Option<(String, Naming)>,
    /// Whether the name is all that stands between the value and a comma or an opening bracket.
    pub is_key: bool,
    pub words: Vec<Node<'a>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Naming {
    /// `:` or `=>`
    Colon,
    /// `=`
    Equals,
    /// `:=` or `#define`
    Declaration,
}

impl<'a> Text<'a> {
    pub fn new(quotation_mark: char, written: &'a str) -> Self {
        let mut text = Self {
            quotation_mark,
            written,
            plain: Cow::default(),
        };
        text.plain = match text.unescaped() {
            ascii if ascii.is_ascii() => ascii,
            other => decode::plain_text(&other).into(),
        };
        text
    }

    /// Escapes that JSON lacks are left as they are.
    pub fn unescaped(&self) -> Cow<'a, str> {
        if !self.written.contains('\\') {
            return self.written.into();
        }
        let parse = |inside: &str| serde_json::from_str::<String>(&format!("\"{inside}\"")).ok();
        let requoted = || self.written.replace("\\'", "'").replace('"', "\\\"");
        let unescaped = parse(self.written).or_else(|| parse(&requoted()));
        unescaped.map_or(self.written.into(), Cow::from)
    }
}

impl<'a> Node<'a> {
    /// Its key in a table, or the variable that it is assigned to.
    pub fn name(&self) -> Option<&str> {
        let (name, _) = self.lead.as_ref()?.name.as_ref()?;
        Some(name)
    }

    pub fn is_member(&self) -> bool {
        self.lead.as_ref().is_some_and(|lead| lead.is_key)
    }

    /// Its name, its type and the like, as they were written.
    pub fn leading_words(&self) -> &[Self] {
        self.lead.as_ref().map_or(&[], |lead| &lead.words)
    }

    /// `None` for a group.
    pub fn text(&self) -> Option<&str> {
        match &self.value {
            Value::Word(word) => Some(word),
            Value::Text(text) => Some(&text.plain),
            Value::Group(_) => None,
        }
    }

    /// Its text, where nothing is a blank.
    pub fn cell(&self) -> Option<&str> {
        if self.is_null() {
            return Some("");
        }
        self.text()
    }

    pub fn is_null(&self) -> bool {
        matches!(&self.value, Value::Word(word) if NULL_WORDS.contains(&&word[..]))
    }

    pub fn is_quoted(&self) -> bool {
        matches!(self.value, Value::Text(_))
    }

    /// Quoted or not.
    pub fn whole_number(&self) -> Option<i64> {
        cells::whole_number(self.text()?)
    }

    pub fn group(&self) -> Option<&Group<'a>> {
        match &self.value {
            Value::Group(group) => Some(group),
            _ => None,
        }
    }

    pub fn table(&self) -> Option<&Group<'a>> {
        self.group().filter(|group| group.is_table())
    }

    pub fn last_line(&self) -> usize {
        self.group().map_or(self.line, |group| group.last_line)
    }

    /// The value inside calls that only pass it on, as `np.array(…)` and `Object.freeze(…)` do.
    pub fn unwrapped(&self) -> &Self {
        match self.group().map(|call| (call.bracket, &call.items[..])) {
            Some(('(', [only])) if only.group().is_some() && only.name().is_none() => {
                only.unwrapped()
            }
            _ => self,
        }
    }
}

impl<'a> Group<'a> {
    /// Whether its values go by keys, as in `{w = 2}`, `{'w': 2}` and `Level(w=2)`.
    pub fn is_table(&self) -> bool {
        let is_constructor = |head: &str| head == "dict" || head.starts_with(char::is_uppercase);
        let is_in_place = |item: &Node| item.is_member() || item.group().is_none();
        self.has_members()
            && self.items.iter().all(is_in_place)
            && (self.bracket != '(' || self.head.as_deref().is_some_and(is_constructor))
    }

    pub fn closing_bracket(&self) -> char {
        match self.bracket {
            '[' => ']',
            '{' => '}',
            _ => ')',
        }
    }

    pub fn has_members(&self) -> bool {
        !self.is_block && self.items.iter().any(Node::is_member)
    }

    /// Whether its values go by their order.
    pub fn is_list(&self) -> bool {
        self.items.iter().all(|item| item.name().is_none()) && !self.is_subscript()
    }

    /// As `[1, 2]` and `arrayOf(1, 2)` do, and `swap(1, 2)` and `Point{1, 2}` do not.
    pub fn makes_list(&self) -> bool {
        self.head.as_ref().is_none_or(|head| {
            let name = head.split('<').next().unwrap_or_default().to_lowercase();
            LIST_MAKERS.iter().any(|maker| name.ends_with(maker))
        })
    }

    pub fn members(&self) -> impl Iterator<Item = (&str, &Node<'a>)> {
        let members = self.items.iter().filter(|item| item.is_member());
        members.filter_map(|member| Some((member.name()?, member)))
    }

    pub fn get(&self, key: &str) -> Option<&Node<'a>> {
        self.members()
            .find_map(|(name, member)| (name == key).then_some(member))
    }

    /// As in `map[r]` and `map[1, 2]`, but not `Array["AB", "BA"]`.
    pub fn is_subscript(&self) -> bool {
        let is_word = |item: &Node| matches!(item.value, Value::Word(_));
        let is_cell = matches!(&self.items[..], [row, col] if is_word(row) && is_word(col));
        let has_name = self.head.as_ref().is_some_and(|head| !head.ends_with('!'));
        has_name && (self.is_index() || (self.bracket == '[' && is_cell))
    }

    /// `[]`, or square brackets round one word or text.
    pub fn is_index(&self) -> bool {
        self.bracket == '['
            && self.items.len() <= 1
            && self.items.iter().all(|item| item.text().is_some())
    }

    /// The first slip in it, however deep.
    pub fn any_slip(&self) -> Option<&Slip> {
        let mut inner = self.items.iter().filter_map(Node::group);
        self.slip
            .as_ref()
            .or_else(|| inner.find_map(Self::any_slip))
    }
}
