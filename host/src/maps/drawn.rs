//! Maps that are drawn in text: rows of `.` and `#`, perhaps with an `S` and a `G`.

use gridtide_core::Cell;

use super::frame::Frame;
use super::grid::{GridMap, MAX_SIDE, Rows};
use super::source::{Line, Lines, Source, quoted};
use crate::plumbing::trouble::Result;

/// Whether `line` is meant as a row, with or without a fault, and is not a title or a note.
pub fn is_row(line: &str) -> bool {
    let count = |test: fn(u8) -> bool| line.bytes().filter(|&byte| test(byte)).count();
    let (symbols, filled) = (count(is_symbol), count(|byte| !byte.is_ascii_whitespace()));
    symbols > 0 && symbols == filled
        || 2 * count(|byte| byte == b'.' || byte == b'#') >= filled.max(1)
}

pub fn read(mut lines: Lines<'_>) -> Result<GridMap> {
    let (source, mut title) = (lines.source, None);
    let first = loop {
        match lines.next_filled()? {
            Some(line) if is_row(&line.text) => break line,
            Some(line) => title = Some(line),
            None => return Err(source.fault("it has no row of '.' and '#'")),
        }
    };
    let cols = first.text.split_whitespace().map(|cells| cells.chars().count()).sum();
    // Beside the rows, a word that is just as wide is a row of other symbols.
    let belongs = |line: &Line| {
        let text = line.text.trim();
        is_row(text) || text.len() == cols && !text.contains([' ', ':'])
    };
    let row = |line: &Line| symbols(source, line, cols, is_symbol, "one of . # S G");
    title.filter(belongs).as_ref().map(row).transpose()?;

    let (mut rows, mut ends, mut next) = (Rows::new(cols), [None; 2], Some(first));
    while let Some(line) = next.take_if(|line| belongs(line)) {
        let (symbols, row) = (row(&line)?, rows.size().rows);
        if cols.max(row + 1) > MAX_SIDE {
            return Err(source
                .fault_at(line.number, format_args!("a side may have {MAX_SIDE} cells at most")));
        }
        for (col, mark) in symbols.iter().enumerate().filter(|(_, mark)| mark.is_ascii_alphabetic())
        {
            let end = &mut ends[usize::from(mark.eq_ignore_ascii_case(&b'G'))];
            if end.replace(Cell::new(row, col)).is_some() {
                let cause = format!("a second '{}', where a map has one", char::from(*mark));
                return Err(source.fault_at(line.number, cause));
            }
        }
        rows.push(&symbols, |symbol| symbol == b'#', |_| false)?;
        next = lines.next_filled()?;
    }
    // Notes may follow. If more rows follow those, they were a row with too many faults.
    while let Some(note) = &next
        && let Some(line) = lines.next_filled()?
    {
        if is_row(&line.text) && row(&line).is_ok() {
            row(note)?;
        }
    }
    Ok(GridMap { ends, ..rows.finish(Frame::FromTop)? })
}

/// The `cols` symbols of a row, without the blanks around and between them.
pub fn symbols(
    source: Source<'_>,
    line: &Line,
    cols: usize,
    is_symbol: impl Fn(u8) -> bool,
    expected: &str,
) -> Result<Vec<u8>> {
    let mut symbols = line.text.trim().as_bytes().to_vec();
    // With no early exit, the usual case is checked in vectors.
    if !symbols.iter().fold(true, |all, &symbol| all & is_symbol(symbol)) {
        let is_stray =
            |it: char| !(it.is_ascii_whitespace() || it.is_ascii() && is_symbol(it as u8));
        if let Some((column, stray)) = (1..).zip(line.text.chars()).find(|&(_, it)| is_stray(it)) {
            let (line, stray) = (line.number, quoted(&stray.to_string()));
            return Err(source.fault(format_args!(
                "line {line}, column {column}: found {stray}, expected {expected}"
            )));
        }
        symbols.retain(|symbol| !symbol.is_ascii_whitespace());
    }
    if symbols.len() != cols {
        let cause = format!("the row is {} wide, and the map {cols}", symbols.len());
        return Err(source.fault_at(line.number, cause));
    }
    Ok(symbols)
}

const fn is_symbol(symbol: u8) -> bool {
    matches!(symbol, b'.' | b'#' | b'S' | b's' | b'G' | b'g')
}
