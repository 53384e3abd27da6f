//! How often a player who picks any open move clears the board.

use crate::puzzle::{Board, Census, Move, Pair, Position, Rules, Tracker};
use crate::random::Random;
use crate::solver::{self, Budget, Stopped};

/// This many games are played whatever they cost, so that every board gets a figure.
const MIN_GAMES: usize = 5;
/// What the rest may cost together, so that a large board plays fewer.
const FURTHER_GAMES_STEPS: u64 = 30_000_000;
/// A uniformly random game holds every link (pair of like tiles). With more than this, a quick game
/// in random order stands in for it.
const MAX_UNIFORM_GAME_LINKS: usize = 20_000;
/// Setting up a game costs about one step for this many cells.
const CELLS_SET_UP_PER_STEP: usize = 8;
/// Drawing a link and testing its path.
const STEPS_PER_LINK: usize = 2;

#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub won: usize,
    pub played: usize,
}

/// Plays up to `games` games, the same ones on every run, and shows each to `on_game`.
pub fn play(
    board: &Board,
    rules: Rules,
    games: usize,
    seed: u64,
    budget: &mut Budget,
    mut on_game: impl FnMut(&[Pair], &mut Budget) -> Result<(), Stopped>,
) -> Result<Tally, Stopped> {
    let census = Census::of(board);
    let start = Tracker::new(Position::new(board.clone(), rules));
    let links = (census.links() <= MAX_UNIFORM_GAME_LINKS).then(|| all_links(&census));
    let mut random = Random::new(seed);
    let mut tally = Tally::default();
    let mut play_until = |games: usize, budget: &mut Budget| {
        while tally.played < games {
            let game = if let Some(links) = &links {
                uniform_game(start.clone(), links.clone(), &mut random, budget)?
            } else {
                let moves = solver::quick_game(board, rules, Some(&mut random), budget)?;
                moves.iter().map(Move::pair).collect()
            };
            on_game(&game, budget)?;
            tally.played += 1;
            if 2 * game.len() == census.places().len() {
                tally.won += 1;
            }
            budget.spend(board.cells().len() / CELLS_SET_UP_PER_STEP)?;
        }
        Ok(())
    };
    play_until(MIN_GAMES, budget)?;
    budget.within(FURTHER_GAMES_STEPS, |budget| play_until(games, budget))?;
    Ok(tally)
}

fn all_links(census: &Census) -> Vec<Pair> {
    let mut links = Vec::with_capacity(census.links());
    for (_, places) in census.groups() {
        for (index, &tile) in places.iter().enumerate() {
            links.extend(places[..index].iter().map(|&earlier| [tile, earlier]));
        }
    }
    links
}

/// A game in which every open move is as likely as any other.
fn uniform_game(
    mut tracker: Tracker,
    mut links: Vec<Pair>,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<Vec<Pair>, Stopped> {
    let mut moves = Vec::new();
    // The links are shuffled only as far as the first open one.
    let mut tried = 0;
    while tried < links.len() {
        budget.spend(STEPS_PER_LINK)?;
        let picked = tried + random.below(links.len() - tried);
        let [a, b] = links[picked];
        let (Some(from), Some(to)) = (tracker.now(a), tracker.now(b)) else {
            links.swap_remove(picked);
            continue;
        };
        links.swap(tried, picked);
        tried += 1;
        if tracker.position().grid().connects(from, to) {
            tracker.play([from, to], |_| {});
            moves.push([from, to]);
            tried = 0;
        }
    }
    Ok(moves)
}
