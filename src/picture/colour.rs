//! The colours of tiles and boards.

use std::sync::LazyLock;

use crate::puzzle::Kind;

/// Red, green, blue and unmultiplied alpha.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub [u8; 4]);

impl Colour {
    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue, 255])
    }

    pub fn faded(self, opacity: f32) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([
            red,
            green,
            blue,
            (f32::from(alpha) * opacity.clamp(0.0, 1.0)).round() as u8,
        ])
    }

    /// This colour moved `amount` of the way to `other`.
    pub fn towards(self, other: Self, amount: f32) -> Self {
        let channel =
            |n: usize| f32::from(self.0[n]) * (1.0 - amount) + f32::from(other.0[n]) * amount;
        Self(std::array::from_fn(|n| channel(n).round() as u8))
    }

    /// From OkLCh, with the chroma lowered until the colour fits sRGB.
    fn from_oklch(lightness: f32, mut chroma: f32, hue_degrees: f32) -> Self {
        let (sin, cos) = hue_degrees.to_radians().sin_cos();
        loop {
            let cone =
                |to_a: f32, to_b: f32| (lightness + chroma * (to_a * cos + to_b * sin)).powi(3);
            let (long, medium, short) = (
                cone(0.3963, 0.2158),
                cone(-0.1056, -0.0639),
                cone(-0.0895, -1.2915),
            );
            let linear = [
                (4.0767, -3.3077, 0.231),
                (-1.2684, 2.6098, -0.3414),
                (-0.0042, -0.7034, 1.7076),
            ]
            .map(|weights| weights.0 * long + weights.1 * medium + weights.2 * short);
            if chroma <= 0.0 || linear.iter().all(|channel| (0.0..=1.0).contains(channel)) {
                let encode = |c: f32| {
                    if c <= 0.003_13 {
                        12.92 * c
                    } else {
                        1.055 * c.powf(1.0 / 2.4) - 0.055
                    }
                };
                let [red, green, blue] =
                    linear.map(|channel| (encode(channel) * 255.0).round() as u8);
                return Self([red, green, blue, 255]);
            }
            chroma -= 0.005;
        }
    }
}

/// Everything on a board that is not a tile.
#[derive(Clone, Copy, Debug)]
pub struct Scheme {
    pub is_dark: bool,
    pub backdrop: Colour,
    pub board: Colour,
    pub dot: Colour,
    pub wall: Colour,
    pub text: Colour,
    pub faint_text: Colour,
}

impl Scheme {
    pub const DARK: Self = Self {
        is_dark: true,
        backdrop: Colour::hex(0x14_161B),
        board: Colour::hex(0x20_232B),
        dot: Colour::hex(0x45_4B5A),
        wall: Colour::hex(0x46_4C5C),
        text: Colour::hex(0xEC_EEF3),
        faint_text: Colour::hex(0x9D_A4B5),
    };
    pub const LIGHT: Self = Self {
        is_dark: false,
        backdrop: Colour::hex(0xE9_EBF0),
        board: Colour::hex(0xFF_FFFF),
        dot: Colour::hex(0xC2_C7D3),
        wall: Colour::hex(0x9A_A1B2),
        text: Colour::hex(0x1B_1F2A),
        faint_text: Colour::hex(0x5A_6275),
    };
}

#[derive(Clone, Copy, Debug)]
pub struct TileColours {
    pub face: Colour,
    /// The side of the tile that shows under its face.
    pub edge: Colour,
    pub label: Colour,
    path_on_dark: Colour,
    path_on_light: Colour,
}

/// Each hue with the lightness at which it is most vivid. The order puts unlike hues next to each other.
const HUES: [(f32, f32); 12] = [
    (25.0, 0.70),
    (235.0, 0.75),
    (100.0, 0.88),
    (305.0, 0.70),
    (165.0, 0.79),
    (52.0, 0.75),
    (268.0, 0.69),
    (132.0, 0.81),
    (332.0, 0.74),
    (198.0, 0.81),
    (76.0, 0.81),
    (358.0, 0.72),
];

impl TileColours {
    pub fn of(kind: Kind) -> Self {
        static ALL: LazyLock<Vec<TileColours>> =
            LazyLock::new(|| (0..Kind::COUNT).map(TileColours::mix).collect());
        ALL[kind.index()]
    }

    /// Twelve hues in three tones make 36 distinct kinds. Later rounds repeat them with the hues turned a little.
    fn mix(index: usize) -> Self {
        let (hue, vivid_lightness) = HUES[index % 12];
        let hue = hue + [0.0, 14.0, -9.0][index / 36 % 3];
        let tone = (index / 12 + [0, 0, 0, 1, 0, 2, 1, 2, 0, 1, 1, 2][index % 12]) % 3;
        let (lightness, chroma) = [
            (vivid_lightness, 0.17),
            (0.51, 0.17),
            (0.90 + (vivid_lightness - 0.7) / 5.0, 0.075),
        ][tone];
        let colour = |lightness: f32, chroma: f32| Colour::from_oklch(lightness, chroma, hue);
        Self {
            face: colour(lightness, chroma),
            edge: colour(lightness - 0.15, chroma),
            label: if tone == 1 {
                Colour::hex(0xFF_FFFF)
            } else {
                colour(0.21, 0.04)
            },
            path_on_dark: colour(lightness.max(0.72), chroma),
            path_on_light: colour(lightness.min(0.62), 0.17),
        }
    }

    /// The tile's hue, light or dark enough for a line on the board.
    pub fn path(&self, scheme: &Scheme) -> Colour {
        if scheme.is_dark {
            self.path_on_dark
        } else {
            self.path_on_light
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn luminance(colour: Colour) -> f32 {
        let linear = |n: usize| (f32::from(colour.0[n]) / 255.0).powf(2.2);
        0.2126 * linear(0) + 0.7152 * linear(1) + 0.0722 * linear(2)
    }

    #[test]
    fn every_label_stands_out_from_its_tile() {
        for kind in Kind::all() {
            let colours = TileColours::of(kind);
            let ratio = (luminance(colours.face) + 0.05) / (luminance(colours.label) + 0.05);
            assert!(ratio.max(1.0 / ratio) >= 4.5, "{kind}: {ratio}");
        }
    }

    #[test]
    fn consecutive_kinds_are_far_apart_in_colour() {
        let faces: Vec<_> = Kind::all()
            .take(36)
            .map(|kind| TileColours::of(kind).face)
            .collect();
        let apart = |a: Colour, b: Colour| {
            (0..3)
                .map(|n| u32::from(a.0[n].abs_diff(b.0[n])))
                .sum::<u32>()
        };
        assert!(faces.windows(2).all(|pair| apart(pair[0], pair[1]) > 60));
    }
}
