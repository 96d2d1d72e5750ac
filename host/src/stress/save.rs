//! The folder of saved failures, named as online-judge-tools names its tests: `NAME.in` beside
//! `NAME.out`.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::judge::Attempt;
use super::solution;
use super::source::{InputSource, PendingInput};
use crate::layout::{read_exactly, read_input, tidy};
use crate::plumbing::trouble::{Context, Result, remark};
use crate::plumbing::words::file_name;

/// Tries the folder now, so that a long run does not end in finding that it cannot be written.
pub fn prepare(folder: &Path) -> Result<()> {
    let tried = fs::create_dir_all(folder).and_then(|()| tempfile::tempfile_in(folder));
    tried.map(drop).context(cannot_save_in(folder))
}

/// The `.in` files that the problem allows, shortest first.
pub fn load(folder: &Path, source: &dyn InputSource) -> Result<Vec<PendingInput<'static>>> {
    let listing =
        fs::read_dir(folder).context(format_args!("cannot list {}", file_name(folder)))?;
    let mut paths: Vec<PathBuf> = listing.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|it| it == "in") && path.is_file());
    paths.retain(|path| !saved_for(path).is_some_and(|name| source.is_another_name(name)));
    paths.sort_by_cached_key(|path| (path.metadata().map_or(0, |it| it.len()), path.clone()));
    let mut entries = Vec::new();
    for path in paths {
        let origin = file_name(&path);
        match read_allowed(&path, source)? {
            Ok(input) => entries.push(PendingInput {
                saved: Some(path),
                ..PendingInput::new(origin, 0, move || Ok(input.clone()))
            }),
            Err(reason) => remark(format_args!("Skipping {origin}: {reason}")),
        }
    }
    Ok(entries)
}

/// The input in a file, or why it cannot be tried. It is changed as little as the problem allows, so
/// what we have saved comes back byte for byte.
fn read_allowed(
    path: &Path,
    source: &dyn InputSource,
) -> Result<std::result::Result<String, String>> {
    let texts = read_exactly(path).and_then(|it| Ok((it, read_input(path, source.layout())?)));
    let (exact, cleaned) = match texts {
        Ok(texts) => texts,
        Err(trouble) => return Ok(Err(trouble.cause().to_owned())),
    };
    let is_ours = saved_for(path) == Some(source.name());
    let trimmed = tidy(exact.trim_end());
    let mut reason = String::new();
    for input in is_ours.then_some(exact).into_iter().chain([cleaned, trimmed]) {
        match source.objection(&input)? {
            None => return Ok(Ok(input)),
            Some(objection) => reason = objection,
        }
    }
    Ok(Err(reason))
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
    let with_line_end = |text: &[u8]| [text.strip_suffix(b"\n").unwrap_or(text), b"\n"].concat();
    let answer = failure.expected().map(with_line_end);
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
