//! How an upload can fail, and how that is put into words.

use core::fmt::{self, Write};

use super::message::VERSION;
use crate::puzzle::Problem;

/// Why an upload gave no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Failure<'a> {
    /// The board cannot do the job, for the reason that it gives. It displays without any
    /// control characters.
    Refused(&'a str),
    /// The board's firmware is too old for this puzzle.
    UnknownPuzzle(Problem),
    /// The text is longer than 4 GiB.
    TooLong,
    /// The board's result is not one for this puzzle.
    WrongResult(Problem),
    /// The board's result is not a path on this map.
    WrongPath,
    /// The board forgot the upload each time that it was begun.
    Forgotten,
    /// The board speaks this version of the protocol, which is too old or too new.
    Version(u8),
    /// Not a byte came back.
    Silent,
    /// Bytes came back, but no reply.
    NotABoard,
    /// The upload began, and then got no further.
    Stalled,
}

impl Failure<'_> {
    /// Whether the board is out of reach, so that another puzzle would fare no better.
    pub const fn is_lasting(&self) -> bool {
        matches!(self, Self::Version(_) | Self::Silent | Self::NotABoard | Self::Stalled)
    }
}

impl fmt::Display for Failure<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const FLASH: &str = "flash the firmware of this release";
        match self {
            Self::Refused(reason) => {
                f.write_str("the board cannot solve it: ")?;
                reason.chars().try_for_each(|c| f.write_char(if c.is_control() { ' ' } else { c }))
            }
            Self::UnknownPuzzle(problem) => {
                write!(f, "the board's firmware is too old to solve {problem}; {FLASH}")
            }
            Self::TooLong => f.write_str("an upload is at most 4 GiB long"),
            Self::WrongResult(problem) => {
                write!(f, "the board's result is for another puzzle than {problem}; {FLASH}")
            }
            Self::WrongPath => write!(f, "the board's path cannot be walked on this map; {FLASH}"),
            Self::Forgotten => f.write_str("the board keeps restarting, or the line is too noisy"),
            Self::Version(version) => {
                let age = if *version < VERSION { "old" } else { "new" };
                write!(f, "the board's firmware is too {age} (protocol version {version}); {FLASH}")
            }
            Self::Silent => f.write_str(
                "the board does not answer; check that it is powered and has been flashed",
            ),
            Self::NotABoard => f.write_str(
                "what answers is not a gridtide board; check the firmware and the baud rate",
            ),
            Self::Stalled => {
                f.write_str("the board stopped answering during the upload; check the cable")
            }
        }
    }
}

impl core::error::Error for Failure<'_> {}
