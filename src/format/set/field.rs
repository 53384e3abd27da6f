//! A value that every level of a set has, such as a time limit. Values are kept as JSON, to the letter.

use serde_json::Number;
use serde_json::value::RawValue;

use crate::format::error::{Reason, Wanted};
use crate::format::file::object::{Object, object_text};
use crate::format::file::syntax::{compact, quoted};
use crate::format::quote::Quote;

/// The largest whole number that a game written in JavaScript or Lua reads exactly.
pub const MAX_ID: u64 = (1 << 53) - 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FieldType {
    Number,
    Text,
    Flag,
    /// A whole number that stays with its level, and is never given twice.
    Id,
}

/// What was given is no value of this type.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrongType {
    pub wanted: FieldType,
    pub found: Quote,
}

impl FieldType {
    pub const ALL: [Self; 4] = [Self::Number, Self::Text, Self::Flag, Self::Id];

    fn name(self) -> &'static str {
        match self {
            Self::Number => "number",
            Self::Text => "text",
            Self::Flag => "flag",
            Self::Id => "id",
        }
    }

    /// Whether this valid JSON is such a value.
    pub fn holds(self, json: &str) -> bool {
        match self {
            Self::Number => json.starts_with(|c: char| c == '-' || c.is_ascii_digit()),
            Self::Text => json.starts_with('"'),
            Self::Flag => matches!(json, "true" | "false"),
            Self::Id => json.parse().is_ok_and(|id: u64| id <= MAX_ID),
        }
    }

    /// The JSON for a value as a person or a spreadsheet writes it.
    pub fn read(self, typed: &str) -> Result<String, WrongType> {
        let word = typed.trim();
        let json = match self {
            Self::Text => Some(compact(&quoted(typed))),
            Self::Number => number(word),
            Self::Id => number(word.strip_suffix(".0").unwrap_or(word)),
            Self::Flag => match &word.to_lowercase()[..] {
                "true" | "yes" | "on" | "1" | "예" => Some(true.to_string()),
                "false" | "no" | "off" | "0" | "아니요" => Some(false.to_string()),
                _ => None,
            },
        };
        json.filter(|json| self.holds(json)).ok_or(WrongType {
            wanted: self,
            found: Quote::new(typed),
        })
    }

    fn wanted(self) -> Wanted {
        match self {
            Self::Number => Wanted::Number,
            Self::Text => Wanted::Text,
            Self::Flag => Wanted::Boolean,
            Self::Id => Wanted::Id,
        }
    }
}

/// `+5`, `05` and `.5` are numbers to a person, though not to JSON.
fn number(word: &str) -> Option<String> {
    if word.parse::<Number>().is_ok() {
        return Some(word.to_owned());
    }
    let number = match word.parse::<i64>() {
        Ok(whole) => whole.into(),
        Err(_) => Number::from_f64(word.parse().ok()?)?,
    };
    Some(number.to_string())
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    pub name: String,
    pub value_type: FieldType,
    /// As JSON.
    pub default: Option<String>,
    /// The members of its definition that this release does not know.
    pub extras: Vec<(String, String)>,
}

impl Field {
    pub fn new(name: &str, value_type: FieldType) -> Self {
        Self {
            name: name.to_owned(),
            value_type,
            default: None,
            extras: Vec::new(),
        }
    }

    pub fn is_id(&self) -> bool {
        self.value_type == FieldType::Id
    }

    /// The JSON for a level that has no value of its own.
    pub fn fallback(&self) -> &str {
        match (self.value_type, &self.default) {
            (FieldType::Id, _) => "null",
            (_, Some(default)) => default,
            (FieldType::Number, None) => "0",
            (FieldType::Text, None) => "\"\"",
            (FieldType::Flag, None) => "false",
        }
    }

    /// A value's JSON as a person writes it.
    pub fn text_of(json: &str) -> String {
        match json {
            "null" => String::new(),
            _ if json.starts_with('"') => serde_json::from_str(json).unwrap_or_default(),
            _ => json.to_owned(),
        }
    }

    pub(super) fn parse(mut object: Object) -> Result<Self, Reason> {
        let name: Option<String> = object.take("name", Wanted::Text)?;
        let value_type = object.take_with("type", Wanted::FieldType, |name: String| {
            let mut types = FieldType::ALL.into_iter();
            types.find(|own| own.name().eq_ignore_ascii_case(&name))
        })?;
        let (name, value_type) = name.zip(value_type).ok_or(Reason::FieldIncomplete)?;
        let default = object.take_with("default", value_type.wanted(), |value: &RawValue| {
            Some(compact(value.get())).filter(|json| value_type.holds(json))
        })?;
        Ok(Self {
            name,
            value_type,
            default,
            extras: object.into_extras(),
        })
    }

    pub(super) fn to_json(&self) -> String {
        let mut members = vec![
            ("name".to_owned(), quoted(&self.name)),
            ("type".to_owned(), quoted(self.value_type.name())),
        ];
        members.extend(
            self.default
                .clone()
                .map(|json| ("default".to_owned(), json)),
        );
        members.extend_from_slice(&self.extras);
        object_text(members.iter().map(|(key, json)| (&key[..], &json[..])))
    }
}
