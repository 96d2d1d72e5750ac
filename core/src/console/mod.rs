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

mod commands;
mod editor;
mod error_reply;
mod keys;
mod lines;
mod looks;
mod micromouse;
mod mode;
mod outbox;
mod pages;
mod recovery;
mod replies;
mod show;
mod silence;
mod timing;
mod typing;
mod upload;
mod workbench;

use core::fmt;

use self::editor::Editor;
pub use self::error_reply::Damage;
use self::error_reply::ErrorReply;
use self::keys::Keyboard;
use self::mode::Mode;
use self::outbox::Outbox;
use self::pages::Page;
use self::recovery::Skipping;
use self::timing::Timing;
use self::workbench::Workbench;
use crate::grid::Word;
use crate::protocol::INTERRUPT;
use crate::puzzle::Problem;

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

/// An error is held back until the paste is over, so that a prompt follows it, but no longer than
/// this.
const ERROR_TICKS: u32 = 1000 / Console::TICK_MS;
const PROGRESS_TICKS: u32 = 500 / Console::TICK_MS;

/// One end of a serial line, at which people paste puzzles and the desktop program uploads them.
pub struct Console<'m> {
    board: Board,
    workbench: Workbench<'m>,
    keyboard: Keyboard,
    editor: Editor,
    outbox: Outbox,
    mode: Mode,
    /// A reply too long for the outbox, which is written as that empties.
    page: Option<Page>,
    /// What `problem NAME` has said.
    named: Option<Problem>,
    /// A line of just a name. If a pause follows it, it is a command, and otherwise a title.
    bare_name: Option<Problem>,
    timing: Timing,
    /// Whether there has been a long pause since the last sound row, or inside the size line.
    has_stalled: bool,
    /// The lines since the last pause that were neither a puzzle nor a command.
    stray_lines: u8,
    /// The lines that the size line promised and that have not come, be the puzzle sound or not.
    lines_owed: usize,
    /// There while the rest of a faulty paste may still be coming.
    skipping: Option<Skipping>,
    /// The last answer, if it has two numbers and so looks like a size line.
    last_values: Option<[u32; 2]>,
}

impl<'m> Console<'m> {
    /// How often to call [`Console::tick`], in milliseconds.
    pub const TICK_MS: u32 = 5;

    /// A console that solves puzzles in `memory`, with a greeting and a prompt ready to send.
    #[inline(never)]
    pub fn new(board: Board, memory: &'m mut [Word]) -> Self {
        let mut outbox = Outbox::new();
        outbox.line(format_args!("\r\ngridtide on {}. Paste a puzzle, or type help.", board.name));
        outbox.prompt();
        Self {
            board,
            workbench: Workbench::new(memory),
            keyboard: Keyboard::default(),
            editor: Editor::default(),
            outbox,
            mode: Mode::Prompt { noticed: false },
            page: None,
            named: None,
            bare_name: None,
            timing: Timing::default(),
            has_stalled: false,
            stray_lines: 0,
            lines_owed: 0,
            skipping: None,
            last_values: None,
        }
    }

    /// Takes bytes from the line, and returns how many. Offer the rest again after transmitting.
    ///
    /// It takes fewer than all only while replies are waiting to be sent. Echo never holds it up.
    pub fn receive(&mut self, bytes: &[u8]) -> usize {
        if bytes.is_empty() {
            return 0;
        }
        self.timing.wake();
        let mut rest = bytes;
        if self.page.is_some() || !self.outbox.has_room_for_a_reply() {
            let Some(interrupt) = bytes.iter().position(|&byte| byte == INTERRUPT) else {
                return 0;
            };
            self.page = None;
            self.outbox.discard();
            rest = &bytes[interrupt..];
        }
        while self.page.is_none() && self.outbox.has_room_for_a_reply() {
            if matches!(self.mode, Mode::Upload(_)) && self.receive_upload(&mut rest) {
                continue;
            }
            self.skim_lines(&mut rest);
            let Some(key) = self.keyboard.next(&mut rest) else { break };
            self.press(key);
        }
        bytes.len() - rest.len()
    }

    /// The next byte to send, if there is one.
    pub fn transmit(&mut self) -> Option<u8> {
        if self.outbox.is_empty()
            && let Some(page) = self.page
        {
            if page.is_show() {
                self.workbench.find_route();
            }
            self.page =
                page.write_line((&self.board, self.named), &mut self.workbench, &mut self.outbox);
            if self.page.is_none() {
                self.outbox.prompt();
            }
        }
        self.outbox.pop()
    }

    /// Says that [`Console::TICK_MS`] have passed. Leave out the ticks that fall in a long call.
    ///
    /// A puzzle is answered only when the line has gone quiet, so the console needs these calls.
    #[inline(never)]
    pub fn tick(&mut self) {
        let has_room = match &self.mode {
            Mode::Puzzle(reading) if !reading.commented.is_empty() => self.outbox.is_empty(),
            _ => self.outbox.has_room_for_a_reply(),
        };
        if self.page.is_some() || !has_room {
            return;
        }
        let silence = self.timing.tick();
        match &mut self.mode {
            Mode::Prompt { .. } => {}
            Mode::Puzzle(reading) => {
                reading.ticks = (reading.ticks + 1) % PROGRESS_TICKS;
                if reading.ticks == 0 {
                    self.show_progress();
                }
            }
            Mode::Swallow { ticks, .. } => {
                *ticks = ticks.saturating_add(1);
                if *ticks >= ERROR_TICKS {
                    self.send_error();
                }
            }
            Mode::Upload(_) => return self.tick_upload(self.timing.quiet_ticks),
        }
        if let Some(silence) = silence {
            self.on_silence(silence);
        }
    }

    /// Says that input was lost just here. The puzzle that it belonged to gets an error.
    pub fn report(&mut self, damage: Damage) {
        self.timing.wake();
        if let Mode::Upload(upload) = &mut self.mode {
            upload.spoil();
        }
        if matches!(self.mode, Mode::Prompt { .. } | Mode::Puzzle(_)) {
            self.page = None;
            if matches!(self.mode, Mode::Prompt { .. }) {
                self.lines_owed = usize::MAX;
            }
            self.fail(ErrorReply::Damage(damage), !self.editor.is_empty());
        }
    }

    /// Cuts a long reply short. Call it when so much input is waiting that some might be lost.
    pub fn make_way(&mut self) {
        if self.page.is_some() && self.outbox.has_room_for_a_reply() {
            self.page = None;
            self.outbox.line(format_args!("(cut short, to keep up with the input)"));
            self.outbox.prompt();
        }
    }

    /// Whether a puzzle is on its way in, or a long reply on its way out.
    pub const fn is_busy(&self) -> bool {
        self.page.is_some() || !matches!(self.mode, Mode::Prompt { .. })
    }

    /// Says something that is neither an answer nor an error.
    fn notice(&mut self, text: fmt::Arguments<'_>) {
        self.outbox.line(format_args!("({text})"));
    }

    fn return_to_prompt(&mut self) {
        self.send_error();
        self.start_afresh();
        self.outbox.prompt();
    }

    fn start_afresh(&mut self) {
        self.editor.clear();
        self.start_afresh_keeping_line();
    }

    fn start_afresh_keeping_line(&mut self) {
        self.workbench.restart(self.named);
        self.mode = Mode::Prompt { noticed: false };
        (self.stray_lines, self.has_stalled, self.bare_name) = (0, false, None);
    }
}

impl fmt::Debug for Console<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Console").field("board", &self.board).finish_non_exhaustive()
    }
}
