//! Generating: the preview in its dialog, and where the boards go.

use std::collections::BTreeMap;

use super::generate_order::{GenerateOrder, GeneratePreview};
use crate::app::state::State;
use crate::app::state::dialog::Dialog;
use crate::app::state::document::{EditName, Level, Origin};
use crate::app::state::job::{JobKind, Task};
use crate::app::state::notice::Notice;
use crate::app::state::session::{EditorInput, Tab, Tool};
use crate::design::{Aim, GenerateError, Generated, Recipe, Source};
use crate::puzzle::{Census, Puzzle};
use crate::random::fresh_seed;

impl State {
    pub fn preview_generate(&mut self, recipe: Box<Recipe>) {
        self.levels_generated = None;
        self.outbox.start(Task::PreviewGenerate(recipe));
    }

    pub fn show_generate_preview(&mut self, new: Option<Box<GeneratePreview>>) {
        if let Some(Dialog::Generate { preview, .. }) = self.dialogs.owner_of(JobKind::Generate) {
            *preview = new;
        }
    }

    /// One board that has been previewed is not dealt again.
    pub fn generate(&mut self, order: Box<GenerateOrder>) -> Option<Notice> {
        if let Some(Dialog::Generate {
            preview: Some(preview),
            ..
        }) = self.dialogs.owner_of(JobKind::Generate)
            && preview.recipe == order.recipe
            && order.levels.unwrap_or(1) == 1
        {
            let result = preview.result.clone().map(|dealt| vec![dealt]);
            return self.finish_generating(&order, result);
        }
        self.levels_generated = Some(0);
        self.outbox.start(Task::Generate(order));
        None
    }

    /// Whether so many new boards would join the document, and not replace it. Several join a lone
    /// board only if it is the user's own.
    pub fn adds_generated(&self, count: usize) -> bool {
        let is_own = matches!(self.document.origin(), Origin::File(..))
            || (self.document.is_modified() && !self.is_untouched_since_generating());
        self.document.is_set() || (count > 1 && is_own)
    }

    pub fn finish_generating(
        &mut self,
        order: &GenerateOrder,
        result: Result<Vec<Generated>, GenerateError>,
    ) -> Option<Notice> {
        self.levels_generated = None;
        let mut dealt = match result {
            Ok(dealt) => dealt,
            Err(error) => {
                self.show_generate_preview(Some(Box::new(GeneratePreview {
                    recipe: order.recipe.clone(),
                    result: Err(error),
                })));
                return None;
            }
        };
        self.dialogs
            .close_if(|dialog| dialog.job() == Some(JobKind::Generate));
        let notice = shortfall_of(&dealt);
        if order.levels.is_none() {
            self.deal_into_level(dealt.pop()?.puzzle);
            return notice;
        }
        let is_of_shape = matches!(order.recipe.source, Source::Shape(_));
        let joins_document = !order.starts_new_set && self.adds_generated(dealt.len());
        let is_added = is_of_shape || joins_document;
        let open = self.document.puzzle();
        let levels = dealt.into_iter().map(|dealt| {
            Level::new(if is_of_shape {
                dealt_from(open.clone(), dealt.puzzle)
            } else {
                Puzzle {
                    art: open.art.clone(),
                    ..dealt.puzzle
                }
            })
        });
        let levels = levels.collect();
        if is_added {
            self.append_levels(levels).or(notice)
        } else {
            self.open_generated(levels, notice)
        }
    }

    /// A shape is dealt by its game, and a draft has no whole stock, so those stay.
    pub fn deal_again(&mut self) -> Option<Notice> {
        let recipe_for = |&index: &usize| {
            let level = &self.document.levels()[index];
            let Puzzle { board, rules, .. } = &**level.puzzle();
            let recipe = Recipe {
                difficulty: self
                    .level_results
                    .grade(level)
                    .map(|grade| Aim::Score(grade.score)),
                ..Recipe::new(
                    Source::Reshuffle(board.clone()),
                    *rules,
                    fresh_seed().into(),
                )
            };
            Census::of(board)
                .draft()
                .is_none()
                .then_some((index, recipe))
        };
        let recipes: Vec<_> = self
            .selected_levels()
            .iter()
            .filter_map(recipe_for)
            .collect();
        if recipes.is_empty() {
            return Some(Notice::NotDealtAgain(self.selected_levels().len()));
        }
        self.dialogs.push(Dialog::DealingAgain(recipes.len()));
        self.levels_generated = Some(0);
        self.outbox.start(Task::DealAgain(recipes));
        None
    }

    pub fn finish_dealing_again(&mut self, mut dealt: BTreeMap<usize, Puzzle>) -> Option<Notice> {
        self.levels_generated = None;
        self.dialogs
            .close_if(|dialog| dialog.job() == Some(JobKind::Generate));
        let left = self.selected_levels().len().saturating_sub(dealt.len());
        let indices: Vec<usize> = dealt.keys().copied().collect();
        self.document
            .edit_each(EditName::Deal, indices, |index, level| {
                Some(Puzzle {
                    expect: None,
                    ..dealt_from(level.clone(), dealt.remove(&index)?)
                })
            });
        (left > 0).then_some(Notice::NotDealtAgain(left))
    }

    fn deal_into_level(&mut self, dealt: Puzzle) {
        self.session.show(Tab::Edit, &self.document);
        let level = dealt_from(self.document.puzzle().clone(), dealt);
        self.document.edit(EditName::Deal, |puzzle| *puzzle = level);
        // One more click with this tool would make a shape of the deal again.
        if self.session.editor().tool() == Tool::Slot {
            let choice = EditorInput::Choose(Tool::default());
            self.session.work_editor(&mut self.document, choice);
        }
    }
}

/// The deal, with the title, fields and art of the level that it was dealt into.
fn dealt_from(level: Puzzle, dealt: Puzzle) -> Puzzle {
    Puzzle {
        board: dealt.board,
        rules: dealt.rules,
        solution: dealt.solution,
        kinds: None,
        ..level
    }
}

fn shortfall_of(dealt: &[Generated]) -> Option<Notice> {
    let mut shortfalls = dealt.iter().filter_map(|dealt| dealt.shortfall);
    if dealt.len() == 1 {
        return shortfalls.next().map(Notice::Shortfall);
    }
    Some(shortfalls.count())
        .filter(|&count| count > 0)
        .map(Notice::LevelsFellShort)
}
