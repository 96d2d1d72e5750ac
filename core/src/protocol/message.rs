//! What the frames hold. The repository's `docs/protocol.md` has a table of them.

use core::fmt::{Display, Write};
use core::num::NonZeroU8;

use super::frame::{Damaged, Framer};
use super::plan::Plan;
use crate::grid::{Cell, Size};
use crate::maze::Rules;
use crate::puzzle::Problem;
use crate::search::Moves;

/// The one version of the protocol that is spoken.
pub const VERSION: u8 = 3;

#[derive(Clone, Copy)]
pub struct Message<Body> {
    /// Chosen by the desktop for each upload, so that an old reply cannot pass for a new one.
    pub session: u32,
    pub body: Body,
}

/// A puzzle on the line: its place in [`Problem::ALL`], which the other end may have more of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Code(u32);

impl Code {
    pub const fn of(problem: Problem) -> Self {
        Self(problem as u32)
    }

    pub fn problem(self) -> Option<Problem> {
        Problem::ALL.get(self.0 as usize).copied()
    }
}

/// What a board is to do with an upload.
#[derive(Clone, Copy)]
pub enum UploadTask {
    Solve(Code, Size),
    Plan(Plan),
}

impl UploadTask {
    pub const fn size(&self) -> Size {
        match self {
            Self::Solve(_, size) => *size,
            Self::Plan(plan) => plan.size(),
        }
    }
}

#[derive(Clone, Copy)]
pub enum Request<'a> {
    Begin {
        task: UploadTask,
        alphabet: &'a [u8],
    },
    /// The upload from `offset` on, packed. Without `wants_reply`, that to the next will do for both.
    Piece {
        offset: u32,
        wants_reply: bool,
        bytes: &'a [u8],
    },
    End {
        length: u32,
    },
    /// The path from this step on.
    Fetch {
        first: u32,
    },
}

#[derive(Clone, Copy)]
pub enum Reply<'a, Text> {
    /// The board has this many bytes of the upload.
    Received(u32),
    Done(JobResult<'a>),
    Refused(Text),
    /// The board's firmware is older than this puzzle.
    UnknownPuzzle(Code),
    /// The last frame could not be read by a board that speaks this `version`.
    Again {
        version: u32,
    },
    /// The board knows no such session.
    Forgotten,
}

#[derive(Clone, Copy)]
pub enum JobResult<'a> {
    /// Without values, there is no way.
    Answer(Code, Option<[u32; 2]>),
    /// Of a path's `total` steps, some from the `first` on.
    Path {
        total: u32,
        first: u32,
        bytes: &'a [u8],
    },
    NoPath,
}

/// Why a frame holds no message.
#[derive(Clone, Copy)]
pub enum Flaw {
    Damaged,
    /// It is intact, but in this version of the protocol, which is not spoken here.
    Version(u8),
    /// It is intact, but not a message that this end expects.
    Unknown,
}

impl<Body> Message<Body> {
    fn open<'a>(&self, send: &'a mut dyn FnMut(&[u8]), kind: u8, numbers: &[u32]) -> Framer<'a> {
        let mut framer = Framer::open(send);
        framer.write(&[VERSION, kind]);
        framer.write(&self.session.to_le_bytes());
        numbers.iter().for_each(|number| framer.write(&number.to_le_bytes()));
        framer
    }
}

impl<'a> Message<Request<'a>> {
    pub fn encode(&self, send: &mut dyn FnMut(&[u8])) {
        let pair = |a: usize, b: usize| [a, b].map(|n| u32::try_from(n).unwrap_or(u32::MAX));
        let (kind, numbers, bytes): (_, &[u32], &[u8]) = match self.body {
            Request::Begin { task, alphabet } => {
                let [rows, cols] = pair(task.size().rows, task.size().cols);
                match task {
                    UploadTask::Solve(puzzle, _) => (b'B', &[puzzle.0, rows, cols], alphabet),
                    UploadTask::Plan(Plan::Maze { rules, .. }) => (
                        b'M',
                        &[rows, cols, rules.turn_cost, rules.unknown_is_open.into()],
                        alphabet,
                    ),
                    UploadTask::Plan(Plan::Grid { moves, ends, base_cost, .. }) => {
                        let moves = if moves == Moves::Four { 4 } else { 8 };
                        let [start, goal] = ends.map(|end| pair(end.row, end.col));
                        let base = base_cost.map_or(0, |cost| cost.get().into());
                        (
                            b'G',
                            &[rows, cols, moves, start[0], start[1], goal[0], goal[1], base],
                            alphabet,
                        )
                    }
                }
            }
            Request::Piece { offset, wants_reply: true, bytes } => (b'Z', &[offset], bytes),
            Request::Piece { offset, wants_reply: false, bytes } => (b'Q', &[offset], bytes),
            Request::End { length } => (b'E', &[length], &[]),
            Request::Fetch { first } => (b'F', &[first], &[]),
        };
        let mut framer = self.open(send, kind, numbers);
        framer.write(bytes);
        framer.close();
    }

    pub fn request(frame: Result<&'a [u8], Damaged>) -> Result<Self, Flaw> {
        let Message { session, body: (kind, mut fields) } = Fields::open(frame)?;
        let body = match kind {
            b'Z' | b'Q' => Request::Piece {
                offset: fields.number()?,
                wants_reply: kind == b'Z',
                bytes: fields.0,
            },
            b'E' => Request::End { length: fields.number()? },
            b'F' => Request::Fetch { first: fields.number()? },
            _ => Request::Begin { task: fields.task(kind)?, alphabet: fields.0 },
        };
        Ok(Self { session, body })
    }
}

impl Message<Reply<'_, &dyn Display>> {
    /// The reply to a frame that cannot be read, and whose session is therefore unknown.
    pub const AGAIN: Self = Self { session: 0, body: Reply::Again { version: VERSION as u32 } };

    pub fn encode(&self, send: &mut dyn FnMut(&[u8])) {
        let (kind, numbers): (_, &[u32]) = match self.body {
            Reply::Received(length) => (b'r', &[length]),
            Reply::Done(JobResult::Answer(puzzle, Some([a, b]))) => (b's', &[puzzle.0, a, b]),
            Reply::Done(JobResult::Answer(puzzle, None)) => (b'n', &[puzzle.0]),
            Reply::Done(JobResult::Path { total, first, .. }) => (b'p', &[total, first]),
            Reply::Done(JobResult::NoPath) => (b'u', &[]),
            Reply::Refused(_) => (b'x', &[]),
            Reply::UnknownPuzzle(puzzle) => (b'k', &[puzzle.0]),
            Reply::Again { version } => (b'a', &[version]),
            Reply::Forgotten => (b'f', &[]),
        };
        let mut framer = self.open(send, kind, numbers);
        match self.body {
            // Only the writer could fail, and this one does not.
            Reply::Refused(reason) => _ = write!(framer, "{reason}"),
            Reply::Done(JobResult::Path { bytes, .. }) => framer.write(bytes),
            _ => {}
        }
        framer.close();
    }
}

impl<'a> Message<Reply<'a, &'a str>> {
    pub fn reply(frame: Result<&'a [u8], Damaged>) -> Result<Self, Flaw> {
        // *Again* is how a board says which version it speaks, so it is read in any version.
        if let Ok(&[_, b'a', _, _, _, _, ref rest @ ..]) = frame
            && let Ok(version) = Fields(rest).number()
        {
            return Ok(Self { session: 0, body: Reply::Again { version } });
        }
        let Message { session, body: (kind, mut fields) } = Fields::open(frame)?;
        let mut number = || fields.number();
        let body = match kind {
            b'r' => Reply::Received(number()?),
            b's' => Reply::Done(JobResult::Answer(Code(number()?), Some([number()?, number()?]))),
            b'n' => Reply::Done(JobResult::Answer(Code(number()?), None)),
            b'p' => {
                Reply::Done(JobResult::Path { total: number()?, first: number()?, bytes: fields.0 })
            }
            b'u' => Reply::Done(JobResult::NoPath),
            b'x' => Reply::Refused(str::from_utf8(fields.0).map_err(|_| Flaw::Unknown)?),
            b'k' => Reply::UnknownPuzzle(Code(number()?)),
            b'f' => Reply::Forgotten,
            _ => return Err(Flaw::Unknown),
        };
        Ok(Self { session, body })
    }
}

/// What is left of a frame's content.
struct Fields<'a>(&'a [u8]);

impl<'a> Fields<'a> {
    /// Reads what all messages begin with. The body is the kind of the message, and the rest.
    fn open(frame: Result<&'a [u8], Damaged>) -> Result<Message<(u8, Self)>, Flaw> {
        match *frame.map_err(|Damaged| Flaw::Damaged)? {
            [VERSION, kind, ref rest @ ..] => {
                let mut fields = Self(rest);
                Ok(Message { session: fields.number()?, body: (kind, fields) })
            }
            [] | [VERSION] => Err(Flaw::Damaged),
            [other, ..] => Err(Flaw::Version(other)),
        }
    }

    fn number(&mut self) -> Result<u32, Flaw> {
        let (&bytes, rest) = self.0.split_first_chunk().ok_or(Flaw::Unknown)?;
        self.0 = rest;
        Ok(u32::from_le_bytes(bytes))
    }

    /// A size or a cell, as `new` makes it of a row and a column.
    fn pair<T>(&mut self, new: fn(usize, usize) -> T) -> Result<T, Flaw> {
        Ok(new(self.number()? as usize, self.number()? as usize))
    }

    fn task(&mut self, kind: u8) -> Result<UploadTask, Flaw> {
        Ok(match kind {
            b'B' => UploadTask::Solve(Code(self.number()?), self.pair(Size::new)?),
            b'G' => UploadTask::Plan(Plan::Grid {
                size: self.pair(Size::new)?,
                moves: if self.number()? == 4 { Moves::Four } else { Moves::Eight },
                ends: [self.pair(Cell::new)?, self.pair(Cell::new)?],
                base_cost: NonZeroU8::new(self.number()? as u8),
            }),
            b'M' => UploadTask::Plan(Plan::Maze {
                size: self.pair(Size::new)?,
                rules: Rules { turn_cost: self.number()?, unknown_is_open: self.number()? != 0 },
            }),
            _ => return Err(Flaw::Unknown),
        })
    }
}
