//! What a console asks of the parser, since it has no end of input to wait for.

use super::gap::Follows;
use super::parser::{Section, TextParser};
use super::size_line::StatedSize;

/// How far the text has come.
#[derive(Clone, Copy)]
pub enum TextProgress {
    /// Titles at most.
    Titles,
    /// No size line either, but lines that can only be a puzzle's.
    Headless,
    /// A size line, and no whole line after it.
    Opened(StatedSize),
    /// Some of the lines that were promised, all of them sound.
    Rows,
    /// All of them.
    Complete,
    /// There is a fault, whose error may depend on more of the text.
    Failing,
}

impl TextParser {
    #[inline(never)]
    pub fn progress(&self) -> TextProgress {
        match &self.section {
            Section::Gap(gap) => match (&gap.follows, gap.opening()) {
                (Follows::Nothing(titles), _) if titles.are_a_damaged_puzzle() => {
                    TextProgress::Headless
                }
                (Follows::Nothing(_), Some(it)) => TextProgress::Opened(it.size_line.stated()),
                (Follows::Nothing(_), None) => TextProgress::Titles,
                (Follows::Puzzle(..), _) => TextProgress::Complete,
                (Follows::FaultInComment, _) => TextProgress::Failing,
            },
            Section::Puzzle(lines) if lines.is_faulty() => TextProgress::Failing,
            Section::Puzzle(_) if self.lines_read == 0 => TextProgress::Opened(self.stated),
            Section::Puzzle(_) => TextProgress::Rows,
            Section::Failed => TextProgress::Failing,
        }
    }

    /// How many sound lines have followed the latest puzzle's size line, and how many that has
    /// promised. Both stay as they are after a fault.
    #[inline]
    pub const fn lines(&self) -> (usize, usize) {
        (self.lines_read, self.lines)
    }
}
