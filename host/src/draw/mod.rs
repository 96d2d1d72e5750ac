//! Pictures of a puzzle and its route.

mod animation;
mod canvas;
mod image_file;
mod look;
mod scene;
mod terminal;

pub use image_file::ImageFile;
pub use scene::{Scene, Solution};
pub use terminal::for_terminal;
