//! The system's file dialog, clipboard, display and input method.

pub mod clipboard;
pub mod empty_paste;
pub mod file_dialog;
#[cfg(target_os = "linux")]
pub mod linux;
#[cfg(target_os = "linux")]
pub mod x11_paste;
#[cfg(target_os = "linux")]
pub mod xim;
