//! How the cells of a row are told apart.

/// In the order in which they are tried. A comma comes late, since it may be a decimal one.
const SEPARATORS: [u8; 4] = *b"\t;,|";

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum RowSpelling {
    /// Each character is a cell, or a blank between two.
    Drawn,
    /// Cells stand between separators, and one may be empty.
    Separated(u8),
    /// Numbers stand between blanks.
    Spaced,
}

impl RowSpelling {
    /// What `line` would be if it stood alone. A symbol that `is_wall` separates nothing.
    pub fn of(line: &str, is_wall: impl Fn(char) -> bool) -> Self {
        let line = line.trim();
        let has_only_cells = |spelling: &Self| spelling.cells(line).all(is_cell);
        let present = SEPARATORS
            .into_iter()
            .filter(|&it| line.contains(char::from(it)) && !is_wall(it.into()))
            .map(Self::Separated);
        let words = if line.contains(' ') { line.split_whitespace().count() } else { 0 };
        let numbers = line.split_whitespace().take(words).filter_map(number).count();
        let spaced = (numbers > 0).then_some(Self::Spaced);
        // A table with a faulty cell is still a table, such as one that NumPy has shortened with
        // dots. But a bar is often a symbol, and so is a digit among others.
        let faulty = present.clone().find(|&it| it != Self::Separated(b'|'));
        let faulty = faulty.or(spaced.filter(|_| 4 * numbers > 3 * words));
        present.chain(spaced).find(has_only_cells).or(faulty).unwrap_or(Self::Drawn)
    }

    /// What usually stands between two cells.
    pub const fn separator(self) -> Option<u8> {
        match self {
            Self::Drawn => None,
            Self::Separated(separator) => Some(separator),
            Self::Spaced => Some(b' '),
        }
    }

    /// The cells of `line`, without the blanks and the quotes around each.
    pub fn cells(self, line: &str) -> Box<dyn Iterator<Item = &str> + '_> {
        match self {
            Self::Drawn => Box::new(line.trim().split_inclusive(|_| true).map(str::trim)),
            Self::Separated(separator) => Box::new(line.split(char::from(separator)).map(bare)),
            Self::Spaced => Box::new(line.split_whitespace().map(bare)),
        }
    }
}

/// Without blanks and quotes.
pub fn bare(cell: &str) -> &str {
    let cell = cell.trim();
    let inside = |quote| cell.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or_else(|| inside('\'')).unwrap_or(cell).trim()
}

/// Whether it is blank, one symbol, or a number.
pub fn is_cell(cell: &str) -> bool {
    cell.chars().nth(1).is_none() || number(cell).is_some()
}

/// As a spreadsheet or a program writes one.
pub fn number(cell: &str) -> Option<f64> {
    let cell = cell.to_ascii_lowercase();
    match (cell.as_str(), cell.strip_prefix("0x")) {
        ("false", _) => Some(0.0),
        ("true", _) => Some(1.0),
        (_, Some(digits)) => u32::from_str_radix(digits, 16).ok().map(f64::from),
        _ => cell.replace(',', ".").parse().ok().filter(|number: &f64| !number.is_nan()),
    }
}
