//! Frames as an animated GIF.

use std::cmp::Reverse;
use std::collections::HashMap;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use resvg::tiny_skia::Pixmap;

/// The one index that is not a colour: it leaves the last frame's pixel showing.
const UNCHANGED: u8 = 255;

/// Stores only what changes from frame to frame.
pub struct Film {
    encoder: Encoder<Vec<u8>>,
    last: Vec<[u8; 4]>,
}

impl Film {
    pub fn new(width: u16, height: u16) -> Result<Self, EncodingError> {
        let mut encoder = Encoder::new(Vec::new(), width, height, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self {
            encoder,
            last: vec![[0; 4]; usize::from(width) * usize::from(height)],
        })
    }

    /// `delay` is in hundredths of a second.
    pub fn add(&mut self, picture: &Pixmap, delay: u16) -> Result<(), EncodingError> {
        let (pixels, width) = (picture.data().as_chunks::<4>().0, picture.width() as usize);
        let (mut counts, mut min, mut max) =
            (HashMap::<[u8; 4], u32>::new(), [usize::MAX; 2], [0; 2]);
        for (index, (pixel, _)) in pixels
            .iter()
            .zip(&self.last)
            .enumerate()
            .filter(|(_, (new, old))| new != old)
        {
            *counts.entry(*pixel).or_default() += 1;
            (min, max) = (
                [min[0].min(index % width), min[1].min(index / width)],
                [max[0].max(index % width), index / width],
            );
        }
        let min = if counts.is_empty() { [0; 2] } else { min };
        // The commonest colours are kept exactly. A quantiser would shift the flat ones, and leave a patch each frame.
        let mut colours: Vec<[u8; 4]> = counts.keys().copied().collect();
        colours.sort_unstable_by_key(|colour| (Reverse(counts[colour]), *colour));
        let palette = &colours[..colours.len().min(UNCHANGED.into())];
        let apart = |a: [u8; 4], b: [u8; 4]| {
            (0..3)
                .map(|n| u32::from(a[n].abs_diff(b[n])).pow(2))
                .sum::<u32>()
        };
        let nearest = |&colour: &[u8; 4]| {
            (
                colour,
                (0..palette.len())
                    .min_by_key(|&entry| apart(colour, palette[entry]))
                    .unwrap_or(0) as u8,
            )
        };
        let entries: HashMap<[u8; 4], u8> = colours.iter().map(nearest).collect();
        let changed = (min[1]..=max[1]).flat_map(|y| (min[0]..=max[0]).map(move |x| y * width + x));
        let mut rgb: Vec<u8> = palette
            .iter()
            .flat_map(|colour| &colour[..3])
            .copied()
            .collect();
        rgb.resize(3 * 256, 0);
        self.encoder.write_frame(&Frame {
            delay,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            left: min[0] as u16,
            top: min[1] as u16,
            width: (max[0] - min[0] + 1) as u16,
            height: (max[1] - min[1] + 1) as u16,
            palette: Some(rgb),
            buffer: changed
                .map(|index| {
                    if pixels[index] == self.last[index] {
                        UNCHANGED
                    } else {
                        entries[&pixels[index]]
                    }
                })
                .collect(),
            ..Frame::default()
        })?;
        self.last.copy_from_slice(pixels);
        Ok(())
    }

    pub fn finish(self) -> Result<Vec<u8>, EncodingError> {
        self.encoder.into_inner()
    }
}
