//! The lines that a faulty paste has promised and not yet sent.
//!
//! One fault gets one error, however slowly the rest of its paste comes. After a pause, timing can
//! no longer tell that rest from a new paste, so the lines are counted.

use crate::puzzle::Problem;
use crate::puzzle::text::StatedSize;

/// A count of lines beyond this comes from a size line that is damaged.
const MOST_LINES_BELIEVED: usize = 100_000;

#[derive(Clone, Copy)]
pub struct Debt {
    lines: usize,
    /// Whether the user has been told that lines are being skipped.
    pub is_explained: bool,
}

impl Debt {
    /// For a paste with no size line to go by.
    pub const UNKNOWN: Self = Self::of(usize::MAX);

    pub const fn of(lines: usize) -> Self {
        Self { lines, is_explained: false }
    }

    /// All the lines under a size line, going by the faulty `first_row`. Without a name, only the
    /// length of that tells the rows of a map of digits from its columns.
    pub fn under(size: &StatedSize, first_row: &[u8], named: Option<Problem>) -> Self {
        let digits = first_row.iter().filter(|byte| matches!(byte, b'0' | b'1')).count();
        let [first, second] = size.sides;
        let may_be_digits = named.is_none() && size.vents.is_none() && digits > 0;
        let is_columns_first = may_be_digits && digits.abs_diff(first) < digits.abs_diff(second);
        Self::of(if is_columns_first { second } else { size.lines(named) })
    }

    /// The same paste, where its size line is no longer a guide.
    pub const fn for_unknown_lines(self) -> Self {
        Self { lines: usize::MAX, ..self }
    }

    /// The same lines, after an error of their own.
    pub const fn unexplained(self) -> Self {
        Self::of(self.lines)
    }

    pub const fn count_line(&mut self) {
        self.lines = self.lines.saturating_sub(1);
    }

    pub const fn is_paid(&self) -> bool {
        self.lines == 0
    }

    pub const fn is_unknown(&self) -> bool {
        self.lines > MOST_LINES_BELIEVED
    }
}
