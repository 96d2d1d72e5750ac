//! `gridtide gen`

use std::io::{self, BufWriter, Write};
use std::sync::LazyLock;

use clap::ValueEnum;
use clap::builder::PossibleValue;
use gridtide_core::Size;
use gridtide_core::puzzle::{Engine, Problem};

use crate::commands::name;
use crate::plumbing::trouble::{Result, Status, Trouble};
use crate::plumbing::words;
use crate::puzzles::contest::{self, Orientation};
use crate::puzzles::generate::Shape;
use crate::puzzles::recipe::{self, PuzzleRecipe};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  gridtide gen swans --seed 7 --size 20x60 --shape maze")]
pub struct GenerateArgs {
    /// The puzzle, by name or Baekjoon number
    #[arg(value_name = "NAME", ignore_case = true, value_parser = name::parser())]
    problem: Problem,
    /// The same seed gives the same bytes on every platform
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Rows and columns; beyond the contest's limits if you like
    #[arg(long, value_name = "RxC", default_value = "12x20", value_parser = parse_size)]
    size: Size,
    /// What the map looks like
    #[arg(long, default_value = "random")]
    shape: AnyShape,
    /// Turn or mirror the map; it still comes out at --size
    #[arg(long, default_value = "upright")]
    orientation: Orientation,
}

/// A shape of any puzzle. It stands for all those of its name.
#[derive(Clone, Copy, PartialEq)]
struct AnyShape(Shape);

impl AnyShape {
    /// The puzzles that have it.
    fn owners(self) -> String {
        let owners =
            Problem::ALL.iter().filter(|&&problem| recipe::shapes(problem).contains(&self.0));
        words::list(owners, "and")
    }
}

impl ValueEnum for AnyShape {
    fn value_variants<'a>() -> &'a [Self] {
        static ALL: LazyLock<Vec<AnyShape>> = LazyLock::new(|| {
            let mut all = Vec::new();
            for shape in
                Problem::ALL.iter().flat_map(|&problem| recipe::shapes(problem)).map(AnyShape)
            {
                if !all.contains(&shape) {
                    all.push(shape);
                }
            }
            all
        });
        &ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let Shape::Own(own) = self.0 else { return self.0.to_possible_value() };
        Some(PossibleValue::new(own.name).help(format!("For {}: {}", self.owners(), own.about)))
    }
}

fn parse_size(text: &str) -> std::result::Result<Size, &'static str> {
    let size = text
        .split_once(['x', 'X', '×'])
        .and_then(|(rows, cols)| Some(Size::new(rows.parse().ok()?, cols.parse().ok()?)));
    size.ok_or("expected rows and columns, such as 20x60")
}

pub fn run(
    &GenerateArgs { problem, seed, size, shape: wanted, orientation }: &GenerateArgs,
) -> Result<Status> {
    let (least, most) = (problem.description().contest_sides.start(), Engine::Fast.limit(problem));
    if !contest::is_large_enough(problem, size) || size.rows > most.rows || size.cols > most.cols {
        let cells =
            if contest::fewest_cells(problem) > 1 { ", and two cells at least" } else { "" };
        return Err(Trouble::new(format_args!(
            "{problem} puzzles have sides from {least} to {}{cells}",
            most.cols
        )));
    }
    let Some(shape) = recipe::shapes(problem).into_iter().find(|&shape| shape == wanted.0) else {
        let (shape, owners) = (wanted.0, wanted.owners());
        return Err(Trouble::new(format_args!("the shape {shape} is only for {owners}")));
    };
    if !recipe::orientations(problem).contains(&orientation) {
        let allowed = words::list(recipe::orientations(problem), "and");
        return Err(Trouble::new(format_args!("only {allowed} keep the rules of {problem}")));
    }
    let case = PuzzleRecipe { problem, shape, size, seed, orientation }.case()?;
    let mut out = BufWriter::with_capacity(64 << 10, io::stdout().lock());
    case.lines(|line| out.write_all(line)).and_then(|()| out.flush()).map_err(Trouble::printing)?;
    Ok(Status::Fine)
}
