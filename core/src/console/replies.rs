//! Gives the text to its reader, and answers each puzzle that the reader finishes.

use super::Console;
use super::error_reply::ErrorReply;
use super::mode::{Mode, Reading};
use crate::puzzle::Answer;
use crate::puzzle::text::cursor::Failed;

impl Console<'_> {
    /// Feeds the first `length` bytes that the editor holds, and perhaps a line end. If they show
    /// that a further puzzle has begun, the one before gets its answer.
    #[inline(never)]
    pub(super) fn feed_held(&mut self, length: usize, ends_line: bool) -> Result<(), ErrorReply> {
        let mut text = &self.editor.held()[..length];
        let mut line_end: &[u8] = if ends_line { b"\n" } else { b"" };
        if let Mode::Puzzle(Reading { maze: Some(maze), .. }) = &mut self.mode {
            maze.feed(text, self.workbench.take_memory())?;
            return maze.feed(line_end, self.workbench.take_memory());
        }
        if self.workbench.read(&mut text)? || ends_line && self.workbench.read(&mut line_end)? {
            let rest = length - text.len()..length;
            let answer = self.solve()?;
            self.announce_or_hold(answer);
            self.workbench.read_one(&self.editor.held()[rest])?;
            self.workbench.read_one(line_end)?;
        }
        Ok(())
    }

    /// Ends the text here, with an unfinished line if there is one, and replies.
    #[inline(never)]
    pub(super) fn end_text(&mut self) {
        let inside_line = !self.editor.is_empty();
        let fed = self.feed_held(self.editor.held().len(), inside_line);
        self.announce_commented();
        match fed.and_then(|()| Ok(self.solve()?)) {
            Ok(answer) => {
                self.announce(answer);
                self.return_to_prompt();
            }
            Err(error) => self.reject(error, inside_line),
        }
    }

    /// Solves the puzzle that the parser has finished.
    #[inline(never)]
    pub(super) fn solve(&mut self) -> Result<Answer, Failed> {
        let mut body = self.workbench.finished_puzzle();
        // A map that needs a name takes it from its title.
        if body.is_err()
            && self.waits_for_name()
            && let Some(named) = self.workbench.name_last(self.bare_name)
        {
            self.named = self.bare_name;
            (self.workbench.parser.cursor.rules.named, body) = (self.named, named);
        }
        self.workbench.solve_and_keep(body.as_ref().map_err(|_| Failed)?)
    }

    /// For the answer to a puzzle that another follows.
    #[inline(never)]
    fn announce_or_hold(&mut self, answer: Answer) {
        let Mode::Puzzle(reading) = &mut self.mode else { return self.announce(answer) };
        (reading.echo_left, reading.lines_shown) = (Reading::NEW.echo_left, 0);
        self.has_stalled = false;
        if !self.workbench.parser.is_all_commented || reading.commented.push(answer).is_err() {
            self.announce_commented();
            self.announce(answer);
            self.outbox.prompt();
        }
    }

    fn announce_commented(&mut self) {
        let Mode::Puzzle(Reading { commented, .. }) = &mut self.mode else { return };
        for answer in commented.iter().filter(|_| self.workbench.parser.is_all_commented) {
            self.outbox.answer(answer);
            self.outbox.prompt();
        }
        commented.clear();
    }

    pub(super) fn announce(&mut self, answer: Answer) {
        // A name that has been forgotten must not let one puzzle's answer pass for another's.
        if self.named.is_some() {
            self.outbox.naming(self.named);
        }
        self.outbox.answer(&answer);
        let looks_like_size_line = answer.problem().description().fields.len() == 2;
        self.last_values = answer.values().filter(|_| looks_like_size_line);
        self.skipping = None;
    }
}
