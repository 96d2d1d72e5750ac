//! What the console can say after `error:`.

use super::outbox::Outbox;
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
    /// The parser has the error.
    Read,
    Maze(maze::ReadError),
    MazeTooLarge,
    Damage(Damage),
    ErasedTooFar,
    /// What completed a puzzle after a pause seems to be the size line of another.
    Spliced,
}

impl ErrorReply {
    /// Whether the rest of a faulty paste could be the cause.
    pub const fn is_in_text(&self) -> bool {
        matches!(self, Self::Read | Self::Maze(_) | Self::MazeTooLarge)
    }

    /// `error` is the parser's. If that asks for a name, the paste may be `kept` for it.
    pub fn write(&self, error: &ReadError, is_kept: bool, out: &mut Outbox) {
        let cause = match self {
            Self::Read if error.asks_for_a_name() => {
                let then = if is_kept { "to solve it" } else { "and paste again" };
                return out.line(format_args!("error: type problem NAME {then}: {error:#}"));
            }
            Self::Read => return out.line(format_args!("error: {error}")),
            Self::Maze(error) => return out.line(format_args!("error: {error}")),
            Self::MazeTooLarge => {
                return out
                    .line(format_args!("error: the maze is too large: info gives the limit"));
            }
            Self::Spliced => "a puzzle was pasted into an unfinished one",
            Self::ErasedTooFar => "the start of so long a line cannot be erased",
            Self::Damage(Damage::Overrun) => "input was lost in a UART overrun",
            Self::Damage(Damage::Framing) => {
                "a framing error damaged the input (is it 115200 8N1?)"
            }
            Self::Damage(Damage::RingFull) => "input was lost because the receive ring was full",
            Self::Damage(Damage::Restart) => "the board restarted after a fault (see its log)",
        };
        out.line(format_args!("error: {cause}; send the puzzle again"));
    }
}
