//! The folder of saved failures, named as online-judge-tools names its tests: `NAME.in` beside
//! `NAME.out`.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use gridtide_core::puzzle::Problem;

use super::judge::Attempt;
use super::plan::Entry;
use super::{MIB, solution, visible};
use crate::plumbing::trouble::{Context, Result, remark};
use crate::puzzles::contest::Case;

/// Far more than any contest's input.
const MOST_BYTES: u64 = 16 * MIB;

/// Tries the folder now, so that a long run does not end in finding that it cannot be written.
pub fn prepare(folder: &Path) -> Result<()> {
    let tried = fs::create_dir_all(folder).and_then(|()| tempfile::tempfile_in(folder));
    tried.map(drop).context(cannot_save_in(folder))
}

/// The `.in` files that are puzzles of this contest, smallest first.
pub fn load(folder: &Path, problem: Problem) -> Result<Vec<Entry>> {
    let listing =
        fs::read_dir(folder).context(format_args!("cannot list {}", visible::name(folder)))?;
    let mut paths: Vec<PathBuf> = listing.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|it| it == "in") && path.is_file());
    paths.retain(|path| saved_for(path).is_none_or(|named| named == problem));
    paths.sort();
    let mut entries = Vec::new();
    for path in paths {
        match read(&path, problem) {
            Ok(case) => entries.push(Entry::Saved(path, case)),
            Err(reason) => remark(format_args!("Skipping {}: {reason}", visible::name(&path))),
        }
    }
    entries.sort_by_key(Entry::cells);
    Ok(entries)
}

/// The puzzle that a name such as `maze-001.in` gives.
fn saved_for(path: &Path) -> Option<Problem> {
    Problem::named(path.file_name()?.to_str()?.split_once('-')?.0)
}

/// Undoes what an editor or a checkout may have done to its white space.
fn read(path: &Path, problem: Problem) -> std::result::Result<Case, String> {
    let mut text = String::new();
    File::open(path)
        .and_then(|file| {
            encoding_rs_io::DecodeReaderBytes::new(file).take(MOST_BYTES).read_to_string(&mut text)
        })
        .map_err(|error| error.to_string())?;
    let lines = text.trim_start_matches('\u{FEFF}').lines().map(str::trim);
    let text: String =
        lines.filter(|line| !line.is_empty()).flat_map(|line| [line, "\n"]).collect();
    let too_large = |_| "there is not enough memory for it".to_owned();
    crate::puzzles::validity::check(text.as_bytes(), Some(problem)).map_err(too_large)??;
    let mut reader =
        crate::puzzles::input::reader(gridtide_core::puzzle::Engine::Fast, Some(problem));
    let puzzle = reader.feed(text.as_bytes()).and_then(|()| reader.puzzle());
    Case::of(&puzzle.map_err(|error| error.to_string())?).map_err(too_large)
}

/// Takes the first number that neither file has yet, and returns the path of the input. Without a
/// folder it makes a temporary one, which stays.
pub fn save(folder: Option<&Path>, failure: &Attempt) -> Result<PathBuf> {
    let folder = match folder {
        Some(folder) => folder.to_owned(),
        None => solution::temporary_folder()?.keep(),
    };
    let (problem, mut number) = (failure.case.problem(), 0);
    let (puzzle, answer) = (failure.case.text(), format!("{}\n", failure.expected));
    loop {
        number += 1;
        let input = folder.join(format!("{problem}-{number:03}.in"));
        let saved = write_new(&input, &puzzle).and_then(|()| {
            write_new(&input.with_extension("out"), &answer)
                .inspect_err(|_| _ = fs::remove_file(&input))
        });
        if !saved.as_ref().is_err_and(|error| error.kind() == ErrorKind::AlreadyExists) {
            return saved.map(|()| input).context(cannot_save_in(&folder));
        }
    }
}

fn write_new(path: &Path, text: &str) -> io::Result<()> {
    File::create_new(path)?.write_all(text.as_bytes()).inspect_err(|_| _ = fs::remove_file(path))
}

fn cannot_save_in(folder: &Path) -> String {
    format!("cannot save in {}", visible::name(folder))
}
