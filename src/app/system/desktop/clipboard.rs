//! Pictures on the clipboard. egui takes only PNG from it on Linux, and never says that it failed.

use arboard::ImageData;
use eframe::egui::{Color32, ColorImage, Context};
use image::RgbaImage;
use winit::raw_window_handle::{HasWindowHandle as _, RawWindowHandle};
use winit::window::Window;

use crate::app::state::{Action, ClipboardNotice, Notice};
use crate::screenshot;

pub struct Clipboard {
    ctx: Context,
    /// With no window the system's clipboard is left alone.
    has_window: bool,
    is_on_wayland: bool,
    /// On X11 a copy lasts only as long as this does.
    connection: Option<arboard::Clipboard>,
}

impl Clipboard {
    pub fn new(ctx: &Context, window: Option<&Window>) -> Self {
        let handle = window.and_then(|window| window.window_handle().ok());
        Self {
            ctx: ctx.clone(),
            has_window: window.is_some(),
            is_on_wayland: handle
                .is_some_and(|handle| matches!(handle.as_raw(), RawWindowHandle::Wayland(_))),
            connection: None,
        }
    }

    /// Gives a notice where "copied" would not be the whole truth.
    pub fn copy_picture(&mut self, picture: &RgbaImage) -> Option<Action> {
        let size = [picture.width() as usize, picture.height() as usize];
        let pixels = ColorImage::from_rgba_premultiplied(size, picture.as_raw());
        if !self.has_window {
            self.ctx.copy_image(pixels);
            return None;
        }
        let is_copied = self.store(&pixels).is_ok();
        notice_of_copy(is_copied, self.is_withheld()).map(notify)
    }

    /// For a paste in which egui found no text and no picture.
    pub fn paste_picture_file(&self) -> Action {
        match self.has_window.then(read_picture_file).flatten() {
            Some(bytes) => match screenshot::decode(&bytes) {
                Ok(picture) => Action::PastePicture(picture),
                Err(error) => Action::Notify(Notice::PictureRefused(error)),
            },
            None if self.is_withheld() => notify(ClipboardNotice::PasteWithheld),
            None => notify(ClipboardNotice::NothingToPaste),
        }
    }

    fn store(&mut self, picture: &ColorImage) -> Result<(), arboard::Error> {
        let connection = match &mut self.connection {
            Some(connection) => connection,
            none => none.insert(arboard::Clipboard::new()?),
        };
        let colours = picture.pixels().iter();
        connection.set_image(ImageData {
            width: picture.width(),
            height: picture.height(),
            bytes: colours.flat_map(Color32::to_srgba_unmultiplied).collect(),
        })
    }

    /// Without Wayland's data-control protocol only the X11 clipboard can be reached, if there is
    /// one. Some desktops pass pictures between that and their own, and some do not.
    fn is_withheld(&self) -> bool {
        self.is_on_wayland && !has_data_control()
    }
}

fn notify(notice: ClipboardNotice) -> Action {
    Action::Notify(Notice::Clipboard(notice))
}

fn notice_of_copy(is_copied: bool, is_withheld: bool) -> Option<ClipboardNotice> {
    match (is_copied, is_withheld) {
        (true, false) => None,
        (true, true) => Some(ClipboardNotice::CopiedForX11),
        (false, false) => Some(ClipboardNotice::CopyFailed),
        (false, true) => Some(ClipboardNotice::CopyWithheld),
    }
}

#[cfg(target_os = "linux")]
use linux::{has_data_control, read_picture_file};

#[cfg(target_os = "linux")]
mod linux {
    use std::io::Read as _;

    use wl_clipboard_rs::paste::{self, ClipboardType, MimeType, Seat};

    use crate::app::system::desktop::x11_paste;
    use crate::screenshot::MAX_FILE_BYTES;

    /// In order of preference.
    const TYPES: [&str; 5] = [
        "image/png",
        "image/jpeg",
        "image/webp",
        "image/bmp",
        "image/gif",
    ];

    /// The question is arboard's own: any answer to it comes through that protocol.
    pub fn has_data_control() -> bool {
        wl_clipboard_rs::utils::is_primary_selection_supported().is_ok()
    }

    pub fn read_picture_file() -> Option<Vec<u8>> {
        if has_data_control() {
            TYPES.into_iter().find_map(read_from_wayland)
        } else {
            x11_paste::read_first_offered(&TYPES)
        }
    }

    fn read_from_wayland(mime_type: &str) -> Option<Vec<u8>> {
        let wanted = MimeType::Specific(mime_type);
        let (pipe, _) =
            paste::get_contents(ClipboardType::Regular, Seat::Unspecified, wanted).ok()?;
        let mut bytes = Vec::new();
        // One byte more than the limit is enough to be refused for it.
        let mut start = pipe.take(MAX_FILE_BYTES as u64 + 1);
        start.read_to_end(&mut bytes).ok()?;
        (!bytes.is_empty()).then_some(bytes)
    }
}

#[cfg(not(target_os = "linux"))]
fn has_data_control() -> bool {
    false
}

#[cfg(not(target_os = "linux"))]
fn read_picture_file() -> Option<Vec<u8>> {
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_copy_that_every_program_can_paste_goes_without_a_notice() {
        use ClipboardNotice::{CopiedForX11, CopyFailed, CopyWithheld};
        assert_eq!(notice_of_copy(true, false), None);
        assert_eq!(notice_of_copy(true, true), Some(CopiedForX11));
        assert_eq!(notice_of_copy(false, false), Some(CopyFailed));
        assert_eq!(notice_of_copy(false, true), Some(CopyWithheld));
    }
}
