//! A sentence that has not been given a language yet.

use std::fmt;

use fluent_bundle::{FluentArgs, FluentValue};

use super::catalog::{Audience, Language};

/// A [`Message`] from its key and its arguments: `message!("tiles-left", count = 4)`.
macro_rules! message {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::wording::Message::new($key)$(.with(stringify!($name), $value))*
    };
}
pub(crate) use message;

/// Makes `Display` give the English wording of each type.
macro_rules! display_in_english {
    ($($reason:ty),+ $(,)?) => {$(
        impl std::fmt::Display for $reason {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(&$crate::wording::Worded::message(self), f)
            }
        }
    )+};
}
pub(crate) use display_in_english;

/// Something that can be put into words.
pub trait Worded {
    fn message(&self) -> Message;
}

/// The key of a Fluent message, with its arguments.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    key: &'static str,
    arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    Text(String),
    /// A number that may choose a plural.
    Count(usize),
    /// A name or a value that has a wording of its own.
    Message(Message),
    List {
        shown: Vec<Argument>,
        hidden: usize,
    },
}

impl Message {
    pub fn new(key: &'static str) -> Self {
        Self {
            key,
            arguments: Vec::new(),
        }
    }

    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.arguments.push((name, value.into()));
        self
    }

    pub fn text(&self, language: Language) -> String {
        self.text_for(Audience::Speaker(language))
    }

    fn text_for(&self, audience: Audience) -> String {
        let mut arguments = FluentArgs::with_capacity(self.arguments.len());
        for (name, argument) in &self.arguments {
            match argument {
                Argument::Count(count) => arguments.set(*name, *count),
                other => arguments.set(*name, FluentValue::from(other.text_for(audience))),
            }
        }
        audience.format(self.key, &arguments)
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text_for(Audience::CommandLine))
    }
}

impl Argument {
    /// "A", "A and B", "A, B and C"; past `max_shown` items, "A, B and 7 more".
    pub fn list<T: Into<Self>>(items: impl IntoIterator<Item = T>, max_shown: usize) -> Self {
        let mut items = items.into_iter();
        let shown = items.by_ref().take(max_shown).map(Into::into).collect();
        Self::List {
            shown,
            hidden: items.count(),
        }
    }

    #[cfg(feature = "gui")]
    pub fn text(&self, language: Language) -> String {
        self.text_for(Audience::Speaker(language))
    }

    fn text_for(&self, audience: Audience) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Count(count) => count.to_string(),
            Self::Message(message) => message.text_for(audience),
            Self::List { shown, hidden } => list_text(shown, *hidden, audience),
        }
    }
}

fn list_text(shown: &[Argument], hidden: usize, audience: Audience) -> String {
    let items: Vec<String> = shown.iter().map(|item| item.text_for(audience)).collect();
    let list = match &items[..] {
        _ if hidden > 0 => Message::new("list-cut-short")
            .with("items", items.join(", "))
            .with("hidden", hidden),
        [] | [_] => return items.concat(),
        [others @ .., last] => Message::new("list")
            .with("items", others.join(", "))
            .with("last", last.as_str()),
    };
    list.text_for(audience)
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<usize> for Argument {
    fn from(count: usize) -> Self {
        // Fluent holds numbers as floats, which would round a huge one.
        match u32::try_from(count) {
            Ok(_) => Self::Count(count),
            Err(_) => Self::Text(count.to_string()),
        }
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}
