//! The table's columns, and what each says of a level.

use std::cmp::Ordering;

use crate::app::state::{Editable, PlayTime, State};
use crate::app::ui::controls::badge::Badge;
use crate::app::ui::language::{name_of, tr};
use crate::format::set::{Field, FieldType};
use crate::puzzle::Rules;
use crate::quoting;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Column {
    Number,
    Title,
    Size,
    Kinds,
    Rules,
    Verdict,
    Score,
    Effort,
    Time,
    Field(Field),
}

/// Numbers come before text, and blanks last.
#[derive(Debug)]
pub enum SortKey {
    Number(f64),
    Text(String),
    Blank,
}

impl SortKey {
    /// Blanks stay last in either direction.
    pub fn compare(&self, other: &Self, is_falling: bool) -> Ordering {
        let rising = match (self, other) {
            (Self::Blank, Self::Blank) => return Ordering::Equal,
            (Self::Blank, _) => return Ordering::Greater,
            (_, Self::Blank) => return Ordering::Less,
            (Self::Number(a), Self::Number(b)) => a.total_cmp(b),
            (Self::Text(a), Self::Text(b)) => alphanumeric_sort::compare_str(a, b),
            (Self::Number(_), Self::Text(_)) => Ordering::Less,
            (Self::Text(_), Self::Number(_)) => Ordering::Greater,
        };
        if is_falling { rising.reverse() } else { rising }
    }
}

impl Column {
    /// The fields come early, since they are what is typed. Times show once a game has been timed.
    pub fn all(state: &State) -> Vec<Self> {
        let mut columns = vec![Self::Number, Self::Title];
        let fields = state.document().settings().fields.iter();
        columns.extend(fields.cloned().map(Self::Field));
        columns.extend(state.level_results().has_times().then_some(Self::Time));
        columns.extend([Self::Verdict, Self::Score, Self::Effort]);
        columns.extend([Self::Size, Self::Kinds, Self::Rules]);
        columns
    }

    pub fn heading(&self) -> String {
        match self {
            Self::Number => tr!("column-number"),
            Self::Title => tr!("title"),
            Self::Size => tr!("column-size"),
            Self::Kinds => tr!("column-kinds"),
            Self::Rules => tr!("rules"),
            Self::Verdict => tr!("column-verdict"),
            Self::Score => tr!("column-score"),
            Self::Effort => tr!("effort"),
            Self::Time => tr!("play-time"),
            Self::Field(field) => quoting::name(&field.name),
        }
    }

    pub fn width(&self) -> f32 {
        match self {
            Self::Number | Self::Size | Self::Kinds | Self::Score | Self::Effort => 48.0,
            Self::Title => 110.0,
            Self::Rules => 160.0,
            Self::Verdict => 92.0,
            Self::Time => 108.0,
            Self::Field(field) => match field.value_type {
                FieldType::Id => 36.0,
                FieldType::Text => 110.0,
                FieldType::Number | FieldType::Flag => 64.0,
            },
        }
    }

    pub fn editable(&self) -> Option<Editable> {
        match self {
            Self::Title => Some(Editable::Title),
            Self::Kinds => Some(Editable::Kinds),
            Self::Field(field) => Some(Editable::Field(field.name.clone())),
            _ => None,
        }
    }

    pub fn field_type(&self) -> Option<FieldType> {
        match self {
            Self::Field(field) => Some(field.value_type),
            _ => None,
        }
    }

    /// Whether its values are for people, and not numbers or truth values.
    pub fn holds_text(&self) -> bool {
        matches!(self, Self::Title | Self::Size | Self::Rules | Self::Verdict)
            || self.field_type() == Some(FieldType::Text)
    }

    /// As it is typed and copied.
    pub fn value(&self, state: &State, index: usize) -> String {
        let level = &state.document().levels()[index];
        let puzzle = level.puzzle();
        let results = state.level_results();
        let value = match self {
            Self::Number => Some((index + 1).to_string()),
            Self::Verdict => Some(Badge::level_words(level, results.summary(level))),
            _ if level.error().is_some() => None,
            Self::Title => Some(puzzle.title.clone()),
            Self::Size => Some(format!("{}×{}", puzzle.board.rows(), puzzle.board.cols())),
            Self::Kinds => Some(level.kinds().to_string()),
            Self::Rules => Some(rules_text(puzzle.rules)),
            Self::Score => results.grade(level).map(|grade| grade.score.to_string()),
            Self::Effort => results.grade(level).map(|grade| grade.effort.to_string()),
            Self::Time => results.play_time(level).map(|time| match time {
                PlayTime::Timed(seconds) | PlayTime::Estimated(seconds) => seconds.to_string(),
            }),
            Self::Field(field) => Some(Field::text_of(level.values().or_default(field))),
        };
        value.unwrap_or_default()
    }

    pub fn sort_key(&self, state: &State, index: usize) -> SortKey {
        let value = self.value(state, index);
        match value.parse() {
            _ if value.is_empty() => SortKey::Blank,
            _ if *self == Self::Size => {
                let board = &state.document().levels()[index].puzzle().board;
                SortKey::Number(board.cells().len() as f64)
            }
            Ok(number) if !self.holds_text() => SortKey::Number(number),
            _ => SortKey::Text(value.to_lowercase()),
        }
    }
}

/// A game's levels mostly differ in their gravity, which a preset's name may not tell.
fn rules_text(rules: Rules) -> String {
    if rules.has_gravity() && rules != Rules::SHISEN_GRAVITY {
        format!("{}: {}", name_of(&rules), name_of(&rules.gravity))
    } else {
        name_of(&rules)
    }
}
