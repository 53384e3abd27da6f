//! Words for why tiles keep their letters.

use super::message::{Message, Worded, display_in_english, message};
use crate::art::ArtError;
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
            Self::Unreadable { file, text } => {
                message!(
                    "art-unreadable",
                    name = quoting::file_name(file),
                    cause = quoting::printable(text)
                )
            }
            Self::TooFew { pictures, kind } => {
                message!("art-too-few", count = *pictures, kind = *kind)
            }
        }
    }
}
