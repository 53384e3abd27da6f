//! The square of samples that stands for a cell. A sample's index counts row after row.

/// Samples along each side.
pub const SIDE: usize = 24;

/// How many samples lie between one and the nearest side, across and down.
pub fn depths(index: usize) -> [usize; 2] {
    [index % SIDE, index / SIDE].map(|at| at.min(SIDE - 1 - at))
}

pub fn is_on_side(index: usize) -> bool {
    depths(index).contains(&0)
}

/// The indices of the samples that are at least `margin` from every side.
pub fn inside(margin: usize) -> impl Iterator<Item = usize> {
    (margin..SIDE - margin)
        .flat_map(move |row| (margin..SIDE - margin).map(move |col| row * SIDE + col))
}

/// How many samples lie between one and the nearest of all four sides.
pub fn depth(index: usize) -> usize {
    let [across, down] = depths(index);
    across.min(down)
}
