//! `gridtide solve`

mod json;
mod parallel;

use std::borrow::Cow;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use gridtide_core::protocol::Uploader;
use gridtide_core::puzzle::{Answer, Engine, Problem};

use crate::commands::name;
use crate::draw::{self, ImageFile};
use crate::grid::Trail;
use crate::plumbing::room;
use crate::plumbing::trouble::{Context, Result, Status, Trouble};
use crate::puzzles::contest::PuzzleCase;
use crate::puzzles::input::{self, Input, Listed, Listing};
use crate::puzzles::picture;
use crate::puzzles::solution::SolvedPuzzle;
use crate::serial::{BAUD, Board};

const EXAMPLES: &str = "Examples:
  gridtide solve lake.txt
  gridtide solve --show --image escape.gif island.txt
  gridtide solve --port /dev/ttyACM0 lake.txt";

const ONE_IMAGE: &str = "--image draws one puzzle, and several were given";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct SolveArgs {
    /// Files of one puzzle or several; standard input if there are none, or for -
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Which puzzle it is, by name or Baekjoon number; a map of 0 and 1 needs it
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = name::parser())]
    problem: Option<Problem>,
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

/// What there is to say of one puzzle.
struct SolveReport {
    answer: Answer,
    route: Option<Trail>,
    /// What `--show` drew.
    picture: String,
    /// Trouble with a picture does not lose the answer.
    trouble: Option<Trouble>,
}

impl SolveReport {
    const fn of(answer: Answer) -> Self {
        Self { answer, route: None, picture: String::new(), trouble: None }
    }

    fn print(&self, input: Input<'_>, args: &SolveArgs) -> io::Result<()> {
        let (answer, mut out) = (self.answer, BufWriter::new(io::stdout().lock()));
        if args.json {
            json::JsonLine { file: input.name(), answer, route: self.route.as_ref() }
                .write(&mut out)?;
        } else {
            write!(out, "{}{answer}\n{}", input.label(), self.picture)?;
        }
        out.flush()
    }
}

pub fn run(args: &SolveArgs) -> Result<Status> {
    let inputs = Input::all(&args.files);
    if args.image.is_some() && inputs.len() > 1 {
        return Err(Trouble::new(ONE_IMAGE));
    }
    if let Some(image) = &args.image {
        image.protect([args.files.first().map_or(Path::new("-"), PathBuf::as_path)])?;
    }
    let mut status = Status::Fine;
    let mut tell = |input: Input<'_>, outcome: Result<SolveReport>| {
        let trouble = match outcome {
            Ok(outcome) => {
                // With no one to read the answers, the status must still be that of all the inputs.
                match outcome.print(input, args).map_err(Trouble::printing) {
                    Ok(()) | Err(Trouble::ClosedPipe) => outcome.trouble,
                    Err(trouble) => return Err(trouble),
                }
            }
            Err(trouble) => Some(trouble),
        };
        status = trouble.as_ref().map_or(status, Trouble::report);
        Ok(())
    };
    // A board's puzzles are read here first, so that their faults get the same messages, at once.
    let is_like_a_board = args.low_memory || args.port.is_some();
    let engine = if is_like_a_board { Engine::LowMemory } else { Engine::Fast };
    let listing = Listing { engine, named: args.problem, keeps_text: args.port.is_some() };
    if let Some(port) = &args.port {
        let mut board = Board::open(port, args.baud.unwrap_or(BAUD))?;
        for &input in &inputs {
            let solve =
                |puzzle: Listed<'_>| solve_on(&mut board, input, &puzzle).map(SolveReport::of);
            listing.each(input, solve, |outcome| tell(input, outcome))?;
        }
    } else {
        parallel::in_order(
            &inputs,
            |input, tell| listing.each(input, |puzzle| solve_here(input, puzzle, args), tell),
            tell,
        )?;
    }
    Ok(status)
}

fn solve_here(input: Input<'_>, puzzle: Listed<'_>, args: &SolveArgs) -> Result<SolveReport> {
    let Listed { entry, is_first, .. } = puzzle;
    let trouble = |error| input::describe(input, &error, None);
    if args.low_memory || !(args.json || args.show || args.image.is_some()) {
        return entry.solve().map(SolveReport::of).map_err(trouble);
    }

    let image = args.image.as_ref().filter(|_| entry.is_last());
    let solution = SolvedPuzzle::of(entry.puzzle().map_err(trouble)?)?;
    let mut picture = String::new();
    let mut draw = || {
        if args.show {
            picture = draw::for_terminal(&picture::subject(&solution))?;
        }
        match image {
            Some(image) if is_first => image.write(&picture::subject(&solution)),
            Some(_) => Err(Trouble::new(format_args!("{input}: {ONE_IMAGE}"))),
            None => Ok(()),
        }
    };
    let trouble = draw().err();
    Ok(SolveReport { answer: solution.answer, route: Some(solution.route), picture, trouble })
}

fn solve_on(board: &mut Board, input: Input<'_>, puzzle: &Listed<'_>) -> Result<Answer> {
    let (problem, size) = (puzzle.entry.problem(), puzzle.entry.size());
    let mut text = Cow::from(puzzle.text);
    // Plain text packs best, and a board may be older than the other forms that are read here. But a
    // lake that is too tall to be stored cannot be written anew.
    if size.rows <= Engine::Fast.limit(problem).rows {
        let mut reader = input::reader(Engine::Fast, Some(problem));
        let case =
            PuzzleCase::of(&reader.feed(&text).and_then(|()| reader.puzzle()).context(input)?)?;
        // No text of a puzzle is shorter than the plain one, except by its last line end.
        let mut plain = room::for_values(text.len() + 1)?;
        case.lines(|line| plain.write_all(line)).context(input)?;
        text = plain.into();
    }
    board.upload(&input.to_string(), |session, baud| {
        Uploader::new(problem, size, &text, session, baud)
    })
}
