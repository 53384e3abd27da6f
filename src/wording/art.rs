//! Words for why tiles keep their letters.

use super::message::{Message, Worded, display_in_english, message};
use crate::art::{ArtError, PictureError, limits};
use crate::quoting;

display_in_english!(ArtError);

impl Worded for ArtError {
    fn message(&self) -> Message {
        match self {
            Self::NoFolder(folder, error) => {
                message!(
                    "art-no-folder",
                    name = quoting::file_name(folder),
                    cause = error.message()
                )
            }
            Self::NoPictures(folder) => {
                message!("art-no-pictures", name = quoting::file_name(folder))
            }
            Self::Unreadable { file, cause } => {
                message!(
                    "art-unreadable",
                    name = quoting::file_name(file),
                    cause = cause.message()
                )
            }
            Self::TooFew { pictures, kind } => {
                message!("art-too-few", count = *pictures, kind = *kind)
            }
        }
    }
}

impl Worded for PictureError {
    fn message(&self) -> Message {
        let mebibytes = |bytes: u64| (bytes >> 20) as usize;
        match self {
            Self::TooManyBytes => {
                message!(
                    "art-too-many-bytes",
                    limit = mebibytes(limits::MAX_FILE_BYTES)
                )
            }
            Self::TooManyPixels { width, height } => message!(
                "art-too-many-pixels",
                width = *width,
                height = *height,
                limit = limits::MAX_SIDE
            ),
            Self::TooMuchMemory => {
                message!(
                    "art-too-much-memory",
                    limit = mebibytes(limits::MAX_MEMORY_BYTES)
                )
            }
            Self::TooSlow => message!("art-too-slow", limit = limits::MAX_TIME.as_secs() as usize),
            Self::Compressed => message!("art-compressed"),
            Self::Blank => message!("art-blank"),
            Self::RendererFailed => message!("art-renderer-failed"),
            Self::Damaged(text) => message!("art-damaged", text = quoting::printable(text)),
            Self::File(error) => error.message(),
            Self::NoProcess(error) => message!("art-no-process", cause = error.message()),
        }
    }
}
