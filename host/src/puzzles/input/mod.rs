//! Gets the text of a puzzle from a file or standard input, and into the core's reader.

mod diagnostic;
mod window;

use std::fmt;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use encoding_rs_io::DecodeReaderBytesBuilder;
use gridtide_core::Size;
use gridtide_core::puzzle::{Engine, Problem, ReadError, Reader};

pub use self::diagnostic::advice;
use self::window::Window;
use crate::plumbing::memory::Pages;
use crate::plumbing::trouble::{Context, Result, Trouble, remark};
use crate::plumbing::words::file_name;

pub fn reader(engine: Engine, insisted: Option<Problem>) -> Reader<Pages> {
    match insisted {
        Some(problem) => Reader::for_problem(problem, engine, Pages::default()),
        None => Reader::new(engine, Pages::default()),
    }
}

/// A file, or standard input under the name `-`.
#[derive(Clone, Copy)]
pub struct Input<'a> {
    path: &'a Path,
    is_one_of_many: bool,
}

impl<'a> Input<'a> {
    /// The inputs that `files` name: standard input if there are none.
    pub fn all(files: &'a [PathBuf]) -> Vec<Self> {
        match files {
            [] => vec![Self { path: Path::new("-"), is_one_of_many: false }],
            files => {
                files.iter().map(|path| Self { path, is_one_of_many: files.len() > 1 }).collect()
            }
        }
    }

    /// The name that tells its result from the others', if there are others.
    pub fn name(self) -> Option<String> {
        self.is_one_of_many.then(|| self.path.display().to_string())
    }

    /// What goes before its result on a line.
    pub fn label(self) -> String {
        if self.is_one_of_many { file_name(self.path) + ": " } else { String::new() }
    }

    /// Its length, if it is a file that has one.
    pub fn length(self) -> Option<u64> {
        let metadata = self.path.metadata().ok().filter(|_| !self.is_stdin())?;
        metadata.is_file().then_some(metadata.len())
    }

    fn is_stdin(self) -> bool {
        self.path.as_os_str() == "-"
    }

    /// The bytes as they are stored, `most` at most.
    pub fn bytes(self, most: u64) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.open()?
            .take(most)
            .read_to_end(&mut bytes)
            .context(format_args!("cannot read {self}"))?;
        Ok(bytes)
    }

    /// Feeds the whole text to `reader`, and each chunk of it to `keep`. Says what puzzle it is.
    pub fn feed(
        self,
        reader: &mut Reader<Pages>,
        mut keep: impl FnMut(&[u8]),
    ) -> Result<(Problem, Size)> {
        // A byte-order mark turns UTF-16 into UTF-8. Every other text passes as it is.
        let utf8 = DecodeReaderBytesBuilder::new().utf8_passthru(true).build(self.open()?);
        let mut text = Window::new(utf8);
        let outcome = loop {
            let chunk = text.next_chunk().context(format_args!("cannot read {self}"))?;
            keep(chunk);
            match reader.feed(chunk) {
                Ok(()) if chunk.is_empty() => break reader.finish(),
                Ok(()) => {}
                Err(error) => break Err(error),
            }
        };
        outcome.map_err(|error| {
            let quote = text.line_around(error.offset(), diagnostic::CONTEXT_BYTES);
            diagnostic::describe(self, &error, quote)
        })
    }

    /// For an error that comes when the text is no longer at hand.
    pub fn trouble(self, error: &ReadError) -> Trouble {
        diagnostic::describe(self, error, None)
    }

    fn open(self) -> Result<Box<dyn Read>> {
        if !self.is_stdin() {
            return Ok(Box::new(
                File::open(self.path).context(format_args!("cannot read {self}"))?,
            ));
        }
        if io::stdin().is_terminal() {
            let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            remark(format_args!("Paste a puzzle, then press {end}."));
        }
        Ok(Box::new(io::stdin().lock()))
    }
}

impl fmt::Display for Input<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_stdin() { f.write_str("<stdin>") } else { f.write_str(&file_name(self.path)) }
    }
}
