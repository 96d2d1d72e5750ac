//! The states and the events of the console's [machine](super::machine).

use super::debt::Debt;
use super::drawing::LongReply;
use super::error_reply::{Damage, ErrorReply};
use super::solving::MazeText;
use super::timing::Silence;
use super::typed::Typed;
use super::upload::Upload;
use crate::puzzle::text::{StatedSize, TextProgress};

// There is no heap to box the upload's buffer in.
#[allow(clippy::large_enum_variant)]
pub enum ConsoleState {
    /// Titles at most have come.
    Prompt,
    /// A size line has come, and no line after it.
    Opened(StatedSize),
    /// The same, but it is the last answer over again, and so may be a sample's expected output.
    Leftover(StatedSize),
    /// Some of the lines that it promises have come.
    Reading,
    /// All of them have. One more would be an error, so the answer waits.
    Complete,
    /// The same, but the last came after a stall, and could be the size line of another puzzle.
    MaybeSpliced,
    /// There is a fault, whose error may depend on the lines after it.
    Failing(Debt),
    /// A micromouse maze is coming. With a debt, it may be only the lower part of a faulty one.
    InMaze(MazeText, Option<Debt>),
    /// The rest of a faulty paste is dropped.
    Swallowing(Swallowed),
    /// That paste has paused, and owes more lines. They are read, since they may be a new paste,
    /// but their faults get no error. The last of them may have been a size line.
    Skipping(Debt, Option<StatedSize>),
    /// A long reply is going out, and input waits.
    Drawing(LongReply),
    /// The desktop program is at the other end.
    Uploading(Upload),
}

pub struct Swallowed {
    /// There until it has been sent.
    pub error: Option<ErrorReply>,
    pub debt: Debt,
    pub ticks: u32,
}

#[derive(Clone, Copy)]
pub enum ConsoleEvent {
    /// The editor has a line ready, or the first part of a long one.
    Line(Typed),
    /// It has a later part ready.
    MoreOfLine,
    /// The line begins with something that was left there long before the rest came.
    StaleStart,
    /// Backspace has reached a part of the line that the editor has passed on.
    ErasedTooFar,
    /// The solver has taken what was ready.
    Read(TextProgress),
    /// The puzzle has to be given up, with so many of its lines still to come.
    Fault(ErrorReply, Debt),
    Damaged(Damage),
    Tick,
    /// The line has now been silent for this long.
    Pause(Silence),
    /// Nothing more can change the verdict on the text.
    TextOver,
    /// Ctrl-C.
    Interrupt,
    /// The byte with which a frame of the desktop program begins.
    FrameStart,
    UploadOver,
    PageOver,
}

impl ConsoleState {
    /// Whether the user has a prompt, and so is not in the middle of anything.
    #[inline]
    pub const fn shows_prompt(&self) -> bool {
        matches!(self, Self::Prompt | Self::Leftover(_) | Self::Skipping(..))
    }

    /// The size line that came last, if one did.
    pub const fn lone_size_line(&self) -> Option<&StatedSize> {
        match self {
            Self::Opened(size) | Self::Leftover(size) | Self::Skipping(_, Some(size)) => Some(size),
            _ => None,
        }
    }

    /// What a faulty paste still owes, if there is one.
    pub const fn debt(&mut self) -> Option<&mut Debt> {
        match self {
            Self::Failing(debt)
            | Self::InMaze(_, Some(debt))
            | Self::Swallowing(Swallowed { debt, .. })
            | Self::Skipping(debt, _) => Some(debt),
            _ => None,
        }
    }
}
