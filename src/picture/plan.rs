//! Which boards a picture holds and how large they are, within the limits on its size.

use std::iter;

use super::content::{Card, Content, Game, Heading, MAX_CARDS, View};
use super::error::ExportError;
use super::panel::{self, Panel};
use super::sheet::{Scale, Sheet};
use super::{contact_sheet, grouping};
use crate::drawing::Scheme;
use crate::puzzle::Move;

/// At four bytes a pixel, this is 256 MB of memory while the picture is drawn.
const MAX_PIXELS: u64 = 64_000_000;
/// An animation of this many moves already plays for over ten minutes.
const MAX_GIF_MOVES: usize = 1000;
/// The time to make an animation grows with its pixels times its moves, so that is limited too.
const MAX_GIF_PIXEL_MOVES: u64 = 8 * MAX_PIXELS;
/// More paths than this on one board are a tangle.
const MAX_MOVES_ON_ONE_BOARD: usize = 10;

/// About a screen, with legible labels.
const ONE_BOARD: Scale = Scale {
    longest_side: 1600.0,
    min_cell_side: 16.0,
};
/// An animation pays for its size in every frame.
const ANIMATION: Scale = Scale {
    longest_side: 720.0,
    ..ONE_BOARD
};
/// Many boards are zoomed into, and the numbers on their tiles must be legible too.
const SEVERAL_BOARDS: Scale = Scale {
    longest_side: 3200.0,
    min_cell_side: 34.0,
};
/// The same where that would be too large.
const CROWDED_BOARDS: Scale = Scale {
    min_cell_side: 22.0,
    ..SEVERAL_BOARDS
};

pub struct Plan<'a> {
    pub sheet: Sheet,
    /// One for each place of the sheet, made when it is asked for.
    pub panels: Box<dyn Iterator<Item = Panel> + 'a>,
}

pub struct Planner<'a> {
    pub heading: &'a Heading,
    pub scheme: Scheme,
}

impl Planner<'_> {
    pub fn still<'a>(&self, content: &'a Content) -> Result<Plan<'a>, ExportError> {
        let game = match content {
            Content::Game(game) => game,
            Content::Set(cards) => return self.contact_sheet(cards),
        };
        match game.view {
            View::Step(step) => Ok(self.step(game, step, ONE_BOARD)),
            View::EveryStep if !game.moves.is_empty() => {
                self.several_boards(game, game.moves.chunks(1).collect())
            }
            View::Moves => self.moves(game),
            View::Board | View::EveryStep => Ok(self.all_paths(game, &[])),
        }
    }

    /// Its one panel stands for the frames.
    pub fn animation<'a>(&self, game: &Game) -> Result<Plan<'a>, ExportError> {
        let plan = self.step(game, 0, ANIMATION);
        let moves = game.moves.len();
        let max_moves = MAX_GIF_MOVES.min((MAX_GIF_PIXEL_MOVES / plan.sheet.pixels()) as usize);
        if moves > max_moves {
            return Err(ExportError::AnimationTooLong { moves, max_moves });
        }
        Ok(plan)
    }

    fn moves<'a>(&self, game: &'a Game) -> Result<Plan<'a>, ExportError> {
        // Where tiles slide, no single board holds all the paths.
        let can_share_a_board = !game.start.rules().has_gravity() || game.moves.len() <= 1;
        if can_share_a_board && game.moves.len() <= MAX_MOVES_ON_ONE_BOARD {
            return Ok(self.all_paths(game, &game.moves));
        }
        let groups = grouping::clear_groups(game.start.clone(), &game.moves);
        match self.several_boards(game, groups) {
            Err(_) if can_share_a_board => Ok(self.all_paths(game, &game.moves)),
            result => result,
        }
    }

    fn step<'a>(&self, game: &Game, step: usize, scale: Scale) -> Plan<'a> {
        let position = game.position_after(step);
        let panel = match game.moves.get(step) {
            Some(played) => Panel::before_move(&position, played, 1.0, &self.scheme),
            None => Panel::bare(position.board()),
        };
        self.one_board(game, panel, scale)
    }

    fn all_paths<'a>(&self, game: &Game, moves: &[Move]) -> Plan<'a> {
        let panel = Panel::with_all_paths(game.start.board(), moves, &self.scheme);
        self.one_board(game, panel, ONE_BOARD)
    }

    fn one_board<'a>(&self, game: &Game, panel: Panel, scale: Scale) -> Plan<'a> {
        Plan {
            sheet: Sheet::of_game(game, &[], scale, self.scheme).under(self.heading),
            panels: Box::new(iter::once(panel)),
        }
    }

    fn several_boards<'a>(
        &self,
        game: &Game,
        groups: Vec<&'a [Move]>,
    ) -> Result<Plan<'a>, ExportError> {
        let captions = captions(&groups);
        let lay_out =
            |scale| Sheet::of_game(game, &captions, scale, self.scheme).under(self.heading);
        let mut sheet = lay_out(SEVERAL_BOARDS);
        if sheet.pixels() > MAX_PIXELS {
            sheet = lay_out(CROWDED_BOARDS);
        }
        if sheet.pixels() > MAX_PIXELS {
            return Err(ExportError::SheetTooLarge {
                moves: game.moves.len(),
                width: sheet.width,
                height: sheet.height,
                max_pixels: MAX_PIXELS,
            });
        }
        let panels = panel::of_groups(game.start.clone(), groups, self.scheme);
        Ok(Plan {
            sheet,
            panels: Box::new(panels),
        })
    }

    fn contact_sheet<'a>(&self, cards: &'a [Card]) -> Result<Plan<'a>, ExportError> {
        if cards.len() > MAX_CARDS {
            return Err(ExportError::TooManyLevels);
        }
        let sheet = contact_sheet::BOX_SIDES
            .into_iter()
            .map(|side| contact_sheet::sheet(cards, side, self.scheme).under(self.heading))
            .find(|sheet| sheet.pixels() <= MAX_PIXELS)
            .ok_or(ExportError::CanvasTooLarge)?;
        let boards = cards.iter().filter_map(|card| card.board.as_ref());
        Ok(Plan {
            sheet,
            panels: Box::new(boards.map(Panel::bare)),
        })
    }
}

/// "4. C" for one move, and "4–6. C A F" for several.
fn captions(groups: &[&[Move]]) -> Vec<String> {
    let mut made = 0;
    let caption = |group: &&[Move]| {
        let first = made + 1;
        made += group.len();
        let kinds: Vec<_> = group.iter().map(|played| played.kind.to_string()).collect();
        let kinds = kinds.join(" ");
        if first == made {
            format!("{first}. {kinds}")
        } else {
            format!("{first}–{made}. {kinds}")
        }
    };
    groups.iter().map(caption).collect()
}
