//! Where a text comes from.

use std::fmt;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use crate::plumbing::trouble::{Context, Result, remark};
use crate::plumbing::words::file_name;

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

    pub(super) fn open(self) -> Result<Box<dyn Read>> {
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
