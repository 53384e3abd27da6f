//! The time to read a classic deal from a 1920x1080 picture. The baseline only decodes the file.

use std::hint::black_box;
use std::io::Cursor;
use std::time::Instant;

use image::{ImageFormat, ImageResult, Rgb, RgbImage};

const ROWS: u32 = 8;
const COLS: u32 = 18;
const TILE: [u32; 2] = [90, 112];
const CORNER: [u32; 2] = [150, 92];

/// Framed tiles with blotches on them, on a shaded table.
fn game() -> RgbImage {
    let mut kinds: Vec<u64> = (0..u64::from(ROWS * COLS)).map(|tile| tile / 4).collect();
    fastrand::Rng::with_seed(1).shuffle(&mut kinds);
    RgbImage::from_fn(1920, 1080, |x, y| {
        let place = [x.wrapping_sub(CORNER[0]), y.wrapping_sub(CORNER[1])];
        let [col, row] = [0, 1].map(|axis| place[axis] / TILE[axis]);
        let [across, down] = [0, 1].map(|axis| place[axis] % TILE[axis]);
        if row >= ROWS || col >= COLS || across < 3 || down < 3 {
            return Rgb([20, 70 + (y / 30) as u8, 50]);
        }
        let blotch = u64::from(across / 15 * 8 + down / 16);
        let mut random = fastrand::Rng::with_seed(kinds[(row * COLS + col) as usize] * 64 + blotch);
        let is_on_face = (15..75).contains(&across) && (16..96).contains(&down);
        if is_on_face && random.bool() {
            Rgb([(); 3].map(|()| random.u8(..200)))
        } else {
            Rgb([245, 240, 225])
        }
    })
}

fn median_millis(mut work: impl FnMut()) -> u128 {
    let mut times = [(); 9].map(|()| {
        let start = Instant::now();
        work();
        start.elapsed().as_millis()
    });
    times.sort_unstable();
    times[times.len() / 2]
}

fn main() -> ImageResult<()> {
    for format in [ImageFormat::Png, ImageFormat::Jpeg] {
        let mut file = Vec::new();
        game().write_to(&mut Cursor::new(&mut file), format)?;
        let read =
            median_millis(|| assert!(matches!(sacheon::hooks::read_all(&file)[..], [Ok(_)])));
        let decode = median_millis(|| drop(black_box(image::load_from_memory(&file))));
        println!("{format:?}: read in {read} ms, decoded alone in {decode} ms");
    }
    Ok(())
}
