//! Replaces a file whole or not at all, and never one that is being read.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::trouble::{Context, Result, Trouble};
use super::{interrupt, words};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// Refuses an `output` that is one of `inputs`, under any name. The input `-` is standard input.
pub fn protect_inputs<'a>(output: &Path, inputs: impl IntoIterator<Item = &'a Path>) -> Result<()> {
    // Only plain files are opened: opening a pipe could wait for ever.
    let open = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    let Some(existing) = open(output) else { return Ok(()) };
    let mut inputs = inputs.into_iter().filter_map(|input| {
        if input == Path::new("-") { Handle::stdin().ok() } else { open(input) }
    });
    if inputs.any(|input| input == existing) {
        let name = words::file_name(output);
        return Err(Trouble::new(format_args!("will not write over {name}, which is an input")));
    }
    Ok(())
}

/// After a failure or Ctrl-C, the folder holds the old file or the new one, and nothing else.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    interrupt::without(|| write_and_rename(path, bytes))?
        .context(format_args!("cannot write {}", words::file_name(path)))
}

fn write_and_rename(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = behind_links(path)?;
    let existing = fs::metadata(&path).ok();
    if existing.as_ref().is_some_and(|it| !it.is_file() || it.permissions().readonly()) {
        return Err(io::Error::other("it is not a file that may be replaced"));
    }
    let folder =
        path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // Opened as any new file is, it gets the usual permissions and not a secret's.
    let mut draft = tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft))?;
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(&path)?;
    Ok(())
}

/// The name to write to, so that a link stays a link, also one that leads to no file yet.
fn behind_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path = path.parent().unwrap_or(Path::new("")).join(target);
    }
    Err(io::Error::other("its links lead in a circle"))
}
