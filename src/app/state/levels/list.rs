//! Moving between levels, and changing which there are and in what order.

use super::action::LevelAction;
use crate::app::state::State;
use crate::app::state::document::{Editable, Entry, Level, Levels};
use crate::app::state::files::contents::MAX_LEVELS;
use crate::app::state::notice::Notice;
use crate::app::state::session::Tab;
use crate::format::set::Field;
use crate::puzzle::{Board, Puzzle};

impl State {
    pub fn work_levels(&mut self, action: LevelAction) -> Option<Notice> {
        let keeps_game = matches!(
            action,
            LevelAction::GoTo(_)
                | LevelAction::Select { .. }
                | LevelAction::LookAt(_)
                | LevelAction::KeepTime(_)
                | LevelAction::ToggleTable
        );
        if !keeps_game {
            self.leave_game();
        }
        let puzzle = self.document.puzzle();
        match action {
            LevelAction::GoTo(index) => self.select_levels(index, []),
            LevelAction::Select { current, others } => self.select_levels(current, others),
            LevelAction::LookAt(rows) => self.level_results.look_at(&self.document, rows),
            LevelAction::ToggleTable => {
                self.wants_table = !self.shows_table();
                self.session.show(Tab::Edit, &self.document);
            }
            LevelAction::Add => {
                let board = Board::new(puzzle.board.rows(), puzzle.board.cols());
                let art = puzzle.art.clone();
                return self.add_level(Puzzle {
                    art,
                    ..Puzzle::new(board, puzzle.rules)
                });
            }
            LevelAction::Duplicate => return self.duplicate_levels(),
            LevelAction::ShareRules => self.ask_to_share_rules(),
            LevelAction::ChangeRules(change) => {
                self.change_rules(self.selected_levels().to_vec(), change);
            }
            LevelAction::Delete => self.document.delete_levels(self.level_selection.indices()),
            LevelAction::Move { from, to } => self.move_levels(from, to),
            LevelAction::SortByEffort => return self.sort_levels(),
            LevelAction::DealAgain => return self.deal_again(),
            LevelAction::Enter(entries) => {
                return self
                    .document
                    .enter(&entries)
                    .err()
                    .map(Notice::ValueRefused);
            }
            LevelAction::ChangeSettings(change) => {
                if change.settings.export_path != self.document.settings().export_path {
                    self.last_export = None;
                }
                return self
                    .document
                    .change_settings(&change)
                    .err()
                    .map(Notice::ValueRefused);
            }
            LevelAction::KeepTime(field) => {
                return self.keep_time(&field).err().map(Notice::ValueRefused);
            }
        }
        None
    }

    /// What typing a value means. Several levels cannot share an id, so only the current one takes that.
    pub fn entries_for(&self, what: &Editable, text: &str) -> Vec<Entry> {
        let is_id = matches!(what, Editable::Field(name)
            if self.document.settings().field(name).is_some_and(Field::is_id));
        let current = [self.document.current()];
        let levels = if is_id {
            &current
        } else {
            self.selected_levels()
        };
        let entry = |&level: &usize| Entry {
            level,
            what: what.clone(),
            text: text.to_owned(),
        };
        levels.iter().map(entry).collect()
    }

    fn select_levels(&mut self, current: usize, others: impl IntoIterator<Item = usize>) {
        self.document.go_to(current);
        self.level_selection.select(others, &self.document);
    }

    /// The copies go after the last of their levels, and are selected in their place.
    fn duplicate_levels(&mut self) -> Option<Notice> {
        let selected = self
            .selected_levels()
            .iter()
            .map(|&index| &self.document.levels()[index]);
        let copies: Levels = selected
            .filter(|level| level.error().is_none())
            .map(|level| Level::new(Puzzle::clone(level.puzzle())))
            .collect();
        let first = self
            .selected_levels()
            .last()
            .filter(|_| !copies.is_empty())?
            + 1;
        let added = first..first + copies.len();
        let refusal = self.insert_levels(first, copies);
        if refusal.is_none() {
            self.select_levels(first, added);
        }
        refusal
    }

    fn move_levels(&mut self, from: usize, to: usize) {
        if !self.selected_levels().contains(&from) {
            self.select_levels(from, []);
        }
        let moved = self.selected_levels().to_vec();
        let gap = if to > from { to.saturating_add(1) } else { to };
        let first = self.document.move_levels(&moved, gap);
        self.level_selection
            .select(first..first + moved.len(), &self.document);
    }

    /// In Play, Undo takes back a move, so it could not take back a change to the set.
    fn leave_game(&mut self) {
        if self.session.tab() == Tab::Play {
            self.session.show(Tab::Edit, &self.document);
        }
    }

    /// It goes after the current level.
    pub fn add_level(&mut self, puzzle: Puzzle) -> Option<Notice> {
        self.insert_levels(
            self.document.current() + 1,
            Levels::unit(Level::new(puzzle)),
        )
    }

    pub fn append_levels(&mut self, levels: Levels) -> Option<Notice> {
        self.insert_levels(self.document.levels().len(), levels)
    }

    fn insert_levels(&mut self, index: usize, levels: Levels) -> Option<Notice> {
        if self.document.levels().len() + levels.len() > MAX_LEVELS {
            return Some(Notice::TooManyLevels);
        }
        self.leave_game();
        self.document.insert_levels(index, levels);
        None
    }

    /// Levels with no effort go last, in the order that they had.
    fn sort_levels(&mut self) -> Option<Notice> {
        let mut levels: Vec<_> = self.document.levels().iter().cloned().collect();
        let unrated = levels
            .iter()
            .filter(|level| self.level_results.lacks(level))
            .count();
        if unrated > 0 {
            return Some(Notice::StillRating(unrated));
        }
        levels.sort_by_cached_key(|level| {
            let effort = self.level_results.grade(level).map(|grade| grade.effort);
            (effort.is_none(), effort)
        });
        self.document.reorder(levels.into());
        None
    }
}
