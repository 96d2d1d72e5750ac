//! Keeps programs that run in the user's folder from spoiling each other's files there.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::io;
use std::sync::{Arc, Mutex, OnceLock};
use std::time::SystemTime;

use crate::plumbing::threads::lock;

/// Whether a program and its clones write in the folder, once a run has shown it.
#[derive(Clone, Default)]
pub struct Sharing {
    writes: Arc<OnceLock<bool>>,
}

impl Sharing {
    /// Programs that write there run one at a time, since a scratch file usually has a fixed name.
    pub fn take_turn<T>(&self, run: impl FnOnce() -> T) -> T {
        static WRITER: Mutex<()> = Mutex::new(());
        if self.writes.get() == Some(&false) {
            return run();
        }
        let _turn = lock(&WRITER);
        if self.writes.get().is_some() {
            return run();
        }
        let before = FolderListing::read();
        let outcome = run();
        let writes =
            before.and_then(|before| Ok(FolderListing::read()?.shows_writing_since(&before)));
        if let Some(writes) = writes.unwrap_or(Some(false)) {
            _ = self.writes.set(writes);
        }
        outcome
    }
}

struct FolderListing {
    modified: SystemTime,
    files: BTreeMap<OsString, SystemTime>,
    subfolders: usize,
}

impl FolderListing {
    fn read() -> io::Result<Self> {
        let (mut files, mut subfolders) = (BTreeMap::new(), 0);
        for entry in fs::read_dir(".")?.flatten() {
            match entry.metadata() {
                Ok(metadata) if metadata.is_dir() => subfolders += 1,
                Ok(metadata) => _ = files.insert(entry.file_name(), metadata.modified()?),
                // It has been removed meanwhile.
                Err(_) => {}
            }
        }
        Ok(Self { modified: fs::metadata(".")?.modified()?, files, subfolders })
    }

    /// A file that came and went leaves only the folder's own time changed. A new subfolder, such as
    /// `__pycache__`, changes that too, and so leaves the question open for the next run.
    fn shows_writing_since(&self, before: &Self) -> Option<bool> {
        if self.files != before.files {
            return Some(true);
        }
        (self.subfolders == before.subfolders).then_some(self.modified != before.modified)
    }
}
