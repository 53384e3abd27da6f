//! Finds the levels in a JSON value.
//!
//! Each member of an object is cells, or holds levels further down, or is neither. An object with
//! one member of cells is a level. One whose members only hold levels is a set of them, or a mere
//! wrapping if there is just one. In any other case more than one reading is possible, and the
//! user's key must say which member is meant. The layers of a map count as members of the map, so
//! two layers are a question and not two levels.

use std::collections::HashSet;

use super::level::{Cells, Content, Level};
use super::shape::{self, Shape};
use super::sizes::Sizes;
use crate::format::error::{GameFault, Reason};
use crate::format::file::object::{Member, Object};
use crate::format::quote::{Quote, Quotes};

/// Worlds, their chapters, their levels and a level's layers are well within this. Each step down
/// parses its text again, so it also bounds the work.
const MAX_NESTING: usize = 10;
/// Enough to recognise what else a file holds.
const MAX_SKIPPED_SHOWN: usize = 8;

/// At least one level, or the reason why there is none.
pub fn levels<'a>(json: &'a str, key: Option<&str>) -> Result<Vec<Level<'a>>, Reason> {
    let search = Search {
        key,
        sizes: Sizes::default(),
        depth: 0,
    };
    search.in_value(json)
}

#[derive(Clone)]
struct Search<'k> {
    key: Option<&'k str>,
    /// Those of the nearest object that has any.
    sizes: Sizes,
    depth: usize,
}

/// A member, or a layer, in which there are cells.
struct Fit<'a> {
    name: String,
    /// The index of the member that it is, or is in.
    member: usize,
    holds: Holds<'a>,
}

enum Holds<'a> {
    Cells(Cells<'a>),
    Layer(Vec<Level<'a>>),
    Levels(Vec<Level<'a>>),
}

impl Fit<'_> {
    fn has_key_further_down(&self) -> bool {
        let lacks_key = |level: &Level| {
            matches!(
                level.content,
                Content::Refused(Reason::Game(GameFault::KeyNotFound { .. }))
            )
        };
        match &self.holds {
            Holds::Cells(_) => false,
            Holds::Layer(levels) | Holds::Levels(levels) => !levels.iter().all(lacks_key),
        }
    }
}

impl Search<'_> {
    fn in_value<'a>(&self, json: &'a str) -> Result<Vec<Level<'a>>, Reason> {
        if self.depth == MAX_NESTING || !shape::is_group(json) {
            return Err(Reason::Game(GameFault::NoCells));
        }
        let mut inner = self.clone();
        inner.depth += 1;
        if let Some(items) = shape::items(json) {
            return inner.in_list(&items);
        }
        let object = Object::parse(json, 1)?;
        inner.sizes = Sizes::of(&object).or(&self.sizes);
        inner.in_object(json, object)
    }

    /// If any item is a level, then every list and object among them is meant as one.
    fn in_list<'a>(&self, items: &[&'a str]) -> Result<Vec<Level<'a>>, Reason> {
        let mut levels = Vec::new();
        let mut has_level = false;
        let mut first_fault = None;
        for &item in items.iter().filter(|item| shape::is_group(item)) {
            let found = match self.cells("", item) {
                Some(cells) => Ok(vec![Level::new(item, Content::Cells(cells))]),
                None => self.in_value(item),
            };
            has_level |= found.is_ok();
            levels.extend(found.unwrap_or_else(|reason| {
                first_fault.get_or_insert_with(|| reason.clone());
                vec![Level::refused(item, reason)]
            }));
        }
        if has_level {
            Ok(levels)
        } else {
            Err(first_fault.unwrap_or(Reason::Game(GameFault::NoCells)))
        }
    }

    fn in_object<'a>(&self, json: &'a str, object: Object<'a>) -> Result<Vec<Level<'a>>, Reason> {
        if super::is_puzzle_file(&object, self.key) && has_marks_of_puzzle_file(&object) {
            return Ok(vec![Level::new(json, Content::PuzzleFile(json))]);
        }
        let mut fault = Reason::Game(GameFault::NoCells);
        let mut fits = self.fits(&object, &mut fault);
        let names: Vec<String> = fits.iter().map(|fit| fit.name.clone()).collect();
        let is_export = super::level::is_export(&object);
        let chosen = self.key.filter(|&key| names.iter().any(|name| name == key));
        if let Some(name) = chosen.or(is_export.then_some("cells")) {
            fits.retain(|fit| fit.name == name);
        } else if let Some(key) = self.key {
            // The key may still name a member further down.
            let has_own_cells = fits
                .iter()
                .any(|fit| !matches!(fit.holds, Holds::Levels(_)));
            if has_own_cells {
                fits.retain(Fit::has_key_further_down);
            }
            if has_own_cells && fits.is_empty() {
                let key = Quote::new(key);
                let reason = Reason::Game(GameFault::KeyNotFound { key, keys: names });
                return Ok(vec![Level::refused(json, reason)]);
            }
        }
        if fits.is_empty() {
            return self.without_cells(json, &object, fault);
        }
        let is_set = fits.iter().all(|fit| matches!(fit.holds, Holds::Levels(_)));
        if fits.len() > 1 && !is_set {
            let reason = Reason::Game(GameFault::SeveralGrids { keys: names });
            return Ok(vec![Level::refused(json, reason)]);
        }
        Ok(gather(json, object, fits))
    }

    /// `fault` becomes the most telling reason why a member holds no level.
    fn fits<'a>(&self, object: &Object<'a>, fault: &mut Reason) -> Vec<Fit<'a>> {
        let mut fits = Vec::new();
        for (index, member) in object.members.iter().enumerate() {
            let json = member.value.get();
            if !shape::is_group(json) {
                continue;
            }
            let layers = layers(member);
            let are_layers = layers.is_some();
            for (name, json) in layers.unwrap_or_else(|| vec![(member.key.clone(), json)]) {
                match self.holds(&name, json, are_layers) {
                    Ok(holds) => fits.push(Fit {
                        name,
                        member: index,
                        holds,
                    }),
                    Err(reason) if *fault == Reason::Game(GameFault::NoCells) => *fault = reason,
                    Err(_) => {}
                }
            }
        }
        fits
    }

    fn holds<'a>(&self, name: &str, json: &'a str, is_layer: bool) -> Result<Holds<'a>, Reason> {
        if let Some(cells) = self.cells(name, json) {
            return Ok(Holds::Cells(cells));
        }
        let mut inner = self.clone();
        // A key that names this member has done its work.
        inner.key = self.key.filter(|&key| key != name);
        let levels = inner.in_value(json)?;
        Ok(if is_layer {
            Holds::Layer(levels)
        } else {
            Holds::Levels(levels)
        })
    }

    fn cells<'a>(&self, name: &str, json: &'a str) -> Option<Cells<'a>> {
        let flat_size = shape::flat_length(json).and_then(|length| self.sizes.with_area(length));
        let is_text = |item: &&str| item.starts_with('"');
        // Under the user's key, even rows that look like words are rows.
        let are_named_rows = self.key == Some(name)
            && shape::flat_length(json).is_none()
            && shape::items(json).is_some_and(|items| items.first().is_some_and(is_text));
        let fits = flat_size.is_some() || are_named_rows || Shape::of(json) != Shape::Other;
        fits.then(|| Cells {
            name: name.to_owned(),
            json,
            flat_size,
        })
    }

    /// A flat list that nearly fills the size beside it is a damaged level. Anything else is none.
    fn without_cells<'a>(
        &self,
        json: &'a str,
        object: &Object,
        fault_below: Reason,
    ) -> Result<Vec<Level<'a>>, Reason> {
        if object.get("encoding") == Some("\"base64\"") || object.get("chunks").is_some() {
            return Ok(vec![Level::refused(
                json,
                Reason::Game(GameFault::PackedLayer),
            )]);
        }
        let longest = object
            .members
            .iter()
            .filter(|member| self.key.is_none_or(|key| key == member.key))
            .filter_map(|member| Some((shape::flat_length(member.value.get())?, &member.key)))
            .max();
        let Some((cells, key)) = longest else {
            return Err(fault_below);
        };
        let key = Quote::new(key);
        match self.sizes.first() {
            Some(size) if 2 * cells > size.rows * size.cols || self.key.is_some() => {
                let reason = Reason::Game(GameFault::FlatListOfWrongLength { key, cells, size });
                Ok(vec![Level::refused(json, reason)])
            }
            Some(_) => Err(fault_below),
            None => Err(Reason::Game(GameFault::FlatListWithoutSize { key, cells })),
        }
    }
}

/// Whether a puzzle file's reader would make more of the object than a game's would.
fn has_marks_of_puzzle_file(object: &Object) -> bool {
    let has = |key| object.get(key).is_some();
    (has("version") && has("rules")) || (has("m") && has("n"))
}

/// The name and the JSON of each layer, if the member is a map's list of them.
fn layers<'a>(member: &Member<'a>) -> Option<Vec<(String, &'a str)>> {
    if !member.key.eq_ignore_ascii_case("layers") || Shape::of(member.value.get()) != Shape::Other {
        return None;
    }
    let items = shape::items(member.value.get())?;
    let mut names = HashSet::new();
    let layers = items.into_iter().enumerate().map(|(index, json)| {
        let name = Object::parse(json, 1)
            .ok()
            .and_then(|layer| layer.peek::<String>("name"))
            .filter(|name| !name.is_empty() && names.insert(name.clone()))
            .unwrap_or_else(|| format!("{}.{index}", member.key));
        (name, json)
    });
    Some(layers.collect())
}

/// The levels of an object in which `fits` are the members that count.
fn gather<'a>(json: &'a str, object: Object<'a>, fits: Vec<Fit<'a>>) -> Vec<Level<'a>> {
    let is_alone = fits.len() == 1;
    let used: HashSet<usize> = fits.iter().map(|fit| fit.member).collect();
    let mut others = Vec::new();
    let mut is_in_list = false;
    let mut has_other_layers = false;
    for (index, member) in object.members.into_iter().enumerate() {
        if used.contains(&index) {
            is_in_list |= member.value.get().starts_with('[');
            has_other_layers |= layers(&member).is_some_and(|layers| layers.len() > 1);
        } else {
            others.push(member);
        }
    }

    let mut levels = Vec::new();
    let mut is_one_level = is_alone;
    for fit in fits {
        match fit.holds {
            Holds::Cells(cells) => levels.push(Level::new(json, Content::Cells(cells))),
            Holds::Layer(layer) => levels.extend(layer),
            Holds::Levels(mut inner) => {
                is_one_level &= !is_in_list;
                if let [only] = &mut inner[..]
                    && (!is_alone || (others.is_empty() && !is_in_list))
                {
                    only.name = Some(fit.name);
                }
                levels.extend(inner);
            }
        }
    }
    match &mut levels[..] {
        [only] if is_one_level => {
            only.text = json;
            only.add_members(others);
            only.has_other_layers |= has_other_layers;
        }
        [first, ..] => {
            let keys = others.iter().map(|member| member.key.as_str());
            first.skipped.extend(Quotes::new(keys, MAX_SKIPPED_SHOWN));
        }
        [] => {}
    }
    levels
}
