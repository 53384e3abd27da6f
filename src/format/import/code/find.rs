//! The one walk over the tree, which finds every level in it.
//!
//! A table that holds levels is handed to `tables`. A list that looks like a board stands loose,
//! and is known by the words round it. Any other group is walked through in turn.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::list::{List, Writing};
use super::loose::{Loose, LooseLists, Word};
use super::sizes::Sides;
use super::syntax::{Group, MAX_NAME_LENGTH, Node, Tree, Value};
use super::tables::{Level, TableFinder, broken_by};
use crate::format::error::GameFault;
use crate::format::options::ReadOptions;
use crate::format::quote::Quote;

#[derive(Default)]
pub struct Finds<'t> {
    pub tables: Vec<TableOfLevels<'t>>,
    pub lists: LooseLists<'t>,
}

/// One value, which may be a single level or a whole set.
pub struct TableOfLevels<'t> {
    pub lines: RangeInclusive<usize>,
    pub levels: Vec<Level<'t>>,
}

pub fn find<'t>(tree: &'t Tree, options: &'t ReadOptions) -> Finds<'t> {
    let mut walk = Walk {
        options,
        finds: Finds::default(),
        variables: Sides::default(),
        last_name: None,
        passed_members: Vec::new(),
    };
    let mut previous_line = 0;
    for item in &tree.items {
        if item.line > previous_line && is_json_by_itself(item) {
            walk.add_json(item);
        } else {
            walk.add(item, None);
        }
        previous_line = item.last_line();
    }
    if tree.is_unbalanced {
        walk.refuse_broken_levels();
    }
    walk.finds.lists.last_variables = walk.variables;
    walk.finds
}

/// Whether it opens as a JSON object does, or as a list of them, and no code leads up to it.
fn is_json_by_itself(node: &Node) -> bool {
    let Some(group) = node.group().filter(|_| node.leading_words().is_empty()) else {
        return false;
    };
    let is_json_key =
        |word: &Node| matches!(&word.value, Value::Text(key) if key.quotation_mark == '"');
    group
        .items
        .first()
        .is_some_and(|first| match group.bracket {
            '{' => group.is_table() && first.leading_words().first().is_some_and(is_json_key),
            _ => is_json_by_itself(first) && is_list_of_tables(group),
        })
}

fn is_list_of_tables(list: &Group) -> bool {
    let mut groups = list.items.iter().filter_map(Node::group).peekable();
    list.is_list() && list.makes_list() && groups.peek().is_some() && groups.all(Group::is_table)
}

struct Walk<'t> {
    options: &'t ReadOptions,
    finds: Finds<'t>,
    /// The latest that were named.
    variables: Sides,
    /// With its line.
    last_name: Option<(&'t str, usize)>,
    /// The groups that have a key, but are in no level.
    passed_members: Vec<&'t Node<'t>>,
}

impl<'t> Walk<'t> {
    fn table_finder(&self) -> TableFinder<'t> {
        TableFinder::new(self.options, self.variables)
    }

    fn add_table(&mut self, node: &Node, levels: Vec<Level<'t>>) {
        let first_line = node.leading_words().first().unwrap_or(node).line;
        self.finds.tables.push(TableOfLevels {
            lines: first_line..=node.last_line(),
            levels,
        });
    }

    fn add_json(&mut self, node: &'t Node) {
        let levels = self.table_finder().in_json(node);
        self.add_table(node, levels);
    }

    /// Where all brackets are of one kind, a lost one shows far from the level that it breaks. That
    /// level is known by the key under which the others have their cells.
    fn refuse_broken_levels(&mut self) {
        let levels = self.finds.tables.iter().flat_map(|table| &table.levels);
        let keys: HashSet<&str> = levels.filter_map(Level::key_of_cells).collect();
        for member in std::mem::take(&mut self.passed_members) {
            if let Some(key) = member.name().filter(|key| keys.contains(key)) {
                let fault = GameFault::LevelBroken(Quote::new(key));
                self.add_table(member, vec![Level::refused(member.line, fault.into())]);
            }
        }
        self.finds.tables.sort_by_key(|table| *table.lines.start());
    }

    /// `parent` is the group that the node is in.
    fn add(&mut self, node: &'t Node, parent: Option<&'t Group>) {
        self.variables.note(node);
        let name = node.name().filter(|name| name.len() <= MAX_NAME_LENGTH);
        self.last_name = name.map(|name| (name, node.line)).or(self.last_name);
        let words = node.leading_words().iter().chain([node]);
        let words: Vec<Word> = words.filter_map(Word::of).collect();
        let Some(group) = node.group() else {
            return self.finds.lists.add_words(words);
        };
        let numbers = self.options.numbers;
        let holds_tables = group.is_table() || is_list_of_tables(group);
        if (holds_tables || broken_by(group, numbers).is_some())
            && let Ok(levels) = self.table_finder().in_item(node)
        {
            return self.add_table(node, levels);
        }
        self.finds.lists.add_words(words);
        if node.is_member() && (group.head.is_some() || !group.items.is_empty()) {
            self.passed_members.push(node);
        }
        if let Some(list) = List::of(node, numbers) {
            let is_call = |group: &Group| group.bracket == '(' && !group.makes_list();
            let is_flat_argument = list.writing == Writing::Flat && parent.is_some_and(is_call);
            // A name reaches through what wraps its value, as in `a = np.array([…])`.
            let name = self.last_name.filter(|&(_, line)| line == node.line);
            self.finds.lists.add(Loose {
                list,
                first: node.line,
                last: group.last_line,
                is_closed: group.is_closed,
                is_member: node.is_member() && parent.is_some_and(Group::is_table),
                is_argument: is_call(group) || is_flat_argument,
                name: name.map(|(name, _)| name),
                variables: self.variables,
                fault: None,
                is_cut_by_guess: false,
                words_after: Vec::new(),
            });
        } else if !group.is_subscript() && !group.is_index() {
            for item in &group.items {
                self.add(item, Some(group));
            }
        }
    }
}
