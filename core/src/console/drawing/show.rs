//! Draws the last puzzle or micromouse maze, with its route.

use super::looks::DrawingStyle;
use crate::console::outbox::Outbox;
use crate::console::solving::{Last, Solved, Workbench, keeping_words};
use crate::grid::{Cell, Layout, Size, Word};
use crate::maze::{Heading, Maze, Wall};
use crate::puzzle::{Symbol, Tile};

/// Writes one line of the drawing, and says whether another follows.
#[inline(never)]
pub fn show(line: usize, bench: &mut Workbench<'_>, out: &mut Outbox) -> bool {
    out.fresh_line();
    if let Some(solved) = bench.solved() {
        return show_puzzle(line, &solved, out);
    }
    match bench.last {
        Last::Maze { size, moves, is_kept: true } => {
            let (maze, route) = bench.solved_maze(size);
            return maze.is_some_and(|maze| show_maze(line, (&maze, route, moves), out));
        }
        Last::Maze { .. } => out.write_lines("The maze is too large to draw."),
        Last::Failed => out.write_lines("Nothing to show: the last puzzle had an error."),
        Last::Unnamed(_) => out.write_lines("Nothing to show: type problem NAME first."),
        Last::TooLarge(problem, size @ Size { rows, cols }) => {
            out.line(format_args!("The board could not keep the {rows}x{cols} {problem} puzzle:"));
            let available = bench.words() * size_of::<Word>();
            match keeping_words(problem, size).map(|words| words * size_of::<Word>()) {
                Some(needed) => {
                    out.line(format_args!(
                        "with its route it needs {needed} bytes, of {available}."
                    ));
                }
                None => out.write_lines("it is too large to draw in a terminal."),
            }
        }
        _ => out.write_lines("Nothing to show: solve a puzzle first, or try demo."),
    }
    false
}

fn show_puzzle(row: usize, solved: &Solved<'_>, out: &mut Outbox) -> bool {
    let (look, size) = (DrawingStyle::of(solved.puzzle.problem()), solved.puzzle.size());
    if row < size.rows {
        (0..size.cols).for_each(|col| out.write(&[symbol(solved, Cell::new(row, col))]));
        return true;
    }
    out.line(format_args!("{}", look.legend));
    match solved.answer.values() {
        Some(values) => caption(look.caption, values, out),
        None => out.line(format_args!("There is no way: {}.", solved.answer)),
    }
    false
}

fn symbol(solved: &Solved<'_>, cell: Cell) -> u8 {
    let problem = solved.puzzle.problem();
    let (description, look) = (problem.description(), DrawingStyle::of(problem));
    let letter = |symbol: &Symbol| symbol.text.as_bytes()[0];
    if let Some(end) = solved.ends.iter().position(|&end| end == Some(cell)) {
        return description.end_symbol(end).map_or(look.ends[end], letter);
    }
    match (solved.is_on_route(cell), solved.puzzle.tile(cell)) {
        (true, Some(tile)) if tile.is_obstacle() => look.through_obstacle,
        (true, _) => look.over_ground,
        (false, Some(Tile::Vent { .. })) => b'V',
        (false, tile) => {
            description.symbols.iter().find(|symbol| Some(symbol.tile) == tile).map_or(b'.', letter)
        }
    }
}

/// Lines of posts and lines of cells take turns, as in the text that was pasted.
fn show_maze(
    line: usize,
    (maze, route, moves): (&Maze<&[Word]>, &[Word], Option<u32>),
    out: &mut Outbox,
) -> bool {
    let (size, row) = (maze.size(), line / 2);
    if line > 2 * size.rows {
        out.line(format_args!("S start, G goal, * route"));
        match moves {
            Some(moves) => caption("The route has # move~.", [moves, 0], out),
            None => out.write_lines("There is no way."),
        }
        return false;
    }
    let is_posts = line.is_multiple_of(2);
    for cell in (0..size.cols).map(|col| Cell::new(row, col)) {
        let side = if is_posts { Heading::North } else { Heading::West };
        let wall = if row < size.rows { maze.wall(cell, side) } else { Wall::Closed };
        let (across, upright) = match wall {
            Wall::Open => (b"o   ", b' '),
            Wall::Closed => (b"o---", b'|'),
            Wall::Unknown => (b"o . ", b'.'),
        };
        let mark = match cell {
            _ if is_posts => 0,
            _ if cell == maze.start() => b'S',
            _ if maze.is_goal(cell) => b'G',
            _ if Layout::new(size).get(route, cell) => b'*',
            _ => b' ',
        };
        out.write(&if is_posts { *across } else { [upright, b' ', mark, b' '] });
    }
    out.write(if is_posts { b"o" } else { b"|" });
    true
}

/// Fills in a [`DrawingStyle::caption`].
fn caption(text: &str, [mut next, mut later]: [u32; 2], out: &mut Outbox) {
    for byte in text.bytes() {
        match byte {
            b'#' => {
                out.print(format_args!("{next}"));
                (next, later) = (later, next);
            }
            b'~' if later == 1 => {}
            b'~' => out.write(b"s"),
            _ => out.write(&[byte]),
        }
    }
}
