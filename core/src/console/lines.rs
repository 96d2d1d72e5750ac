//! Lines become puzzles.
//!
//! The parser judges the text, just as on the desktop. What is decided here is only where one text
//! ends and the next begins, since a serial line has no end of file.

use super::Console;
use super::commands::{Command, bare_name};
use super::error_reply::ErrorReply;
use super::micromouse::is_top_wall;
use super::mode::{Mode, Reading};
use super::typing::STRAY_LINES_ANSWERED;
use crate::puzzle::text::progress::{Progress, size_line};

impl Console<'_> {
    #[inline(never)]
    pub(super) fn enter(&mut self) {
        self.echo_line_end();
        self.drop_stale_start();
        let is_for_parser = self.begin_or_end_maze().and_then(|()| match self.maze() {
            Some(_) => self.feed_line().map(|()| false),
            None => Ok(true),
        });
        match is_for_parser {
            Ok(true) => self.read_line(),
            Ok(false) => {}
            Err(error) => self.reject(error, false),
        }
        self.editor.clear();
    }

    fn read_line(&mut self) {
        let before = self.workbench.parser.progress();
        if !matches!(before, Progress::Lines { read: 1.., .. } | Progress::Failing)
            && let Some(command) = self.editor.whole_line().and_then(Command::parse)
        {
            return self.run_after_any_puzzle(command);
        }
        let is_blank = self.editor.whole_line().is_some_and(|line| line.trim_ascii().is_empty());
        match self.mode {
            _ if is_blank => {}
            Mode::Puzzle(Reading { may_be_spliced: true, .. }) => {
                return self.fail(ErrorReply::Spliced, false);
            }
            _ => self.count_line(),
        }
        let mut fed = self.feed_line();
        if self.was_false_start(before, fed.is_err()) {
            self.start_afresh_keeping_line();
            fed = self.feed_line();
        }
        match (fed, self.workbench.parser.progress()) {
            (Ok(()), Progress::Titles | Progress::Headless) => self.pass_over_line(is_blank),
            (Ok(()), _) => self.take_line(),
            (Err(_), _) if self.is_last_answer() && before == Progress::Titles => {
                self.return_to_prompt();
            }
            (Err(error), after) => {
                self.lines_owed = match (before, self.skipping) {
                    (Progress::Titles | Progress::Headless, None) => {
                        after.lines_left().unwrap_or(usize::MAX)
                    }
                    (Progress::Lines { read: 0, .. }, None) => {
                        self.workbench.parser.lines_after(self.editor.held())
                    }
                    _ => self.lines_owed,
                };
                self.reject(error, false);
            }
        }
    }

    fn feed_line(&mut self) -> Result<(), ErrorReply> {
        self.feed_held(self.editor.held().len(), true)
    }

    fn run_after_any_puzzle(&mut self, command: Command) {
        self.editor.clear();
        if self.workbench.parser.progress() == Progress::Complete {
            self.end_text();
        }
        if matches!(command, Command::Name(_)) && self.waits_for_name() {
            self.send_error();
        } else if matches!(self.mode, Mode::Swallow { .. }) {
            return;
        }
        self.run(command);
    }

    /// At the prompt, forgets what was left there long ago, if what has come since stands alone.
    #[inline(never)]
    fn drop_stale_start(&mut self) {
        let Mode::Prompt { .. } = self.mode else { return };
        let Some((stale, fresh)) = self.editor.around_pause() else { return };
        let has_meaning = |line| {
            let is_word = Command::parse(line).is_some() || bare_name(line).is_some();
            is_word || size_line(line).is_some() || is_top_wall(line)
        };
        // After a stale digit both readings have a meaning. Someone who types goes on slowly.
        let is_paste_after_digit = self.timing.came_at_once(fresh.len())
            && [stale.last(), fresh.first()]
                .iter()
                .all(|byte| byte.is_some_and(u8::is_ascii_digit));
        if has_meaning(fresh)
            && (is_paste_after_digit || !self.editor.whole_line().is_some_and(has_meaning))
        {
            self.editor.forget_before_pause();
            self.workbench.restart(self.named);
        }
    }

    /// Whether what passed for a size line was something else that had been left on its own, to
    /// judge by this line after it.
    fn was_false_start(&self, before: Progress, has_failed: bool) -> bool {
        let (Progress::Lines { read: 0, .. }, Some(line)) = (before, self.editor.whole_line())
        else {
            return false;
        };
        let (parser, size_line) = (&self.workbench.parser, size_line(line));
        let is_size_line = size_line.is_some_and(|line| !line.may_be_a_row);
        // Where no name is set, a map takes a size line such as `10 11` for a row of digits.
        let is_no_row = has_failed
            || parser.progress() == Progress::Failing
            || !parser.is_in_island()
                && (is_size_line || size_line.is_some() && self.skipping.is_some());
        is_no_row && (matches!(self.mode, Mode::Prompt { .. }) || self.has_stalled && is_size_line)
    }

    /// Whether the line is the last answer over again, as a sample's expected output is.
    fn is_last_answer(&self) -> bool {
        size_line(self.editor.held())
            .is_some_and(|it| !it.has_vents && Some(it.sides) == self.last_values)
    }

    /// After a line that belongs to a puzzle, or follows one.
    #[inline(never)]
    fn take_line(&mut self) {
        let progress = self.workbench.parser.progress();
        let is_in_doubt = matches!(progress, Progress::Lines { read: 0, .. })
            && (self.skipping.is_some() || self.is_last_answer());
        let fresh = self.editor.around_pause().map_or(self.editor.held(), |(_, fresh)| fresh);
        let may_be_spliced =
            self.has_stalled && progress == Progress::Complete && size_line(fresh).is_some();
        if let Mode::Puzzle(reading) = &mut self.mode {
            reading.is_in_doubt = is_in_doubt;
            reading.may_be_spliced |= may_be_spliced;
        } else {
            self.mode = Mode::Puzzle(Reading { is_in_doubt, may_be_spliced, ..Reading::NEW });
        }
        self.note_progress();
    }

    /// A sound line after a size line shows that this is a puzzle of its own.
    #[inline]
    pub(super) fn note_progress(&mut self) {
        let progress = self.workbench.parser.progress();
        if matches!(progress, Progress::Lines { read: 1.., .. } | Progress::Complete) {
            (self.skipping, self.has_stalled) = (None, false);
        }
        if let (Some(lines), None) = (progress.lines_left(), self.skipping) {
            self.lines_owed = lines;
        }
    }

    #[inline(never)]
    fn pass_over_line(&mut self, is_blank: bool) {
        (self.stray_lines, self.has_stalled) = (self.stray_lines.saturating_add(1), false);
        if !is_blank {
            self.bare_name = self.editor.whole_line().and_then(bare_name);
        }
        if self.stray_lines > STRAY_LINES_ANSWERED || self.bare_name.is_some() {
            return;
        }
        if let Mode::Prompt { noticed: noticed @ false } = &mut self.mode
            && !is_blank
            && self.skipping.is_none()
            && size_line(self.editor.held()).is_none()
        {
            *noticed = true;
            self.notice(format_args!("not a size line or a command: try help"));
        }
        self.outbox.prompt();
    }
}
