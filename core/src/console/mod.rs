//! The serial dialogue, as a state machine without I/O.
//!
//! Firmware hands a [`Console`] the bytes that arrive and the passing of time, and sends the bytes
//! that it gives back.
//!
//! ```
//! use gridtide_core::console::{Board, Console};
//!
//! let board = Board { name: "example", ram_bytes: 0, stack_bytes: 0, deepest_stack: || 0 };
//! let mut memory = [0; 1024];
//! let mut console = Console::new(board, &mut memory);
//! assert_eq!(console.receive(b"1 3\rLXL\r"), 8);
//! // The answer comes once the line is quiet, since one more row would make it an error.
//! (0..500 / Console::TICK_MS).for_each(|_| console.tick());
//! let sent: Vec<u8> = core::iter::from_fn(|| console.transmit()).collect();
//! assert!(sent.ends_with(b"answer: 1\r\n> "));
//! ```

// This file turns bytes and time into events, and `machine` says what each event does.

mod commands;
mod debt;
mod drawing;
mod editing;
mod error_reply;
mod machine;
mod outbox;
mod parts;
mod solving;
mod state;
mod timing;
mod transitions;
mod typed;
mod upload;

use core::fmt;

use self::debt::Debt;
use self::editing::{Edit, Editor};
pub use self::error_reply::Damage;
use self::error_reply::ErrorReply;
use self::outbox::Outbox;
use self::parts::ConsoleParts;
use self::solving::Solver;
use self::state::{ConsoleEvent, ConsoleState};
use self::timing::Timing;
use self::typed::Typed;
use self::upload::Uptake;
use crate::grid::Word;
use crate::protocol::INTERRUPT;
use crate::puzzle::text::{Failed, TextProgress};

/// What the `info` command says of the board.
#[derive(Clone, Copy, Debug)]
pub struct Board {
    /// The board's name.
    pub name: &'static str,
    /// All the RAM that the firmware uses, stack included.
    pub ram_bytes: usize,
    /// The size of the stack.
    pub stack_bytes: usize,
    /// Measures the most stack that has been used so far, in bytes.
    pub deepest_stack: fn() -> usize,
}

/// One end of a serial line, at which people paste puzzles and the desktop program uploads them.
pub struct Console<'m> {
    board: Board,
    state: ConsoleState,
    parts: ConsoleParts<'m>,
}

impl<'m> Console<'m> {
    /// How often to call [`Console::tick`], in milliseconds.
    pub const TICK_MS: u32 = timing::TICK_MS;

    /// A console that solves puzzles in `memory`, with a greeting and a prompt ready to send.
    #[inline(never)]
    pub fn new(board: Board, memory: &'m mut [Word]) -> Self {
        let mut outbox = Outbox::new();
        outbox.line(format_args!("\r\ngridtide on {}. Paste a puzzle, or type help.", board.name));
        outbox.prompt();
        let (editor, solver, timing) = (Editor::default(), Solver::new(memory), Timing::default());
        let parts = ConsoleParts { editor, solver, timing, outbox };
        Self { board, state: ConsoleState::Prompt, parts }
    }

    /// Takes bytes from the line, and returns how many. Offer the rest again after transmitting.
    ///
    /// It takes fewer than all only while replies are waiting to be sent. Echo never holds it up.
    pub fn receive(&mut self, bytes: &[u8]) -> usize {
        if bytes.is_empty() {
            return 0;
        }
        self.parts.timing.wake();
        let mut rest = bytes;
        if !self.can_reply() {
            let Some(interrupt) = bytes.iter().position(|&byte| byte == INTERRUPT) else {
                return 0;
            };
            self.parts.outbox.discard();
            self.handle(ConsoleEvent::Interrupt);
            rest = &bytes[interrupt + 1..];
        }
        while !rest.is_empty() && self.can_reply() {
            match &mut self.state {
                ConsoleState::Uploading(upload) => {
                    let ConsoleParts { solver, outbox, .. } = &mut self.parts;
                    match upload.receive(&mut rest, solver, outbox) {
                        Uptake::Frames => {}
                        Uptake::Interrupt => self.handle(ConsoleEvent::Interrupt),
                        Uptake::Typing => self.handle(ConsoleEvent::UploadOver),
                    }
                    continue;
                }
                ConsoleState::Reading if self.parts.editor.is_unwatched() => self.skim(&mut rest),
                _ => {}
            }
            self.take_key(&mut rest);
        }
        bytes.len() - rest.len()
    }

    /// The next byte to send, if there is one.
    pub fn transmit(&mut self) -> Option<u8> {
        let ConsoleParts { solver, outbox, .. } = &mut self.parts;
        if let ConsoleState::Drawing(page) = &mut self.state
            && outbox.is_empty()
            && !page.write_line(&self.board, solver, outbox)
        {
            self.handle(ConsoleEvent::PageOver);
        }
        self.parts.outbox.pop()
    }

    /// Says that [`Console::TICK_MS`] have passed. Leave out the ticks that fall in a long call.
    ///
    /// A puzzle is answered only when the line has gone quiet, so the console needs these calls.
    #[inline(never)]
    pub fn tick(&mut self) {
        // Answers that have been held back come all at once, and need the whole outbox.
        let needs_more_room = self.parts.solver.holds_answers() && !self.parts.outbox.is_empty();
        if !self.can_reply() || needs_more_room {
            return;
        }
        let silence = self.parts.timing.tick();
        self.handle(ConsoleEvent::Tick);
        if let Some(silence) = silence {
            self.handle(ConsoleEvent::Pause(silence));
        }
    }

    /// Says that input was lost just here. The puzzle that it belonged to gets an error.
    pub fn report(&mut self, damage: Damage) {
        self.parts.timing.wake();
        self.handle(ConsoleEvent::Damaged(damage));
    }

    /// Cuts a long reply short. Call it when so much input is waiting that some might be lost.
    pub fn make_way(&mut self) {
        let is_drawing = matches!(self.state, ConsoleState::Drawing(_));
        if is_drawing && self.parts.outbox.has_room_for_a_reply() {
            self.parts.outbox.notice(format_args!("cut short, to keep up with the input"));
            self.handle(ConsoleEvent::PageOver);
        }
    }

    /// Whether a puzzle is on its way in, or a long reply on its way out.
    pub const fn is_busy(&self) -> bool {
        !self.state.shows_prompt()
    }

    #[inline]
    fn can_reply(&self) -> bool {
        !matches!(self.state, ConsoleState::Drawing(_)) && self.parts.outbox.has_room_for_a_reply()
    }

    /// Handles `event`, and each event that follows from it.
    #[inline(never)]
    fn handle(&mut self, mut event: ConsoleEvent) {
        while let Some(next) = machine::step(&mut self.state, &event, &mut self.parts) {
            event = next;
        }
    }

    #[inline]
    fn take_key(&mut self, bytes: &mut &[u8]) {
        let ConsoleParts { editor, timing, outbox, .. } = &mut self.parts;
        match editor.take_key(bytes, self.state.shows_prompt(), timing, outbox) {
            Edit::Nothing => {}
            Edit::Ready => self.take_line(),
            Edit::Interrupt => self.handle(ConsoleEvent::Interrupt),
            Edit::FrameStart => self.handle(ConsoleEvent::FrameStart),
            Edit::ErasedTooFar => self.handle(ConsoleEvent::ErasedTooFar),
        }
    }

    /// Takes what the editor has ready: a line, or a part of a long one.
    #[inline(never)]
    fn take_line(&mut self) {
        if self.state.shows_prompt()
            && typed::has_stale_start(&self.parts.editor, &self.parts.timing)
        {
            self.handle(ConsoleEvent::StaleStart);
        }
        let (line, named) = (&self.parts.editor.line, self.parts.solver.named());
        let is_over = line.has_ended() && !line.is_blank();
        self.handle(match self.state {
            _ if line.has_spilled() => ConsoleEvent::MoreOfLine,
            _ if line.is_blank() => ConsoleEvent::Line(Typed::Blank),
            // Whatever is promised is a row, and there is no time to look at each.
            ConsoleState::Reading | ConsoleState::Swallowing(_) => ConsoleEvent::Line(Typed::Row),
            _ => ConsoleEvent::Line(Typed::of(line, self.state.lone_size_line(), named)),
        });
        if is_over {
            self.parts.timing.forget_pause();
        }
        self.parts.editor.line.pass_on();
    }

    /// A short cut for the short lines of a long paste, which go to the solver several at a time.
    /// They are not echoed, are past editing, and cannot be the last.
    #[inline(never)]
    fn skim(&mut self, bytes: &mut &[u8]) {
        let ConsoleParts { editor, solver, timing, .. } = &mut self.parts;
        let lines_left = solver.lines_left();
        let text = editor.take_plain_lines(bytes, lines_left);
        if text.is_empty() {
            return;
        }
        timing.note_paste();
        match solver.read_plain_lines(text) {
            Ok(TextProgress::Rows) => {}
            Ok(progress) => self.handle(ConsoleEvent::Read(progress)),
            Err(Failed) => {
                let lines = text.split(u8::is_ascii_control).filter(|line| !line.is_empty());
                let debt = Debt::of(lines_left - lines.count());
                self.handle(ConsoleEvent::Fault(ErrorReply::Read, debt));
            }
        }
    }
}

impl fmt::Debug for Console<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Console").field("board", &self.board).finish_non_exhaustive()
    }
}
