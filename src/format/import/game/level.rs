//! One level of a game, and the puzzle that it makes.

use std::collections::{HashMap, HashSet};

use super::shape;
use super::sizes::Sizes;
use crate::format::cells::numbers::Numbers;
use crate::format::error::{Reason, Wanted};
use crate::format::file::object::{Member, Object, object_text};
use crate::format::file::{self, RULE_NAMES, syntax, version};
use crate::format::notice::{Notice, Notices};
use crate::format::quote::{Quote, Quotes};
use crate::format::reading::Reading;
use crate::format::size::Size;
use crate::puzzle::{Board, Puzzle, Rules};

/// The names that mean something to this reader, and so cannot be those of a level's own fields.
pub const LEVEL_MEMBERS: [&str; 10] = [
    "title", "author", "notes", "rows", "cols", "rules", "cells", "expect", "meta", "board",
];
/// Keys are short, so this many still fit in a notice of a line or two.
const MAX_KEYS_SHOWN: usize = 8;

pub struct Level<'a> {
    /// Its JSON, which is a piece of the text that was searched.
    pub text: &'a str,
    pub content: Content<'a>,
    /// Its key in an object of levels.
    pub name: Option<String>,
    pub has_other_layers: bool,
    /// The keys of members that belong to no level, or whose name this one has twice.
    pub skipped: Vec<Quotes>,
    /// All its members but the cells.
    members: Vec<Member<'a>>,
}

pub enum Content<'a> {
    Cells(Cells<'a>),
    PuzzleFile(&'a str),
    Refused(Reason),
}

pub struct Cells<'a> {
    /// The key of their member. It is empty for an item of a list.
    pub name: String,
    pub json: &'a str,
    /// The size into which they are cut, if they are a flat list.
    pub flat_size: Option<Size>,
}

/// Whether the object is a level as Sacheon exports it. There `cells` is known to hold the cells.
pub fn is_export(object: &Object) -> bool {
    let has = |key| object.get(key).is_some();
    has("rows") && has("cols") && has("cells") && has_own(object, "rules", &RULE_NAMES)
}

/// Without the version, `kinds` and `art` are the game's own fields, and so is a version alone.
fn has_members_of_version_2(export: &Object) -> bool {
    export.get("version") == Some("2") && export.keys().any(|key| version::NEW_KEYS.contains(&key))
}

/// Whether a member is an object with any of these keys. If not, it is one of the game's own.
fn has_own(object: &Object, key: &str, inner_keys: &[&str]) -> bool {
    let inner = object.get(key).and_then(|json| Object::parse(json, 1).ok());
    inner.is_some_and(|inner| inner.keys().any(|key| inner_keys.contains(&key)))
}

impl<'a> Level<'a> {
    pub fn new(text: &'a str, content: Content<'a>) -> Self {
        Self {
            text,
            content,
            name: None,
            has_other_layers: false,
            skipped: Vec::new(),
            members: Vec::new(),
        }
    }

    pub fn refused(text: &'a str, reason: Reason) -> Self {
        Self::new(text, Content::Refused(reason))
    }

    /// Adds the members of an object that holds only this level. In a clash, the inner wins.
    pub fn add_members(&mut self, mut outer: Vec<Member<'a>>) {
        let inner: HashMap<&str, &str> = self
            .members
            .iter()
            .map(|member| (&member.key[..], member.value.get()))
            .collect();
        let repeated: Vec<Member> = outer
            .extract_if(.., |member| inner.contains_key(&member.key[..]))
            .collect();
        let lost = repeated
            .iter()
            .filter(|member| inner[&member.key[..]] != member.value.get())
            .map(|member| &member.key[..]);
        self.skipped.extend(Quotes::new(lost, MAX_KEYS_SHOWN));
        self.members.splice(..0, outer);
    }

    pub fn read(
        self,
        line: usize,
        mut notices: Notices,
        numbers: Numbers,
    ) -> Result<Reading, Reason> {
        for keys in self.skipped {
            notices.add(Notice::Skipped(keys));
        }
        let cells = match self.content {
            Content::Cells(cells) => cells,
            Content::Refused(reason) => return Err(reason),
            Content::PuzzleFile(text) => {
                let mut reading = file::read(text, line, notices, numbers)?;
                reading.is_native = false;
                return Ok(reading);
            }
        };
        let mut object = Object {
            members: self.members,
        };
        let is_export = cells.name == "cells" && has_own(&object, "rules", &RULE_NAMES);
        if !is_export && !cells.name.is_empty() {
            notices.add(Notice::CellsFromMember(Quote::new(&cells.name)));
        }
        if self.has_other_layers {
            notices.add(Notice::OtherLayersSkipped);
        }
        let board = cells.board(numbers, &mut notices)?;
        Sizes::of(&object).check(&board)?;
        remove_size(&mut object, Size::of(&board));

        let mut puzzle = Puzzle::new(board, Rules::FRIENDS);
        if has_own(&object, "rules", &RULE_NAMES) {
            puzzle.rules = file::take_rules(&mut object)?;
        }
        if is_export && has_members_of_version_2(&object) {
            version::take(&mut object)?;
            version::take_new_keys(&mut object, &mut puzzle)?;
        }
        if has_own(&object, "expect", &["verdict"]) {
            puzzle.expect = file::take_expect(&mut object)?;
        }
        puzzle.title = take_text(&mut object, "title")
            .or(self.name)
            .unwrap_or_default();
        puzzle.author = take_text(&mut object, "author").unwrap_or_default();
        puzzle.notes = take_text(&mut object, "notes").unwrap_or_default();
        if !is_export && let Some(keys) = Quotes::new(object.keys(), MAX_KEYS_SHOWN) {
            notices.add(Notice::KeptInMeta(keys));
        }
        if let Some(meta) = meta(&object) {
            // A puzzle file must be able to hold it.
            syntax::depth_after(1, meta.as_bytes())?;
            puzzle.extras = [("meta".to_owned(), meta)].into();
        }
        Ok(Reading {
            puzzle,
            notices: notices.into_vec(),
            is_native: false,
        })
    }
}

impl Cells<'_> {
    fn board(&self, numbers: Numbers, notices: &mut Notices) -> Result<Board, Reason> {
        let items = shape::items(self.json).unwrap_or_default();
        let Some(size) = self.flat_size else {
            return file::board(&items, numbers, notices);
        };
        let rows = items.chunks(size.cols);
        let rows: Vec<String> = rows.map(|row| format!("[{}]", row.join(","))).collect();
        let rows: Vec<&str> = rows.iter().map(String::as_str).collect();
        file::board(&rows, numbers, notices)
    }
}

/// The board knows its size, and a copy in `meta` would be wrong after an edit.
fn remove_size(object: &mut Object, size: Size) {
    let sizes = Sizes::of(object);
    let is_named_as_in_export =
        object.peek("rows") == Some(size.rows) && object.peek("cols") == Some(size.cols);
    let keys = is_named_as_in_export.then_some(["rows", "cols"]);
    if let Some(keys) = keys.or(sizes.keys_of(size)) {
        object
            .members
            .retain(|member| !keys.contains(&&member.key[..]));
    }
}

/// Any other value under this key is one of the level's own fields, and stays.
fn take_text(object: &mut Object, key: &'static str) -> Option<String> {
    object.peek::<String>(key)?;
    object.take(key, Wanted::Text).ok()?
}

/// The members as one object. Those inside a member `meta` join the others, if no name is in both.
fn meta(object: &Object) -> Option<String> {
    match &object.members[..] {
        [] => return None,
        [only] if only.key == "meta" => return Some(syntax::compact(only.value.get())),
        _ => {}
    }
    let outer_keys: HashSet<&str> = object.keys().filter(|&key| key != "meta").collect();
    let inner = object
        .get("meta")
        .and_then(|json| Object::parse(json, 1).ok())
        .filter(|inner| !inner.keys().any(|key| outer_keys.contains(key)));
    let members = object.members.iter().flat_map(|member| match &inner {
        Some(inner) if member.key == "meta" => &inner.members[..],
        _ => std::slice::from_ref(member),
    });
    let members = members.map(|member| (&member.key[..], member.value.get()));
    Some(syntax::compact(&object_text(members)))
}
