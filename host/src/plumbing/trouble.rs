//! How the program ends, and what it says when something went wrong.

use std::fmt::Display;
use std::io::{self, Write};

/// The exit status, as for `diff`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Fine = 0,
    /// `stress` found a failure, or `validate` said no.
    No = 1,
    Trouble = 2,
    /// What a shell reports for a program that Ctrl-C has ended.
    Interrupted = 130,
}

#[derive(Debug)]
pub enum Trouble {
    /// No one reads the output any more, so there is nothing to say.
    ClosedPipe,
    /// The whole text for standard error.
    Message(String),
}

pub type Result<T> = std::result::Result<T, Trouble>;

const PREFIX: &str = "gridtide: error: ";

impl Trouble {
    pub fn new(message: impl Display) -> Self {
        Self::Message(format!("{PREFIX}{message}"))
    }

    /// For an error in writing to standard output.
    pub fn printing(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::new(format_args!("cannot write the output: {error}")),
        }
    }

    /// What went wrong, for a remark that is no error.
    pub fn cause(&self) -> &str {
        match self {
            Self::ClosedPipe => "the output is closed",
            Self::Message(message) => message.strip_prefix(PREFIX).unwrap_or(message),
        }
    }

    pub fn report(&self) -> Status {
        if let Self::Message(message) = self {
            remark(message);
        }
        Status::Trouble
    }
}

/// Says what was being done when an error came.
pub trait Context<T> {
    fn context(self, doing: impl Display) -> Result<T>;
}

impl<T, E: Display> Context<T> for std::result::Result<T, E> {
    fn context(self, doing: impl Display) -> Result<T> {
        self.map_err(|error| Trouble::new(format_args!("{doing}: {error}")))
    }
}

/// Writes to standard output. Unlike `print!`, it does not panic when that is closed.
pub fn print(text: impl AsRef<[u8]>) -> Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_ref()).and_then(|()| out.flush()).map_err(Trouble::printing)
}

/// Writes a line to standard error. If that is closed, there is nowhere left to complain.
pub fn remark(line: impl Display) {
    _ = writeln!(io::stderr().lock(), "{line}");
}
