//! The levels of a table, once it is known which of its members count.

use std::collections::HashSet;

use super::cells::Cells;
use super::level::{Content, Level};
use crate::format::error::{GameFault, Reason};
use crate::format::import::code::syntax::{Group, Node};
use crate::format::notice::Notice;
use crate::format::quote::{MAX_KEYS_SHOWN, Quotes};

/// A member, or a layer, in which there are cells.
pub struct Fit<'t> {
    pub name: String,
    /// The member that it is, or is in.
    pub member: &'t Node<'t>,
    pub holds: Holds<'t>,
}

pub enum Holds<'t> {
    Cells(Cells<'t>),
    Layer(Vec<Level<'t>>),
    Levels(Vec<Level<'t>>),
}

impl Fit<'_> {
    pub fn is_guess(&self) -> bool {
        match &self.holds {
            Holds::Cells(cells) => cells.is_guess,
            Holds::Layer(levels) | Holds::Levels(levels) => Level::are_guesses(levels),
        }
    }

    pub fn has_key_further_down(&self) -> bool {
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

/// `line` is the table's.
pub fn gather<'t>(line: usize, table: &'t Group, fits: Vec<Fit<'t>>) -> Vec<Level<'t>> {
    let is_alone = fits.len() == 1;
    let used: HashSet<*const Node> = fits
        .iter()
        .map(|fit| std::ptr::from_ref(fit.member))
        .collect();
    let members = table.members().map(|(_, member)| member);
    let others: Vec<&Node> = members
        .filter(|&member| !used.contains(&std::ptr::from_ref(member)))
        .collect();
    let names = Quotes::new(fits.iter().map(|fit| &fit.name[..]), MAX_KEYS_SHOWN);

    let mut levels = Vec::new();
    let mut is_one_level = is_alone;
    for fit in fits {
        let list = fit
            .member
            .unwrapped()
            .group()
            .filter(|group| group.is_list());
        let mut inner = match fit.holds {
            Holds::Cells(cells) if is_alone => vec![Level::new(line, Content::Cells(cells))],
            Holds::Cells(mut cells) => {
                cells.key = "";
                let mut board = Level::new(fit.member.line, Content::Cells(cells));
                board
                    .notices
                    .extend(names.clone().map(Notice::MembersAsBoards));
                vec![board]
            }
            Holds::Layer(mut layer) => {
                if list.is_some_and(|layers| layers.items.len() > 1) {
                    layer[0].has_other_layers = true;
                }
                layer
            }
            Holds::Levels(mut inner) => {
                is_one_level &= list.is_none();
                if let [only] = &mut inner[..]
                    && others.is_empty()
                    && list.is_none()
                {
                    only.name = Some(fit.name.clone());
                }
                inner
            }
        };
        if let [only] = &mut inner[..]
            && !is_alone
        {
            only.name = Some(fit.name);
        }
        levels.extend(inner);
    }
    match &mut levels[..] {
        [only] if is_one_level => {
            only.line = line;
            only.add_members(others);
        }
        [first, ..] => {
            let keys = others.iter().filter_map(|member| member.name());
            first
                .notices
                .extend(Quotes::new(keys, MAX_KEYS_SHOWN).map(Notice::Skipped));
        }
        [] => {}
    }
    let unnamed = table.items.iter().filter(|item| !item.is_member());
    if let Some(first) = levels.first_mut() {
        let words = Quotes::new(unnamed.filter_map(Node::text), MAX_KEYS_SHOWN);
        first.notices.extend(words.map(Notice::Skipped));
    }
    levels
}
