//! `gridtide solve`

mod json;
mod parallel;

use std::path::PathBuf;

use gridtide_core::Cell;
use gridtide_core::puzzle::{Answer, Engine};

use crate::contest::Contest;
use crate::draw::{self, ImageFile, Scene, Solution};
use crate::input::{self, Input};
use crate::serial::Board;
use crate::trouble::{Result, Status, Trouble, print};

const EXAMPLES: &str = "Examples:
  gridtide solve lake.txt
  gridtide solve --show --image escape.gif island.txt
  gridtide solve --port /dev/ttyACM0 lake.txt";

const BAUD: u32 = 115_200;

#[derive(clap::Args, Default)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The puzzles; standard input if there are none, or for -
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Insist on one puzzle
    #[arg(long, value_name = "NAME", ignore_case = true)]
    problem: Option<Contest>,
    /// Solve as the boards do; a lake may then have any number of rows
    #[arg(long)]
    low_memory: bool,
    /// Have the board on this serial port solve it
    #[arg(long, value_name = "DEVICE")]
    port: Option<PathBuf>,
    /// The speed of that port [default: 115200]
    #[arg(long, value_name = "N", requires = "port", value_parser = clap::value_parser!(u32).range(300..))]
    baud: Option<u32>,
    /// Print one JSON object a line, with the route
    #[arg(long)]
    json: bool,
    /// Draw the map and the route in the terminal
    #[arg(long, conflicts_with_all = ["json", "low_memory", "port"])]
    show: bool,
    /// Draw them to a .png, or to an animated .gif
    #[arg(long, value_name = "FILE", conflicts_with_all = ["low_memory", "port"], value_parser = ImageFile::parser())]
    image: Option<ImageFile>,
}

impl Args {
    pub fn plain(files: Vec<PathBuf>) -> Self {
        Self { files, ..Self::default() }
    }
}

/// What there is to say of one input. Trouble with its picture does not lose its answer.
#[derive(Default)]
struct Outcome {
    output: String,
    trouble: Option<Trouble>,
}

pub fn run(args: &Args) -> Result<Status> {
    let inputs = Input::all(&args.files);
    if args.image.is_some() && inputs.len() > 1 {
        return Err(Trouble::new("--image draws one puzzle, and several were given"));
    }
    let mut status = Status::Fine;
    let mut tell = |outcome: Result<Outcome>| {
        let outcome = outcome
            .unwrap_or_else(|trouble| Outcome { trouble: Some(trouble), ..Outcome::default() });
        print(outcome.output)?;
        status = outcome.trouble.as_ref().map_or(status, Trouble::report);
        Ok(())
    };
    if let Some(port) = &args.port {
        let mut board = Board::open(port, args.baud.unwrap_or(BAUD))?;
        inputs.iter().try_for_each(|&input| tell(solve_on(&mut board, input, args)))?;
    } else {
        parallel::in_order(&inputs, |input| solve_here(input, args), tell)?;
    }
    Ok(status)
}

fn solve_here(input: Input<'_>, args: &Args) -> Result<Outcome> {
    let engine = if args.low_memory { Engine::LowMemory } else { Engine::Fast };
    let mut reader = input::reader(engine, args.problem.map(Contest::problem));
    input.feed(&mut reader, |_| ())?;
    if args.low_memory || !(args.json || args.show || args.image.is_some()) {
        let answer = reader.solve().map_err(|error| input.trouble(&error))?;
        return answer_line(input, answer, None, args);
    }

    let solution = Solution::of(reader.puzzle().map_err(|error| input.trouble(&error))?)?;
    let mut outcome = answer_line(input, solution.answer, Some(&solution.route), args)?;
    if args.show || args.image.is_some() {
        let drawn = Scene::with(&solution, |scene| {
            if args.show {
                outcome.output += &draw::for_terminal(scene);
            }
            args.image.as_ref().map_or(Ok(()), |image| image.write(scene))
        });
        outcome.trouble = drawn.and_then(|written| written).err();
    }
    Ok(outcome)
}

/// The text is read here first, so that its faults get the same messages, and at once.
fn solve_on(board: &mut Board, input: Input<'_>, args: &Args) -> Result<Outcome> {
    let mut reader = input::reader(Engine::LowMemory, args.problem.map(Contest::problem));
    let mut text = Vec::new();
    let (problem, size) = input.feed(&mut reader, |chunk| text.extend_from_slice(chunk))?;
    answer_line(input, board.solve(&input.to_string(), problem, size, &text)?, None, args)
}

fn answer_line(
    input: Input<'_>,
    answer: Answer,
    route: Option<&[Cell]>,
    args: &Args,
) -> Result<Outcome> {
    let line = if args.json {
        json::line(input.name(), answer, route)?
    } else {
        format!("{}{answer}", input.label())
    };
    Ok(Outcome { output: line + "\n", trouble: None })
}
