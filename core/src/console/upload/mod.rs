//! The board's side of the exchange with the desktop program.
//!
//! That program may be killed at any moment. So text that comes in place of a frame is held back,
//! and once it is plainly someone's typing, the upload gives way and the console gets all of it.

mod session;

use self::session::{Session, respond};
use super::{Console, Mode};
use crate::protocol::frame::Deframer;
use crate::protocol::{FRAME_START, INTERRUPT};

/// No frame has a pause this long in it.
const PAUSE_TICKS: u32 = 100 / Console::TICK_MS;
/// The desktop program tries again well within this time, unless it is gone.
const SESSION_TICKS: u32 = 3000 / Console::TICK_MS;

/// Text is someone's typing once it ends a line, pauses, or is this long. Less may be noise.
const TYPING_BYTES: usize = 32;

pub struct Upload {
    deframer: Deframer,
    session: Option<Session>,
}

impl Upload {
    /// Begins just after the byte that opens a frame.
    pub fn inside_a_frame() -> Self {
        let mut deframer = Deframer::default();
        deframer.push(FRAME_START);
        Self { deframer, session: None }
    }

    /// Says that input was lost just here. The desktop program will send it again.
    pub const fn spoil(&mut self) {
        self.deframer.note_loss();
    }
}

impl Console<'_> {
    /// Takes bytes up to the end of a frame, and replies to that. Says whether it got that far,
    /// rather than to the end of `bytes`, to Ctrl-C, or to someone's typing.
    #[inline]
    pub(super) fn receive_upload(&mut self, bytes: &mut &[u8]) -> bool {
        let Mode::Upload(Upload { deframer, session }) = &mut self.mode else { return false };
        while let [byte, ref later @ ..] = **bytes
            && byte != INTERRUPT
        {
            let is_typing =
                |text: &[u8]| matches!(byte, b'\r' | b'\n') || text.len() == TYPING_BYTES;
            if deframer.typed_text().is_some_and(is_typing) && byte != FRAME_START {
                self.leave_upload();
                break;
            }
            *bytes = later;
            if let Some(frame) = deframer.push(byte) {
                respond(frame, session, &mut self.workbench, &mut self.outbox);
                return true;
            }
        }
        false
    }

    /// Lets time pass in an upload, during which the line has been quiet for `quiet_ticks`.
    pub(super) fn tick_upload(&mut self, quiet_ticks: u32) {
        let Mode::Upload(Upload { deframer, session }) = &mut self.mode else { return };
        if quiet_ticks < PAUSE_TICKS {
            return;
        }
        let has_typing = deframer.typed_text().is_some_and(|text| !text.is_empty());
        if has_typing || session.is_none() || quiet_ticks >= SESSION_TICKS {
            self.leave_upload();
        } else {
            deframer.pause();
        }
    }

    /// Returns to the prompt, and types there what was held back. That has no line end in it.
    #[inline(never)]
    fn leave_upload(&mut self) {
        let Mode::Upload(upload) = &self.mode else { return };
        let held = upload.deframer.typed_text().unwrap_or_default();
        let held = heapless::Vec::<u8, TYPING_BYTES>::from_slice(held).unwrap_or_default();
        self.return_to_prompt();
        let mut rest = &held[..];
        while let Some(key) = self.keyboard.next(&mut rest) {
            self.press(key);
        }
    }
}
