//! A board or its solution as an SVG, a PNG or an animated GIF.

use super::colour::Scheme;
use super::error::ExportError;
use super::film::Film;
use super::fonts::Fonts;
use super::panel::{self, Frame, Panel};
use super::raster::Raster;
use super::sheet::Sheet;
use super::svg;
use crate::puzzle::{Move, Puzzle};
use crate::solver::Budget;

/// At four bytes a pixel, this is 256 MB of memory while the picture is drawn.
const MAX_PIXELS: u64 = 64_000_000;
/// An animation of this many moves already plays for over ten minutes.
const MAX_GIF_MOVES: usize = 1000;
/// The time to make an animation grows with its pixels times its moves, so that is limited too.
const MAX_GIF_PIXEL_MOVES: u64 = 8 * MAX_PIXELS;

/// The longest side that one board aims for, in pixels: about a screen.
const STILL_SIDE: f32 = 1600.0;
/// A sheet of steps holds many boards, and is zoomed into.
const SHEET_SIDE: f32 = 3200.0;
/// An animation pays for its size in every frame.
const GIF_SIDE: f32 = 720.0;

/// The share of a PNG's progress that is drawing. The rest is left for the encoder.
const DRAWING_SHARE: f32 = 0.9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Svg,
    Png,
    Gif,
}

impl Format {
    pub const ALL: [Self; 3] = [Self::Svg, Self::Png, Self::Gif];

    pub fn extension(self) -> &'static str {
        match self {
            Self::Svg => "svg",
            Self::Png => "png",
            Self::Gif => "gif",
        }
    }
}

/// How a picture falls short of what was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExportNotice {
    /// No font here can draw the title, so the picture has none.
    TitleLeftOut,
    /// No font here can draw the title. An SVG keeps it as text, for a viewer that has one.
    TitleNeedsFont,
}

#[derive(Debug)]
pub struct Picture {
    pub bytes: Vec<u8>,
    pub notice: Option<ExportNotice>,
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
    /// Says so now if the picture would be too large to make.
    pub fn check_size(&self) -> Result<(), ExportError> {
        self.sheet().map(drop)
    }

    /// `on_progress` hears the share that is done, from 0 to 1.
    pub fn make(
        &self,
        budget: &mut Budget,
        on_progress: &dyn Fn(f32),
    ) -> Result<Picture, ExportError> {
        let sheet = self.sheet()?;
        let title_fonts = Fonts::that_can_draw(&sheet.title, self.uses_system_fonts);
        let notice = title_fonts.is_none().then_some(match self.format {
            Format::Svg => ExportNotice::TitleNeedsFont,
            Format::Png | Format::Gif => ExportNotice::TitleLeftOut,
        });
        let mut raster = Raster::new(&sheet, title_fonts);
        let bytes = match self.format {
            Format::Svg => self.svg(&sheet, budget, on_progress)?,
            Format::Png => self.png(&sheet, &mut raster, budget, on_progress)?,
            Format::Gif => self.gif(&sheet, &mut raster, budget, on_progress)?,
        };
        Ok(Picture { bytes, notice })
    }

    /// Where tiles fall, no single board holds all the paths.
    fn is_sheet_of_steps(&self) -> bool {
        self.format != Format::Gif && self.puzzle.rules.has_gravity() && self.moves.len() > 1
    }

    fn sheet(&self) -> Result<Sheet, ExportError> {
        let moves = self.moves.len();
        let sheet = if self.is_sheet_of_steps() {
            Sheet::new(self.puzzle, self.scheme, moves, SHEET_SIDE)
        } else if self.format == Format::Gif {
            Sheet::new(self.puzzle, self.scheme, 1, GIF_SIDE)
        } else {
            Sheet::new(self.puzzle, self.scheme, 1, STILL_SIDE)
        };
        let pixels = u64::from(sheet.width) * u64::from(sheet.height);
        if pixels > MAX_PIXELS {
            return Err(ExportError::SheetTooLarge {
                moves,
                width: sheet.width,
                height: sheet.height,
                max_pixels: MAX_PIXELS,
            });
        }
        let max_moves = MAX_GIF_MOVES.min((MAX_GIF_PIXEL_MOVES / pixels) as usize);
        if self.format == Format::Gif && moves > max_moves {
            return Err(ExportError::AnimationTooLong { moves, max_moves });
        }
        Ok(sheet)
    }

    /// The panels of a still picture, each made when it is asked for.
    fn panels(&self) -> Box<dyn Iterator<Item = Panel> + '_> {
        if self.is_sheet_of_steps() {
            Box::new(panel::steps(self.puzzle.start(), self.moves, &self.scheme))
        } else {
            let all_paths = || Panel::with_all_paths(&self.puzzle.board, self.moves, &self.scheme);
            Box::new(std::iter::once_with(all_paths))
        }
    }

    fn svg(
        &self,
        sheet: &Sheet,
        budget: &mut Budget,
        on_progress: &dyn Fn(f32),
    ) -> Result<Vec<u8>, ExportError> {
        let mut drawing = svg::Drawing::new(sheet);
        for (index, panel) in self.panels().enumerate() {
            on_progress(index as f32 / sheet.panels as f32);
            budget.check()?;
            drawing.add(&panel, sheet.corner(index));
        }
        Ok(drawing.finish(&self.puzzle.title).into_bytes())
    }

    fn png(
        &self,
        sheet: &Sheet,
        raster: &mut Raster,
        budget: &mut Budget,
        on_progress: &dyn Fn(f32),
    ) -> Result<Vec<u8>, ExportError> {
        let mut canvas = raster.background()?;
        for (index, panel) in self.panels().enumerate() {
            raster.draw(&mut canvas, &panel, sheet.corner(index), budget, |share| {
                on_progress(DRAWING_SHARE * (index as f32 + share) / sheet.panels as f32);
            })?;
        }
        canvas.encode_png().map_err(ExportError::encoding)
    }

    fn gif(
        &self,
        sheet: &Sheet,
        raster: &mut Raster,
        budget: &mut Budget,
        on_progress: &dyn Fn(f32),
    ) -> Result<Vec<u8>, ExportError> {
        let background = raster.background()?;
        let mut canvas = background.clone();
        let mut film = Film::new(sheet.width as u16, sheet.height as u16)?;
        let mut add_frame = |frame: Frame| {
            budget.check()?;
            canvas.data_mut().copy_from_slice(background.data());
            raster.draw(&mut canvas, &frame.panel, sheet.corner(0), budget, |_| {})?;
            film.add(&canvas, frame.delay)
        };
        let mut position = self.puzzle.start();
        add_frame(Frame::at_rest(&position))?;
        for (index, played) in self.moves.iter().enumerate() {
            on_progress(index as f32 / self.moves.len() as f32);
            for frame in panel::play_in_frames(&mut position, played, &self.scheme) {
                add_frame(frame)?;
            }
        }
        add_frame(Frame::at_rest(&position))?;
        film.finish()
    }
}
