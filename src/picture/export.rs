//! A board, a game or a set as an SVG, a PNG or an animated GIF.

use image::RgbaImage;
use resvg::tiny_skia::Pixmap;

use super::animation::Animation;
use super::content::{Content, Game, Heading};
use super::error::ExportError;
use super::fonts::Fonts;
use super::panel::{self, AnimationFrame};
use super::plan::{Plan, Planner};
use super::raster::Raster;
use super::sheet::Sheet;
use super::svg;
use crate::drawing::Scheme;
use crate::solver::Budget;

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
    /// No font here has some characters of the text, so the picture lacks them.
    CharactersLeftOut,
    /// No font here has some characters. An SVG keeps them as text, for a viewer that has one.
    CharactersNeedFont,
}

#[derive(Debug)]
pub struct Picture {
    pub bytes: Vec<u8>,
    pub notice: Option<ExportNotice>,
}

/// A picture that is not in any file's format.
#[derive(Debug)]
pub struct Pixels {
    pub image: RgbaImage,
    pub notice: Option<ExportNotice>,
}

/// A picture to make.
#[derive(Clone, Debug)]
pub struct Export {
    pub heading: Heading,
    pub content: Content,
    pub format: Format,
    pub scheme: Scheme,
    pub uses_system_fonts: bool,
}

impl Export {
    /// `on_progress` hears the share that is done, from 0 to 1.
    pub fn make(
        &self,
        budget: &mut Budget,
        on_progress: &dyn Fn(f32),
    ) -> Result<Picture, ExportError> {
        let plan = self.plan()?;
        let fonts = Fonts::for_labels(&plan.sheet.labels, self.uses_system_fonts);
        let bytes = match self.format {
            Format::Svg => self.svg(plan, budget, on_progress)?,
            Format::Png => still(plan, &fonts, budget, on_progress)?
                .encode_png()
                .map_err(ExportError::encoding)?,
            Format::Gif => gif(self.game()?, &plan.sheet, &fonts, budget, on_progress)?,
        };
        let notice = self.notice(&fonts);
        Ok(Picture { bytes, notice })
    }

    /// What [`Self::make`] draws. Of an animation it is the first move.
    pub fn pixels(
        &self,
        budget: &mut Budget,
        on_progress: &dyn Fn(f32),
    ) -> Result<Pixels, ExportError> {
        let plan = self.plan()?;
        let fonts = Fonts::for_labels(&plan.sheet.labels, self.uses_system_fonts);
        let canvas = still(plan, &fonts, budget, on_progress)?;
        // The backdrop is opaque, so there is no alpha to take out of the colours.
        let image = RgbaImage::from_raw(canvas.width(), canvas.height(), canvas.take());
        Ok(Pixels {
            image: image.ok_or(ExportError::CanvasTooLarge)?,
            notice: self.notice(&fonts),
        })
    }

    fn game(&self) -> Result<&Game, ExportError> {
        match &self.content {
            Content::Game(game) => Ok(game),
            Content::Set(_) => Err(ExportError::SetAsAnimation),
        }
    }

    fn plan(&self) -> Result<Plan<'_>, ExportError> {
        let planner = Planner {
            heading: &self.heading,
            scheme: self.scheme,
        };
        match self.format {
            Format::Svg | Format::Png => planner.still(&self.content),
            Format::Gif => planner.animation(self.game()?),
        }
    }

    fn notice(&self, fonts: &Fonts) -> Option<ExportNotice> {
        (!fonts.has_every_character()).then_some(match self.format {
            Format::Svg => ExportNotice::CharactersNeedFont,
            Format::Png | Format::Gif => ExportNotice::CharactersLeftOut,
        })
    }

    fn svg(
        &self,
        Plan { sheet, panels }: Plan,
        budget: &mut Budget,
        on_progress: &dyn Fn(f32),
    ) -> Result<Vec<u8>, ExportError> {
        let mut drawing = svg::SvgWriter::new(&sheet);
        for (index, (panel, place)) in panels.zip(&sheet.places).enumerate() {
            on_progress(index as f32 / sheet.places.len() as f32);
            budget.check()?;
            drawing.add(&panel, place)?;
        }
        Ok(drawing.finish(&self.heading.title).into_bytes())
    }
}

fn still(
    Plan { sheet, panels }: Plan,
    fonts: &Fonts,
    budget: &mut Budget,
    on_progress: &dyn Fn(f32),
) -> Result<Pixmap, ExportError> {
    budget.check()?;
    let mut raster = Raster::new(&sheet, fonts);
    let mut canvas = raster.background()?;
    for (index, (panel, place)) in panels.zip(&sheet.places).enumerate() {
        raster.draw(&mut canvas, &panel, place, budget, |share| {
            on_progress(DRAWING_SHARE * (index as f32 + share) / sheet.places.len() as f32);
        })?;
    }
    Ok(canvas)
}

fn gif(
    game: &Game,
    sheet: &Sheet,
    fonts: &Fonts,
    budget: &mut Budget,
    on_progress: &dyn Fn(f32),
) -> Result<Vec<u8>, ExportError> {
    let mut raster = Raster::new(sheet, fonts);
    let background = raster.background()?;
    let mut canvas = background.clone();
    let mut animation = Animation::new(sheet.width as u16, sheet.height as u16)?;
    let mut add_frame = |frame: AnimationFrame| {
        budget.check()?;
        canvas.data_mut().copy_from_slice(background.data());
        raster.draw(&mut canvas, &frame.panel, &sheet.places[0], budget, |_| {})?;
        animation.add(&canvas, frame.delay)
    };
    let mut position = game.start.clone();
    add_frame(AnimationFrame::at_rest(&position))?;
    for (index, played) in game.moves.iter().enumerate() {
        on_progress(index as f32 / game.moves.len() as f32);
        for frame in panel::play_in_frames(&mut position, played, &sheet.scheme) {
            add_frame(frame)?;
        }
    }
    add_frame(AnimationFrame::at_rest(&position))?;
    animation.finish()
}
