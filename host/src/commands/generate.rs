//! `gridtide gen`

use gridtide_core::Size;
use gridtide_core::puzzle::Engine;

use crate::contest::Contest;
use crate::generate::{Recipe, Shape};
use crate::trouble::{Result, Status, Trouble, print};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  gridtide gen swans --seed 7 --size 20x60 --shape maze")]
pub struct Args {
    /// The puzzle, by name or Baekjoon number
    #[arg(value_name = "NAME", ignore_case = true)]
    contest: Contest,
    /// The same seed gives the same bytes on every platform
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Rows and columns; beyond the contest's limits if you like
    #[arg(long, value_name = "RxC", default_value = "12x20", value_parser = parse_size)]
    size: Size,
    /// What the map looks like
    #[arg(long, default_value = "random")]
    shape: Shape,
}

fn parse_size(text: &str) -> std::result::Result<Size, &'static str> {
    let size = text
        .split_once(['x', 'X', '×'])
        .and_then(|(rows, cols)| Some(Size::new(rows.parse().ok()?, cols.parse().ok()?)));
    size.ok_or("expected rows and columns, such as 20x60")
}

pub fn run(&Args { contest, seed, size, shape }: &Args) -> Result<Status> {
    let (problem, least) = (contest.problem(), *contest.sides().start());
    let most = Engine::Fast.limit(problem);
    if !contest.is_large_enough(size) || size.rows > most.rows || size.cols > most.cols {
        return Err(Trouble::new(format_args!(
            "{problem} puzzles have sides from {least} to {}, and two cells at least",
            most.cols
        )));
    }
    if !shape.suits(contest) {
        return Err(Trouble::new(format_args!("only a volcano has the shape {shape}")));
    }
    print(Recipe { contest, shape, size, seed }.make().text())?;
    Ok(Status::Fine)
}
