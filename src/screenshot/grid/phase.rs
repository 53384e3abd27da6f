//! Where the lines between cells lie, once their spacing is known.
//!
//! Two repeats agree as far as their own tiles reach, and no further. That narrows the line down to
//! the rim which all tiles share. Within that, it goes where the picture differs least from itself
//! one cell on. Few repeats can mislead, so a second guess is not held to the rim.

use super::repeats::Repeat;
use crate::screenshot::percentile::percentile;
use crate::screenshot::planes::{Planes, difference};

/// The number of parts of a cell among which its edge is looked for.
const PHASES: usize = 48;
/// Enough repeats to outvote those that are not twins.
const MAX_REPEATS: usize = 600;
/// The rim is where repeats disagree within this share of the way from the least to the most.
const RIM_SHARE: f32 = 0.08;
/// How much their disagreement counts in the second guess.
const DISAGREEMENT_WEIGHT: f32 = 0.3;
/// The outermost repeats may be strays, so this many percent are left out at each side.
const STRAY_PERCENT: usize = 3;

/// Two guesses at a point where lines of the grid cross, the likelier first. The repeats are all a
/// whole number of cells apart.
pub fn crossings(planes: &Planes, repeats: &[Repeat], pitch: [f32; 2]) -> [[f32; 2]; 2] {
    let surest = surest(planes, repeats, pitch);
    let core = [STRAY_PERCENT, 100 - STRAY_PERCENT].map(|percent| {
        [0, 1].map(|axis| percentile(repeats.iter().map(|[place, _]| place[axis] as f32), percent))
    });
    let [across, down] = [0, 1].map(|axis| {
        let pitch = pitch[axis];
        GridAxis {
            planes,
            axis,
            pitch,
        }
        .phases(&surest, core)
    });
    [0, 1].map(|guess| [across[guess], down[guess]])
}

/// The half that agree best further out. The corners of two tiles match even if their kinds do not.
fn surest(planes: &Planes, repeats: &[Repeat], pitch: [f32; 2]) -> Vec<Repeat> {
    let steps = pitch.map(|pitch| (pitch / 10.0) as isize);
    let mut surest = repeats.to_vec();
    surest.sort_by_cached_key(|pair| {
        let offsets =
            (-3..=3).flat_map(|col| (-3..=3).map(move |row| [col * steps[0], row * steps[1]]));
        let differences = offsets.map(|[across, down]| {
            let [a, b] = pair.map(|[x, y]| planes.at(x as isize + across, y as isize + down));
            difference(a, b)
        });
        differences.sum::<u32>()
    });
    surest.truncate(repeats.len().div_ceil(2));
    surest
}

struct GridAxis<'a> {
    planes: &'a Planes,
    /// 0 across, and 1 down.
    axis: usize,
    pitch: f32,
}

impl GridAxis<'_> {
    /// Two guesses at the first line's distance from the picture's edge, the likelier first. `core`
    /// is a rectangle of mostly tiles.
    fn phases(&self, repeats: &[Repeat], core: [[f32; 2]; 2]) -> [f32; 2] {
        let disagreements = shares(&self.disagreements(repeats));
        let changes: Vec<u64> = (0..PHASES)
            .map(|phase| self.change_at(phase, core))
            .collect();
        // The middle of the quietest band is wanted, and not its quietest line.
        let reach = PHASES / 5;
        let changes = shares(&std::array::from_fn(|phase| {
            let weight = |offset: usize| (reach + 1 - offset.abs_diff(reach)) as u64;
            let change = |offset: usize| changes[(phase + PHASES + offset - reach) % PHASES];
            (0..=2 * reach)
                .map(|offset| weight(offset) * change(offset))
                .sum()
        }));
        let on_rim = |phase: usize| {
            if disagreements[phase] <= RIM_SHARE {
                changes[phase]
            } else {
                f32::MAX
            }
        };
        let anywhere = |phase: usize| changes[phase] + DISAGREEMENT_WEIGHT * disagreements[phase];
        [cheapest(on_rim), cheapest(anywhere)].map(|phase| self.pixels(phase))
    }

    fn pixels(&self, phases: usize) -> f32 {
        phases as f32 / PHASES as f32 * self.pitch
    }

    fn pixel(&self, along: f32, across: usize) -> [u8; 3] {
        let (along, across) = (along as isize, across as isize);
        if self.axis == 0 {
            self.planes.at(along, across)
        } else {
            self.planes.at(across, along)
        }
    }

    /// For each phase, how much the cells that repeats would lie in differ along a line through them.
    fn disagreements(&self, repeats: &[Repeat]) -> [u64; PHASES] {
        let mut totals = [0; PHASES];
        for pair in repeats.iter().step_by(repeats.len() / MAX_REPEATS + 1) {
            let difference_at = |step: usize| {
                let shift = self.pixels(step) - self.pitch;
                let [a, b] = pair
                    .map(|place| self.pixel(place[self.axis] as f32 + shift, place[1 - self.axis]));
                u64::from(difference(a, b))
            };
            let differences: Vec<u64> = (0..2 * PHASES).map(difference_at).collect();
            let own_phase =
                (pair[0][self.axis] as f32 / self.pitch * PHASES as f32).round() as usize;
            for (start, cell) in differences.windows(PHASES).enumerate().skip(1) {
                totals[(own_phase + start) % PHASES] += cell.iter().sum::<u64>();
            }
        }
        totals
    }

    fn change_at(&self, phase: usize, [min, max]: [[f32; 2]; 2]) -> u64 {
        let first = (min[self.axis] / self.pitch) as usize;
        let last = ((max[self.axis] / self.pitch) as usize).max(first + 1);
        let mut change = 0;
        for cell in first..last {
            let along = self.pixels(cell * PHASES + phase);
            for across in (min[1 - self.axis] as usize..=max[1 - self.axis] as usize).step_by(2) {
                change += u64::from(difference(
                    self.pixel(along, across),
                    self.pixel(along + self.pitch, across),
                ));
            }
        }
        change
    }
}

/// From 0 for the least to 1 for the most.
fn shares(values: &[u64; PHASES]) -> [f32; PHASES] {
    let least = values.iter().copied().min().unwrap_or(0);
    let most = values.iter().copied().max().unwrap_or(0);
    values.map(|value| (value - least) as f32 / (most - least + 1) as f32)
}

fn cheapest(cost: impl Fn(usize) -> f32) -> usize {
    (0..PHASES)
        .min_by(|&a, &b| cost(a).total_cmp(&cost(b)))
        .unwrap_or(0)
}
