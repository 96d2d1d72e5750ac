//! Pictures of any grid with a route on it: in the terminal, as a still, or as an animation.

mod animation;
mod axis;
mod bitmap;
mod canvas;
mod image_file;
mod legend;
mod look;
mod medium;
mod panel;
mod scene;
mod subject;
mod terminal;

pub use axis::Axis;
pub use bitmap::line;
pub use image_file::ImageFile;
pub use look::{Look, SHADES, colour};
pub use medium::Medium;
pub use subject::{Chart, NEVER, Relief, Subject, Timeline, Walk};
pub use terminal::for_terminal;
