//! Groups tiles into kinds.
//!
//! How far a tile is from its nearest twin shows how noisy the picture is. Tiles within a small
//! multiple of that are alike. Somewhat further apart is a close call, which evenness may settle:
//! two groups that each lack a tile belong together. Any other close call is doubtful, and so is a
//! group that stays odd.

use super::patch::Distances;

/// With more noise than this, two kinds that look much alike could pass for one.
const MAX_NOISE: f32 = 7.0;
/// In multiples of the noise: up to here tiles are alike.
const ALIKE: f32 = 1.7;
/// From here on they are surely not.
const UNLIKE: f32 = 2.4;
/// Two even groups need nothing from each other, so they must be this near to be one kind.
const ALIKE_IF_EVEN: f32 = 1.25;
/// Unless their distance is less than this, which no eye would notice.
const NEGLIGIBLE: f32 = 2.8;
/// Up to here, two odd groups are one kind.
const ALIKE_IF_ODD: f32 = 4.0;
/// Two tiles of one kind are never further apart than this.
const MAX_SPREAD: f32 = 10.0;

pub struct Grouping {
    /// For each tile. Kinds are numbered as they are met.
    pub kinds: Vec<usize>,
    pub doubtful: Vec<usize>,
}

pub fn group(distances: &Distances) -> Grouping {
    let tiles = 0..distances.count;
    let noise = distances.noise();
    let pairs = tiles.clone().flat_map(|a| (0..a).map(move |b| (distances.between(a, b) / noise, a, b)));
    let mut close: Vec<_> = pairs.filter(|&(distance, ..)| distance <= ALIKE_IF_ODD).collect();
    close.sort_by(|a, b| a.0.total_cmp(&b.0));

    // Each tile has the number of its group's first tile.
    let mut groups: Vec<usize> = tiles.clone().collect();
    let size = |groups: &[usize], tile: usize| groups.iter().filter(|&&group| group == groups[tile]).count();
    let mut close_calls = Vec::new();
    let mut dbg = vec![];
    for (distance, a, b) in close {
        if groups[a] == groups[b] {
            continue;
        }
        let are_both_odd = size(&groups, a) % 2 == 1 && size(&groups, b) % 2 == 1;
if !are_both_odd && size(&groups,a)%2==0 && size(&groups,b)%2==0 && distance<3.5 && std::env::var("DBE").is_ok() { let m=|g:usize,h:usize|{let v:Vec<f32>=tiles.clone().flat_map(|x|tiles.clone().map(move|y|(x,y))).filter(|&(x,y)|x!=y&&groups[x]==groups[g]&&groups[y]==groups[h]).map(|(x,y)|distances.between(x,y)/noise).collect(); v.iter().sum::<f32>()/v.len() as f32}; if m(a,b)>1.2 && dbg.last().is_none_or(|l:&(f32,bool)|l.0<=ALIKE) {eprint!("<{distance:.2} x{:.2} w{:.2},{:.2}>",m(a,b),m(a,a),m(b,b));} }
        dbg.push((distance, are_both_odd));
        let are_both_even = size(&groups, a) % 2 == 0 && size(&groups, b) % 2 == 0;
let limit = if are_both_odd { ALIKE_IF_ODD } else if are_both_even { ALIKE_IF_EVEN.max(NEGLIGIBLE / noise).min(ALIKE) } else { ALIKE };
if distance <= limit {
            let (kept, dropped) = (groups[a].min(groups[b]), groups[a].max(groups[b]));
            groups.iter_mut().filter(|group| **group == dropped).for_each(|group| *group = kept);
        } else if distance < UNLIKE {
            close_calls.push([a, b]);
        }
    }
    if std::env::var("DBK").is_ok() { let mut out = f32::MAX; let mut inn: f32 = 0.0; for a in tiles.clone() { for b in 0..a { let d = distances.between(a, b); if groups[a] != groups[b] { out = out.min(d) } else { inn = inn.max(d) } } } eprint!("[n{} noise {noise:.2} link {:.2} in {:.2} out {:.2}]", distances.count, dbg.iter().filter(|x| x.0 <= ALIKE || x.1).map(|x| x.0).fold(0.0, f32::max), inn / noise, out / noise); }

    close_calls.retain(|&[a, b]| groups[a] != groups[b]);
    let mut doubtful = close_calls.concat();
    // A chain of near tiles can join two that are nothing alike.
    let is_far_from_first = |&tile: &usize| groups[tile] != tile && distances.between(tile, groups[tile]) > MAX_SPREAD * noise;
    doubtful.extend(tiles.clone().filter(is_far_from_first));
    if noise > MAX_NOISE {
        doubtful.extend(tiles.clone());
    }
    doubtful.extend(tiles.clone().filter(|&tile| size(&groups, tile) % 2 == 1));
    let firsts: Vec<usize> = tiles.filter(|&tile| groups[tile] == tile).collect();
    let kinds = groups.iter().map(|group| firsts.partition_point(|first| first < group)).collect();
    Grouping { kinds, doubtful }
}
