//! A board or its solution as an SVG, a PNG or an animated GIF.

use std::fmt;

use super::film::Film;
use super::raster::{Fonts, Raster};
use super::sheet::{Panel, Sheet};
use super::{Scheme, svg};
use crate::puzzle::{Move, Position, Puzzle};
use crate::solver::{Budget, Stopped};

const MAX_PIXELS: u64 = 64_000_000;
const MAX_GIF_MOVES: usize = 1000;
/// The size that a picture aims for, and the one for a sheet of steps or an animation.
const STILL_SIDE: f32 = 1600.0;
const SHEET_SIDE: f32 = 3200.0;
const GIF_SIDE: f32 = 720.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Svg,
    Png,
    Gif,
}

impl Format {
    pub const ALL: [Self; 3] = [Self::Svg, Self::Png, Self::Gif];

    pub fn extension(self) -> &'static str {
        ["svg", "png", "gif"][self as usize]
    }
}

/// Why no picture was made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure(pub String);

impl Failure {
    pub(super) fn from_error(error: impl fmt::Display) -> Self {
        Self(error.to_string())
    }
}

impl From<Stopped> for Failure {
    fn from(_: Stopped) -> Self {
        Self("it was cancelled".to_owned())
    }
}

#[derive(Debug)]
pub struct Picture {
    pub bytes: Vec<u8>,
    pub notice: Option<String>,
}

/// A picture to make.
pub struct Export<'a> {
    pub puzzle: &'a Puzzle,
    /// The moves to show. With none it is the board alone.
    pub moves: &'a [Move],
    pub format: Format,
    pub scheme: Scheme,
    pub uses_system_fonts: bool,
}

impl Export<'_> {
    fn is_sheet_of_steps(&self) -> bool {
        self.format != Format::Gif && self.puzzle.rules.has_gravity() && self.moves.len() > 1
    }

    fn sheet(&self) -> Result<Sheet, Failure> {
        let (panels, side) = match self.format {
            Format::Gif => (1, GIF_SIDE),
            _ if self.is_sheet_of_steps() => (self.moves.len(), SHEET_SIDE),
            _ => (1, STILL_SIDE),
        };
        let (sheet, moves) = (
            Sheet::new(self.puzzle, self.scheme, panels, side),
            self.moves.len(),
        );
        let pixels = u64::from(sheet.width) * u64::from(sheet.height);
        if pixels > MAX_PIXELS {
            let need = format!(
                "{} by {} pixels, and the limit is {} million",
                sheet.width,
                sheet.height,
                MAX_PIXELS / 1_000_000
            );
            return Err(Failure(format!(
                "with gravity each of the {moves} moves needs its own board, which takes {need}"
            )));
        }
        let most_moves = MAX_GIF_MOVES.min((8 * MAX_PIXELS / pixels) as usize);
        if self.format == Format::Gif && moves > most_moves {
            return Err(Failure(format!(
                "an animation of this size can have at most {most_moves} moves, and this has {moves}"
            )));
        }
        Ok(sheet)
    }

    /// Says so now if the picture would be too large to make.
    pub fn check_size(&self) -> Result<(), Failure> {
        self.sheet().map(drop)
    }

    /// `on_progress` hears the share that is done, from 0 to 1.
    pub fn make(&self, budget: &mut Budget, on_progress: &dyn Fn(f32)) -> Result<Picture, Failure> {
        let sheet = self.sheet()?;
        let (fonts, can_draw_title) = Fonts::for_title(&sheet.title, self.uses_system_fonts);
        let fate = if self.format == Format::Svg {
            "it will only show where there is one"
        } else {
            "it was left out"
        };
        let notice =
            (!can_draw_title).then(|| format!("no installed font can draw the title, so {fate}"));
        let (start, count) = (self.puzzle.start(), sheet.corners().count() as f32);
        let panels: Box<dyn Iterator<Item = Panel>> = if self.is_sheet_of_steps() {
            Box::new(sheet.steps(start.clone(), self.moves))
        } else {
            Box::new(std::iter::once_with(|| {
                sheet.all_paths(start.board(), self.moves)
            }))
        };
        if self.format == Format::Svg {
            let panels = panels
                .enumerate()
                .inspect(|(done, _)| on_progress(*done as f32 / count))
                .map(|(_, panel)| budget.check().map(|()| panel));
            return Ok(Picture {
                bytes: svg::picture(&sheet, &self.puzzle.title, panels)?.into_bytes(),
                notice,
            });
        }
        let mut raster = Raster::new(&sheet, fonts);
        let mut picture = raster.background(if can_draw_title { &sheet.title } else { "" })?;
        if self.format == Format::Gif {
            return Ok(Picture {
                bytes: self.animate(&sheet, &mut raster, &picture, budget, on_progress)?,
                notice,
            });
        }
        for (done, (panel, corner)) in panels.zip(sheet.corners()).enumerate() {
            raster.draw(&mut picture, &panel, corner, budget, |share| {
                on_progress(0.9 * (done as f32 + share) / count)
            })?;
        }
        Ok(Picture {
            bytes: picture.encode_png().map_err(Failure::from_error)?,
            notice,
        })
    }

    fn animate(
        &self,
        sheet: &Sheet,
        raster: &mut Raster,
        background: &resvg::tiny_skia::Pixmap,
        budget: &mut Budget,
        on_progress: &dyn Fn(f32),
    ) -> Result<Vec<u8>, Failure> {
        let mut film =
            Film::new(sheet.width as u16, sheet.height as u16).map_err(Failure::from_error)?;
        let (mut position, mut picture) = (self.puzzle.start(), background.clone());
        let mut shoot = |(panel, delay): (Panel, u16)| {
            picture.data_mut().copy_from_slice(background.data());
            budget.check()?;
            raster.draw(
                &mut picture,
                &panel,
                sheet.corners().next().unwrap_or_default(),
                budget,
                |_| {},
            )?;
            film.add(&picture, delay).map_err(Failure::from_error)
        };
        let rest = |position: &Position| {
            (
                Panel {
                    board: position.board().clone(),
                    overlay: Vec::new(),
                },
                100,
            )
        };
        shoot(rest(&position))?;
        for (done, played) in self.moves.iter().enumerate() {
            on_progress(done as f32 / self.moves.len() as f32);
            sheet
                .frames(&mut position, played)
                .into_iter()
                .try_for_each(&mut shoot)?;
        }
        shoot(rest(&position))?;
        film.finish().map_err(Failure::from_error)
    }
}

#[cfg(test)]
mod tests {
    use resvg::tiny_skia::Pixmap;

    use super::*;
    use crate::picture::TileColours;
    use crate::puzzle::{Board, Kind, Rules, reference};
    use crate::solver::Cancel;

    /// With no system fonts, as on a bare machine.
    fn export(
        board: Board,
        rules: Rules,
        title: &str,
        format: Format,
        budget: &mut Budget,
    ) -> Result<Picture, Failure> {
        let puzzle = Puzzle {
            title: title.to_owned(),
            ..Puzzle::new(board, rules)
        };
        let answer = puzzle.solve(std::time::Duration::MAX).unwrap();
        Export {
            puzzle: &puzzle,
            moves: answer.moves(),
            format,
            scheme: Scheme::LIGHT,
            uses_system_fonts: false,
        }
        .make(budget, &|_| {})
    }

    fn titled(title: &str, format: Format) -> Picture {
        export(
            reference::board("A*/.A"),
            Rules::FRIENDS,
            title,
            format,
            &mut Budget::unlimited(),
        )
        .unwrap()
    }

    #[test]
    fn a_title_stays_text_whatever_it_holds() {
        let svg = String::from_utf8(titled("</text><script>&\0]]>", Format::Svg).bytes).unwrap();
        assert!(
            svg.contains(">&lt;/text&gt;&lt;script&gt;&amp; ]]&gt;</text>")
                && !svg.contains("<script")
        );
        assert!(resvg::usvg::roxmltree::Document::parse(&svg).is_ok());
    }

    #[test]
    fn tiles_and_latin_text_need_no_installed_font_and_other_titles_get_a_notice() {
        let (latin, korean, other) = (
            titled("Café", Format::Png),
            titled("정원", Format::Png),
            titled("사천", Format::Png),
        );
        assert!(latin.notice.is_none() && latin.bytes != titled("Cafe", Format::Png).bytes);
        assert!(korean.notice.is_some() && korean.bytes == other.bytes);
        let (pixels, colours) = (
            Pixmap::decode_png(&latin.bytes).unwrap(),
            TileColours::of(Kind::default()),
        );
        assert!(
            [colours.face, colours.label].iter().all(|colour| pixels
                .data()
                .as_chunks()
                .0
                .contains(&colour.0))
        );
    }

    #[test]
    fn a_gif_has_frames_for_every_move() {
        let gif = export(
            reference::board("ABBA"),
            Rules::SHISEN_GRAVITY,
            "",
            Format::Gif,
            &mut Budget::unlimited(),
        )
        .unwrap();
        assert_eq!(
            gif::DecodeOptions::new()
                .read_info(&gif.bytes[..])
                .unwrap()
                .into_iter()
                .flatten()
                .count(),
            2 + 2 * 5
        );
    }

    #[test]
    fn an_export_can_be_cancelled_and_one_too_large_is_refused() {
        let cancel = Cancel::default();
        cancel.cancel();
        for format in Format::ALL {
            let cancelled = export(
                reference::board("AA"),
                Rules::FRIENDS,
                "",
                format,
                &mut Budget::unlimited().cancelled_by(cancel.clone()),
            );
            assert_eq!(cancelled.unwrap_err(), Stopped.into());
            let huge = Board::from_fn(100, 100, |_| Kind::default().into());
            assert!(
                export(
                    huge,
                    Rules::SHISEN_GRAVITY,
                    "",
                    format,
                    &mut Budget::unlimited()
                )
                .unwrap_err()
                .0
                .contains("5000")
            );
        }
    }
}
