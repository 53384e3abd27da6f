//! Text that is typed or pasted for the levels of a set. Either all of it is taken, or none.

use std::collections::{BTreeMap, HashMap};

use super::{Document, EditName};
use crate::design;
use crate::format::set::values::{self, Values};
use crate::format::set::{Field, FieldType, WrongType};
use crate::puzzle::Puzzle;

/// What can be typed for a level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Editable {
    Title,
    /// Of a shape.
    Kinds,
    Field(String),
}

/// A blank gives a field its default, and an id a new number.
#[derive(Clone, Debug)]
pub struct Entry {
    pub level: usize,
    pub what: Editable,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ValueRefusal {
    pub level: usize,
    pub what: Editable,
    pub fault: ValueFault,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ValueFault {
    WrongType(WrongType),
    /// The level with this index has it.
    IdTaken(usize),
    KindsOfBoard,
    KindsOutOfRange {
        most: usize,
    },
    /// The level has a value of that name already, which is no field's.
    NameInUse,
}

impl Document {
    pub(in crate::app::state) fn enter(&mut self, entries: &[Entry]) -> Result<(), ValueRefusal> {
        let mut changed = self.levels_with(entries)?;
        let keeps_ids = |puzzle: &Puzzle| {
            let (old, new) = (self.level().values(), Values::of(puzzle));
            self.settings()
                .id_fields()
                .all(|field| old.id(field) == new.id(field))
        };
        if changed.len() == 1
            && let Some(typed) = changed.get(&self.current).filter(|typed| keeps_ids(typed))
        {
            // An edit of the current level alone needs no look at the others.
            self.edit(EditName::Values, |puzzle| puzzle.clone_from(typed));
            return Ok(());
        }
        let indices: Vec<usize> = changed.keys().copied().collect();
        self.edit_each(EditName::Values, indices, |index, _| changed.remove(&index));
        Ok(())
    }

    /// Why these would not be taken.
    pub fn refusal_of(&self, entries: &[Entry]) -> Option<ValueRefusal> {
        self.levels_with(entries).err()
    }

    /// The levels that the entries name, as they would then be.
    fn levels_with(&self, entries: &[Entry]) -> Result<BTreeMap<usize, Puzzle>, ValueRefusal> {
        let mut changed: BTreeMap<usize, Puzzle> = BTreeMap::new();
        let mut next_id = self.next_id;
        for entry in entries {
            let Some(level) = self.levels().get(entry.level) else {
                continue;
            };
            let puzzle =
                (changed.entry(entry.level)).or_insert_with(|| Puzzle::clone(level.puzzle()));
            let result = match &entry.what {
                Editable::Title => {
                    entry.text.clone_into(&mut puzzle.title);
                    Ok(())
                }
                Editable::Kinds => enter_kinds(puzzle, &entry.text),
                Editable::Field(name) => match self.settings().field(name) {
                    Some(field) => enter_value(puzzle, field, &entry.text, &mut next_id),
                    None => Ok(()),
                },
            };
            result.map_err(|fault| ValueRefusal {
                level: entry.level,
                what: entry.what.clone(),
                fault,
            })?;
        }
        for field in self.settings().id_fields() {
            self.refuse_taken_id(field, &changed)?;
        }
        Ok(changed)
    }

    /// A repeat that the set has had all along is left to the export's check.
    fn refuse_taken_id(
        &self,
        field: &Field,
        changed: &BTreeMap<usize, Puzzle>,
    ) -> Result<(), ValueRefusal> {
        let mut new_ids = BTreeMap::new();
        for (&index, puzzle) in changed {
            let id = Values::of(puzzle).id(field);
            new_ids.extend(
                id.filter(|_| id != self.levels()[index].values().id(field))
                    .map(|id| (index, id)),
            );
        }
        if new_ids.is_empty() {
            return Ok(());
        }
        let kept =
            (self.levels().iter().enumerate()).filter(|(index, _)| !new_ids.contains_key(index));
        let mut owners: HashMap<u64, usize> = kept
            .filter_map(|(index, level)| Some((level.values().id(field)?, index)))
            .collect();
        for (level, id) in new_ids {
            if let Some(owner) = owners.insert(id, level) {
                return Err(ValueRefusal {
                    level,
                    what: Editable::Field(field.name.clone()),
                    fault: ValueFault::IdTaken(owner),
                });
            }
        }
        Ok(())
    }
}

fn enter_value(
    puzzle: &mut Puzzle,
    field: &Field,
    text: &str,
    next_id: &mut u64,
) -> Result<(), ValueFault> {
    // Where the default is some other text, a blank text could otherwise not be had.
    let is_blank = text.trim().is_empty()
        && (field.value_type != FieldType::Text || field.fallback() == "\"\"");
    let json = if !is_blank {
        Some(field.value_type.read(text).map_err(ValueFault::WrongType)?)
    } else if field.is_id() {
        *next_id += 1;
        Some((*next_id - 1).to_string())
    } else {
        None
    };
    values::set(puzzle, &field.name, json.as_deref());
    Ok(())
}

fn enter_kinds(puzzle: &mut Puzzle, text: &str) -> Result<(), ValueFault> {
    let kinds = text.trim().parse().ok();
    if kinds == Some(design::kinds_of(puzzle)) {
        return Ok(());
    }
    if !puzzle.board.is_shape() {
        return Err(ValueFault::KindsOfBoard);
    }
    let most = design::most_kinds(&puzzle.board);
    let kinds = kinds.filter(|kinds| (1..=most).contains(kinds));
    puzzle.kinds = Some(kinds.ok_or(ValueFault::KindsOutOfRange { most })?);
    Ok(())
}
