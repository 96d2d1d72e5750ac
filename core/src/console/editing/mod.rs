//! Bytes become keys, and keys become lines.

mod echo;
mod keys;
mod line;

use self::echo::Echo;
use self::keys::{Key, Keyboard};
use self::line::Erased;
pub use self::line::HeldLine;
use super::outbox::Outbox;
use super::timing::Timing;

/// No UTF-8 has a byte from this one on, but plugging a cable in makes them.
const FIRST_NOISE_BYTE: u8 = 0xF8;

#[derive(Default)]
pub struct Editor {
    keyboard: Keyboard,
    pub line: HeldLine,
    pub echo: Echo,
}

/// What a key means beyond the line.
pub enum Edit {
    Nothing,
    /// The line has ended, or is full. It takes no more until [`HeldLine::pass_on`].
    Ready,
    ErasedTooFar,
    Interrupt,
    FrameStart,
}

impl Editor {
    /// Takes one key from the front of `bytes`.
    #[inline(never)]
    pub fn take_key(
        &mut self,
        bytes: &mut &[u8],
        is_at_prompt: bool,
        timing: &mut Timing,
        out: &mut Outbox,
    ) -> Edit {
        match self.keyboard.next(bytes, self.line.room()) {
            Key::Nothing => {}
            Key::Text(mut text) => {
                timing.count(text.len());
                if is_at_prompt && self.line.is_empty() {
                    self.take_noise_and_quotes(&mut text);
                }
                self.line.push(text);
                self.echo.write(text, out);
            }
            Key::Control(byte) => self.line.push(&[byte]),
            Key::Enter => {
                timing.count(1);
                self.line.end();
                self.echo.end_line(out);
            }
            key @ (Key::Erase | Key::EraseLine) => {
                return self.erase(matches!(key, Key::EraseLine), out);
            }
            Key::Interrupt => return Edit::Interrupt,
            Key::FrameStart => return Edit::FrameStart,
        }
        if self.line.is_ready() { Edit::Ready } else { Edit::Nothing }
    }

    /// Whether a line is about to begin that is not echoed, and so will not be edited.
    #[inline]
    pub fn is_unwatched(&self) -> bool {
        self.echo.has_stopped() && self.line.is_empty()
    }

    /// Takes whole lines of printable ASCII from the front of `bytes`, fewer than `lines` of them.
    #[inline]
    pub fn take_plain_lines<'a>(&mut self, bytes: &mut &'a [u8], lines: usize) -> &'a [u8] {
        self.keyboard.plain_lines(bytes, lines)
    }

    /// The line has gone quiet.
    pub fn settle(&mut self, is_at_prompt: bool, out: &mut Outbox) {
        // An escape sequence may have been left unfinished, as by the Esc key.
        self.reset();
        if is_at_prompt {
            self.echo.resume(out);
        }
    }

    /// Forgets a key that has not come whole.
    pub fn reset(&mut self) {
        self.keyboard = Keyboard::default();
    }

    /// A `>` is a mail's quote mark, or our own prompt come back, which to echo might never end.
    #[inline(never)]
    fn take_noise_and_quotes(&mut self, text: &mut &[u8]) {
        let noise = text.iter().take_while(|&&byte| byte >= FIRST_NOISE_BYTE).count();
        let rest = &text[noise..];
        let quotes;
        (quotes, *text) =
            rest.split_at(rest.iter().take_while(|it| matches!(it, b'>' | b' ')).count());
        self.line.push_quotes(quotes);
    }

    #[inline(never)]
    fn erase(&mut self, whole_line: bool, out: &mut Outbox) -> Edit {
        loop {
            match self.line.erase() {
                Erased::Columns(columns) => {
                    (0..columns).for_each(|_| self.echo.write(b"\x08 \x08", out));
                }
                Erased::Nothing => return Edit::Nothing,
                Erased::TooFar => return Edit::ErasedTooFar,
            }
            if !whole_line {
                return Edit::Nothing;
            }
        }
    }
}
