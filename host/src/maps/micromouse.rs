//! Micromouse mazes, as text, as numbers and as bytes.

use gridtide_core::maze::{self, Heading, MAX_SIDE, Wall};
use gridtide_core::{Cell, Size, Word};

use super::source::{Lines, Source, quoted};
use crate::grid::cells;
use crate::plumbing::trouble::Result;
use crate::plumbing::words::count;

pub type Maze = maze::Maze<Vec<Word>>;

/// The characters from one post to the next.
const USUAL_PITCH: usize = 4;

/// The walls of a cell: north is 1, east 2, south 4 and west 8.
type Walls = u8;

pub fn read_text(mut lines: Lines<'_>) -> Result<Maze> {
    let (source, mut reader) = (lines.source, maze::Reader::new());
    let mut memory = vec![0; maze::words(Size::new(MAX_SIDE, MAX_SIDE))];
    let mut pitch = None;
    while !reader.has_ended()
        && let Some(line) = lines.next()?
    {
        if pitch.is_none() && maze::is_top_wall(line.text.as_bytes()) {
            pitch = line
                .text
                .trim_start()
                .bytes()
                .skip(1)
                .position(|it| it != b'-')
                .map(|dashes| dashes + 1);
        }
        let narrow = pitch.filter(|&pitch| pitch < USUAL_PITCH);
        let text = narrow.map(|pitch| widened(&line.text, pitch)).unwrap_or(line.text);
        let read = text.chars().chain(['\n']).try_for_each(|it| reader.push(it, &mut memory));
        read.map_err(|error| match narrow {
            // The column would be that of the widened line.
            Some(_) => source.fault_at(line.number, format_args!("{error:#}")),
            None => source.fault(error),
        })?;
    }
    let size = reader.finish(&mut memory).map_err(|error| source.fault(error))?;
    Maze::reopen(size, memory).map_err(|error| source.fault(error))
}

/// Older files draw a wall with one or two dashes.
fn widened(line: &str, pitch: usize) -> String {
    let (characters, mut wide) = (Vec::from_iter(line.trim().chars()), String::new());
    for cell in characters.chunks(pitch) {
        wide.push(cell[0]);
        match cell[1..].iter().max() {
            Some('-') => wide += "---",
            Some(&mark) => wide.extend([' ', mark, ' ']),
            None => {}
        }
    }
    wide
}

pub fn is_cell_line(line: &str) -> bool {
    cell_line(line).is_some()
}

/// One line `X Y N E S W` a cell, in any order.
pub fn read_numbers(mut lines: Lines<'_>, warnings: &mut Vec<String>) -> Result<Maze> {
    let (source, mut size) = (lines.source, Size::default());
    let mut columns = vec![[None; MAX_SIDE]; MAX_SIDE];
    while let Some(line) = lines.next_filled()? {
        let (text, fault) = (line.text.trim(), |cause: String| source.fault_at(line.number, cause));
        let Some((x, y, walls)) = cell_line(text) else {
            if size.rows > 0 && text.starts_with(|first: char| first.is_ascii_digit()) {
                let expected = "X Y N E S W, with 1 for a wall and 0 for none";
                return Err(fault(format!("found {}, expected {expected}", quoted(text))));
            }
            continue;
        };
        let place = columns.get_mut(x).and_then(|column| column.get_mut(y));
        let place = place
            .ok_or_else(|| fault(format!("a maze may have {MAX_SIDE} cells a side at most")))?;
        if place.replace(walls).is_some() {
            return Err(fault(format!("the cell {x},{y} is given twice")));
        }
        size = Size::new(size.rows.max(y + 1), size.cols.max(x + 1));
    }
    if let Some(Cell { row, col }) = cells(size).find(|at| columns[at.col][at.row].is_none()) {
        return Err(source.fault(format_args!("no line gives the cell {col},{row}")));
    }
    build(source, size, |x, y| columns[x][y].unwrap_or(0), warnings)
}

fn cell_line(line: &str) -> Option<(usize, usize, Walls)> {
    let words = line.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty());
    let numbers: Vec<usize> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
    let [x, y, north @ ..=1, east @ ..=1, south @ ..=1, west @ ..=1] = numbers[..] else {
        return None;
    };
    Some((x, y, (north | east << 1 | south << 2 | west << 3) as Walls))
}

/// Whether `bytes` are a whole maze of 16 or 32 cells a side, with a byte a cell.
pub fn is_bytes(bytes: &[u8]) -> bool {
    // Some programs keep marks of their own in the upper bits. The outer wall then tells a maze.
    let side = bytes.len().isqrt();
    let is_walled = || {
        let has = |x: usize, y: usize, heading| has_wall(bytes[side * x + y], heading);
        (0..side).all(|at| has(at, 0, Heading::South) && has(at, side - 1, Heading::North))
            && (0..side).all(|at| has(0, at, Heading::West) && has(side - 1, at, Heading::East))
    };
    matches!(bytes.len(), 256 | 1024) && (bytes.iter().all(|&byte| byte < 16) || is_walled())
}

/// Column after column, each from the south.
pub fn read_bytes(source: Source<'_>, bytes: &[u8], warnings: &mut Vec<String>) -> Result<Maze> {
    let side = bytes.len().isqrt();
    build(source, Size::new(side, side), |x, y| bytes[side * x + y], warnings)
}

/// Both forms give each wall twice, and real files do not always agree with themselves.
fn build(
    source: Source<'_>,
    size: Size,
    walls: impl Fn(usize, usize) -> Walls,
    warnings: &mut Vec<String>,
) -> Result<Maze> {
    let mut maze =
        Maze::new(size, vec![0; maze::words(size)]).map_err(|error| source.fault(error))?;
    maze.set_central_goals();
    let sides = cells(size).flat_map(|cell| Heading::ALL.map(|heading| (cell, heading)));
    let is_given = |&(cell, heading): &(Cell, Heading)| {
        has_wall(walls(cell.col, size.rows - 1 - cell.row), heading)
    };
    for (cell, heading) in sides.clone().filter(is_given) {
        maze.set_wall(cell, heading, Wall::Closed).map_err(|error| source.fault(error))?;
    }
    let mut added =
        sides.filter(|side| !is_given(side) && maze.wall(side.0, side.1) == Wall::Closed);
    if let Some((Cell { row, col }, _)) = added.next() {
        warnings.push(format!(
            "{} added where a cell lacks the outer wall or its neighbour's, the first at {col},{}",
            count(1 + added.count(), "wall"),
            size.rows - 1 - row
        ));
    }
    Ok(maze)
}

const fn has_wall(walls: Walls, heading: Heading) -> bool {
    walls >> heading as u8 & 1 != 0
}
