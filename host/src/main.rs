//! The `gridtide` program.

mod commands;
mod draw;
mod grid;
mod layout;
mod maps;
mod plumbing;
mod puzzles;
mod serial;
mod stress;

use std::process::ExitCode;

use crate::plumbing::trouble::{Status, Trouble};

fn main() -> ExitCode {
    let status = match commands::cli::run() {
        Ok(status) => status,
        Err(Trouble::ClosedPipe) => Status::Fine,
        Err(trouble) => trouble.report(),
    };
    ExitCode::from(status as u8)
}
