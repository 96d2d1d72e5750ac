//! From what the user named to a program that can be run.

mod build;
mod command;
mod java;

use std::env;
use std::ffi::OsString;
use std::path::Path;

use tempfile::TempDir;

use super::process::Program;
use super::{Language, Limits, visible};
use crate::plumbing::trouble::{Context, Result};

#[derive(Clone, Copy)]
pub enum Submission<'a> {
    Source { file: &'a Path, sanitize: bool },
    Command { program: &'a OsString, arguments: &'a [OsString] },
}

pub struct Solution {
    pub program: Program,
    /// Holds what was built, for as long as it is needed.
    _folder: Option<TempDir>,
}

impl Submission<'_> {
    /// Where that is plain.
    pub fn language(self) -> Option<Language> {
        match self {
            Self::Source { file, .. } => Language::of_source(file),
            Self::Command { program, arguments } => command::language(program, arguments),
        }
    }

    pub fn prepare(self, language: Option<Language>, limits: Limits) -> Result<Solution> {
        // Every run needs a temporary file, so this is tried for a command too.
        let folder = temporary_folder()?;
        Ok(match self {
            Self::Source { file, sanitize } => Solution {
                program: build::build(file, language, sanitize, limits, folder.path())?,
                _folder: Some(folder),
            },
            Self::Command { program, arguments } => {
                Solution { program: command::program(program, arguments, limits)?, _folder: None }
            }
        })
    }
}

pub fn temporary_folder() -> Result<TempDir> {
    let (place, setting) =
        (visible::name(env::temp_dir()), if cfg!(unix) { "TMPDIR" } else { "TMP" });
    tempfile::Builder::new()
        .prefix("gridtide-")
        .tempdir()
        .map_err(|error| error.kind())
        .context(format_args!("cannot use the temporary folder {place} ({setting} sets it)"))
}
