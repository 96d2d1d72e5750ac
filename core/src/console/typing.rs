//! What the console does with typed and pasted text.

use super::complaint::Complaint;
use super::editor::Erased;
use super::pages::Page;
use super::{Console, Mode};
use crate::puzzle::ReadError;
use crate::puzzle::text::Progress;

/// Past this many bytes, a puzzle is a paste that no one reads, and progress is shown instead.
const ECHO_BYTES: usize = 4096;

/// After this many lines of no use without a pause, the console falls silent until there is one.
/// That ends the loop with a computer that echoes the board's output back, as Linux does while a
/// port is being opened.
const IDLE_LINES_ANSWERED: u8 = 8;

const DEMO: &str = "3 5 2\r\n1 1\r\n1 2 3 4 9\r\n2 0 4 5 6\r\n3 4 5 7 8\r\n1 3 5\r\n1 5 3\r\n";

impl Console<'_> {
    pub(super) fn type_text(&mut self, mut text: &[u8]) {
        if matches!(self.mode, Mode::Prompt { .. }) && self.editor.is_empty() {
            // Our own prompt come back, or the glitch of a cable being plugged in.
            while let [b'>' | b' ' | 0xF8.., later @ ..] = text {
                text = later;
            }
        }
        match self.editor.push(text, |start| self.workbench.feed(start)) {
            Ok(()) => self.echo(text),
            Err(error) => self.reject(error),
        }
    }

    /// Short lines of a long paste go straight to the parser, several at a time. They are not
    /// echoed, are past editing, and cannot be the last.
    #[inline(never)]
    pub(super) fn skim_lines(&mut self, bytes: &mut &[u8]) {
        if matches!(self.mode, Mode::Puzzle { echo_left: 0, .. })
            && self.editor.is_empty()
            && let Progress::Lines { read, of } = self.workbench.progress()
            && let Err(error) = self.workbench.feed(self.keyboard.plain_lines(bytes, of - read))
        {
            self.reject(error);
        }
    }

    /// Erases one character, and says whether there was one.
    pub(super) fn erase(&mut self) -> bool {
        let erased = self.editor.erase();
        match erased {
            Erased::Character => self.echo(b"\x08 \x08"),
            Erased::Nothing => {}
            Erased::TooFar => self.fail(Complaint::ErasedTooFar),
        }
        matches!(erased, Erased::Character)
    }

    pub(super) fn enter(&mut self) {
        self.echo(b"\r\n");
        let at_prompt = matches!(self.mode, Mode::Prompt { .. });
        if at_prompt && self.run_command() {
            return self.editor.clear();
        }
        let blank = self.editor.is_empty();
        let fed = self.workbench.feed(self.editor.end_line());
        self.editor.clear();
        match fed.map(|()| self.workbench.progress()) {
            Err(error) => self.reject(error),
            Ok(Progress::BeforeSizeLine) => self.pass_over_line(blank),
            Ok(Progress::Lines { .. }) if at_prompt => {
                self.after_error = false;
                self.mode = Mode::Puzzle { echo_left: ECHO_BYTES, lines_shown: 0, ticks: 0 };
            }
            Ok(Progress::Lines { .. }) => {}
            Ok(Progress::Complete) => self.answer(),
        }
    }

    /// At the prompt, the line has gone quiet.
    pub(super) fn end_burst(&mut self) {
        if self.idle_lines > IDLE_LINES_ANSWERED {
            self.return_to_prompt();
        } else if self.idle_lines > 0 && self.editor.is_empty() {
            // What was a title then is not the size line of whatever comes next.
            self.workbench.restart();
        }
        (self.idle_lines, self.mode) = (0, Mode::Prompt { noticed: false });
    }

    pub(super) fn show_progress(&mut self) {
        if let Mode::Puzzle { echo_left: 0, lines_shown, .. } = &mut self.mode
            && let Progress::Lines { read, of } = self.workbench.progress()
            && read != *lines_shown
        {
            if *lines_shown == 0 {
                self.outbox.fresh_line();
            }
            *lines_shown = read;
            self.outbox.print(format_args!("\rread {read} of {of} lines"));
        }
    }

    /// Echoes `bytes` if that holds nothing up. Echo with holes would mislead, so it then stops.
    #[inline]
    fn echo(&mut self, bytes: &[u8]) {
        let wanted = match &mut self.mode {
            Mode::Puzzle { echo_left: 0, .. } => return,
            Mode::Puzzle { echo_left, .. } => {
                let room = self.outbox.has_room_to_echo(bytes.len());
                *echo_left = if room { echo_left.saturating_sub(bytes.len()) } else { 0 };
                room
            }
            _ => {
                self.idle_lines <= IDLE_LINES_ANSWERED && self.outbox.has_room_to_echo(bytes.len())
            }
        };
        if wanted {
            self.outbox.write(bytes);
        }
    }

    #[inline(never)]
    fn run_command(&mut self) -> bool {
        let Some(line) = self.editor.whole_line() else { return false };
        let is = |command: &str| line.eq_ignore_ascii_case(command.as_bytes());
        if is("demo") {
            self.outbox.fresh_line();
            self.outbox.write(DEMO.as_bytes());
            self.workbench.restart();
            match self.workbench.feed(DEMO.as_bytes()) {
                Ok(()) => self.answer(),
                Err(error) => self.reject(error),
            }
            return true;
        }
        let pages = [("help", Page::Help(0)), ("info", Page::Info(0)), ("show", Page::Show(0))];
        self.page = pages.into_iter().find(|(name, _)| is(name)).map(|(_, page)| page);
        self.page.is_some()
    }

    fn pass_over_line(&mut self, blank: bool) {
        self.idle_lines = self.idle_lines.saturating_add(1);
        if self.idle_lines > IDLE_LINES_ANSWERED {
            return;
        }
        if let Mode::Prompt { noticed: noticed @ false } = &mut self.mode
            && !blank
        {
            *noticed = true;
            self.outbox.line(format_args!("(not a size line or a command: try help)"));
        }
        self.outbox.prompt();
    }

    fn answer(&mut self) {
        match self.workbench.solve() {
            Ok(answer) => {
                self.outbox.line(format_args!("answer: {answer}"));
                self.after_error = false;
                self.return_to_prompt();
            }
            Err(error) => self.reject(error),
        }
    }

    fn reject(&mut self, error: ReadError) {
        if self.after_error && error.is_missing_size_line() {
            self.mode = Mode::Swallow { complaint: None, ticks: 0 };
        } else {
            self.fail(Complaint::Read(error));
        }
    }
}
