//! The files that a run is given: its input, and a folder to itself.

use std::fs::{self, File, FileTimes};
use std::io::{self, Read, Seek};
use std::path::Path;
use std::time::SystemTime;

use tempfile::TempDir;

pub struct Files {
    last_runs: TempDir,
    /// Holds all else, and goes when the supervisor does.
    root: TempDir,
}

impl Files {
    pub fn new() -> io::Result<Self> {
        let root = TempDir::with_prefix("gridtide-")?;
        Ok(Self { last_runs: TempDir::new_in(&root)?, root })
    }

    /// The last run's folder if that left nothing in it, which is quicker than making another.
    pub fn empty_folder(&mut self) -> io::Result<&Path> {
        if !fs::read_dir(&self.last_runs).is_ok_and(|mut entries| entries.next().is_none()) {
            self.last_runs = TempDir::new_in(&self.root)?;
        }
        Ok(self.last_runs.path())
    }

    /// A file without a name, of the next `bytes` bytes of `source`.
    pub fn input(&self, source: &mut impl Read, bytes: u64) -> io::Result<InputFile> {
        #[cfg(target_os = "linux")]
        let mut file = {
            use nix::sys::memfd::{MFdFlags, memfd_create};
            File::from(memfd_create("input", MFdFlags::MFD_CLOEXEC)?)
        };
        #[cfg(not(target_os = "linux"))]
        let mut file = tempfile::tempfile_in(&self.root)?;
        io::copy(&mut source.take(bytes), &mut file)?;
        file.rewind()?;
        // Without this we only cannot tell whether it was read.
        _ = file.set_times(FileTimes::new().set_accessed(SystemTime::UNIX_EPOCH));
        Ok(InputFile(file))
    }
}

/// Standard input is a file, as on a judge, so the solution may measure it, map it or leave it.
pub struct InputFile(File);

impl InputFile {
    /// Another handle, with the same position in the file.
    pub fn open(&self) -> io::Result<File> {
        self.0.try_clone()
    }

    /// `false` where that cannot be told.
    pub fn went_unread(mut self) -> bool {
        self.0.stream_position().is_ok_and(|position| position == 0)
            && (cfg!(windows) || self.was_never_accessed().unwrap_or(false))
    }

    /// Mapping the file, or opening `/dev/stdin`, leaves our position alone and moves only the time
    /// of access. Not every file system keeps that, so a read of our own has to move it.
    fn was_never_accessed(&mut self) -> io::Result<bool> {
        let accessed = self.0.metadata()?.accessed()?;
        self.0.read_exact(&mut [0])?;
        Ok(accessed == SystemTime::UNIX_EPOCH && self.0.metadata()?.accessed()? != accessed)
    }
}
