//! Micromouse mazes, as text, as numbers and as bytes.

mod gaps;

use std::collections::HashSet;

use gridtide_core::maze::{self, Heading, MAX_SIDE, Wall};
use gridtide_core::{Cell, Size, Word};

use self::gaps::{Gap, Mended};
use super::input::{InputLine, InputLines, MapInput, quoted};
use crate::grid::cells;
use crate::plumbing::trouble::Result;
use crate::plumbing::words::count;

pub type OwnedMaze = maze::Maze<Vec<Word>>;

/// Far more than the largest maze takes.
const MOST_TEXT_BYTES: usize = 4 << 20;

/// The walls of a cell: north is 1, east 2, south 4 and west 8.
type Walls = u8;

pub fn is_top_wall(line: &str) -> bool {
    gaps::top_wall_pitch(line).is_some()
}

pub fn read_text(mut lines: InputLines<'_>) -> Result<OwnedMaze> {
    let (input, mut text, mut bytes) = (lines.input, Vec::new(), 0);
    while bytes < MOST_TEXT_BYTES
        && let Some(line) = lines.next()?
    {
        if !text.is_empty() || is_top_wall(&line.text) {
            bytes += size_of::<InputLine>() + line.text.len();
            text.push(line);
        }
    }
    let mended = gaps::mend(&mut text);

    let mut reader = maze::Reader::new();
    let mut memory = vec![0; maze::words(Size::new(MAX_SIDE, MAX_SIDE))];
    let above = text.first().map_or(0, |top| top.number - 1);
    let fault = |error: maze::ReadError| match (above + error.line(), error.column()) {
        (line, _) if error.line() == 1 => input.fault_at(
            line,
            format_args!("{error:#}; for a map whose walls are cells, give --walls"),
        ),
        // The column would be that of the widened line.
        (line, _) if mended.is_widened => input.fault_at(line, format_args!("{error:#}")),
        (line, column) => input.fault(format_args!("line {line}, column {column}: {error:#}")),
    };
    let mut characters = text.iter().flat_map(|line| line.text.chars().chain(['\n']));
    characters.try_for_each(|character| reader.push(character, &mut memory)).map_err(fault)?;
    let size = reader.finish(&mut memory).map_err(fault)?;
    let mut maze = OwnedMaze::reopen(size, memory).map_err(|error| input.fault(error))?;
    take_gaps_as_ends(&mut maze, &mended, input)?;
    Ok(maze)
}

/// A gap beside a letter belongs to that end. Any others must be just the ends that have no letter.
fn take_gaps_as_ends(maze: &mut OwnedMaze, mended: &Mended, input: MapInput<'_>) -> Result<()> {
    let Mended { gaps, marks, .. } = mended;
    let is_unmarked = |gap: &&Gap| marks.iter().all(|&(cell, _)| cell != gap.cell);
    let has = |start: bool| marks.iter().any(|&(_, is_start)| is_start == start);
    let (start, goal) =
        match (&Vec::from_iter(gaps.iter().filter(is_unmarked))[..], has(true), has(false)) {
            ([], ..) => (None, None),
            ([start, goal], false, false) => (Some(start.cell), Some(goal.cell)),
            ([start], false, true) => (Some(start.cell), None),
            ([goal], true, false) => (None, Some(goal.cell)),
            (all @ [first, ..], ..) => {
                return Err(input.fault_at(
                first.line,
                format_args!(
                    "the outer wall has {} with no S or G beside it, which is not one for each end \
                     that has no letter; is the maze cut short?",
                    count(all.len(), "gap")
                ),
            ));
            }
        };
    let mut set = || {
        start.map(|start| maze.set_start(start)).transpose()?;
        goal.map(|goal| {
            maze.clear_goals();
            maze.set_goal(goal, true)
        })
        .transpose()
    };
    set().map(drop).map_err(|error| input.fault(error))
}

/// Whether `lines` give a maze's cells, and are not a table that happens to be six wide. Those of a
/// maze are nearly all different in their first two numbers, even where it has a fault.
pub fn are_numbers(lines: &[String]) -> bool {
    let numeric = lines.iter().filter(|it| it.trim().starts_with(|it: char| it.is_ascii_digit()));
    let cells = Vec::from_iter(numeric.clone().filter_map(|line| cell_line(line)));
    let places: HashSet<_> = cells.iter().map(|&(x, y, _)| (x, y)).collect();
    let is_closed = |&(x, y, walls): &(usize, usize, Walls)| {
        (x > 0 || has_wall(walls, Heading::West)) && (y > 0 || has_wall(walls, Heading::South))
    };
    // A table of 0 and 1 has four such pairs.
    let is_larger_than_table = places.len() > 4;
    places.contains(&(0, 0))
        && 4 * places.len() > 3 * numeric.count()
        && (is_larger_than_table || cells.iter().all(is_closed))
}

/// One line `X Y N E S W` a cell, in any order.
pub fn read_numbers(mut lines: InputLines<'_>, warnings: &mut Vec<String>) -> Result<OwnedMaze> {
    let (input, mut size) = (lines.input, Size::default());
    let mut columns = vec![[None; MAX_SIDE]; MAX_SIDE];
    while let Some(line) = lines.next_filled()? {
        let (text, fault) = (line.text.trim(), |cause: String| input.fault_at(line.number, cause));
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
        return Err(input.fault(format_args!("no line gives the cell {col},{row}")));
    }
    build(input, size, |x, y| columns[x][y].unwrap_or(0), warnings)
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
pub fn read_bytes(
    input: MapInput<'_>,
    bytes: &[u8],
    warnings: &mut Vec<String>,
) -> Result<OwnedMaze> {
    let side = bytes.len().isqrt();
    build(input, Size::new(side, side), |x, y| bytes[side * x + y], warnings)
}

/// Both forms give each wall twice, and real files do not always agree with themselves.
fn build(
    input: MapInput<'_>,
    size: Size,
    walls: impl Fn(usize, usize) -> Walls,
    warnings: &mut Vec<String>,
) -> Result<OwnedMaze> {
    let mut maze =
        OwnedMaze::new(size, vec![0; maze::words(size)]).map_err(|error| input.fault(error))?;
    maze.set_central_goals();
    let sides = cells(size).flat_map(|cell| Heading::ALL.map(|heading| (cell, heading)));
    let is_given = |&(cell, heading): &(Cell, Heading)| {
        has_wall(walls(cell.col, size.rows - 1 - cell.row), heading)
    };
    for (cell, heading) in sides.clone().filter(is_given) {
        maze.set_wall(cell, heading, Wall::Closed).map_err(|error| input.fault(error))?;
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
