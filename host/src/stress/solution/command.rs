//! A solution that is given as a command.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::plumbing::trouble::{Result, Trouble};
use crate::stress::process::Program;
use crate::stress::{Language, Limits, visible};

/// How much of a script is looked at.
const SCRIPT_BYTES: u64 = 4096;

pub fn language(program: &OsStr, arguments: &[OsString]) -> Option<Language> {
    let script = script(program).unwrap_or_default();
    let (first_line, rest) = script.split_once('\n').unwrap_or_default();
    let arguments = arguments.join(OsStr::new(" "));
    Language::of_interpreter(Path::new(program)).or_else(|| {
        [first_line, &arguments.to_string_lossy(), rest].into_iter().find_map(Language::named_in)
    })
}

/// The command as it is typed, except that `java` and `node` get the judge's stack and heap. Those
/// options come first, so the user's own override them.
pub fn program(program: &OsStr, arguments: &[OsString], limits: Limits) -> Result<Program> {
    if let Some(reason) = why_it_cannot_start(program) {
        let name = visible::name(program);
        return Err(Trouble::new(format_args!("cannot start {name}: {reason}")));
    }
    let mut options = Vec::new();
    if let Some(language) = Language::of_interpreter(Path::new(program)) {
        options.extend(language.stack_options(limits));
        // Java refuses two collectors, or sizes that disagree.
        let tunes_the_heap = |word: &OsString| {
            ["-Xm", "-XX"].iter().any(|start| word.to_string_lossy().starts_with(start))
        };
        if !arguments.iter().any(tunes_the_heap) {
            options.extend(language.heap_options(limits));
        }
    }
    let program = Program { path: program.to_owned(), ..Program::default() };
    Ok(program.with(options).with(arguments))
}

/// The causes for which the system's own message would mislead.
fn why_it_cannot_start(program: &OsStr) -> Option<String> {
    let path = Path::new(program);
    if let Some(script) = script(program) {
        let first_line = script["#!".len()..].split('\n').next()?;
        if first_line.ends_with('\r') {
            return Some("its first line ends in a carriage return (CRLF), which the system takes for part of the interpreter's name; save it with LF line ends".to_owned());
        }
        let interpreter = first_line.split_whitespace().next()?;
        return (cfg!(unix) && !Path::new(interpreter).exists())
            .then(|| format!("its interpreter {} does not exist", visible::text(interpreter)));
    }
    let name = visible::name(program);
    let is_runnable = which::which(program).is_ok();
    if Language::of_source(path).is_some() && path.is_file() && !(is_runnable && is_binary(path)) {
        Some(format!("it is a source file; leave out the --, as in `gridtide stress NAME {name}`"))
    } else if !is_runnable && path.is_file() && path.components().count() == 1 {
        Some(format!("it is not on the PATH; for the file in this folder, write ./{name}"))
    } else {
        None
    }
}

/// The start of the program, if it is a script.
fn script(program: &OsStr) -> Option<String> {
    let start = start_of(&which::which(program).ok()?)?;
    start.starts_with(b"#!").then(|| String::from_utf8_lossy(&start).into_owned())
}

fn is_binary(file: &Path) -> bool {
    start_of(file).is_some_and(|start| start.contains(&0))
}

fn start_of(file: &Path) -> Option<Vec<u8>> {
    let mut start = Vec::new();
    File::open(file).ok()?.take(SCRIPT_BYTES).read_to_end(&mut start).ok()?;
    Some(start)
}
