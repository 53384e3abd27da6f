//! Moving between levels, and changing which there are and in what order.

use std::ops::Range;

use crate::app::state::State;
use crate::app::state::document::{Level, Levels};
use crate::app::state::files::contents::MAX_LEVELS;
use crate::app::state::notice::Notice;
use crate::app::state::question::Question;
use crate::app::state::session::Tab;
use crate::puzzle::{Board, Gravity, Puzzle};

/// Each index is counted from 0, and one past the end means the last level.
#[derive(Clone, Debug)]
pub enum LevelAction {
    GoTo(usize),
    /// These rows of the list have come into sight.
    LookAt(Range<usize>),
    /// An empty board with the current one's size and rules.
    Add,
    Duplicate,
    Delete,
    Move {
        from: usize,
        to: usize,
    },
    SortByDifficulty,
    /// Gives every level the rules of the current one.
    ShareRules,
}

impl State {
    pub fn work_levels(&mut self, action: LevelAction) -> Option<Notice> {
        if !matches!(action, LevelAction::GoTo(_) | LevelAction::LookAt(_)) {
            self.leave_game();
        }
        let puzzle = self.document.puzzle();
        match action {
            LevelAction::GoTo(index) => self.document.go_to(index),
            LevelAction::LookAt(rows) => self.level_results.look_at(&self.document, rows),
            LevelAction::Add => {
                let board = Board::new(puzzle.board.rows(), puzzle.board.cols());
                let art = puzzle.art.clone();
                return self.add_level(Puzzle {
                    art,
                    ..Puzzle::new(board, puzzle.rules)
                });
            }
            LevelAction::Duplicate if self.document.level().error().is_some() => {}
            LevelAction::Duplicate => return self.add_level(puzzle.clone()),
            LevelAction::ShareRules => self.share_rules(),
            LevelAction::Delete => self.document.delete_level(),
            LevelAction::Move { from, to } => self.document.move_level(from, to),
            LevelAction::SortByDifficulty => return self.sort_levels(),
        }
        None
    }

    /// A game often changes its gravity from level to level, so that is replaced only on request.
    fn share_rules(&mut self) {
        let own = self.document.puzzle().rules.gravity;
        let readable = self
            .document
            .levels()
            .iter()
            .filter(|level| level.error().is_none());
        let gravities = readable.map(|level| level.puzzle().rules.gravity);
        let others: Vec<Gravity> = gravities.filter(|&gravity| gravity != own).collect();
        if others.iter().all(|&gravity| gravity == Gravity::None) {
            self.document.share_rules(true);
        } else {
            self.dialogs.ask(Question::ShareGravity(others.len()));
        }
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

    /// Levels with no difficulty go last, in the order that they had.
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
            let score = self
                .level_results
                .summary(level)
                .and_then(|summary| summary.score);
            (score.is_none(), score)
        });
        self.document.reorder(levels.into());
        None
    }
}
