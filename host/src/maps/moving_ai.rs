//! The maps of the Moving AI benchmarks.

use gridtide_core::Size;

use super::drawn::symbols;
use super::frame::Frame;
use super::grid::{GridMap, Rows};
use super::source::{Lines, quoted};
use crate::plumbing::trouble::Result;

/// Whether `line` is the first of such a map.
pub fn is_heading(line: &str) -> bool {
    matches!(line.split_whitespace().collect::<Vec<_>>()[..], [key, _] if key.eq_ignore_ascii_case("type"))
}

pub fn read(mut lines: Lines<'_>) -> Result<GridMap> {
    let (source, size) = (lines.source, header(&mut lines)?);
    let mut rows = Rows::expecting(source, size)?;
    for row in 0..size.rows {
        let line = lines.next_filled()?.ok_or_else(|| {
            source.fault(format_args!("it is cut short: it has {row} of its {} rows", size.rows))
        })?;
        let symbols = symbols(source, &line, size.cols, is_symbol, "one of . G S @ O T W")?;
        rows.push(&symbols, is_wall, |_| false)?;
    }
    if let Some(line) = lines.next_filled()?
        && line.text.trim().bytes().all(is_symbol)
    {
        return Err(source
            .fault_at(line.number, format_args!("a row too many for a height of {}", size.rows)));
    }
    rows.finish(Frame::FromTop)
}

fn header(lines: &mut Lines<'_>) -> Result<Size> {
    let (source, mut has_begun) = (lines.source, false);
    let (mut height, mut width) = (None, None);
    while let Some(line) = lines.next_filled()? {
        has_begun |= is_heading(&line.text);
        let fault = |expected: &str| {
            source.fault_at(
                line.number,
                format_args!("found {}, expected {expected}", quoted(line.text.trim())),
            )
        };
        let side = |word: &str| word.parse().map(Some).map_err(|_| fault("a number of cells"));
        match line.text.to_lowercase().split_whitespace().collect::<Vec<_>>()[..] {
            _ if !has_begun => {}
            ["type", "octile"] => {}
            ["type", _] => return Err(fault("'type octile', the only type that can be read")),
            ["height", word] => height = side(word)?,
            ["width", word] => width = side(word)?,
            ["map"] => {
                let (rows, cols) =
                    height.zip(width).ok_or_else(|| fault("'height' and 'width' first"))?;
                return Ok(Size::new(rows, cols));
            }
            _ => return Err(fault("'height', 'width' or 'map'")),
        }
    }
    Err(source.fault("it is cut short before the line 'map'"))
}

/// Water cannot be entered from land.
const fn is_wall(symbol: u8) -> bool {
    matches!(symbol.to_ascii_uppercase(), b'@' | b'O' | b'T' | b'W')
}

const fn is_symbol(symbol: u8) -> bool {
    is_wall(symbol) | matches!(symbol.to_ascii_uppercase(), b'.' | b'G' | b'S')
}
