//! Boards as pixels, and the colours of the window.

mod atlas;
pub mod camera;
pub mod painter;
pub mod photo;
pub mod theme;
pub mod thumbnail;
