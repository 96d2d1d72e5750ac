//! A micromouse maze that is pasted in its text form.

use super::Console;
use super::error_reply::ErrorReply;
use super::mode::{MazeText, Mode, Reading};
use crate::puzzle::text::decode::Decoder;
use crate::puzzle::text::progress::Progress;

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

impl Console<'_> {
    /// The maze that is on its way in, if one is.
    pub(super) const fn maze(&self) -> Option<&MazeText> {
        if let Mode::Puzzle(reading) = &self.mode { reading.maze.as_ref() } else { None }
    }

    /// Whether a maze has come to an unbroken wall, and the current line is no row of cells.
    pub(super) fn maze_may_end(&self) -> bool {
        self.maze().is_some_and(|maze| maze.reader.may_end())
            && self.editor.whole_line().is_some_and(|line| first_characters(line)[0] != '|')
    }

    /// Before the first part of a line is read: ends a maze that the line is no part of, and begins
    /// one whose top wall it is.
    pub(super) fn begin_or_end_maze(&mut self) -> Result<(), ErrorReply> {
        if self.editor.whole_line().is_none() {
            return Ok(());
        }
        if self.maze_may_end() && first_characters(self.editor.held())[0] != ' ' {
            self.answer_maze()?;
        }
        let progress = self.workbench.parser.progress();
        if matches!(
            progress,
            Progress::Titles | Progress::Headless | Progress::Lines { read: 0, .. }
        ) && self.maze().is_none()
            && is_top_wall(self.editor.held())
        {
            self.start_afresh_keeping_line();
            self.mode = Mode::Puzzle(Reading { maze: Some(MazeText::default()), ..Reading::NEW });
            // A maze does not say how many lines it has.
            self.lines_owed = usize::MAX;
        }
        Ok(())
    }

    /// Replies to the maze that has been read, and gives a prompt.
    #[inline(never)]
    pub(super) fn answer_maze(&mut self) -> Result<(), ErrorReply> {
        let Mode::Puzzle(Reading { maze: Some(maze), .. }) = &mut self.mode else { return Ok(()) };
        let size = maze.reader.finish(self.workbench.take_memory()).map_err(ErrorReply::Maze)?;
        match self.workbench.solve_maze(size).map_err(|_| ErrorReply::MazeTooLarge)? {
            Some(moves) => self.outbox.answer(&moves),
            None => self.outbox.answer(&"no way"),
        }
        self.outbox.prompt();
        self.start_afresh_keeping_line();
        // Text may follow a maze.
        (self.mode, self.skipping) = (Mode::Prompt { noticed: true }, None);
        Ok(())
    }
}
