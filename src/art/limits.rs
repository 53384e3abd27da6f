//! What one tile picture may take. Art comes from other people.

use std::time::Duration;

use super::error::PictureError;

pub const MAX_FILE_BYTES: u64 = 16 << 20;
/// In pixels, for a file and for a picture that an SVG embeds.
pub const MAX_SIDE: usize = 4096;
/// For drawing one SVG.
pub const MAX_MEMORY_BYTES: u64 = 512 << 20;
/// For drawing one SVG, which includes finding the system's fonts.
pub const MAX_TIME: Duration = Duration::from_secs(20);
/// This bounds the memory that a folder takes, however many cores there are.
pub const FILES_AT_ONCE: usize = 4;

pub fn check_size(width: usize, height: usize) -> Result<(), PictureError> {
    if width.max(height) > MAX_SIDE {
        return Err(PictureError::TooManyPixels { width, height });
    }
    Ok(())
}
