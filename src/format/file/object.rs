//! A JSON object from which the reader takes one member after another.

use std::collections::HashSet;
use std::fmt;

use serde::de::{Deserialize, Deserializer as _, Error as _, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::syntax::{compact, quoted};
use crate::format::error::{JsonFault, Reason, Wanted};
use crate::format::quote::Quote;

/// The members that have not been taken yet, in file order.
#[derive(Default)]
pub struct Object<'a> {
    pub members: Vec<Member<'a>>,
}

pub struct Member<'a> {
    pub key: String,
    /// Still as text, so that it can be kept to the letter.
    pub value: &'a RawValue,
}

impl<'a> Object<'a> {
    /// `first_line` is where `text` starts in its file.
    pub fn parse(text: &'a str, first_line: usize) -> Result<Self, Reason> {
        let mut duplicate = None;
        let mut parser = serde_json::Deserializer::from_str(text);
        let collector = MemberCollector {
            duplicate: &mut duplicate,
        };
        let parsed = parser.deserialize_map(collector);
        let error = match parsed.and_then(|members| parser.end().map(|()| members)) {
            Ok(members) => return Ok(Self { members }),
            Err(error) => error,
        };
        let fault = match duplicate {
            Some(key) => JsonFault::DuplicateKey(key),
            None if error.is_eof() => JsonFault::CutOff,
            None => JsonFault::Syntax(without_place(&error)),
        };
        Err(Reason::InvalidJson {
            line: first_line + error.line().saturating_sub(1),
            column: column_in_characters(text, &error),
            fault,
        })
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.members.iter().map(|member| member.key.as_str())
    }

    /// Each key, with its value's JSON on one line.
    pub fn into_extras(self) -> Vec<(String, String)> {
        let extra = |member: Member| (member.key, compact(member.value.get()));
        self.members.into_iter().map(extra).collect()
    }

    /// A member's JSON.
    pub fn get(&self, key: &str) -> Option<&'a str> {
        let member = self.members.iter().find(|member| member.key == key)?;
        Some(member.value.get())
    }

    /// A member's value if it is a `T`. The member stays.
    pub fn peek<T: Deserialize<'a>>(&self, key: &str) -> Option<T> {
        serde_json::from_str(self.get(key)?).ok()
    }

    /// Removes a member that must be a `T`.
    pub fn take<T: Deserialize<'a>>(
        &mut self,
        key: &str,
        wanted: Wanted,
    ) -> Result<Option<T>, Reason> {
        self.take_with(key, wanted, Some)
    }

    /// Removes a member that must be an object.
    pub fn take_object(&mut self, key: &str, wanted: Wanted) -> Result<Option<Self>, Reason> {
        self.take_with(key, wanted, |value: &RawValue| {
            Self::parse(value.get(), 1).ok()
        })
    }

    /// Removes a member that must be a `T` which `convert` accepts. A null counts as absent.
    pub fn take_with<T: Deserialize<'a>, U>(
        &mut self,
        key: &str,
        wanted: Wanted,
        convert: impl FnOnce(T) -> Option<U>,
    ) -> Result<Option<U>, Reason> {
        let Some(index) = self.keys().position(|own| own == key) else {
            return Ok(None);
        };
        let json = self.members.remove(index).value.get();
        if json == "null" {
            return Ok(None);
        }
        match serde_json::from_str(json).ok().and_then(convert) {
            Some(value) => Ok(Some(value)),
            None => Err(Reason::WrongValue {
                key: Quote::new(key),
                wanted,
                found: Quote::new(json.trim_matches('"')),
            }),
        }
    }
}

/// As people and other programs write one: `2`, `2.0` or `"2"`.
pub fn whole_number(value: &RawValue) -> Option<u64> {
    let text = value.get().trim_matches('"');
    text.strip_suffix(".0").unwrap_or(text).parse().ok()
}

/// An object of these keys, each with its value's JSON.
pub fn object_text<'a>(members: impl Iterator<Item = (&'a str, &'a str)>) -> String {
    let members = members.map(|(key, json)| format!("{}:{json}", quoted(key)));
    format!("{{{}}}", members.collect::<Vec<_>>().join(","))
}

/// The parser counts bytes.
fn column_in_characters(text: &str, error: &serde_json::Error) -> usize {
    let line = text.split('\n').nth(error.line().saturating_sub(1));
    line.unwrap_or_default()
        .char_indices()
        .take_while(|&(offset, _)| offset < error.column())
        .count()
}

/// The parser's message without its line and column, which count from the object and not the file.
fn without_place(error: &serde_json::Error) -> String {
    let place = format!(" at line {} column {}", error.line(), error.column());
    error.to_string().trim_end_matches(&place).to_owned()
}

/// Stops the parser at a key that comes twice, so that the error has that key's place.
struct MemberCollector<'a> {
    duplicate: &'a mut Option<Quote>,
}

impl<'de> Visitor<'de> for MemberCollector<'_> {
    type Value = Vec<Member<'de>>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let mut members = Vec::new();
        let mut seen = HashSet::new();
        while let Some((key, value)) = map.next_entry::<String, _>()? {
            if !seen.insert(key.clone()) {
                *self.duplicate = Some(Quote::new(&key));
                return Err(A::Error::custom("duplicate"));
            }
            members.push(Member { key, value });
        }
        Ok(members)
    }
}
