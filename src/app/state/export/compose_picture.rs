//! Gathers what is on a picture, as the choices of the export dialog ask.

use std::sync::Arc;

use super::picture::{ExportRequest, NoPicture, PictureChoices, Subject};
use crate::app::state::document::Level;
use crate::app::state::session::{Playback, Status, Timeline};
use crate::app::state::{State, examples};
use crate::drawing::Scheme;
use crate::picture::{Card, Content, Export, Game, Heading, MAX_CARDS, View};
use crate::puzzle::Verdict;
use crate::wording::{Language, captions};

impl State {
    /// The game that a picture would show, if it has a move.
    pub fn game_to_export(&self) -> Option<&Arc<Timeline>> {
        let timeline = self.session.shown_timeline();
        timeline.filter(|timeline| !timeline.moves().is_empty())
    }

    pub fn step_to_export(&self) -> usize {
        self.session.mode().playback().map_or(0, Playback::step)
    }

    pub fn has_pending_levels(&self) -> bool {
        // A longer set is refused whatever its verdicts are.
        let levels = self.document.levels();
        self.document.is_set()
            && levels.len() <= MAX_CARDS
            && levels.iter().any(|level| self.level_results.lacks(level))
    }

    pub fn picture_request(
        &self,
        choices: PictureChoices,
        language: Language,
    ) -> Result<ExportRequest, NoPicture> {
        let ((heading, content), name_ending) = match choices.subject {
            Subject::Board => self.game_picture(View::Board, language)?,
            Subject::Step(step) => self.game_picture(View::Step(step), language)?,
            Subject::Moves => self.game_picture(View::Moves, language)?,
            Subject::Set => (self.set_picture(language)?, "-sheet".to_owned()),
        };
        let export = Export {
            heading,
            content,
            format: choices.format,
            scheme: if choices.is_dark {
                Scheme::DARK
            } else {
                Scheme::LIGHT
            },
            uses_system_fonts: true,
        };
        Ok(ExportRequest {
            export,
            name_ending,
        })
    }

    /// With the ending of its file's name.
    fn game_picture(&self, view: View, language: Language) -> Result<(Drawn, String), NoPicture> {
        let puzzle = self.document.puzzle();
        let mut game = Game {
            start: puzzle.start(),
            moves: Vec::new(),
            view,
            art: self.art.of(puzzle),
        };
        let mut verdict = verdict_of(&self.status());
        if view != View::Board {
            // A game that was reshuffled does not start from the board as drawn.
            let timeline = self.game_to_export().ok_or(NoPicture::NoMoves)?;
            game.start = timeline.position_at(0);
            game.moves = timeline.moves().to_vec();
            if timeline.clears_board() {
                verdict = Some(Verdict::Solvable);
            }
        }
        let title = examples::title_of(puzzle, language);
        let heading = captions::heading(&title, &game, verdict, language);
        let ending = name_ending(&game, verdict);
        Ok(((heading, Content::Game(Box::new(game))), ending))
    }

    fn set_picture(&self, language: Language) -> Result<Drawn, NoPicture> {
        if self.has_pending_levels() {
            return Err(NoPicture::LevelsPending);
        }
        let levels = self.document.levels().iter().take(MAX_CARDS + 1);
        let cards = levels.map(|level| self.card(level, language)).collect();
        Ok((Heading::default(), Content::Set(cards)))
    }

    fn card(&self, level: &Level, language: Language) -> Card {
        if level.error().is_some() {
            return captions::unreadable_card(language);
        }
        let summary = self.level_results.summary(level);
        let mut verdict = summary.and_then(|summary| verdict_of(&summary.status));
        // The current level has had a longer search than the list gives each.
        if verdict == Some(Verdict::Unknown) && level.id() == self.document.level().id() {
            verdict = verdict_of(&self.status());
        }
        let art = self.art.of(level.puzzle());
        let score = self.level_results.grade(level).map(|grade| grade.score);
        Card {
            title: examples::title_of(level.puzzle(), language),
            ..captions::card(level.puzzle(), verdict, score, art, language)
        }
    }
}

/// All that is on a picture.
type Drawn = (Heading, Content);

fn verdict_of(status: &Status) -> Option<Verdict> {
    match status {
        Status::Decided(verdict) => Some(*verdict),
        Status::Searching => Some(Verdict::Unknown),
        Status::Draft(_) | Status::Shape => None,
    }
}

fn name_ending(game: &Game, verdict: Option<Verdict>) -> String {
    match (game.view, verdict) {
        (View::Step(step), _) if step < game.moves.len() => format!("-step-{}", step + 1),
        (_, Some(Verdict::Impossible)) => "-impossible".to_owned(),
        (_, Some(Verdict::Unknown)) => "-undecided".to_owned(),
        (View::Moves, _) if game.clears_board() => "-solution".to_owned(),
        // Without an ending it could be the name of the screenshot that was read.
        _ => "-board".to_owned(),
    }
}
