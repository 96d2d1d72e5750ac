//! Lines become puzzles.
//!
//! The parser judges the text, just as on the desktop. What is decided here is only where one text
//! ends and the next begins, since a serial line has no end of file.

use super::commands::{Command, bare_name};
use super::error_reply::ErrorReply;
use super::micromouse::is_top_wall;
use super::typing::STRAY_LINES_ANSWERED;
use super::{Console, Mode, Reading};
use crate::puzzle::Answer;
use crate::puzzle::text::cursor::Failed;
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
