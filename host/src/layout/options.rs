//! A layout in the words of the command line.

use std::ops::RangeInclusive;

use clap::ArgGroup;

#[derive(clap::Args, Clone, Debug, Default, PartialEq, Eq)]
#[group(skip)]
#[command(group = ArgGroup::new("layout").multiple(true))]
pub struct LayoutOptions {
    /// The layout of an input, with ; for a line end: 'R C; r c @.; grid'
    #[arg(long, value_name = "LAYOUT", allow_hyphen_values = true, group = "layout")]
    pub format: Option<String>,
    /// The symbols or numbers of the cells, the plainest first: '. #' or '0..6 9'
    #[arg(long, value_name = "SYMBOLS", allow_hyphen_values = true, group = "layout")]
    pub cells: Option<String>,
    /// The least and the greatest side [default: 2..12, or up to the samples' greatest]
    #[arg(long, value_name = "RANGE", group = "layout")]
    pub sides: Option<String>,
    /// How often a symbol occurs in a grid: 'S=1', 'F=0..3' or 'F=1..'. It may be repeated
    #[arg(long, value_name = "SYMBOL=RANGE", allow_hyphen_values = true, group = "layout")]
    pub count: Vec<String>,
    /// The symbol of the whole edge
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true, group = "layout")]
    pub border: Option<String>,
    /// The symbol of the first or the last cell: 'first=.'. It may be repeated
    #[arg(long, value_name = "CELL=SYMBOL", group = "layout")]
    pub at: Vec<String>,
    /// The cells of these symbols form one region, so there is always a way: '. S E'
    #[arg(long, value_name = "SYMBOLS", allow_hyphen_values = true, group = "layout")]
    pub connected: Option<String>,
}

impl LayoutOptions {
    pub fn words(&self) -> Vec<String> {
        let options = [
            ("--format", self.format.as_slice()),
            ("--cells", self.cells.as_slice()),
            ("--sides", self.sides.as_slice()),
            ("--count", self.count.as_slice()),
            ("--border", self.border.as_slice()),
            ("--at", self.at.as_slice()),
            ("--connected", self.connected.as_slice()),
        ];
        let pairs = options
            .into_iter()
            .flat_map(|(name, values)| values.iter().map(move |value| [name, value]));
        pairs.flatten().map(str::to_owned).collect()
    }
}

/// Parses `3`, `0..3`, `1..` or `..3`.
pub fn range(text: &str) -> Option<RangeInclusive<usize>> {
    let end =
        |text: &str, otherwise| if text.is_empty() { Some(otherwise) } else { text.parse().ok() };
    let range = match text.split_once("..") {
        Some((least, most)) => end(least.trim(), 0)?..=end(most.trim(), usize::MAX)?,
        None => text.trim().parse().ok().map(|exactly| exactly..=exactly)?,
    };
    (!range.is_empty()).then_some(range)
}

/// The inverse of [`range`], for any kind of end.
pub fn spell(least: impl ToString, most: impl ToString) -> String {
    let (least, most) = (least.to_string(), most.to_string());
    if least == most { least } else { format!("{least}..{most}") }
}

/// The symbol and the range of a `--count`. The symbol may be `=`.
pub fn split_count(count: &str) -> (&str, &str) {
    count.rsplit_once('=').map_or((count, ""), |(symbol, range)| (symbol.trim(), range))
}

/// The cell and the symbol of an `--at`.
pub fn split_at(at: &str) -> (&str, &str) {
    at.split_once('=').map_or((at, ""), |(cell, symbol)| (cell.trim(), symbol.trim()))
}
