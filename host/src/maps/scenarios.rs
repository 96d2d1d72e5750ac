//! The scenario files of the Moving AI benchmarks: queries with their known lengths.

use std::path::Path;

use gridtide_core::{Cell, Size};

use super::input::{InputLines, MapInput, quoted};
use crate::plumbing::room;
use crate::plumbing::trouble::Result;

pub struct Scenario {
    pub line: usize,
    pub start: Cell,
    pub goal: Cell,
    /// 0 also where there is no way.
    pub length: f64,
}

pub fn is_query(line: &str) -> bool {
    // A table of numbers would pass too, but for the map's name.
    let is_name = |word: &str| word.len() > 1 && word.contains(char::is_alphabetic);
    fields(line).is_some()
        && line
            .split_whitespace()
            .nth(1)
            .is_some_and(|word| is_name(word) && word.parse::<f64>().is_err())
}

/// The queries for a map of `size`. The map that each row names is no usable path, and is ignored.
pub fn read_scenarios(path: &Path, size: Size) -> Result<Vec<Scenario>> {
    read(MapInput(path).lines(MapInput(path).open()?), size)
}

pub fn read(mut lines: InputLines<'_>, size: Size) -> Result<Vec<Scenario>> {
    let (input, mut queries) = (lines.input, Vec::new());
    while let Some(line) = lines.next_filled()? {
        let text = line.text.trim();
        if text.starts_with('#') || text.to_lowercase().starts_with("version") {
            continue;
        }
        let fault = |cause: String| input.fault_at(line.number, cause);
        let (made_for, [start, goal], length) = fields(text).ok_or_else(|| {
            fault(format!(
                "found {}, expected bucket, map, width, height, start x and y, goal x and y, and length",
                quoted(text)
            ))
        })?;
        if let Some(Size { rows, cols }) = made_for.filter(|&made_for| made_for != size) {
            return Err(fault(format!(
                "it is for a map {cols} wide and {rows} high, and this one is {} wide and {} high",
                size.cols, size.rows
            )));
        }
        if let Some(Cell { row, col }) = [start, goal].into_iter().find(|&end| !size.contains(end))
        {
            return Err(fault(format!("{col},{row} is off the map")));
        }
        queries.try_reserve(1).map_err(|_| room::lacking(size_of_val(&queries[..])))?;
        queries.push(Scenario { line: line.number, start, goal, length });
    }
    if queries.is_empty() { Err(input.fault("it has no queries")) } else { Ok(queries) }
}

/// The size, which the oldest files leave out, the ends and the length. They are counted from the
/// end of the line, since the map's name may have spaces.
fn fields(line: &str) -> Option<(Option<Size>, [Cell; 2], f64)> {
    let words: Vec<&str> = line.split_whitespace().collect();
    let [bucket, _name, middle @ .., length] = &words[..] else { return None };
    bucket.parse::<usize>().ok()?;
    let length = length.parse().ok().filter(|length| (0.0..f64::INFINITY).contains(length))?;
    let numbers: Vec<usize> = middle.iter().rev().map_while(|word| word.parse().ok()).collect();
    let [goal_y, goal_x, start_y, start_x, ref rest @ ..] = numbers[..] else { return None };
    let size = match *rest {
        [] => None,
        [height, width] => Some(Size::new(height, width)),
        _ => return None,
    };
    Some((size, [Cell::new(start_y, start_x), Cell::new(goal_y, goal_x)], length))
}
