//! The temporary folder that holds what one program needs to run.

use std::path::{Path, PathBuf};
use std::{env, fs};

use tempfile::TempDir;

use crate::plumbing::trouble::{Context, Result};
use crate::plumbing::words::file_name;
use crate::stress::process::pool;

pub struct Workspace(TempDir);

impl Workspace {
    pub fn new() -> Result<Self> {
        temporary_folder().map(Self)
    }

    /// The whole path of `name` in it.
    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    /// Makes the folders on the way too. Returns the whole path.
    pub fn write(&self, name: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> Result<PathBuf> {
        let path = self.path(name);
        let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
        folder
            .and_then(|()| fs::write(&path, contents))
            .context(format_args!("cannot write in {}", file_name(&self.0)))?;
        Ok(path)
    }
}

impl Drop for Workspace {
    /// The supervisors have temporary folders too, which must be gone before we exit.
    fn drop(&mut self) {
        pool::end_idle();
    }
}

pub fn temporary_folder() -> Result<TempDir> {
    let (place, setting) = (file_name(env::temp_dir()), if cfg!(unix) { "TMPDIR" } else { "TMP" });
    TempDir::with_prefix("gridtide-")
        .map_err(|error| error.kind())
        .context(format_args!("cannot use the temporary folder {place} ({setting} sets it)"))
}
