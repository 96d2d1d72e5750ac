//! What the console can say after `error:`.

use core::fmt;

use crate::maze;
use crate::puzzle::ReadError;

/// How input came to be lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Damage {
    /// The UART had a new byte before the last one was read.
    Overrun,
    /// The UART saw noise, a break or a byte without its stop bit.
    Framing,
    /// The receive ring had no room for a byte.
    RingFull,
    /// The firmware restarted after a panic or a fault.
    Restart,
}

#[derive(Clone, Copy)]
pub enum ErrorReply {
    Read(ReadError),
    /// A request for the name of a map that has been kept.
    Unnamed(ReadError),
    Maze(maze::ReadError),
    MazeTooLarge,
    Damage(Damage),
    ErasedTooFar,
    /// What completed a puzzle after a pause seems to be the size line of another.
    Spliced,
}

impl From<ReadError> for ErrorReply {
    fn from(error: ReadError) -> Self {
        Self::Read(error)
    }
}

impl fmt::Display for ErrorReply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cause = match self {
            Self::Read(error) if error.asks_for_a_name() => {
                return write!(f, "type problem NAME and paste again: {error:#}");
            }
            Self::Unnamed(error) => return write!(f, "type problem NAME to solve it: {error:#}"),
            Self::Maze(error) => return error.fmt(f),
            Self::MazeTooLarge => {
                return f.write_str("the maze is too large: info gives the limit");
            }
            Self::Read(error) => return error.fmt(f),
            Self::Spliced => "a puzzle was pasted into an unfinished one",
            Self::ErasedTooFar => "the start of so long a line cannot be erased",
            Self::Damage(Damage::Overrun) => "input was lost in a UART overrun",
            Self::Damage(Damage::Framing) => {
                "a framing error damaged the input (is it 115200 8N1?)"
            }
            Self::Damage(Damage::RingFull) => "input was lost because the receive ring was full",
            Self::Damage(Damage::Restart) => "the board restarted after a fault (see its log)",
        };
        write!(f, "{cause}; send the puzzle again")
    }
}
