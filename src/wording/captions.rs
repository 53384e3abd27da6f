//! The words that are drawn on an exported picture.

use super::catalog::Language;
use super::message::{Message, message};
use super::steps::step_sentence;
use crate::art::TileSet;
use crate::design::{Score, opened_by};
use crate::picture::{Card, Game, Heading, View};
use crate::puzzle::{Puzzle, Rules, Verdict};

/// `verdict` is that on the game's first position. A draft has none.
pub fn heading(title: &str, game: &Game, verdict: Option<Verdict>, language: Language) -> Heading {
    let mut warnings = Vec::new();
    match verdict {
        Some(Verdict::Impossible) => warnings.push(message!("picture-impossible")),
        Some(Verdict::Unknown) => warnings.push(message!("picture-undecided")),
        Some(Verdict::Solvable) | None => {}
    }
    if game.view != View::Board && !game.clears_board() && !game.moves.is_empty() {
        warnings.push(message!("picture-tiles-remain", moves = game.moves.len()));
    }
    let warnings: Vec<_> = warnings.iter().map(|line| line.text(language)).collect();
    Heading {
        title: title.to_owned(),
        warning: warnings.join(" "),
        sentence: sentence(game).map_or_else(String::new, |line| line.text(language)),
    }
}

fn sentence(game: &Game) -> Option<Message> {
    let View::Step(step) = game.view else {
        return None;
    };
    let Some(played) = game.moves.get(step) else {
        return game.clears_board().then(|| message!("step-cleared"));
    };
    let takes_last_tiles = step + 1 == game.moves.len() && game.clears_board();
    let opened = opened_by(&game.position_after(step), played).filter(|_| !takes_last_tiles);
    Some(message!(
        "picture-step",
        number = step + 1,
        count = game.moves.len(),
        sentence = step_sentence(played, opened.as_deref()),
    ))
}

/// `verdict` is `None` for a draft or a shape.
pub fn card(
    puzzle: &Puzzle,
    verdict: Option<Verdict>,
    score: Option<Score>,
    art: Option<TileSet>,
    language: Language,
) -> Card {
    let is_shape = puzzle.board.is_shape();
    let name = match verdict {
        Some(Verdict::Solvable) => message!("status-solvable"),
        Some(Verdict::Impossible) => message!("status-impossible"),
        Some(Verdict::Unknown) => message!("picture-card-undecided"),
        None if is_shape => message!("status-shape"),
        None => message!("picture-card-unfinished"),
    };
    let name = match score {
        Some(score) => message!(
            "picture-card-score",
            verdict = name,
            score = usize::from(score.get())
        ),
        None => name,
    };
    Card {
        board: Some(puzzle.board.clone()),
        rules: puzzle.rules,
        art,
        title: puzzle.title.clone(),
        verdict: name.text(language),
        is_warning: verdict != Some(Verdict::Solvable) && !is_shape,
    }
}

/// It keeps the numbers of the levels after it right.
pub fn unreadable_card(language: Language) -> Card {
    Card {
        board: None,
        rules: Rules::FRIENDS,
        art: None,
        title: String::new(),
        verdict: message!("picture-card-unreadable").text(language),
        is_warning: true,
    }
}
