//! The board's side of the exchange with the desktop program.
//!
//! That program may be killed at any moment. So text that comes in place of a frame is held back,
//! and once it is plainly someone's typing, the upload gives way and the console gets all of it.

mod session;

use self::session::{Session, respond};
use super::outbox::Outbox;
use super::solving::Solver;
use super::timing::ticks;
use crate::protocol::frame::Deframer;
use crate::protocol::{FRAME_START, INTERRUPT};

/// No frame has a pause this long in it.
const PAUSE_TICKS: u32 = ticks(100);
/// The desktop program tries again well within this time, unless it is gone.
const SESSION_TICKS: u32 = ticks(3000);

/// Text is someone's typing once it ends a line, pauses, or is this long. Less may be noise.
const TYPING_BYTES: usize = 32;

pub struct Upload {
    deframer: Deframer,
    session: Option<Session>,
}

/// Where an upload has stopped taking bytes.
pub enum Uptake {
    /// After a frame, or after the last byte.
    Frames,
    /// After Ctrl-C.
    Interrupt,
    /// In someone's typing.
    Typing,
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

    /// Takes bytes up to the end of a frame, and replies to that.
    #[inline]
    pub fn receive(
        &mut self,
        bytes: &mut &[u8],
        solver: &mut Solver<'_>,
        out: &mut Outbox,
    ) -> Uptake {
        while let [byte, ref later @ ..] = **bytes {
            if byte == INTERRUPT {
                *bytes = later;
                return Uptake::Interrupt;
            }
            let is_typing =
                |text: &[u8]| matches!(byte, b'\r' | b'\n') || text.len() == TYPING_BYTES;
            if self.deframer.typed_text().is_some_and(is_typing) && byte != FRAME_START {
                return Uptake::Typing;
            }
            *bytes = later;
            if let Some(frame) = self.deframer.push(byte) {
                respond(frame, &mut self.session, solver, out);
                break;
            }
        }
        Uptake::Frames
    }

    /// Lets a tick pass, after `quiet_ticks` of silence. Says whether the upload is over.
    pub fn tick(&mut self, quiet_ticks: u32) -> bool {
        if quiet_ticks < PAUSE_TICKS {
            return false;
        }
        let has_typing = !self.typed_text().is_empty();
        let is_over = has_typing || self.session.is_none() || quiet_ticks >= SESSION_TICKS;
        if !is_over {
            self.deframer.pause();
        }
        is_over
    }

    /// What has been held back. It is short, and has no line end in it.
    pub fn typed_text(&self) -> &[u8] {
        self.deframer.typed_text().unwrap_or_default()
    }
}
