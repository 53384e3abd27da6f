//! Words for what an export has to say.

use super::message::{Message, Worded, display_in_english, message};
use crate::picture::{ExportError, ExportNotice, MAX_CARDS};

const MILLION: u64 = 1_000_000;

display_in_english!(ExportError, ExportNotice);

impl Worded for ExportError {
    fn message(&self) -> Message {
        match self {
            Self::Cancelled => message!("picture-cancelled"),
            Self::SheetTooLarge {
                moves,
                width,
                height,
                max_pixels,
            } => message!(
                "picture-sheet-too-large",
                moves = *moves,
                width = *width as usize,
                height = *height as usize,
                millions = (max_pixels / MILLION) as usize,
            ),
            Self::AnimationTooLong { moves, max_moves } => message!(
                "picture-animation-too-long",
                moves = *moves,
                max_moves = *max_moves,
            ),
            Self::TooManyLevels => message!("picture-too-many-levels", limit = MAX_CARDS),
            Self::SetAsAnimation => message!("picture-set-as-animation"),
            Self::CanvasTooLarge => message!("picture-canvas-too-large"),
            Self::Encoding { text } => message!("picture-encoding-failed", text = text.as_str()),
            Self::File(error) => error.message(),
        }
    }
}

impl Worded for ExportNotice {
    fn message(&self) -> Message {
        match self {
            Self::CharactersLeftOut => message!("picture-characters-left-out"),
            Self::CharactersNeedFont => message!("picture-characters-need-font"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::file_error::FileError;
    use crate::wording::Language;

    fn check(reason: &impl Worded, english: &str, in_korean: &str) {
        assert_eq!(reason.message().text(Language::English), english);
        let korean = reason.message().text(Language::Korean);
        assert!(korean.contains(in_korean), "{korean}");
    }

    #[test]
    fn a_refusal_gives_its_numbers() {
        check(
            &ExportError::SheetTooLarge {
                moves: 5000,
                width: 160_602,
                height: 161_880,
                max_pixels: 64_000_000,
            },
            "the boards for 5000 moves take \
             160602 by 161880 pixels, and the limit is 64 million",
            "160602x161880",
        );
        check(
            &ExportError::AnimationTooLong {
                moves: 5000,
                max_moves: 190,
            },
            "an animation of this size can have at most 190 moves, and this has 5000",
            "190수",
        );
    }

    #[test]
    fn a_file_error_keeps_its_own_words() {
        let error = ExportError::from(FileError::ReadOnly);
        check(&error, "the file is read-only", "읽기 전용");
    }

    #[test]
    fn a_notice_says_what_became_of_the_text() {
        check(
            &ExportNotice::CharactersLeftOut,
            "no installed font has some characters of the text, so they were left out",
            "뺐습니다",
        );
        check(
            &ExportNotice::CharactersNeedFont,
            "no installed font has some characters of the text, so they will only show where there is one",
            "보입니다",
        );
    }
}
