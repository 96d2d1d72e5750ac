//! The parts that the console's [machine](super::machine) owns, and the jobs that take several.
//! None of them changes its state.

use super::commands::bare_name;
use super::debt::Debt;
use super::drawing::example;
use super::editing::{Edit, Editor};
use super::error_reply::ErrorReply;
use super::outbox::Outbox;
use super::solving::{MazeText, Solver};
use super::state::ConsoleState;
use super::timing::{Silence, Timing};
use super::typed::stated_size;
use crate::puzzle::Problem;
use crate::puzzle::text::Failed;

pub struct ConsoleParts<'m> {
    pub editor: Editor,
    pub solver: Solver<'m>,
    pub timing: Timing,
    pub outbox: Outbox,
}

impl ConsoleParts<'_> {
    /// Gets ready for a new text.
    #[inline(never)]
    pub fn prompt(&mut self) {
        self.solver.restart();
        self.editor.echo.restart();
        self.outbox.prompt();
    }

    /// Gives the solver what the editor has ready.
    #[inline]
    pub fn read(&mut self) -> Result<(), Failed> {
        let has_begun_next_puzzle = self.solver.read(self.editor.line.ready(), &mut self.outbox)?;
        if has_begun_next_puzzle {
            self.editor.echo.restart();
        }
        Ok(())
    }

    pub fn read_unfinished_line(&mut self) -> Result<(), Failed> {
        if self.editor.line.is_empty() {
            return Ok(());
        }
        self.editor.line.end();
        self.read()
    }

    pub fn read_maze(&mut self, maze: &mut MazeText) -> Result<(), ErrorReply> {
        maze.feed(self.editor.line.ready_unquoted(), &mut self.solver.bench)
    }

    pub fn answer_maze(&mut self, maze: &mut MazeText) -> Result<(), ErrorReply> {
        match maze.solve(&mut self.solver.bench)? {
            Some(moves) => self.outbox.answer(&moves),
            None => self.outbox.answer(&"no way"),
        }
        self.prompt();
        self.editor.echo.expect_prose();
        Ok(())
    }

    /// After a line that is neither a command nor part of a puzzle.
    #[inline(never)]
    pub fn pass_over_line(&mut self, wants_notice: bool) {
        let Editor { line, echo, .. } = &mut self.editor;
        if !line.has_ended() {
            return;
        }
        if !line.is_blank() {
            self.solver.title = line.whole().and_then(bare_name);
        }
        // A name may yet be a command, whose reply brings the prompt.
        if echo.count_stray_line() && self.solver.title.is_none() {
            if wants_notice && !line.is_blank() {
                echo.remark_on_stray_line(&mut self.outbox);
            }
            self.outbox.prompt();
        }
    }

    /// Whether the line, or the end of it, is a size line that came after a stall.
    pub fn line_may_begin_a_paste(&self) -> bool {
        let line = &self.editor.line;
        let fresh = line.around_stall().map_or(line.text(), |(_, fresh)| fresh);
        self.timing.pause_before_line() >= Silence::Stalled && stated_size(fresh).is_some()
    }

    pub fn line_is_last_answer(&self) -> bool {
        stated_size(self.editor.line.text()).is_some_and(|size| self.solver.is_last_answer(&size))
    }

    /// For someone whose paste has stopped short. Someone who types is left alone.
    #[inline(never)]
    pub fn say_what_is_awaited(&mut self, state: &ConsoleState) {
        let (line, out) = (&mut self.editor.line, &mut self.outbox);
        line.note_stall();
        if !self.timing.was_paste() {
            return;
        }
        match self.solver.lines_left() {
            lines @ 2.. => out.notice(format_args!("waiting for {lines} more lines, or Ctrl-C")),
            _ if !line.is_empty() => out.notice(format_args!("press Enter to end the line")),
            _ if matches!(state, ConsoleState::InMaze(..)) => {
                out.notice(format_args!("waiting for the rest of the maze, or Ctrl-C"));
            }
            _ => out.notice(format_args!("waiting for one more line, or Ctrl-C")),
        }
        // The line is written again, so that Backspace has something to erase.
        if state.shows_prompt() {
            out.prompt();
        }
        line.text().split(u8::is_ascii_control).for_each(|piece| out.write(piece));
    }

    pub fn explain_skipping(&mut self, debt: &mut Debt) {
        if !core::mem::replace(&mut debt.is_explained, true) {
            self.outbox.notice(format_args!("skipping the rest of that puzzle; Ctrl-C stops that"));
        }
    }

    /// Sends `error`, unless it has been sent.
    #[inline(never)]
    pub fn send_error(&mut self, error: &mut Option<ErrorReply>) {
        if let Some(error) = error.take() {
            self.write_error(error);
        }
    }

    #[inline(never)]
    pub fn write_error(&mut self, error: ErrorReply) {
        self.solver.write_error(error, &mut self.outbox);
    }

    pub fn name(&mut self, named: Option<Problem>) {
        self.solver.name(named, &mut self.outbox);
    }

    pub fn demonstrate(&mut self, problem: Problem) {
        self.outbox.fresh_line();
        self.outbox.write_lines(example(problem));
        self.solver.restart_as(Some(problem));
        for byte in example(problem).bytes() {
            // The parser keeps any error for the end.
            _ = self.solver.feed(&[if byte == b'|' { b'\n' } else { byte }]);
        }
        if let Ok(answer) = self.solver.finish() {
            self.outbox.answer(&answer);
        }
    }

    /// Types what an upload has held back, which is the short start of a line.
    #[inline(never)]
    pub fn retype(&mut self, mut text: &[u8]) {
        while !text.is_empty() {
            let edit = self.editor.take_key(&mut text, true, &mut self.timing, &mut self.outbox);
            debug_assert!(matches!(edit, Edit::Nothing));
        }
    }
}
