//! The replies that are too long for the outbox, and so are written a line at a time.

use super::Board;
use super::looks::Look;
use super::outbox::Outbox;
use super::show::show;
use super::workbench::Workbench;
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

#[derive(Clone, Copy)]
pub struct Page {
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

impl Page {
    pub const fn new(topic: Topic) -> Self {
        Self { topic, next_line: 0 }
    }

    pub const fn is_show(self) -> bool {
        matches!(self.topic, Topic::Show)
    }

    /// Writes the next line, and returns the rest of the page.
    #[inline(never)]
    pub fn write_line(
        self,
        (board, named): (&Board, Option<Problem>),
        bench: &mut Workbench<'_>,
        out: &mut Outbox,
    ) -> Option<Self> {
        let line = self.next_line;
        let goes_on = match self.topic {
            Topic::Help => help(line, out),
            Topic::Puzzle(problem) => describe(line, problem, out),
            Topic::Names => names(named, out),
            Topic::Info => info(line, board, bench, out),
            Topic::Show => show(line, bench, out),
        };
        goes_on.then_some(Self { next_line: line + 1, ..self })
    }
}

// Each of these says whether another line may follow.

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
            out.write_lines(Look::of(problem).example);
        }
    }
    line < 2
}

fn names(named: Option<Problem>, out: &mut Outbox) -> bool {
    out.naming(named);
    out.write_lines("Type problem and one of these:|  auto");
    Problem::ALL.iter().for_each(|problem| out.print(format_args!(", {problem}")));
    false
}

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
