//! From JSON5, which is JSON as JavaScript writes it, to plain JSON.
//!
//! Members keep their order. Each object is put on the line of its first key, so that a level can
//! still be named by its line.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::Value;

use super::code;
use crate::format::limits::MAX_DEPTH;

/// `None` unless `text` is one value in JSON5, with an object in it.
pub fn to_json(text: &str) -> Option<String> {
    let text = text.trim().trim_end_matches(';');
    // The parser stops after the first value, whatever follows it.
    if code::values(text).first()?.text != text {
        return None;
    }
    let mut writer = Writer {
        source: text,
        counted: 0,
        json: String::new(),
        depth: 0,
    };
    let mut parser = json5::Deserializer::from_str(text);
    writer.deserialize(&mut parser).ok()?;
    Some(writer.json)
}

/// Writes each value that the parser meets.
struct Writer<'a> {
    source: &'a str,
    /// The line ends of the source up to this offset have been written.
    counted: usize,
    json: String,
    depth: usize,
}

impl Writer<'_> {
    fn write(&mut self, value: impl Into<Value>) {
        self.json.push_str(&value.into().to_string());
    }

    /// Adds the line ends that stand before `piece`, if that is a piece of the source.
    fn go_to_line_of(&mut self, piece: &str) {
        let offset = piece
            .as_ptr()
            .addr()
            .wrapping_sub(self.source.as_ptr().addr());
        if let Some(passed) = self.source.get(self.counted..offset) {
            self.json.extend(passed.matches('\n'));
            self.counted = offset;
        }
    }

    fn open<E: Error>(&mut self, bracket: char) -> Result<(), E> {
        if self.depth == MAX_DEPTH {
            return Err(E::custom("too deep"));
        }
        self.depth += 1;
        self.json.push(bracket);
        Ok(())
    }

    /// Takes back the comma after the last item.
    fn close(&mut self, bracket: char) {
        if self.json.ends_with(',') {
            self.json.pop();
        }
        self.depth -= 1;
        self.json.push(bracket);
    }
}

/// A key, which is a piece of the source unless it has escapes.
#[derive(serde::Deserialize)]
#[serde(transparent)]
struct Key<'a>(#[serde(borrow)] std::borrow::Cow<'a, str>);

impl<'de> DeserializeSeed<'de> for &mut Writer<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<(), D::Error> {
        parser.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for &mut Writer<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a value")
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        self.write(());
        Ok(())
    }

    fn visit_bool<E>(self, value: bool) -> Result<(), E> {
        self.write(value);
        Ok(())
    }

    fn visit_i64<E>(self, value: i64) -> Result<(), E> {
        self.write(value);
        Ok(())
    }

    fn visit_u64<E>(self, value: u64) -> Result<(), E> {
        self.write(value);
        Ok(())
    }

    /// JSON has no `Infinity` or `NaN`, so they become text.
    fn visit_f64<E>(self, value: f64) -> Result<(), E> {
        if value.is_finite() {
            self.write(value);
        } else {
            self.write(value.to_string().replace("inf", "Infinity"));
        }
        Ok(())
    }

    fn visit_str<E>(self, value: &str) -> Result<(), E> {
        self.write(value);
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        self.open('[')?;
        while items.next_element_seed(&mut *self)?.is_some() {
            self.json.push(',');
        }
        self.close(']');
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut members: A) -> Result<(), A::Error> {
        let mut next_key = members.next_key::<Key>()?;
        if let Some(Key(key)) = &next_key {
            self.go_to_line_of(key);
        }
        self.open('{')?;
        while let Some(Key(key)) = next_key {
            self.write(key);
            self.json.push(':');
            members.next_value_seed(&mut *self)?;
            self.json.push(',');
            next_key = members.next_key()?;
        }
        self.close('}');
        Ok(())
    }
}
