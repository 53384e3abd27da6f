//! A group that is still open. It gives each value the name and the type that stand before it.

use super::tree::{Group, Lead, MAX_NAME_LENGTH, Naming, Node, Value};

/// Go writes these after a variable's name, where other languages have the name last.
const TRAILING_TYPES: [&str; 4] = ["int", "uint", "byte", "string"];
/// The head of a list that follows its type, as in `new int[] {`.
const ARRAY_HEAD: &str = "array";
/// No type has more parts, and looking further back would make a long line slow.
const MAX_TYPE_PARTS: usize = 8;

pub struct GroupBuilder<'a> {
    pub group: Group<'a>,
    pub line: usize,
    lead: Option<Box<Lead<'a>>>,
    /// What waits for its value.
    next_lead: Option<Box<Lead<'a>>>,
    /// The index of the first item after the last comma.
    member_start: usize,
    /// The index of the first item after the last comma, semicolon or line end.
    statement_start: usize,
}

impl<'a> GroupBuilder<'a> {
    pub fn new(bracket: char, line: usize) -> Self {
        Self {
            group: Group {
                bracket,
                head: None,
                items: Vec::new(),
                last_line: line,
                is_closed: false,
                is_block: false,
                slip: None,
            },
            line,
            lead: None,
            next_lead: None,
            member_start: 0,
            statement_start: 0,
        }
    }

    pub fn finish(mut self) -> Node<'a> {
        self.end_statement();
        self.group.items.shrink_to_fit();
        Node {
            line: self.line,
            value: Value::Group(Box::new(self.group)),
            lead: self.lead,
        }
    }

    pub fn awaits_value(&self) -> bool {
        self.next_lead.is_some()
    }

    pub fn add(&mut self, mut node: Node<'a>) {
        node.lead = node.lead.or(self.next_lead.take());
        self.group.items.push(node);
    }

    /// A name may have its value on the next line.
    pub fn end_line(&mut self) {
        self.statement_start = self.group.items.len();
    }

    pub fn end_member(&mut self) {
        self.end_statement();
        self.member_start = self.group.items.len();
    }

    /// A name that got no value is mere words.
    pub fn end_statement(&mut self) {
        let lead = self.next_lead.take();
        self.group
            .items
            .extend(lead.into_iter().flat_map(|lead| lead.words));
        self.end_line();
    }

    /// Takes the last words for the name of the next value, if they can be one.
    pub fn name_next(&mut self, naming: Naming) {
        let annotated = self.annotated_name(naming);
        let is_annotated = annotated.is_some();
        let Some((mut start, name)) = annotated.or_else(|| self.last_name()) else {
            return;
        };
        // In `a = b = 1`, the first name is left as a word.
        if !is_annotated && let Some(earlier) = self.group.items[start].lead.take() {
            let count = earlier.words.len();
            self.group.items.splice(start..start, earlier.words);
            start += if earlier.name.is_some() { count } else { 0 };
        }
        let is_key = start == self.member_start && naming != Naming::Declaration;
        let words = self
            .group
            .items
            .drain(start..)
            .flat_map(into_words)
            .collect();
        self.group.is_block |= !is_key;
        self.next_lead = Some(Box::new(Lead {
            name: Some((name, naming)),
            is_key,
            words,
        }));
    }

    /// Its last few items.
    fn statement(&self) -> &[Node<'a>] {
        let items = &self.group.items;
        let start = items.len().saturating_sub(MAX_TYPE_PARTS);
        items
            .get(start.max(self.statement_start)..)
            .unwrap_or_default()
    }

    /// In `cave: Grid =`, the type has been taken for the value.
    fn annotated_name(&self, naming: Naming) -> Option<(usize, String)> {
        let statement = self.statement();
        let start = statement.iter().rposition(|item| item.name().is_some())?;
        let (name, earlier_naming) = statement[start].lead.as_ref()?.name.as_ref()?;
        let is_annotation = (*earlier_naming, naming) == (Naming::Colon, Naming::Equals)
            && statement[start..].iter().all(could_be_type);
        is_annotation.then(|| {
            (
                self.group.items.len() - statement.len() + start,
                name.clone(),
            )
        })
    }

    fn last_name(&self) -> Option<(usize, String)> {
        let is_type = |item: &Node| {
            item.text()
                .is_some_and(|word| TRAILING_TYPES.contains(&word))
        };
        let (last, length) = match self.statement() {
            [.., name, last] if is_type(last) && name.text().is_some() => (name, 2),
            statement => (statement.last()?, 1),
        };
        let name = match &last.value {
            Value::Text(text) => text.unescaped().into_owned(),
            Value::Word(word) => identifier(word).to_owned(),
            Value::Group(group) => match (&group.head, &group.items[..]) {
                (Some(head), _) if group.bracket == '[' => identifier(head).to_owned(),
                // Lua's `[1] =`
                (None, [key]) if group.is_index() && self.group.bracket == '{' => {
                    key.text()?.to_owned()
                }
                _ => return None,
            },
        };
        Some((self.group.items.len() - length, name))
    }

    /// A group inside this one, which takes over what stands before its bracket.
    pub fn open(&mut self, bracket: char, line: usize, touches: bool) -> Self {
        let mut inner = Self::new(bracket, line);
        inner.lead = self.next_lead.take();
        if inner.lead.is_some() {
            return inner;
        }
        let (length, head) = self.head_of(bracket, touches);
        let last_group = self.statement().last().and_then(Node::group);
        inner.group.is_block = bracket == '{' && last_group.is_some_and(|last| last.bracket == '(');
        inner.group.head = head;
        let start = self.group.items.len() - length;
        let mut taken = self.group.items.split_off(start);
        if let Some(first) = taken.first_mut() {
            let mut lead = first.lead.take().unwrap_or_default();
            lead.words.extend(taken.into_iter().flat_map(into_words));
            inner.lead = Some(lead);
        }
        inner
    }

    /// How many of the last items belong to a group that opens here, and the head that they give it.
    fn head_of(&self, bracket: char, touches: bool) -> (usize, Option<String>) {
        let statement = self.statement();
        let is_index = |item: &&Node| item.group().is_some_and(Group::is_index);
        let (mut length, head) = match statement.last().map(|last| &last.value) {
            Some(Value::Word(word)) if touches && could_be_head(word) => {
                // Go's `[][]int{`
                let indices = statement.iter().rev().skip(1).take_while(is_index);
                match if bracket == '{' { indices.count() } else { 0 } {
                    0 => (1, word.to_string()),
                    count => (count + 1, ARRAY_HEAD.to_owned()),
                }
            }
            Some(Value::Group(last)) => match (&last.head, bracket) {
                (Some(_), '{') if last.is_index() && (touches || last.items.is_empty()) => {
                    (1, ARRAY_HEAD.to_owned())
                }
                (Some(head), '[') if touches && last.bracket != '{' => {
                    (usize::from(last.is_subscript()), head.clone())
                }
                _ => return (0, None),
            },
            _ => return (0, None),
        };
        let before = statement[..statement.len() - length].last();
        if before.is_some_and(|word| word.text() == Some("new") && !word.is_quoted()) {
            length += 1;
        }
        (length, Some(head))
    }
}

/// Without what it is a member of, and without signs, as in `self.rows` and `*rows`.
fn identifier(word: &str) -> &str {
    let mut parts = word.rsplit(|c: char| !c.is_alphanumeric() && !"_-$".contains(c));
    parts.find(|part| !part.is_empty()).unwrap_or(word)
}

fn could_be_head(word: &str) -> bool {
    word.ends_with(|c: char| c.is_ascii_alphanumeric() || "_!>".contains(c))
        && word.contains(char::is_alphabetic)
        && !word.starts_with('%')
        && word.len() <= MAX_NAME_LENGTH
}

/// A type has no quoted text in it, and so is no list of rows.
fn could_be_type(node: &Node) -> bool {
    node.group().map_or(!node.is_quoted(), |group| {
        group.items.iter().all(could_be_type)
    })
}

/// Its leading words, and itself unless it is a group.
fn into_words(mut node: Node) -> Vec<Node> {
    let mut words = node.lead.take().map_or_else(Vec::new, |lead| lead.words);
    if node.group().is_none() {
        words.push(node);
    }
    words
}
