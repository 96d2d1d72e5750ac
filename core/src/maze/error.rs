//! What can be wrong with the text of a maze.

use core::fmt;

/// Why a text is not a maze, and where.
///
/// It displays as `line 3, column 5: found '?', expected a post, 'o' or '+'`. With `{:#}` the place
/// is left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReadError {
    pub(super) line: usize,
    pub(super) column: usize,
    /// `None` is the end of the text.
    pub(super) found: Option<char>,
    pub(super) expected: MazePart,
}

impl ReadError {
    /// The line, counted from 1.
    pub const fn line(&self) -> usize {
        self.line
    }

    /// The column, counted from 1.
    pub const fn column(&self) -> usize {
        self.column
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MazePart {
    TopWall,
    Post,
    HorizontalWall,
    VerticalWall,
    Cell,
    OneStart,
    LineEnd,
    BottomWall,
    ShorterSide,
    FewerCells,
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !f.alternate() {
            write!(f, "line {}, column {}: ", self.line, self.column)?;
        }
        match self.found {
            None => f.write_str("found the end of the text"),
            Some('\n') => f.write_str("found the end of the line"),
            Some('\t') => f.write_str("found a tab"),
            Some(visible @ ' '..='~') => write!(f, "found '{visible}'"),
            Some(other) => write!(f, "found U+{:04X}", u32::from(other)),
        }?;
        f.write_str(", expected ")?;
        f.write_str(match self.expected {
            MazePart::TopWall => "the top wall of a maze, such as 'o---o---o'",
            MazePart::Post => "a post, 'o' or '+'",
            MazePart::HorizontalWall => "'---', ' . ' or three spaces between two posts",
            MazePart::VerticalWall => "'|', '.' or a space in line with the posts",
            MazePart::Cell => "a space, 'S', 'G' or 'E' in a cell",
            MazePart::OneStart => "only one start",
            MazePart::LineEnd => "the line to end where the top wall does",
            MazePart::BottomWall => "more of the maze, down to a bottom wall with no gap",
            MazePart::ShorterSide => "a maze of at most 256 cells a side",
            MazePart::FewerCells => "a smaller maze: the memory is full",
        })
    }
}

impl core::error::Error for ReadError {}
