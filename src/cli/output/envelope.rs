//! What stands round the answers of a run, which are printed as they come.

use crate::format::set::SetSettings;

pub enum Envelope {
    None,
    /// The first answer comes under the settings of its set, if it has any.
    Settings,
    /// A line above the first answer.
    Header(&'static str),
    /// The answers are the items of one JSON array, and each has several lines.
    Array {
        /// The last line of the latest item. It waits until it is known whether a comma follows.
        held: Option<String>,
    },
}

impl Envelope {
    /// What to print for the next answer.
    pub fn next(&mut self, answer: String, settings: Option<&SetSettings>) -> String {
        match self {
            Self::None => answer,
            Self::Settings => {
                *self = Self::None;
                let line = settings.map(|settings| settings.to_line() + "\n");
                line.unwrap_or_default() + &answer
            }
            Self::Header(header) => {
                let text = format!("{header}\n{answer}");
                *self = Self::None;
                text
            }
            Self::Array { held } => {
                let (body, last_line) = answer.rsplit_once('\n').unwrap_or(("", &answer));
                match held.replace(last_line.to_owned()) {
                    Some(previous) => format!("{previous},\n{body}"),
                    None => format!("[\n{body}"),
                }
            }
        }
    }

    /// What to print after the last answer.
    pub fn end(self) -> Option<String> {
        match self {
            Self::Array { held } => held.map(|last_line| format!("{last_line}\n]")),
            Self::None | Self::Settings | Self::Header(_) => None,
        }
    }
}
