//! One level of a game, and the puzzle that it makes.

use std::collections::{HashMap, HashSet};

use super::cells::Cells;
use crate::format::cells::Numbers;
use crate::format::error::{GameFault, Reason, Wanted};
use crate::format::file::object::{Object, object_text};
use crate::format::file::{self, RULE_NAMES, syntax, version};
use crate::format::import::code::sizes::Sizes;
use crate::format::import::code::syntax::{Node, to_json};
use crate::format::meta;
use crate::format::notice::{Notice, Notices};
use crate::format::quote::{MAX_KEYS_SHOWN, Quote, Quotes};
use crate::format::reading::{Found, Reading};
use crate::format::size::Size;
use crate::puzzle::{Puzzle, Rules};

pub struct Level<'t> {
    pub line: usize,
    pub content: Content<'t>,
    /// Its key in a table of levels.
    pub name: Option<String>,
    pub has_other_layers: bool,
    /// About the tables round it.
    pub notices: Vec<Notice>,
    /// All its members but the cells.
    members: Vec<&'t Node<'t>>,
}

pub enum Content<'t> {
    Cells(Cells<'t>),
    PuzzleFile(&'t Node<'t>),
    Refused(Reason),
}

fn key_of<'t>(member: &'t Node) -> &'t str {
    member.name().unwrap_or_default()
}

impl<'t> Level<'t> {
    pub fn new(line: usize, content: Content<'t>) -> Self {
        Self {
            line,
            content,
            name: None,
            has_other_layers: false,
            notices: Vec::new(),
            members: Vec::new(),
        }
    }

    pub fn refused(line: usize, reason: Reason) -> Self {
        Self::new(line, Content::Refused(reason))
    }

    pub fn key_of_cells(&self) -> Option<&'t str> {
        match &self.content {
            Content::Cells(cells) => Some(cells.key),
            _ => None,
        }
    }

    /// Whether the levels count only where no surer ones are found.
    pub fn are_guesses(levels: &[Self]) -> bool {
        levels.iter().all(|level| match &level.content {
            Content::Cells(cells) => cells.is_guess,
            Content::PuzzleFile(_) => false,
            Content::Refused(reason) => *reason == GameFault::NoCells.into(),
        })
    }

    /// Adds the members of a table that holds only this level. In a clash, the inner wins.
    pub fn add_members(&mut self, mut outer: Vec<&'t Node<'t>>) {
        let inner: HashMap<&str, &Node> = self
            .members
            .iter()
            .map(|&member| (key_of(member), member))
            .collect();
        let repeated = outer.extract_if(.., |member| inner.contains_key(key_of(member)));
        let lost = repeated.filter(|member| to_json(inner[key_of(member)]) != to_json(member));
        let lost = Quotes::new(lost.map(key_of), MAX_KEYS_SHOWN);
        self.notices.extend(lost.map(Notice::Skipped));
        self.members.splice(..0, outer);
    }

    pub fn read(mut self, mut notices: Notices, numbers: Numbers) -> Found {
        notices.extend(std::mem::take(&mut self.notices));
        Found {
            line: self.line,
            reading: self.reading(notices, numbers),
        }
    }

    fn reading(self, mut notices: Notices, numbers: Numbers) -> Result<Reading, Reason> {
        let cells = match self.content {
            Content::Cells(cells) => cells,
            Content::Refused(reason) => return Err(reason),
            Content::PuzzleFile(table) => {
                let reading = file::read(&to_json(table), self.line, notices, numbers)?;
                return Ok(Reading {
                    is_native: false,
                    ..reading
                });
            }
        };
        let mut puzzle = Puzzle::new(cells.board?, Rules::FRIENDS);
        let members = without_size(self.members, Size::of(&puzzle.board));
        let json = json_of(&members)?;
        let mut object = Object::parse(&json, self.line)?;
        let has_rules = has_own(&object, "rules", &RULE_NAMES);
        let is_export = cells.key == "cells" && has_rules;
        if !is_export && !cells.key.is_empty() {
            notices.add(Notice::CellsFromMember(Quote::new(cells.key)));
        }
        if self.has_other_layers {
            notices.add(Notice::OtherLayersSkipped);
        }
        notices.extend(cells.notices.into_vec());

        if has_rules {
            puzzle.rules = file::take_rules(&mut object)?;
        }
        if let Some(key) = cells.kinds_key {
            puzzle.kinds = version::take_kinds(&mut object, key)?;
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
        if !is_export {
            file::adopt_answer(&object, &mut puzzle, &mut notices);
            notices.extend(Quotes::new(object.keys(), MAX_KEYS_SHOWN).map(Notice::KeptInMeta));
        }
        if let Some((key, json)) = meta_of(object) {
            // A puzzle file must be able to hold it.
            syntax::depth_after(1, json.as_bytes())?;
            puzzle.extras = [(key, json)].into();
        }
        Ok(Reading {
            puzzle,
            notices: notices.into_vec(),
            is_native: false,
        })
    }
}

/// The board knows its size, and a copy in `meta` would be wrong after an edit.
fn without_size<'t>(mut members: Vec<&'t Node<'t>>, size: Size) -> Vec<&'t Node<'t>> {
    let sizes = Sizes::among(members.iter().map(|&member| (key_of(member), member)));
    if let Some(keys) = sizes.keys_of(size) {
        members.retain(|member| !keys.contains(&key_of(member)));
    }
    members
}

fn json_of(members: &[&Node]) -> Result<String, GameFault> {
    let mut keys = HashSet::new();
    if let Some(twice) = members.iter().find(|member| !keys.insert(key_of(member))) {
        return Err(GameFault::MemberTwice(Quote::new(key_of(twice))));
    }
    let values: Vec<String> = members.iter().map(|member| to_json(member)).collect();
    let members = members.iter().zip(&values);
    Ok(object_text(
        members.map(|(member, json)| (key_of(member), &json[..])),
    ))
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

/// Any other value under this key is one of the level's own fields, and stays.
fn take_text(object: &mut Object, key: &'static str) -> Option<String> {
    object.peek::<String>(key)?;
    object.take(key, Wanted::Text).ok()?
}

/// The members as one `meta`.
fn meta_of(object: Object) -> Option<(String, String)> {
    let mut fields = object.into_extras();
    if fields.iter().all(|(key, _)| key == meta::KEY) {
        return fields.pop();
    }
    fields.retain(|(key, json)| key != meta::KEY || json != "{}");
    Some(meta::to_extra(&meta::flattened(&fields)))
}
