//! Tells a board in our own window, which a player has open beside the game, by the colour round it.

use super::grid::lattice::Lattice;
use super::planes::{Planes, brightness_and_colour, difference};
use crate::drawing::Scheme;

/// The backdrop is looked for this many cells from the tiles, since outer lines may be empty.
const REACH: f32 = 3.0;
/// A picture of the screen keeps a flat colour to within this, even as a JPEG.
const TOLERANCE: u32 = 2;
/// A narrower band of that colour, in pixels, may be a blend at some edge.
const MIN_BAND: usize = 4;
/// Each side is looked at from these places along it.
const SHARES_OF_SIDE: [f32; 3] = [0.2, 0.5, 0.8];

/// Whether our backdrop lies on two opposite sides. A game beside our window has it on one.
pub fn surrounds(planes: &Planes, lattice: Lattice) -> bool {
    [Scheme::LIGHT, Scheme::DARK].iter().any(|scheme| {
        let [red, green, blue, _] = scheme.backdrop.0;
        let backdrop = brightness_and_colour([red, green, blue]);
        (0..2).any(|axis| {
            let reach = REACH * lattice.pitch()[axis];
            [lattice.min[axis] - reach, lattice.max[axis]]
                .into_iter()
                .all(|start| {
                    SHARES_OF_SIDE.into_iter().all(|share| {
                        let mut from = [start; 2];
                        from[1 - axis] =
                            lattice.min[1 - axis] + share * lattice.region().size()[1 - axis];
                        crosses_band(planes, from, axis, reach as usize, backdrop)
                    })
                })
        })
    })
}

/// Whether a line of `length` pixels along an axis crosses a band of `colour`.
fn crosses_band(
    planes: &Planes,
    from: [f32; 2],
    axis: usize,
    length: usize,
    colour: [u8; 3],
) -> bool {
    let has_colour = |step: usize| {
        let mut place = from.map(|at| at as isize);
        place[axis] += step as isize;
        difference(planes.at(place[0], place[1]), colour) <= TOLERANCE
    };
    (0..length).any(|first| (first..first + MIN_BAND).all(has_colour))
}
