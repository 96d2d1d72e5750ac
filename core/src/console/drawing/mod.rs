//! The replies that are too long for the outbox, and so are written a line at a time.

mod looks;
mod show;

use self::looks::DrawingStyle;
use self::show::show;
use super::Board;
use super::outbox::Outbox;
use super::solving::{Solver, Workbench};
use crate::grid::Word;
use crate::protocol::MapKind;
use crate::puzzle::{Form, Problem, Symbol};

#[derive(Clone, Copy)]
pub enum Topic {
    Help,
    Puzzle(Problem),
    Names,
    Info,
    Show,
}

pub struct LongReply {
    topic: Topic,
    next_line: usize,
}

const COMMANDS: [&str; 8] = [
    "A micromouse maze of o---o and | gets the moves to its goal. Or type:",
    "  problem NAME  name the puzzles that follow, as a map of 0 and 1 needs",
    "  problem auto  recognise them from their text again",
    "  help NAME     a puzzle's format, with an example",
    "  demo [NAME]   solve that example",
    "  show          draw the last puzzle and its route",
    "  info          the board, its size limits and its memory",
    "Backspace edits the line. Ctrl-C abandons a puzzle.",
];

impl LongReply {
    pub const fn new(topic: Topic) -> Self {
        Self { topic, next_line: 0 }
    }

    /// Writes the next line, and says whether another may follow.
    #[inline(never)]
    pub fn write_line(&mut self, board: &Board, solver: &mut Solver<'_>, out: &mut Outbox) -> bool {
        let line = self.next_line;
        self.next_line += 1;
        match self.topic {
            Topic::Help => help(line, out),
            Topic::Puzzle(problem) => describe(line, problem, out),
            Topic::Names => names(solver.named(), out),
            Topic::Info => info(line, board, &solver.bench, out),
            Topic::Show => {
                solver.bench.find_route();
                show(line, &mut solver.bench, out)
            }
        }
    }
}

/// A small puzzle, with `|` for its line ends.
pub fn example(problem: Problem) -> &'static str {
    DrawingStyle::of(problem).example
}

// Each of these says whether another line may follow.

#[inline(never)]
fn help(line: usize, out: &mut Outbox) -> bool {
    let Some(line) = line.checked_sub(1) else {
        out.line(format_args!("Paste or type a puzzle, and end its last line with Enter:"));
        return true;
    };
    if let Some(puzzle) = Problem::ALL.get(line).map(|problem| problem.description()) {
        let padding = &"         "[puzzle.name.len().min(8)..];
        out.line(format_args!("  {}{padding}{}", puzzle.name, puzzle.summary));
        return true;
    }
    COMMANDS.get(line - Problem::ALL.len()).map(|text| out.line(format_args!("{text}"))).is_some()
}

#[inline(never)]
fn describe(line: usize, problem: Problem, out: &mut Outbox) -> bool {
    let puzzle = problem.description();
    match line {
        0 => out.line(format_args!("{problem}: {}", puzzle.summary)),
        1 if puzzle.form == Form::Island => out.write_lines(
            "The first line is ROWS COLS VENTS, and the next the start: ROW COL.|\
             Then come the rows of heights, and ROW COL TIME for each vent.|",
        ),
        1 => {
            let sides = if puzzle.columns_first { "COLS ROWS" } else { "ROWS COLS" };
            out.line(format_args!("The first line is {sides}. Then come the rows, made of:"));
            for Symbol { text, meaning, .. } in puzzle.symbols {
                out.print(format_args!("  {text} {meaning}"));
            }
        }
        _ => {
            out.line(format_args!("For example:"));
            out.write_lines(example(problem));
        }
    }
    line < 2
}

#[inline(never)]
fn names(named: Option<Problem>, out: &mut Outbox) -> bool {
    out.naming(named);
    out.write_lines("Type problem and one of these:|  auto");
    Problem::ALL.iter().for_each(|problem| out.print(format_args!(", {problem}")));
    false
}

#[inline(never)]
fn info(line: usize, board: &Board, bench: &Workbench<'_>, out: &mut Outbox) -> bool {
    if let Some(&problem) = Problem::ALL.get(line.wrapping_sub(2)) {
        let side = bench.largest(problem);
        if problem.description().by_rows {
            out.line(format_args!("{problem}: up to {side} columns, and 4 billion rows"));
        } else {
            out.line(format_args!("{problem}: up to {side}x{side}, or about as many cells"));
        }
        return true;
    }
    if let Some(kind) = MapKind::ALL.get(line.wrapping_sub(2 + Problem::ALL.len())) {
        let side = kind.largest(bench.words());
        out.line(format_args!("{kind}: up to {side}x{side}, or about as many cells"));
        return true;
    }
    match line {
        0 => out.line(format_args!("board: {}", board.name)),
        1 => out.line(format_args!("version: {}", env!("CARGO_PKG_VERSION"))),
        _ => {
            let (ram, for_puzzles) = (board.ram_bytes, bench.words() * size_of::<Word>());
            out.line(format_args!("RAM: {ram} bytes, {for_puzzles} of them for puzzles"));
            let (deepest, stack) = ((board.deepest_stack)(), board.stack_bytes);
            out.line(format_args!("stack: {deepest} bytes at the deepest, of {stack}"));
        }
    }
    line < 2
}
