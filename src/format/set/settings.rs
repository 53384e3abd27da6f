//! The line at the top of a set's file that is no level.

use std::collections::HashSet;

use serde_json::value::RawValue;

use super::field::{Field, MAX_ID};
use crate::format::cells::Numbers;
use crate::format::error::{ReadError, Reason, Wanted};
use crate::format::file::object::{Object, object_text, whole_number};
use crate::format::file::syntax::{compact, quoted};
use crate::format::file::version;
use crate::format::quote::Quote;
use crate::quoting;

const VERSION: u64 = 3;

type Members = Vec<(String, String)>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SetSettings {
    pub fields: Vec<Field>,
    /// No id below this is free. It is needed only once the highest id has left the set.
    pub next_id: Option<u64>,
    /// What the game's numbers mean.
    pub numbers: Numbers,
    /// Where the window exports to, from the set's own folder.
    pub export_path: Option<String>,
    /// The members that this release does not know: of the line, of `set` and of `export`.
    extras: [Members; 3],
    as_read: String,
}

impl SetSettings {
    /// Whether this is a line of settings, good or bad. A game's whole file may look like one, but
    /// is alone in its input.
    pub(in crate::format) fn are_in(bytes: &[u8], is_alone: bool) -> bool {
        const KEY: &[u8] = b"\"set\"";
        if !bytes.windows(KEY.len()).any(|key| key == KEY) {
            return false;
        }
        let text = String::from_utf8_lossy(bytes);
        let Ok(line) = Object::parse(&text, 1) else {
            return false;
        };
        let version = line.peek("version").and_then(whole_number);
        let set = line.get("set").and_then(|set| Object::parse(set, 1).ok());
        let is_ours = |set: Object| !is_alone || set.get("fields").or(set.get("export")).is_some();
        version >= Some(VERSION) && line.get("board").is_none() && set.is_some_and(is_ours)
    }

    pub fn parse(text: &str) -> Result<Self, ReadError> {
        Ok(Self::read(text)?)
    }

    pub(in crate::format) fn read(text: &str) -> Result<Self, Reason> {
        let mut line = Object::parse(text, 1)?;
        version::take(&mut line)?;
        let settings =
            Self::from_line(line).map_err(|cause| Reason::InSettings(Box::new(cause)))?;
        Ok(Self {
            as_read: text.trim().to_owned(),
            ..settings
        })
    }

    fn from_line(mut line: Object) -> Result<Self, Reason> {
        let mut set = line.take_object("set", Wanted::Object)?.unwrap_or_default();
        let mut export = set
            .take_object("export", Wanted::Object)?
            .unwrap_or_default();
        let numbers: Option<String> = export.take("numbers", Wanted::Text)?;
        let numbers = numbers.filter(|text| !text.is_empty());
        let export_path: Option<String> = export.take("path", Wanted::Text)?;
        Ok(Self {
            fields: take_fields(&mut set)?,
            next_id: set.take_with("next_id", Wanted::Id, |value| {
                whole_number(value).filter(|&id| id <= MAX_ID + 1)
            })?,
            numbers: numbers
                .map_or(Ok(Numbers::default()), |text| text.parse())
                .map_err(Reason::NumbersText)?,
            export_path: export_path.filter(|path| !path.is_empty()),
            extras: [line, set, export].map(Object::into_extras),
            as_read: String::new(),
        })
    }

    /// Whether a file can do without the line.
    pub fn is_empty(&self) -> bool {
        self.fields.is_empty()
            && !self.numbers.is_given()
            && self.export_path.is_none()
            && self.extras.iter().all(Vec::is_empty)
            && !self.is_as_read()
    }

    fn is_as_read(&self) -> bool {
        !self.as_read.is_empty() && Self::read(&self.as_read).as_ref() == Ok(self)
    }

    /// How many lines they took in their file.
    pub fn lines_read(&self) -> usize {
        self.as_read.lines().count()
    }

    pub fn field(&self, name: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.name == name)
    }

    pub fn id_fields(&self) -> impl Iterator<Item = &Field> {
        self.fields.iter().filter(|field| field.is_id())
    }

    /// As it was read, unless the settings have changed. It has no line end.
    pub fn to_line(&self) -> String {
        match self.is_as_read() {
            true if self.as_read.contains(char::is_control) => compact(&self.as_read),
            true => quoting::printable_json(self.as_read.clone()),
            false => compact(&self.to_json()),
        }
    }

    fn to_json(&self) -> String {
        let [of_line, of_set, of_export] = &self.extras;
        let numbers = self.numbers.is_given().then(|| self.numbers.to_string());
        let export = object(
            &[
                ("path", self.export_path.as_deref().map(quoted)),
                ("numbers", numbers.as_deref().map(quoted)),
            ],
            of_export,
        );
        let fields: Vec<String> = self.fields.iter().map(Field::to_json).collect();
        let fields = (!fields.is_empty()).then(|| format!("[{}]", fields.join(",")));
        let set = object(
            &[
                ("fields", fields),
                ("next_id", self.next_id.map(|id| id.to_string())),
                ("export", (export != "{}").then_some(export)),
            ],
            of_set,
        );
        let version = Some(VERSION.to_string());
        object(&[("version", version), ("set", Some(set))], of_line)
    }
}

/// The known members that have a value, and then the others.
fn object(known: &[(&str, Option<String>)], extras: &Members) -> String {
    let known = known
        .iter()
        .filter_map(|(key, json)| Some((*key, json.as_deref()?)));
    object_text(known.chain(extras.iter().map(|(key, json)| (&key[..], &json[..]))))
}

fn take_fields(set: &mut Object) -> Result<Vec<Field>, Reason> {
    let objects = set.take_with("fields", Wanted::Fields, |items: Vec<&RawValue>| {
        let objects = items.iter().map(|item| Object::parse(item.get(), 1).ok());
        objects.collect::<Option<Vec<_>>>()
    })?;
    let mut names = HashSet::new();
    let mut fields = Vec::new();
    for (number, object) in (1..).zip(objects.unwrap_or_default()) {
        let field =
            Field::parse(object).map_err(|cause| Reason::InField(number, Box::new(cause)))?;
        if !names.insert(field.name.clone()) {
            return Err(Reason::FieldTwice(Quote::new(&field.name)));
        }
        fields.push(field);
    }
    Ok(fields)
}
