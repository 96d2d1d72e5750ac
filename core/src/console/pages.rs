//! The replies to `help`, `info` and `show`, a line at a time.

use super::Board;
use super::outbox::Outbox;
use super::workbench::{Solved, Workbench};
use crate::grid::{Cell, Size, Word};
use crate::puzzle::{Problem, Tile, keeping_words};

/// A long reply, and the number of its next line.
#[derive(Clone, Copy)]
pub enum Page {
    Help(usize),
    Info(usize),
    Show(usize),
}

const HELP: [&str; 9] = [
    "Paste or type a puzzle, and end its last line with Enter:",
    "  volcano  ROWS COLS VENTS, the start, the heights, then each vent as ROW COL TIME",
    "  swans    ROWS COLS, then rows of . (water), X (ice) and two L (swans)",
    "  forest   ROWS COLS, then rows of . (clear), g (garbage), one S and one F",
    "Or type a command:",
    "  demo     solve a small volcano",
    "  show     draw the last puzzle and its route",
    "  info     the board, its size limits and its memory",
    "Backspace edits the line. Ctrl-C abandons a puzzle.",
];

impl Page {
    /// Writes one line, and returns the rest of the page.
    #[inline(never)]
    pub fn write_piece(
        self,
        board: &Board,
        bench: &mut Workbench<'_>,
        out: &mut Outbox,
    ) -> Option<Self> {
        match self {
            Self::Help(line) => {
                out.line(format_args!("{}", HELP.get(line)?));
                Some(Self::Help(line + 1))
            }
            Self::Info(line) => info(line, board, bench, out).then_some(Self::Info(line + 1)),
            Self::Show(line) => show(line, bench, out).then_some(Self::Show(line + 1)),
        }
    }
}

/// Says whether another line follows.
fn info(line: usize, board: &Board, bench: &Workbench<'_>, out: &mut Outbox) -> bool {
    let mut square = |problem| {
        out.line(format_args!(
            "{problem}: up to {0}x{0}, or about as many cells",
            bench.largest(problem)
        ));
    };
    match line {
        0 => out.line(format_args!("board: {}", board.name)),
        1 => out.line(format_args!("version: {}", env!("CARGO_PKG_VERSION"))),
        2 => square(Problem::Volcano),
        3 => square(Problem::Forest),
        4 => out.line(format_args!(
            "swans: up to {} columns, and 4 billion rows",
            bench.largest(Problem::Swans)
        )),
        5 => out.line(format_args!(
            "RAM: {} bytes, {} of them for puzzles",
            board.ram_bytes,
            bench.words() * size_of::<Word>()
        )),
        _ => {
            let deepest = (board.deepest_stack)();
            out.line(format_args!(
                "stack: {deepest} bytes at the deepest, of {}",
                board.stack_bytes
            ));
            return false;
        }
    }
    true
}

/// Says whether another line follows.
fn show(line: usize, bench: &mut Workbench<'_>, out: &mut Outbox) -> bool {
    let available = bench.words() * size_of::<Word>();
    match bench.last() {
        Ok(solved) if line < solved.puzzle.size().rows => {
            out.fresh_line();
            for col in 0..solved.puzzle.size().cols {
                out.write(&[symbol(&solved, Cell::new(line, col))]);
            }
            out.fresh_line();
            return true;
        }
        Ok(solved) => {
            let legend = match solved.puzzle.problem() {
                Problem::Volcano => "S start, F highest ground, * route, V vent",
                Problem::Swans => "L swan, * route over water, + route over melted ice, X ice",
                Problem::Forest => "S start, F flower, * route, # route through garbage, g garbage",
            };
            out.line(format_args!("{legend}. The route earns {}.", solved.answer));
        }
        Err(None) => out.line(format_args!("Nothing to show: solve a puzzle first, or try demo.")),
        Err(Some((problem, size @ Size { rows, cols }))) => {
            out.line(format_args!("The board could not keep the {rows}x{cols} {problem} puzzle:"));
            match keeping_words(problem, size).map(|words| words * size_of::<Word>()) {
                Some(needed) => {
                    out.line(format_args!(
                        "with its route it needs {needed} bytes, of {available}."
                    ));
                }
                None => out.line(format_args!("it is too large to draw in a terminal.")),
            }
        }
    }
    false
}

fn symbol(solved: &Solved<'_>, cell: Cell) -> u8 {
    let tile = solved.puzzle.tile(cell);
    match (solved.ends.iter().position(|&end| end == cell), solved.is_on_route(cell), tile) {
        (Some(_), _, Some(Tile::Water)) => b'L',
        (Some(0), ..) => b'S',
        (Some(_), ..) => b'F',
        (None, true, Some(Tile::Ice)) => b'+',
        (None, true, Some(Tile::Garbage)) => b'#',
        (None, true, _) => b'*',
        (None, false, Some(Tile::Ice)) => b'X',
        (None, false, Some(Tile::Garbage)) => b'g',
        (None, false, Some(Tile::Vent { .. })) => b'V',
        (None, false, _) => b'.',
    }
}
