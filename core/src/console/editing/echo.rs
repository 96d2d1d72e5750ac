//! What the console says while text comes in. None of it may hold the input up.

use crate::console::outbox::Outbox;
use crate::console::timing::ticks;

/// Past this many bytes, it is a paste that no one reads, and its progress is shown instead.
const BYTES_ECHOED: u16 = 4096;
/// Echoing a line takes about as long as echoing this many more of its bytes would.
const LINE_IN_BYTES: u16 = 24;

/// After this many lines of no use without a pause, the console falls silent until there is one.
/// That ends the loop with a computer that echoes the board's output back, as Linux does while a
/// port is being opened.
const STRAY_LINES_ANSWERED: u8 = 8;

const PROGRESS_TICKS: u8 = ticks(500) as u8;

pub struct Echo {
    bytes_left: u16,
    /// The lines since the last pause that were neither a puzzle nor a command.
    stray_lines: u8,
    /// Only the first of them gets a notice.
    has_remarked: bool,
    ticks: u8,
    lines_shown: usize,
}

impl Default for Echo {
    fn default() -> Self {
        Self {
            bytes_left: BYTES_ECHOED,
            stray_lines: 0,
            has_remarked: false,
            ticks: 0,
            lines_shown: 0,
        }
    }
}

impl Echo {
    pub fn restart(&mut self) {
        *self = Self::default();
    }

    pub const fn stop(&mut self) {
        self.bytes_left = 0;
    }

    #[inline]
    pub const fn has_stopped(&self) -> bool {
        self.bytes_left == 0
    }

    /// Echoes `bytes` if that holds nothing up. Echo with holes would mislead, so it then stops.
    #[inline]
    pub fn write(&mut self, bytes: &[u8], out: &mut Outbox) {
        if !self.has_stopped() && out.has_room_to_echo(bytes.len()) {
            self.bytes_left = self.bytes_left.saturating_sub(bytes.len() as u16);
            out.write(bytes);
        } else {
            self.stop();
        }
    }

    pub fn end_line(&mut self, out: &mut Outbox) {
        self.write(b"\r\n", out);
        self.bytes_left = self.bytes_left.saturating_sub(LINE_IN_BYTES);
    }

    /// Says whether the line may still be answered.
    pub const fn count_stray_line(&mut self) -> bool {
        self.stray_lines = self.stray_lines.saturating_add(1);
        self.bytes_left = if self.has_fallen_silent() { 0 } else { BYTES_ECHOED };
        !self.has_fallen_silent()
    }

    pub fn remark_on_stray_line(&mut self, out: &mut Outbox) {
        if !core::mem::replace(&mut self.has_remarked, true) {
            out.notice(format_args!("not a size line or a command: try help"));
        }
    }

    /// Leaves stray lines without a notice until the next pause.
    pub const fn expect_prose(&mut self) {
        self.has_remarked = true;
    }

    /// The line has gone quiet at the prompt.
    pub fn resume(&mut self, out: &mut Outbox) {
        if self.has_fallen_silent() {
            out.prompt();
        }
        self.restart();
    }

    /// Lets a tick pass in a puzzle of which so many lines have been `read`.
    pub fn tick(&mut self, (read, of): (usize, usize), out: &mut Outbox) {
        self.ticks = if self.ticks + 1 == PROGRESS_TICKS { 0 } else { self.ticks + 1 };
        if self.ticks == 0 && self.has_stopped() && read != self.lines_shown {
            if self.lines_shown == 0 {
                out.fresh_line();
            }
            self.lines_shown = read;
            out.print(format_args!("\rread {read} of {of} lines"));
        }
    }

    pub const fn has_fallen_silent(&self) -> bool {
        self.stray_lines > STRAY_LINES_ANSWERED
    }
}
