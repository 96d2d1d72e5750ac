//! The maps of the Moving AI benchmarks.

use gridtide_core::Size;

use super::grid::{GridMap, PlaneBuilder, check_size};
use super::input::{InputLine, InputLines, MapInput, quoted};
use crate::plumbing::trouble::Result;

/// Whether some of `lines` are the header of such a map, though it may have a fault.
pub fn has_header(lines: &[String]) -> bool {
    let has = |test: fn(&[&str]) -> bool| {
        lines.iter().any(|line| test(&Vec::from_iter(line.to_lowercase().split_whitespace())))
    };
    has(|words| words == ["type", "octile"])
        || has(|words| matches!(words, ["height" | "width", _]))
            && has(|words| matches!(words, ["type", _] | ["map"]))
}

pub fn read(mut lines: InputLines<'_>) -> Result<GridMap> {
    let input = lines.input;
    let size = check_size(input, header(&mut lines)?)?;
    let (mut walls, mut water) = (PlaneBuilder::default(), PlaneBuilder::default());
    for row in 0..size.rows {
        let line = lines.next_filled()?.ok_or_else(|| {
            input.fault(format_args!("it is cut short: it has {row} of its {} rows", size.rows))
        })?;
        let symbols = symbols(input, &line, size.cols)?;
        walls.push(&symbols, is_wall)?;
        water.push(&symbols, |symbol| symbol.eq_ignore_ascii_case(&b'W'))?;
    }
    if let Some(line) = lines.next_filled()?
        && line.text.trim().bytes().all(is_symbol)
    {
        return Err(input
            .fault_at(line.number, format_args!("a row too many for a height of {}", size.rows)));
    }
    Ok(GridMap { water: water.finish_if_any()?, ..GridMap::new(walls.finish()?) })
}

/// Multi-agent benchmarks leave out the line of the type.
fn header(lines: &mut InputLines<'_>) -> Result<Size> {
    let (input, mut has_begun) = (lines.input, false);
    let (mut height, mut width) = (None, None);
    while let Some(line) = lines.next_filled()? {
        let fault = |expected: &str| {
            input.fault_at(
                line.number,
                format_args!("found {}, expected {expected}", quoted(line.text.trim())),
            )
        };
        let side = |word: &str| word.parse().map(Some).map_err(|_| fault("a number of cells"));
        match line.text.to_lowercase().split_whitespace().collect::<Vec<_>>()[..] {
            ["type", "octile"] => {}
            ["type", _] => return Err(fault("'type octile', the only type that can be read")),
            ["height", word] => height = side(word)?,
            ["width", word] => width = side(word)?,
            _ if !has_begun => continue,
            ["map"] => {
                let (rows, cols) =
                    height.zip(width).ok_or_else(|| fault("'height' and 'width' first"))?;
                return Ok(Size::new(rows, cols));
            }
            _ => return Err(fault("'height', 'width' or 'map'")),
        }
        has_begun = true;
    }
    Err(input.fault("it is cut short before the line 'map'"))
}

/// The `cols` symbols of a row, without the blanks around and between them.
fn symbols(input: MapInput<'_>, line: &InputLine, cols: usize) -> Result<Vec<u8>> {
    let mut symbols = line.text.trim().as_bytes().to_vec();
    // With no early exit, the usual case is checked in vectors.
    if !symbols.iter().fold(true, |all, &symbol| all & is_symbol(symbol)) {
        let is_stray =
            |it: char| !(it.is_ascii_whitespace() || it.is_ascii() && is_symbol(it as u8));
        if let Some((column, stray)) = (1..).zip(line.text.chars()).find(|&(_, it)| is_stray(it)) {
            let (line, stray) = (line.number, quoted(&stray.to_string()));
            return Err(input.fault(format_args!(
                "line {line}, column {column}: found {stray}, expected one of . G S E @ O T W"
            )));
        }
        symbols.retain(|symbol| !symbol.is_ascii_whitespace());
    }
    if symbols.len() != cols {
        let cause = format!("the row is {} wide, and the map {cols}", symbols.len());
        return Err(input.fault_at(line.number, cause));
    }
    Ok(symbols)
}

/// As seen from land.
const fn is_wall(symbol: u8) -> bool {
    matches!(symbol.to_ascii_uppercase(), b'@' | b'O' | b'T' | b'W')
}

const fn is_symbol(symbol: u8) -> bool {
    is_wall(symbol) | matches!(symbol.to_ascii_uppercase(), b'.' | b'G' | b'S' | b'E')
}
