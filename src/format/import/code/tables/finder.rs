//! Goes down through tables and lists to the levels.

use std::collections::HashSet;

use super::cells::CellReader;
use super::damage::broken_by;
use super::gather::{Fit, Holds, gather};
use super::level::{Content, Level};
use super::placed::is_placed_cell;
use super::puzzle_file;
use crate::format::error::{GameFault, Reason};
use crate::format::import::code::list::List;
use crate::format::import::code::sizes::{Sides, Sizes};
use crate::format::import::code::syntax::{Group, Node};
use crate::format::options::ReadOptions;
use crate::format::quote::Quote;

/// Worlds, their chapters, their levels and a level's layers are well within this.
const MAX_NESTING: usize = 10;
const NO_CELLS: Reason = Reason::Game(GameFault::NoCells);

/// At least one level, or the reason why there is none.
type Levels<'t> = Result<Vec<Level<'t>>, Reason>;

#[derive(Clone)]
pub struct TableFinder<'t> {
    key: Option<&'t str>,
    reader: CellReader<'t>,
    depth: usize,
    /// A program keeps boards by name in a table. A data file with several grids has layers.
    is_in_code: bool,
}

impl<'t> TableFinder<'t> {
    pub fn new(options: &'t ReadOptions, variables: Sides) -> Self {
        Self {
            key: options.key.as_deref(),
            reader: CellReader {
                numbers: options.numbers,
                sizes: Sizes::default(),
                variables,
            },
            depth: 0,
            is_in_code: true,
        }
    }

    /// JSON that stands by itself is meant as puzzles, so each of its objects is read or refused.
    pub fn in_json(mut self, node: &'t Node) -> Vec<Level<'t>> {
        self.is_in_code = false;
        if let Some(list) = node
            .group()
            .filter(|list| list.is_list() && list.slip.is_none())
            && !list.items.iter().any(is_placed_cell)
        {
            return list
                .items
                .iter()
                .flat_map(|item| self.clone().in_json(item))
                .collect();
        }
        let is_intact = |table: &&Group| table.any_slip().is_none();
        let table = node.table().filter(is_intact);
        let as_file = || vec![Level::new(node.line, Content::PuzzleFile(node))];
        if table.is_some_and(|table| puzzle_file::has_board(table, self.key)) {
            return as_file();
        }
        self.in_item(node).unwrap_or_else(|reason| {
            if self.key.is_none() && table.is_some_and(|table| table.get("board").is_some()) {
                as_file()
            } else {
                vec![Level::refused(node.line, reason)]
            }
        })
    }

    /// The value may be a level's cells too.
    pub fn in_item(&self, node: &'t Node) -> Levels<'t> {
        match self.reader.cells("", node, false) {
            Some(cells) => Ok(vec![Level::new(node.line, Content::Cells(cells))]),
            None => self.in_value(node),
        }
    }

    fn in_value(&self, node: &'t Node) -> Levels<'t> {
        let node = node.unwrapped();
        let group = node
            .group()
            .filter(|_| self.depth < MAX_NESTING)
            .ok_or(NO_CELLS)?;
        let mut inner = self.clone();
        inner.depth += 1;
        if let Some(reason) = broken_by(group, self.reader.numbers) {
            let mut levels = vec![Level::refused(node.line, reason)];
            inner.add_intact_levels(group, &mut levels);
            return Ok(levels);
        }
        if group.is_table() {
            inner.reader.sizes = Sizes::of(group).within(&self.reader.sizes);
            inner.in_table(node, group)
        } else if group.is_list() && group.makes_list() {
            inner.in_list(group)
        } else {
            Err(NO_CELLS)
        }
    }

    /// A lost bracket puts whole levels inside the broken one.
    fn add_intact_levels(&self, broken: &'t Group, levels: &mut Vec<Level<'t>>) {
        for item in &broken.items {
            match item.group() {
                Some(table) if table.is_table() && table.any_slip().is_none() => {
                    levels.extend(self.in_value(item).unwrap_or_default());
                }
                Some(group) => self.add_intact_levels(group, levels),
                None => {}
            }
        }
    }

    /// If any item is a level, then every list and table among them is meant as one.
    fn in_list(&self, list: &'t Group) -> Levels<'t> {
        let mut levels = Vec::new();
        let mut has_level = false;
        let mut first_fault = None;
        for item in list.items.iter().filter(|item| item.group().is_some()) {
            let found = self.in_item(item);
            has_level |= found.is_ok();
            levels.extend(found.unwrap_or_else(|reason| {
                first_fault.get_or_insert_with(|| reason.clone());
                vec![Level::refused(item.line, reason)]
            }));
        }
        has_level
            .then_some(levels)
            .ok_or(first_fault.unwrap_or(NO_CELLS))
    }

    fn in_table(&self, node: &'t Node, table: &'t Group) -> Levels<'t> {
        let has_board = puzzle_file::has_board(table, self.key);
        if has_board && puzzle_file::has_marks(table) {
            return Ok(vec![Level::new(node.line, Content::PuzzleFile(node))]);
        }
        let refused = |fault: GameFault| Ok(vec![Level::refused(node.line, fault.into())]);
        if table.get("encoding").and_then(Node::text) == Some("base64")
            || table.get("chunks").is_some()
        {
            return refused(GameFault::PackedLayer);
        }
        let first_row = table
            .get("board")
            .and_then(|board| board.group()?.items.first());
        let usual_key = if puzzle_file::is_export(table) {
            Some("cells")
        } else {
            (has_board && first_row.is_some_and(Node::is_quoted)).then_some("board")
        };
        let mut fits = match self.fits(table, usual_key) {
            Ok(fits) => fits,
            Err(reason) => return self.as_shape(node.line, table).ok_or(reason),
        };
        let names: Vec<String> = fits.iter().map(|fit| fit.name.clone()).collect();
        let is_named = |key: &&str| names.iter().any(|name| name == key);
        if let Some(name) = self.key.filter(is_named).or(usual_key.filter(is_named)) {
            fits.retain(|fit| fit.name == name);
        } else if let Some(key) = self.key
            && !is_set(&fits)
        {
            fits.retain(Fit::has_key_further_down);
            if fits.is_empty() {
                let key = Quote::new(key);
                return refused(GameFault::KeyNotFound { key, keys: names });
            }
        }
        let is_cells = |fit: &Fit| matches!(fit.holds, Holds::Cells(_));
        let is_only_grids = fits.len() == table.items.len() && fits.iter().all(is_cells);
        if fits.len() > 1 && !is_set(&fits) && !(is_only_grids && self.is_in_code) {
            return refused(GameFault::SeveralGrids { keys: names });
        }
        Ok(gather(node.line, table, fits))
    }

    fn as_shape(&self, line: usize, table: &'t Group) -> Option<Vec<Level<'t>>> {
        let mut level = Level::new(line, Content::Cells(self.reader.slots(table)?));
        level.add_members(table.members().map(|(_, member)| member).collect());
        Some(vec![level])
    }

    /// At least one, or the most telling reason why no member holds a level.
    fn fits(&self, table: &'t Group, usual_key: Option<&str>) -> Result<Vec<Fit<'t>>, Reason> {
        let is_chosen = |name: &str| [self.key, usual_key].contains(&Some(name));
        let mut fits = Vec::new();
        let mut fault = NO_CELLS;
        for (key, member) in table
            .members()
            .filter(|(_, member)| member.group().is_some())
        {
            let found = match self.reader.cells(key, member, is_chosen(key)) {
                Some(cells) => vec![(key.to_owned(), Ok(Holds::Cells(cells)))],
                None => self.further_down(key, member),
            };
            for (name, holds) in found {
                match holds {
                    Ok(holds) => fits.push(Fit {
                        name,
                        member,
                        holds,
                    }),
                    Err(reason) if fault == NO_CELLS => fault = reason,
                    Err(_) => {}
                }
            }
        }
        let is_sure = |fit: &Fit| !fit.is_guess() || is_chosen(&fit.name);
        if fits.iter().any(is_sure) {
            fits.retain(is_sure);
            return Ok(fits);
        }
        match self.longest_flat_list(table) {
            Ok(fit) => Ok(vec![fit]),
            Err(_) if !fits.is_empty() => Ok(fits),
            Err(NO_CELLS) => Err(fault),
            Err(reason) => Err(reason),
        }
    }

    /// What a member that is not cells holds: once, or for each of its layers.
    fn further_down(
        &self,
        key: &str,
        member: &'t Node,
    ) -> Vec<(String, Result<Holds<'t>, Reason>)> {
        // A key that names this member has done its work.
        let below = |name: &str| Self {
            key: self.key.filter(|&key| key != name),
            ..self.clone()
        };
        let is_layers = |list: &&Group| key.eq_ignore_ascii_case("layers") && list.is_list();
        let Some(layers) = member.group().filter(is_layers) else {
            return vec![(
                key.to_owned(),
                below(key).in_value(member).map(Holds::Levels),
            )];
        };
        let mut names = HashSet::new();
        let layers = layers.items.iter().enumerate().map(|(index, layer)| {
            let name = layer.table().and_then(|layer| layer.get("name")?.text());
            let name = name.filter(|name| !name.is_empty() && names.insert(*name));
            let name = name.map_or_else(|| format!("{key}.{index}"), str::to_owned);
            let holds = below(&name).in_item(layer).map(Holds::Layer);
            (name, holds)
        });
        layers.collect()
    }

    fn longest_flat_list(&self, table: &'t Group) -> Result<Fit<'t>, Reason> {
        let members = table
            .members()
            .filter(|&(name, _)| self.key.is_none_or(|key| key == name));
        let lists = members
            .filter_map(|(key, member)| Some((key, member, List::flat(member.unwrapped())?)));
        let (key, member, list) = lists
            .max_by_key(|(.., list)| list.flat_length())
            .ok_or(NO_CELLS)?;
        Ok(Fit {
            name: key.to_owned(),
            member,
            holds: Holds::Cells(self.reader.uncut(key, list, self.key.is_some())?),
        })
    }
}

fn is_set(fits: &[Fit]) -> bool {
    fits.iter().all(|fit| matches!(fit.holds, Holds::Levels(_)))
}
