//! A file that the system can start: a binary, or a script whose first line begins with `#!`.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::Read;
use std::path::{self, Path};

use encoding_rs::Encoding;

use crate::plumbing::trouble::{Context, Result, Trouble};
use crate::plumbing::words::file_name;
use crate::stress::language::Language;
use crate::stress::process::{Runnable, WorkingFolder};
use crate::stress::visible;

/// How much of a file is looked at.
const HEAD_BYTES: u64 = 4096;

/// Whether `file` is run as it is. One with a source's ending is built whatever its permissions,
/// since on some drives every file is marked as executable.
pub fn is_one(file: &Path) -> bool {
    if cfg!(windows) {
        let ending = file.extension().unwrap_or_default();
        return ["exe", "com", "bat", "cmd"].iter().any(|it| ending.eq_ignore_ascii_case(it));
    }
    Language::of_source(file).is_none()
        && is_script_or_binary(file)
        && path::absolute(file).is_ok_and(|path| which::which(path).is_ok())
}

pub fn is_script_or_binary(file: &Path) -> bool {
    script(file).is_some() || is_binary(file)
}

/// Text has no NULs, unless it is in UTF-16.
pub fn is_binary(file: &Path) -> bool {
    let head = head(file);
    head.contains(&0) && Encoding::for_bom(&head).is_none()
}

/// The language that a script's first line names, or else its `arguments`, or else its text.
pub fn language(file: &Path, arguments: &[OsString]) -> Option<Language> {
    let (script, arguments) = (script(file).unwrap_or_default(), arguments.join(OsStr::new(" ")));
    interpreters_language(file)
        .or_else(|| Language::named_in(&arguments.to_string_lossy()))
        .or_else(|| Language::named_in(&script))
}

/// The language that a script is itself written in.
pub fn interpreters_language(file: &Path) -> Option<Language> {
    Language::named_in(script(file)?.lines().next()?)
}

/// A script often names files beside it, so only a binary is moved to an empty folder.
pub fn program(file: &Path) -> Result<Runnable> {
    let name = file_name(file);
    if let Some(reason) = why_the_script_cannot_start(file) {
        return Err(Trouble::new(format_args!("cannot start {name}: {reason}")));
    }
    let path = path::absolute(file).context(format_args!("cannot start {name}"))?;
    Ok(Runnable::new(
        path,
        if is_binary(file) { WorkingFolder::Empty } else { WorkingFolder::Current },
    ))
}

/// The faults of a first line, which the system would report as a missing file or as a crash.
pub fn why_the_script_cannot_start(file: &Path) -> Option<String> {
    let script = script(file).filter(|_| cfg!(unix))?;
    let first_line = script["#!".len()..].split('\n').next()?;
    if first_line.ends_with('\r') {
        return Some("its first line ends in a carriage return (CRLF), which the system takes for part of the interpreter's name; save it with LF line ends".to_owned());
    }
    let missing = match first_line.split_whitespace().collect::<Vec<_>>()[..] {
        [interpreter, ..] if !Path::new(interpreter).exists() => interpreter,
        [env, name] if env.ends_with("/env") && which::which(name).is_err() => name,
        _ => return None,
    };
    Some(format!("its interpreter {} does not exist", visible::text(missing)))
}

/// The start of the file, if it is a script.
fn script(file: &Path) -> Option<String> {
    let head = head(file);
    head.starts_with(b"#!").then(|| String::from_utf8_lossy(&head).into_owned())
}

/// Empty for what cannot be read, and for a pipe, which can be read only once.
fn head(file: &Path) -> Vec<u8> {
    let mut head = Vec::new();
    if file.is_file() {
        _ = File::open(file).and_then(|file| file.take(HEAD_BYTES).read_to_end(&mut head));
    }
    head
}
