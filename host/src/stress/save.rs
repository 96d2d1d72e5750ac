//! The folder of saved failures, named as online-judge-tools names its tests: `NAME.in` beside
//! `NAME.out`.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::judge::Attempt;
use super::solution;
use super::source::{Entry, Source};
use crate::layout::read_text;
use crate::plumbing::trouble::{Context, Result, remark};
use crate::plumbing::words::file_name;

/// Tries the folder now, so that a long run does not end in finding that it cannot be written.
pub fn prepare(folder: &Path) -> Result<()> {
    let tried = fs::create_dir_all(folder).and_then(|()| tempfile::tempfile_in(folder));
    tried.map(drop).context(cannot_save_in(folder))
}

/// The `.in` files that the problem allows, shortest first.
pub fn load(folder: &Path, source: &dyn Source) -> Result<Vec<Entry<'static>>> {
    let listing =
        fs::read_dir(folder).context(format_args!("cannot list {}", file_name(folder)))?;
    let mut paths: Vec<PathBuf> = listing.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|it| it == "in") && path.is_file());
    paths.retain(|path| !saved_for(path).is_some_and(|name| source.is_another_name(name)));
    paths.sort_by_cached_key(|path| (path.metadata().map_or(0, |it| it.len()), path.clone()));
    let mut entries = Vec::new();
    for path in paths {
        let objection = match read_text(&path) {
            Ok(input) => source.objection(&input)?,
            Err(trouble) => Some(trouble.cause().to_owned()),
        };
        let origin = file_name(&path);
        if let Some(reason) = objection {
            remark(format_args!("Skipping {origin}: {reason}"));
            continue;
        }
        entries.push(Entry {
            saved: Some(path.clone()),
            ..Entry::new(origin, 0, move || read_text(&path))
        });
    }
    Ok(entries)
}

/// The problem that a name such as `maze-001.in` gives.
fn saved_for(path: &Path) -> Option<&str> {
    Some(path.file_name()?.to_str()?.split_once('-')?.0)
}

/// Takes the first number that neither file has yet, and returns the path of the input. Without a
/// folder it makes a temporary one, which stays. Without an answer there is no `.out`.
pub fn save(folder: Option<&Path>, name: &str, failure: &Attempt) -> Result<PathBuf> {
    let folder = match folder {
        Some(folder) => folder.to_owned(),
        None => solution::temporary_folder()?.keep(),
    };
    let answer = failure.expected().map(|answer| [answer.trim_ascii_end(), b"\n"].concat());
    let mut number = 0;
    loop {
        number += 1;
        let input = folder.join(format!("{name}-{number:03}.in"));
        let output = input.with_extension("out");
        let saved = write_new(&input, failure.input.as_bytes()).and_then(|()| {
            let saved = match &answer {
                Some(answer) => write_new(&output, answer),
                None if output.exists() => Err(ErrorKind::AlreadyExists.into()),
                None => Ok(()),
            };
            saved.inspect_err(|_| _ = fs::remove_file(&input))
        });
        if !saved.as_ref().is_err_and(|error| error.kind() == ErrorKind::AlreadyExists) {
            return saved.map(|()| input).context(cannot_save_in(&folder));
        }
    }
}

fn write_new(path: &Path, bytes: &[u8]) -> io::Result<()> {
    File::create_new(path)?.write_all(bytes).inspect_err(|_| _ = fs::remove_file(path))
}

fn cannot_save_in(folder: &Path) -> String {
    format!("cannot save in {}", file_name(folder))
}
