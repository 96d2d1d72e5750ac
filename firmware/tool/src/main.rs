//! The `board` command, which the script `firmware/board` runs.

mod emulate;

use std::ffi::OsString;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::{Parser, Subcommand};
use gridtide_board::{Board, Image, Program};

/// Builds, flashes and emulates the boards of firmware/boards.toml
#[derive(Parser)]
#[command(name = "board")]
struct Arguments {
    /// The folder that relative paths start from
    #[arg(short = 'C', hide = true, default_value = ".")]
    folder: PathBuf,
    #[command(subcommand)]
    command: ToolCommand,
}

#[derive(Subcommand)]
enum ToolCommand {
    /// Print the boards' names
    List,
    /// Build a board's image, and print its path
    Build {
        #[arg(value_parser = Board::named)]
        board: &'static Board,
    },
    /// Build the image, flash it with probe-rs and show the log, as `cargo BOARD` does
    Flash {
        #[arg(value_parser = Board::named)]
        board: &'static Board,
        /// Options for `probe-rs run`
        #[arg(last = true)]
        options: Vec<OsString>,
    },
    /// Build the image and write it as BOARD.uf2, to drag onto a board that shows as a drive
    Uf2 {
        #[arg(value_parser = Board::named)]
        board: &'static Board,
    },
    /// Boot the image in an emulator, with its console on this terminal
    Emulate(emulate::Options),
    /// Fetch a program that the tests need, unless it is installed, and print its path
    Fetch { program: Program },
    /// Run clippy on every board's firmware
    Lint,
    /// Print the aliases for firmware/.cargo/config.toml
    Aliases,
}

fn main() -> ExitCode {
    let Err(error) = run(Arguments::parse()) else { return ExitCode::SUCCESS };
    eprintln!("error: {error:#}");
    ExitCode::from(2)
}

fn run(Arguments { folder, command }: Arguments) -> Result<()> {
    std::env::set_current_dir(folder)?;
    match command {
        ToolCommand::List => Board::all().iter().for_each(|board| println!("{}", board.name)),
        ToolCommand::Build { board } => println!("{}", Image::build(board)?.path.display()),
        ToolCommand::Flash { board, options } => flash(board, &options)?,
        ToolCommand::Uf2 { board } => write_uf2(board)?,
        ToolCommand::Emulate(options) => emulate::run(&options)?,
        ToolCommand::Fetch { program } => {
            println!("{}", program.command()?.get_program().display())
        }
        ToolCommand::Lint => Board::all().iter().try_for_each(lint)?,
        ToolCommand::Aliases => Board::all().iter().for_each(|board| println!("{}", board.alias())),
    }
    Ok(())
}

fn flash(board: &Board, options: &[OsString]) -> Result<()> {
    which::which("probe-rs")
        .ok()
        .context("flashing needs: cargo install --locked probe-rs-tools")?;
    Err(board.cargo("run")?.args(board.runner()).arg("--").args(options).exec().into())
}

fn write_uf2(board: &Board) -> Result<()> {
    let (file, bytes) = (format!("{}.uf2", board.name), Image::build(board)?.uf2(board)?);
    std::fs::write(&file, bytes).with_context(|| format!("cannot write {file}"))?;
    println!("{file}");
    Ok(())
}

fn lint(board: &Board) -> Result<()> {
    let status = board.cargo("clippy")?.args(["--", "-D", "warnings"]).status()?;
    ensure!(status.success(), "clippy found fault with {}", board.name);
    Ok(())
}
