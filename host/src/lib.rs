//! The `gridtide` program. It is a library only so that the fuzz targets can reach its readers, and
//! offers no interface to other programs: that is `gridtide-core`.
//!
//! Each line imports only from those below it:
//!
//! ```text
//! commands                  arguments, output and exit status
//! puzzles   maps            the nine puzzles; the user's own maps
//! stress    draw   serial   work on any source of inputs, any grid, any request
//! layout                    the layout of any problem's input
//! grid                      grids that own their memory
//! plumbing                  errors, files, memory, threads, progress and words
//! ```

mod commands;
mod draw;
mod grid;
mod layout;
mod maps;
mod plumbing;
mod puzzles;
mod serial;
mod stress;

/// Each of these runs some readers on any bytes, and panics only at a fault of theirs.
#[cfg(feature = "fuzzing")]
pub mod fuzzing {
    pub use crate::layout::fuzz::fuzz as layout;
    pub use crate::maps::fuzz::fuzz as maps;
}

use std::process::ExitCode;

use crate::plumbing::trouble::{Status, Trouble};

/// Does what the command line says.
pub fn main() -> ExitCode {
    let status = match commands::cli::run() {
        Ok(status) => status,
        Err(Trouble::ClosedPipe) => Status::Fine,
        Err(trouble) => trouble.report(),
    };
    ExitCode::from(status as u8)
}
