//! Keys become lines: echo, editing, and a short cut for the bulk of a long paste.

use super::Console;
use super::editor::Erased;
use super::error_reply::{Damage, ErrorReply};
use super::keys::Key;
use super::mode::{Mode, Reading};
use super::upload::Upload;
use super::workbench::Last;
use crate::puzzle::text::progress::Progress;

/// After this many lines of no use without a pause, the console falls silent until there is one.
/// That ends the loop with a computer that echoes the board's output back, as Linux does while a
/// port is being opened.
pub const STRAY_LINES_ANSWERED: u8 = 8;

/// Echoing a line takes about as long as echoing this many more of its bytes would.
const LINE_IN_BYTES: usize = 24;

impl Console<'_> {
    pub(super) fn press(&mut self, key: Key<'_>) {
        match (key, &mut self.mode) {
            (Key::Interrupt, _) => {
                self.outbox.write(b"^C");
                self.return_to_prompt();
                (self.skipping, self.last_values) = (None, None);
                if matches!(self.workbench.last(), Last::Unnamed(_)) {
                    self.workbench.set_last(Last::Nothing);
                }
            }
            (Key::FrameStart, Mode::Puzzle(_)) => self.report(Damage::Framing),
            (Key::FrameStart, _) => {
                self.send_error();
                self.mode = Mode::Upload(Upload::inside_a_frame());
            }
            (Key::Text(_), Mode::Swallow { inside_line, .. }) => *inside_line = true,
            (Key::Enter, Mode::Swallow { inside_line: inside_line @ true, .. }) => {
                *inside_line = false;
                self.count_line();
            }
            (_, Mode::Swallow { .. } | Mode::Upload(_)) | (Key::Nothing, _) => {}
            (Key::Control(byte), _) => _ = self.hold(&[byte]),
            (Key::Text(text), _) => {
                self.timing.count(text.len());
                self.type_text(text);
            }
            (Key::Erase, _) => _ = self.erase(),
            (Key::EraseLine, _) => while self.erase() {},
            (Key::Enter, _) => {
                self.timing.count(1);
                self.enter();
            }
        }
    }

    fn type_text(&mut self, mut text: &[u8]) {
        if matches!(self.mode, Mode::Prompt { .. }) && self.editor.is_empty() {
            // Plugging a cable in makes bytes that no text has.
            text = &text[text.iter().take_while(|&&byte| byte >= 0xF8).count()..];
            // A mail's quote mark, or our own prompt come back, which to echo might never end.
            let marks = text.iter().take_while(|byte| matches!(byte, b'>' | b' ')).count();
            _ = self.workbench.read_one(text.split_off(..marks).unwrap_or_default());
        }
        if self.hold(text) {
            self.echo(text);
        }
    }

    /// Adds `text` to the line without an echo. Says whether the puzzle goes on.
    #[inline]
    fn hold(&mut self, text: &[u8]) -> bool {
        if let Some(start) = self.editor.overflow(text) {
            let length = start.len();
            if let Err(error) =
                self.begin_or_end_maze().and_then(|()| self.feed_held(length, false))
            {
                self.reject(error, true);
                return false;
            }
            self.editor.spill();
        }
        self.editor.push(text);
        true
    }

    /// Short lines of a long paste go straight to the parser, several at a time. They are not
    /// echoed, are past editing, and cannot be the last.
    #[inline]
    pub(super) fn skim_lines(&mut self, bytes: &mut &[u8]) {
        if matches!(self.mode, Mode::Puzzle(Reading { echo_left: 0, .. }))
            && self.editor.is_empty()
            && let Progress::Lines { read: read @ 1.., of } = self.workbench.parser.progress()
        {
            self.skim(of - read, bytes);
        }
    }

    #[inline(never)]
    fn skim(&mut self, lines_left: usize, bytes: &mut &[u8]) {
        let text = self.keyboard.plain_lines(bytes, lines_left);
        self.timing.pasted |= !text.is_empty();
        // Enter reaches the parser as an LF, which must not pass for the rest of this line end.
        let rest: &[u8] = if text.ends_with(b"\r") { b"\n" } else { b"" };
        if self.workbench.read_one(text).and_then(|()| self.workbench.read_one(rest)).is_err() {
            let lines = text.split(u8::is_ascii_control).filter(|line| !line.is_empty()).count();
            self.lines_owed = lines_left - lines;
            self.reject(ErrorReply::Read, false);
        } else if !text.is_empty() {
            self.note_progress();
        }
    }

    /// Erases one character, and says whether there was one.
    fn erase(&mut self) -> bool {
        let erased = self.editor.erase();
        match erased {
            Erased::Columns(columns) => (0..columns).for_each(|_| self.echo(b"\x08 \x08")),
            Erased::Nothing => {}
            Erased::TooFar => self.fail(ErrorReply::ErasedTooFar, true),
        }
        matches!(erased, Erased::Columns(_))
    }

    pub(super) fn show_progress(&mut self) {
        if let Mode::Puzzle(reading) = &mut self.mode
            && let Progress::Lines { read, of } = self.workbench.parser.progress()
            && reading.echo_left == 0
            && read != reading.lines_shown
        {
            if reading.lines_shown == 0 {
                self.outbox.fresh_line();
            }
            reading.lines_shown = read;
            self.outbox.print(format_args!("\rread {read} of {of} lines"));
        }
    }

    pub(super) fn echo_line_end(&mut self) {
        self.echo(b"\r\n");
        if let Mode::Puzzle(reading) = &mut self.mode {
            reading.echo_left = reading.echo_left.saturating_sub(LINE_IN_BYTES);
        }
    }

    /// Echoes `bytes` if that holds nothing up. Echo with holes would mislead, so it then stops.
    #[inline]
    pub(super) fn echo(&mut self, bytes: &[u8]) {
        let wanted = match &mut self.mode {
            Mode::Puzzle(reading) if reading.echo_left == 0 => return,
            Mode::Puzzle(reading) => {
                let room = self.outbox.has_room_to_echo(bytes.len());
                reading.echo_left =
                    if room { reading.echo_left.saturating_sub(bytes.len()) } else { 0 };
                room
            }
            _ => {
                self.stray_lines <= STRAY_LINES_ANSWERED
                    && self.outbox.has_room_to_echo(bytes.len())
            }
        };
        if wanted {
            self.outbox.write(bytes);
        }
    }
}
