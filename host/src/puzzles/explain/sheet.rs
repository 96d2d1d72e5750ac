//! Prints grids with their rows and columns numbered.

use gridtide_core::{Cell, Size};

use crate::grid::cells;
use crate::plumbing::words;

const GAP: usize = 3;

/// The entry of a cell to which there is no way.
pub const NEVER: &str = "-";

/// The lines of one grid, with its title first.
pub struct TextTable(Vec<String>);

impl TextTable {
    /// A star follows the entry of each cell in `marked` to which there is a way.
    pub fn new(title: &str, size: Size, entry: impl Fn(Cell) -> String, marked: &[Cell]) -> Self {
        let digits = |number: usize| number.to_string().len();
        let widest = cells(size).map(|cell| entry(cell).len()).max().unwrap_or(0);
        let (width, margin) = (widest.max(digits(size.cols)), digits(size.rows));
        let gap = if marked.is_empty() { "" } else { " " };
        let line = |label: &str, item: &dyn Fn(usize) -> (String, bool)| {
            let items = (0..size.cols).map(item).map(|(text, is_marked)| {
                format!(" {text:>width$}{}", if is_marked && text != NEVER { "*" } else { gap })
            });
            format!("{label:>0$}{1}", margin + 2, items.collect::<String>())
        };
        let mut lines = vec![title.to_owned(), line("", &|col| ((col + 1).to_string(), false))];
        lines.extend((0..size.rows).map(|row| {
            let item = |col| (entry(Cell::new(row, col)), marked.contains(&Cell::new(row, col)));
            line(&format!("{} |", row + 1), &item)
        }));
        Self(lines)
    }

    fn width(&self) -> usize {
        self.0.iter().map(String::len).max().unwrap_or(0)
    }
}

/// As many sheets of one size beside each other as `width` has room for, and the rest below.
pub fn side_by_side(sheets: &[TextTable], width: usize) -> String {
    let bands = words::wrap(sheets, |sheet| sheet.width(), GAP, width).into_iter().map(|band| {
        let lines = (0..band[0].0.len()).map(|line| {
            let parts =
                band.iter().map(|sheet| format!("{:1$}", sheet.0[line], sheet.width() + GAP));
            parts.collect::<String>().trim_end().to_owned() + "\n"
        });
        lines.collect::<String>()
    });
    bands.collect::<Vec<_>>().join("\n")
}
