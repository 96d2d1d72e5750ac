//! What the console makes of the line falling silent.

use super::Console;
use super::commands::Command;
use super::keys::Keyboard;
use super::mode::{Mode, Reading};
use super::timing::Silence;
use super::typing::STRAY_LINES_ANSWERED;
use crate::puzzle::text::progress::Progress;

impl Console<'_> {
    #[inline(never)]
    pub(super) fn on_silence(&mut self, silence: Silence) {
        match silence {
            Silence::Brief => {}
            Silence::Quiet => self.on_quiet(),
            Silence::Stalled => self.on_stall(),
            Silence::Idle => self.on_idle(),
        }
    }

    /// A paste is over, and so nothing more can change its verdict.
    fn on_quiet(&mut self) {
        // An escape sequence may have been left unfinished, as by the Esc key.
        self.keyboard = Keyboard::default();
        match (&self.mode, self.workbench.parser.progress()) {
            (Mode::Swallow { .. }, _) => {}
            _ if self.maze_may_end() => {
                self.editor.clear();
                self.answer_maze().unwrap_or_else(|error| self.reject(error, false));
            }
            (Mode::Prompt { .. }, Progress::Titles)
                if self.bare_name.is_some() && self.editor.is_empty() =>
            {
                self.run(Command::Name(self.bare_name));
            }
            (_, Progress::Complete | Progress::Failing) => self.end_text(),
            (_, Progress::Headless) => {
                if self.skipping.is_none() {
                    self.lines_owed = usize::MAX;
                }
                self.end_text();
            }
            // The parser keeps the size line, but gives it up for whatever is not its first row.
            (Mode::Puzzle(Reading { is_in_doubt: true, .. }), _) if self.editor.is_empty() => {
                self.mode = Mode::Prompt { noticed: false };
                self.outbox.prompt();
            }
            (Mode::Prompt { .. }, _) if self.stray_lines > STRAY_LINES_ANSWERED => {
                self.outbox.prompt()
            }
            _ => {}
        }
        match &mut self.mode {
            Mode::Swallow { .. } => self.return_to_prompt(),
            Mode::Prompt { noticed } => (*noticed, self.stray_lines) = (false, 0),
            _ => {}
        }
        self.end_skipping();
    }

    /// Tells someone whose paste has stopped short what is awaited. Someone who types is left alone.
    fn on_stall(&mut self) {
        let (in_puzzle, inside_line) =
            (matches!(self.mode, Mode::Puzzle(_)), !self.editor.is_empty());
        self.has_stalled = in_puzzle || inside_line || self.workbench.parser.holds_size_line();
        self.editor.note_pause();
        if !(self.has_stalled && self.timing.pasted) {
            return;
        }
        match self.workbench.parser.progress().lines_left() {
            Some(lines @ 2..) => {
                self.notice(format_args!("waiting for {lines} more lines, or Ctrl-C"))
            }
            _ if inside_line => self.notice(format_args!("press Enter to end the line")),
            _ if self.maze().is_some() => {
                self.notice(format_args!("waiting for the rest of the maze, or Ctrl-C"));
            }
            _ => self.notice(format_args!("waiting for one more line, or Ctrl-C")),
        }
        // The line is written again, so that Backspace has something to erase.
        if !in_puzzle {
            self.outbox.prompt();
        }
        for piece in self.editor.held().split(u8::is_ascii_control) {
            self.outbox.write(piece);
        }
    }

    /// Stray lines are forgotten, so that the next paste counts its lines from 1.
    fn on_idle(&mut self) {
        if self.workbench.parser.progress() == Progress::Titles && !self.has_stalled {
            self.workbench.restart(self.named);
        }
        // The bottom wall of a faulty maze must not stay behind as the top of another.
        if self.maze().is_some() && self.skipping.is_some() {
            self.return_to_prompt();
        }
        self.expire_skipping();
    }
}
