//! The boards of `boards.toml`: their images, their emulators, and the programs that those need.
//!
//! The `board` command, the tests and the benchmarks all go through this.

mod child;
mod emulator;
mod fetch;
mod image;
mod manifest;
mod uf2;

use std::path::{Path, PathBuf};

pub use child::Tethered;
pub use emulator::{Emulator, open_port, read_some};
pub use fetch::{Program, install_target, with_on_path};
pub use image::Image;
pub use manifest::{Board, Budgets, Instructions, Model};

/// The folder `firmware`.
pub fn firmware() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("")
}
