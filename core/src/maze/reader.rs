//! Reads the text form of a maze, a character at a time.
//!
//! Lines of posts and lines of cells take turns. The top wall gives the width. The height is known
//! only when something other than a line of cells follows an unbroken wall.

use super::error::{MazePart, ReadError};
use super::walls::{GOAL, MAX_SIDE, Maze, NORTH_SHIFT, START, WEST_SHIFT, Wall};
use crate::grid::{Size, Word};

/// The characters from one post to the next.
const PITCH: usize = 4;

/// Whether `line` begins as the first line of a maze does: after any blanks, a post and a dash.
pub fn is_top_wall(line: &[u8]) -> bool {
    matches!(line.trim_ascii_start(), [b'o' | b'+', b'-', ..])
}

/// Reads a whole text into `memory`, as a [`Reader`] does.
///
/// # Errors
///
/// The first fault in the text, or the place where the maze outgrows `memory`.
pub fn read<M: AsRef<[Word]> + AsMut<[Word]>>(
    text: &str,
    mut memory: M,
) -> Result<Maze<M>, ReadError> {
    let mut reader = Reader::new();
    text.chars().try_for_each(|character| reader.push(character, memory.as_mut()))?;
    let size = reader.finish(memory.as_mut())?;
    Maze::reopen(size, memory).map_err(|_| reader.error(None, MazePart::FewerCells))
}

/// Reads a maze whose size is not known in advance, from a file or a serial line.
///
/// Posts are `o` or `+`, walls `---` and `|`, and a `.` in a wall's place is an unknown wall. `S`
/// marks the start, which is otherwise the bottom left cell. Each `G` or `E` marks a goal; with none, the
/// central cells are the goals.
///
/// Text before and after the maze is ignored, and so are indents, blanks at the end of a line and
/// empty lines. Lines may end with LF, CR or both.
#[derive(Clone, Debug, Default)]
pub struct Reader {
    stage: ReaderStage,
    /// The lines that have ended, and the characters so far in this one.
    lines: usize,
    columns: usize,
    after_return: bool,
    /// The lines of the maze that have ended, and the characters so far after this one's indent.
    y: usize,
    x: usize,
    /// The number of cells in a row, or 0 until the top wall has ended.
    cols: usize,
    /// The characters of this wall so far are dashes.
    in_dashes: bool,
    /// The latest line of posts has an opening.
    has_gap: bool,
    /// An empty line followed the top wall, so one does not mean the end of the maze.
    is_double_spaced: bool,
    has_start: bool,
    has_goal: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum ReaderStage {
    /// In a line that may yet be the top wall.
    #[default]
    Before,
    /// In a line before the maze that is not.
    Title,
    Inside,
    After,
    Failed(ReadError),
}

impl Reader {
    /// A reader at the start of a text.
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes the next character. Every call must be given the same `memory`, which needs
    /// [`words`](super::words) for the maze.
    ///
    /// # Errors
    ///
    /// The first fault in the text. Later calls repeat it.
    pub fn push(&mut self, character: char, memory: &mut [Word]) -> Result<(), ReadError> {
        let after_return = core::mem::replace(&mut self.after_return, character == '\r');
        match character {
            '\n' if after_return => {}
            // A byte-order mark, a space of no width and DOS's end-of-file mark cannot be seen.
            '\u{FEFF}' | '\u{200B}' | '\u{1A}' => {}
            '\n' | '\r' => {
                let outcome = self.end_line();
                self.note(Some('\n'), outcome);
                (self.lines, self.columns, self.x) = (self.lines.saturating_add(1), 0, 0);
            }
            _ => {
                let plain = if character == '\u{A0}' { ' ' } else { character };
                let outcome = self.take(plain, bytemuck::cast_slice_mut(memory));
                self.note(Some(character), outcome);
                self.columns = self.columns.saturating_add(1);
            }
        }
        if let ReaderStage::Failed(error) = self.stage { Err(error) } else { Ok(()) }
    }

    /// Whether the last line was an unbroken wall, so that the maze can end here. It need not: such
    /// a wall may also divide a maze.
    pub fn may_end(&self) -> bool {
        let is_between_lines = self.stage == ReaderStage::Inside && self.x == 0;
        self.has_ended() || is_between_lines && self.y > 1 && self.y % 2 == 1 && !self.has_gap
    }

    /// Whether an empty line or other text has followed the bottom wall.
    pub fn has_ended(&self) -> bool {
        self.stage == ReaderStage::After
    }

    /// Ends the text, and gives the size with which [`Maze::reopen`] finds the maze in `memory`.
    ///
    /// # Errors
    ///
    /// The first fault in the text, which may be that it stops short.
    pub fn finish(&mut self, memory: &mut [Word]) -> Result<Size, ReadError> {
        if self.x > 0 {
            let outcome = self.end_line();
            self.note(None, outcome);
            self.x = 0;
        }
        match self.stage {
            ReaderStage::Failed(error) => return Err(error),
            ReaderStage::Before | ReaderStage::Title => {
                return Err(self.error(None, MazePart::TopWall));
            }
            _ if !self.may_end() => return Err(self.error(None, MazePart::BottomWall)),
            _ => {}
        }
        let size = Size::new(self.y / 2, self.cols);
        let mut maze =
            Maze::reopen(size, memory).map_err(|_| self.error(None, MazePart::FewerCells))?;
        if !self.has_goal {
            maze.set_central_goals();
        }
        Ok(size)
    }

    fn take(&mut self, character: char, cells: &mut [u8]) -> Result<(), MazePart> {
        let is_past_the_line = self.cols > 0 && self.x > self.cols * PITCH;
        if character.is_whitespace() && (self.x == 0 || is_past_the_line) {
            return Ok(());
        }
        match (self.stage, self.x, character) {
            (ReaderStage::Before, 0, 'o' | '+') => {}
            (ReaderStage::Before, 1, '-') => self.stage = ReaderStage::Inside,
            (ReaderStage::Before, ..) => self.stage = ReaderStage::Title,
            (ReaderStage::Inside, ..) if is_past_the_line => return Err(MazePart::LineEnd),
            (ReaderStage::Inside, 0, _) if self.may_end() && character != '|' => {
                self.stage = ReaderStage::After
            }
            (ReaderStage::Inside, ..) if self.y == 0 => return self.take_in_top_wall(character),
            (ReaderStage::Inside, ..) if self.y.is_multiple_of(2) => {
                self.take_among_posts(character, cells)?
            }
            (ReaderStage::Inside, ..) => self.take_among_cells(character, cells)?,
            _ => return Ok(()),
        }
        self.x += 1;
        Ok(())
    }

    /// The top wall has no gap, so the first blank after a post ends it.
    fn take_in_top_wall(&mut self, character: char) -> Result<(), MazePart> {
        match (self.x % PITCH, character) {
            (1, _) if character.is_whitespace() => self.cols = self.x / PITCH,
            _ if self.x > MAX_SIDE * PITCH => return Err(MazePart::ShorterSide),
            (0, 'o' | '+') | (1.., '-') => self.x += 1,
            _ => return Err(MazePart::TopWall),
        }
        Ok(())
    }

    fn take_among_posts(&mut self, character: char, cells: &mut [u8]) -> Result<(), MazePart> {
        if self.x % PITCH == 1 {
            self.in_dashes = character == '-';
        }
        let wall = match (self.x % PITCH, character) {
            (0, 'o' | '+') => return Ok(()),
            (0, _) => return Err(MazePart::Post),
            (_, '-') if self.in_dashes => Wall::Closed,
            (_, ' ') if !self.in_dashes => Wall::Open,
            (_, '.') if !self.in_dashes => Wall::Unknown,
            _ => return Err(MazePart::HorizontalWall),
        };
        self.has_gap |= wall != Wall::Closed;
        // The wall belongs to the cell below it. Under the bottom wall there is none, so a lack of
        // room is no fault until a line of cells follows.
        if let Some(cell) = cells.get_mut(self.index()) {
            *cell = if self.x % PITCH == 1 { 0 } else { *cell } | (wall as u8) << NORTH_SHIFT;
        }
        Ok(())
    }

    fn take_among_cells(&mut self, character: char, cells: &mut [u8]) -> Result<(), MazePart> {
        let bits = match (self.x % PITCH, character) {
            _ if self.y > 2 * MAX_SIDE => return Err(MazePart::ShorterSide),
            (_, ' ') => 0,
            (0, '|') => (Wall::Closed as u8) << WEST_SHIFT,
            (0, _) if self.x == 0 => return Err(MazePart::BottomWall),
            (0, '.') => (Wall::Unknown as u8) << WEST_SHIFT,
            (0, _) => return Err(MazePart::VerticalWall),
            (_, 'S' | 's') if self.has_start => return Err(MazePart::OneStart),
            (_, 'S' | 's') => START,
            (_, 'G' | 'g' | 'E' | 'e') => GOAL,
            _ => return Err(MazePart::Cell),
        };
        self.has_start |= bits == START;
        self.has_goal |= bits == GOAL;
        self.has_gap = false;
        if self.x < self.cols * PITCH {
            let cell = cells.get_mut(self.index()).ok_or(MazePart::FewerCells)?;
            // No line of posts has cleared the cells of the first row.
            *cell = if self.y == 1 && self.x.is_multiple_of(PITCH) { bits } else { *cell | bits };
        }
        Ok(())
    }

    fn end_line(&mut self) -> Result<(), MazePart> {
        match self.stage {
            ReaderStage::Title => self.stage = ReaderStage::Before,
            ReaderStage::Inside if self.x == 0 => {
                self.is_double_spaced |= self.y == 1;
                if self.may_end() && !self.is_double_spaced {
                    self.stage = ReaderStage::After;
                }
            }
            ReaderStage::Inside if self.y == 0 && self.x % PITCH != 1 => {
                return Err(MazePart::TopWall);
            }
            ReaderStage::Inside if self.y == 0 => (self.cols, self.y) = (self.x / PITCH, 1),
            ReaderStage::Inside if self.x > self.cols * PITCH => self.y += 1,
            ReaderStage::Inside => {
                return Err(match (self.y % 2, self.x % PITCH) {
                    (0, 0) => MazePart::Post,
                    (0, _) => MazePart::HorizontalWall,
                    (_, 0) => MazePart::VerticalWall,
                    _ => MazePart::Cell,
                });
            }
            _ => {}
        }
        Ok(())
    }

    /// The cell that the current character is in, or is north or west of.
    const fn index(&self) -> usize {
        self.y / 2 * self.cols + self.x / PITCH
    }

    const fn note(&mut self, found: Option<char>, outcome: Result<(), MazePart>) {
        if let Err(expected) = outcome {
            self.stage = ReaderStage::Failed(self.error(found, expected));
        }
    }

    const fn error(&self, found: Option<char>, expected: MazePart) -> ReadError {
        let (line, column) = (self.lines.saturating_add(1), self.columns.saturating_add(1));
        ReadError { line, column, found, expected }
    }
}
