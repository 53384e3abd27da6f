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
        let Self([red, green, blue, alpha]) = self;
        let alpha = f32::from(alpha) * opacity.clamp(0.0, 1.0);
        Self([red, green, blue, alpha.round() as u8])
    }

    /// This colour moved `amount` of the way to the other.
    pub fn towards(self, Self(other): Self, amount: f32) -> Self {
        let Self(own) = self;
        let channel = |n: usize| f32::from(own[n]) * (1.0 - amount) + f32::from(other[n]) * amount;
        Self(std::array::from_fn(|n| channel(n).round() as u8))
    }

    /// From the Oklch colour space, with the chroma lowered until the colour fits sRGB.
    fn from_oklch(lightness: f32, mut chroma: f32, hue_degrees: f32) -> Self {
        /// Too small a change to see.
        const CHROMA_STEP: f32 = 0.005;
        loop {
            let linear = linear_rgb(lightness, chroma, hue_degrees);
            if chroma <= 0.0 || linear.iter().all(|channel| (0.0..=1.0).contains(channel)) {
                let [red, green, blue] = linear.map(srgb_byte);
                return Self([red, green, blue, 255]);
            }
            chroma -= CHROMA_STEP;
        }
    }
}

/// The numbers are the two matrices that define Oklab: to the eye's three kinds of cone, and from
/// those to red, green and blue.
fn linear_rgb(lightness: f32, chroma: f32, hue_degrees: f32) -> [f32; 3] {
    let (sin, cos) = hue_degrees.to_radians().sin_cos();
    let cone = |to_a: f32, to_b: f32| (lightness + chroma * (to_a * cos + to_b * sin)).powi(3);
    let long = cone(0.3963, 0.2158);
    let medium = cone(-0.1056, -0.0639);
    let short = cone(-0.0895, -1.2915);
    [
        4.0767 * long - 3.3077 * medium + 0.231 * short,
        -1.2684 * long + 2.6098 * medium - 0.3414 * short,
        -0.0042 * long - 0.7034 * medium + 1.7076 * short,
    ]
}

/// The numbers are those of the sRGB standard's curve.
fn srgb_byte(linear: f32) -> u8 {
    let encoded = if linear <= 0.003_13 {
        12.92 * linear
    } else {
        1.055 * linear.powf(1.0 / 2.4) - 0.055
    };
    (encoded * 255.0).round() as u8
}

/// Everything on a board that is not a tile.
#[derive(Clone, Copy, Debug)]
pub struct Scheme {
    pub is_dark: bool,
    pub backdrop: Colour,
    pub board: Colour,
    pub dot: Colour,
    pub wall: Colour,
    pub slot: SlotColours,
    pub text: Colour,
    pub faint_text: Colour,
}

/// The back of a tile. It is a warm grey, so that even as a small square it is not the cool grey
/// of a wall.
#[derive(Clone, Copy, Debug)]
pub struct SlotColours {
    pub face: Colour,
    pub edge: Colour,
    pub label: Colour,
}

/// How far a dimmed tile fades into the board.
const DIMMING: f32 = 0.76;

impl Scheme {
    /// The colour of a tile that is not the one to look at.
    pub fn dimmed(&self, colour: Colour) -> Colour {
        colour.towards(self.board, DIMMING)
    }

    /// Quiet, but readable on any dimmed tile.
    pub fn dimmed_label(&self) -> Colour {
        self.faint_text.towards(self.text, 0.5)
    }

    pub const DARK: Self = Self {
        is_dark: true,
        backdrop: Colour::hex(0x14_161B),
        board: Colour::hex(0x20_232B),
        dot: Colour::hex(0x45_4B5A),
        wall: Colour::hex(0x46_4C5C),
        slot: SlotColours {
            face: Colour::hex(0x6F_695C),
            edge: Colour::hex(0x4D_483E),
            label: Colour::hex(0xF4_EFE3),
        },
        text: Colour::hex(0xEC_EEF3),
        faint_text: Colour::hex(0x9D_A4B5),
    };
    pub const LIGHT: Self = Self {
        is_dark: false,
        backdrop: Colour::hex(0xE9_EBF0),
        board: Colour::hex(0xFF_FFFF),
        dot: Colour::hex(0xC2_C7D3),
        wall: Colour::hex(0x9A_A1B2),
        slot: SlotColours {
            face: Colour::hex(0xE6_DFCF),
            edge: Colour::hex(0xBF_B59E),
            label: Colour::hex(0x63_5A48),
        },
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

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tone {
    Vivid,
    Deep,
    Pale,
}

const TONES: [Tone; 3] = [Tone::Vivid, Tone::Deep, Tone::Pale];

struct Hue {
    degrees: f32,
    /// The lightness at which it is most vivid.
    vivid_lightness: f32,
    /// The tone of the first kind that has it. These differ, to tell similar hues apart.
    first_tone: Tone,
}

const fn hue(degrees: f32, vivid_lightness: f32, first_tone: Tone) -> Hue {
    Hue {
        degrees,
        vivid_lightness,
        first_tone,
    }
}

/// The order puts unlike hues next to each other.
const HUES: [Hue; 12] = [
    hue(25.0, 0.70, Tone::Vivid),
    hue(235.0, 0.75, Tone::Vivid),
    hue(100.0, 0.88, Tone::Vivid),
    hue(305.0, 0.70, Tone::Deep),
    hue(165.0, 0.79, Tone::Vivid),
    hue(52.0, 0.75, Tone::Pale),
    hue(268.0, 0.69, Tone::Deep),
    hue(132.0, 0.81, Tone::Pale),
    hue(332.0, 0.74, Tone::Vivid),
    hue(198.0, 0.81, Tone::Deep),
    hue(76.0, 0.81, Tone::Deep),
    hue(358.0, 0.72, Tone::Pale),
];

/// Twelve hues in three tones make 36 distinct kinds. Later kinds repeat them with the hues turned
/// by these degrees, which is less than the way to the next hue.
const HUE_TURNS: [f32; 3] = [0.0, 14.0, -9.0];

/// About as strong as sRGB allows.
const FULL_CHROMA: f32 = 0.17;
const PALE_CHROMA: f32 = 0.075;
/// Dark enough for a white label.
const DEEP_LIGHTNESS: f32 = 0.51;
/// How much darker the side of a tile is than its face.
const EDGE_SHADE: f32 = 0.15;
/// The limits of lightness within which a line stands out from each board.
const MIN_LIGHTNESS_ON_DARK: f32 = 0.72;
const MAX_LIGHTNESS_ON_LIGHT: f32 = 0.62;

impl TileColours {
    pub fn of(kind: Kind) -> Self {
        static ALL: LazyLock<Vec<TileColours>> =
            LazyLock::new(|| (0..Kind::COUNT).map(TileColours::mix).collect());
        ALL[kind.index()]
    }

    fn mix(index: usize) -> Self {
        let hue = &HUES[index % HUES.len()];
        let round = index / HUES.len();
        let tone = TONES[(hue.first_tone as usize + round) % TONES.len()];
        let degrees = hue.degrees + HUE_TURNS[round / TONES.len() % HUE_TURNS.len()];
        let lightness = match tone {
            Tone::Vivid => hue.vivid_lightness,
            Tone::Deep => DEEP_LIGHTNESS,
            // Near white, and a little lighter for a hue that is light by nature.
            Tone::Pale => 0.90 + (hue.vivid_lightness - 0.7) / 5.0,
        };
        let chroma = match tone {
            Tone::Vivid | Tone::Deep => FULL_CHROMA,
            Tone::Pale => PALE_CHROMA,
        };
        let colour = |lightness: f32, chroma: f32| Colour::from_oklch(lightness, chroma, degrees);
        let white = Colour::hex(0xFF_FFFF);
        let near_black = colour(0.21, 0.04);
        Self {
            face: colour(lightness, chroma),
            edge: colour(lightness - EDGE_SHADE, chroma),
            label: if tone == Tone::Deep {
                white
            } else {
                near_black
            },
            path_on_dark: colour(lightness.max(MIN_LIGHTNESS_ON_DARK), chroma),
            path_on_light: colour(lightness.min(MAX_LIGHTNESS_ON_LIGHT), FULL_CHROMA),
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

    /// The contrast that the web's accessibility guidelines ask of text.
    const MIN_CONTRAST: f32 = 4.5;

    fn luminance(Colour(channels): Colour) -> f32 {
        let linear = |n: usize| (f32::from(channels[n]) / 255.0).powf(2.2);
        0.2126 * linear(0) + 0.7152 * linear(1) + 0.0722 * linear(2)
    }

    #[test]
    fn a_dimmed_tile_can_still_be_read_in_both_schemes() {
        for scheme in [Scheme::LIGHT, Scheme::DARK] {
            for kind in Kind::all() {
                let face = scheme.dimmed(TileColours::of(kind).face);
                let ratio = (luminance(face) + 0.05) / (luminance(scheme.dimmed_label()) + 0.05);
                assert!(ratio.max(1.0 / ratio) >= 4.5, "{kind}: {ratio}");
            }
        }
    }

    #[test]
    fn every_label_stands_out_from_its_tile() {
        for kind in Kind::all() {
            let colours = TileColours::of(kind);
            let ratio = (luminance(colours.face) + 0.05) / (luminance(colours.label) + 0.05);
            assert!(ratio.max(1.0 / ratio) >= MIN_CONTRAST, "{kind}: {ratio}");
        }
    }

    #[test]
    fn a_slots_mark_stands_out_in_both_schemes() {
        for Scheme { slot, .. } in [Scheme::LIGHT, Scheme::DARK] {
            let ratio = (luminance(slot.face) + 0.05) / (luminance(slot.label) + 0.05);
            assert!(ratio.max(1.0 / ratio) >= MIN_CONTRAST, "{ratio}");
        }
    }

    #[test]
    fn consecutive_kinds_are_far_apart_in_colour() {
        let faces: Vec<_> = Kind::all()
            .take(HUES.len() * TONES.len())
            .map(|kind| TileColours::of(kind).face)
            .collect();
        let apart = |Colour(a): Colour, Colour(b): Colour| {
            (0..3).map(|n| u32::from(a[n].abs_diff(b[n]))).sum::<u32>()
        };
        assert!(faces.windows(2).all(|pair| apart(pair[0], pair[1]) > 60));
    }
}
