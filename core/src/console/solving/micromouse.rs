//! A micromouse maze that is pasted in its text form.

use super::workbench::Workbench;
use crate::console::editing::HeldLine;
use crate::console::error_reply::ErrorReply;
use crate::maze;
use crate::puzzle::text::Decoder;

/// A maze on its way in.
#[derive(Default)]
pub struct MazeText {
    decoder: Decoder,
    reader: maze::Reader,
}

impl MazeText {
    #[inline(never)]
    pub fn feed(&mut self, mut text: &[u8], bench: &mut Workbench<'_>) -> Result<(), ErrorReply> {
        while let Some(character) = self.decoder.next_character(&mut text) {
            self.reader.push(character, bench.take_memory()).map_err(ErrorReply::Maze)?;
        }
        Ok(())
    }

    /// Whether it has come to an unbroken wall, and `line`, as far as it goes, is no row of cells.
    pub fn may_end_at(&self, line: &HeldLine) -> bool {
        self.reader.may_end() && !line.has_spilled() && first_characters(line.text())[0] != '|'
    }

    /// The same, where `line` has other text.
    pub fn ends_before(&self, line: &HeldLine) -> bool {
        self.may_end_at(line) && first_characters(line.text())[0] != ' '
    }

    /// The moves to its goal, or `None` if there is no way.
    pub fn solve(&mut self, bench: &mut Workbench<'_>) -> Result<Option<u32>, ErrorReply> {
        let size = self.reader.finish(bench.take_memory()).map_err(ErrorReply::Maze)?;
        bench.solve_maze(size).map_err(|_| ErrorReply::MazeTooLarge)
    }
}

/// Whether `line` begins with a post, a wall and another post. The rule of a table seldom does.
pub fn is_top_wall(line: &[u8]) -> bool {
    matches!(first_characters(line), ['o' | '+', '-', '-', '-', 'o' | '+'])
}

/// After any indent, and filled up with spaces.
#[inline(never)]
fn first_characters(mut line: &[u8]) -> [char; 5] {
    let (mut decoder, mut first, mut length) = (Decoder::default(), [' '; 5], 0);
    while length < first.len()
        && let Some(character) = decoder.next_character(&mut line)
    {
        first[length] = character;
        length += usize::from(first[0] != ' ');
    }
    first
}
