//! Frames as an animated GIF.
//!
//! Each frame stores only the rectangle that changed since the last, with a palette of its own.
//! Inside that rectangle, a pixel that did not change is transparent.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::Range;

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use resvg::tiny_skia::Pixmap;

use super::error::ExportError;

/// The entries in a GIF's palette.
const PALETTE_SIZE: usize = 256;
/// The one entry that is not a colour: it leaves the last frame's pixel showing.
const UNCHANGED: u8 = 255;

/// Red, green, blue and alpha.
type Pixel = [u8; 4];

pub struct Animation {
    encoder: Encoder<Vec<u8>>,
    last_frame: Vec<Pixel>,
}

impl Animation {
    pub fn new(width: u16, height: u16) -> Result<Self, ExportError> {
        let mut encoder =
            Encoder::new(Vec::new(), width, height, &[]).map_err(ExportError::encoding)?;
        encoder
            .set_repeat(Repeat::Infinite)
            .map_err(ExportError::encoding)?;
        Ok(Self {
            encoder,
            last_frame: vec![[0; 4]; usize::from(width) * usize::from(height)],
        })
    }

    /// `delay` is in hundredths of a second.
    pub fn add(&mut self, picture: &Pixmap, delay: u16) -> Result<(), ExportError> {
        let (pixels, _) = picture.data().as_chunks();
        let width = picture.width() as usize;

        let mut counts = HashMap::new();
        let mut changed_columns = vec![false; width];
        let mut changed_rows = vec![false; picture.height() as usize];
        for (index, (new, old)) in pixels.iter().zip(&self.last_frame).enumerate() {
            if new != old {
                *counts.entry(*new).or_default() += 1;
                changed_columns[index % width] = true;
                changed_rows[index / width] = true;
            }
        }
        let (columns, rows) = (span(&changed_columns), span(&changed_rows));
        let row_of_indices = |y: usize| columns.clone().map(move |x| y * width + x);
        let palette = Palette::new(&counts);
        let entry_at = |index: usize| {
            if pixels[index] == self.last_frame[index] {
                UNCHANGED
            } else {
                palette.entry_of[&pixels[index]]
            }
        };
        let frame = Frame {
            delay,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            left: columns.start as u16,
            top: rows.start as u16,
            width: columns.len() as u16,
            height: rows.len() as u16,
            palette: Some(palette.rgb()),
            buffer: rows.flat_map(row_of_indices).map(entry_at).collect(),
            ..Frame::default()
        };
        self.last_frame.copy_from_slice(pixels);
        self.encoder
            .write_frame(&frame)
            .map_err(ExportError::encoding)
    }

    pub fn finish(self) -> Result<Vec<u8>, ExportError> {
        self.encoder.into_inner().map_err(ExportError::encoding)
    }
}

/// From the first change to the last. A frame cannot be empty, so with none it has one pixel.
fn span(changes: &[bool]) -> Range<usize> {
    let first = changes.iter().position(|&is_changed| is_changed);
    let last = changes.iter().rposition(|&is_changed| is_changed);
    first.unwrap_or(0)..last.unwrap_or(0) + 1
}

/// The commonest colours, kept exactly. A quantiser would shift the flat ones, and so leave a
/// visible patch after each frame.
struct Palette {
    colours: Vec<Pixel>,
    /// For every colour of the frame, the nearest of `colours`.
    entry_of: HashMap<Pixel, u8>,
}

impl Palette {
    fn new(counts: &HashMap<Pixel, u32>) -> Self {
        let mut colours: Vec<Pixel> = counts.keys().copied().collect();
        colours.sort_unstable_by_key(|colour| (Reverse(counts[colour]), *colour));
        colours.truncate(UNCHANGED.into());
        let nearest = |colour: Pixel| {
            (0..colours.len())
                .min_by_key(|&entry| squared_distance(colour, colours[entry]))
                .unwrap_or(0) as u8
        };
        let entry_of = counts
            .keys()
            .map(|&colour| (colour, nearest(colour)))
            .collect();
        Self { colours, entry_of }
    }

    fn rgb(&self) -> Vec<u8> {
        let mut rgb: Vec<u8> = self
            .colours
            .iter()
            .flat_map(|&[red, green, blue, _]| [red, green, blue])
            .collect();
        rgb.resize(3 * PALETTE_SIZE, 0);
        rgb
    }
}

fn squared_distance(a: Pixel, b: Pixel) -> u32 {
    (0..3)
        .map(|channel| u32::from(a[channel].abs_diff(b[channel])).pow(2))
        .sum()
}
