//! Which files are pictures.

use image::codecs::gif::GifEncoder;
use image::{DynamicImage, Frame};

use super::*;

fn plain(colour: [u8; 3]) -> RgbImage {
    RgbImage::from_pixel(20, 10, Rgb(colour))
}

#[test]
fn webp_bmp_and_gif_are_decoded() {
    let mut picture = plain([200, 30, 90]);
    fill(&mut picture, [3, 2], [5, 4], [0, 120, 255]);
    for format in [ImageFormat::WebP, ImageFormat::Bmp, ImageFormat::Gif] {
        let mut file = Cursor::new(Vec::new());
        picture
            .write_to(&mut file, format)
            .expect("a file in memory");
        let bytes = file.into_inner();
        assert!(is_picture(&bytes[..SIGNATURE_BYTES]), "{format:?}");
        assert_eq!(decode(&bytes).as_ref(), Ok(&picture), "{format:?}");
        assert!(decode(&bytes[..bytes.len() / 2]).is_err(), "{format:?}");
    }
}

#[test]
fn an_animation_gives_its_first_frame() {
    let pictures = [plain([255, 0, 0]), plain([0, 0, 255])];
    let frames = pictures
        .clone()
        .map(|picture| Frame::new(DynamicImage::from(picture).into_rgba8()));
    let mut bytes = Vec::new();
    GifEncoder::new(&mut bytes)
        .encode_frames(frames)
        .expect("a GIF in memory");
    assert_eq!(decode(&bytes).as_ref(), Ok(&pictures[0]));
}

#[test]
fn a_board_that_starts_like_a_picture_is_text() {
    for board in [
        "BM",
        "BM\nMB\n",
        "BM\tA\r\nMB\tA\r\n",
        "GIF8\nGIF8\n",
        "GIF89a\nGIF89a\n",
        "RIFFRIFFWEBPWEBP\n",
    ] {
        assert!(!is_picture(board.as_bytes()), "{board}");
    }
}
