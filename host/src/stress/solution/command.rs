//! A solution that is given as a command.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use super::builder::TOOL_LIMITS;
use super::workspace::Workspace;
use super::{executable, runtime};
use crate::plumbing::trouble::{Result, Trouble};
use crate::plumbing::words::file_name;
use crate::stress::language::Language;
use crate::stress::limits::Limits;
use crate::stress::process::{Ending, Runnable, WorkingFolder};
use crate::stress::visible;

pub fn language(program: &OsStr, arguments: &[OsString]) -> Option<Language> {
    Language::of_interpreter(Path::new(program))
        .or_else(|| executable::language(&which::which(program).unwrap_or_default(), arguments))
}

/// The command as it is typed, except that `java` and `node` get the judge's options. Those come
/// first, so the user's own override them.
pub fn program(
    name: &OsStr,
    arguments: &[OsString],
    language: Option<Language>,
    limits: Limits,
    workspace: &Workspace,
) -> Result<Runnable> {
    if let Some(reason) = why_it_cannot_start(name)? {
        return Err(Trouble::new(format_args!("cannot start {}: {reason}", file_name(name))));
    }
    // Java refuses two collectors, or sizes that disagree.
    let tunes_the_heap = |word: &OsString| {
        ["-Xm", "-XX"].iter().any(|start| word.to_string_lossy().starts_with(start))
    };
    let program = Runnable::new(name, WorkingFolder::Current);
    let program = match Language::of_interpreter(Path::new(name)) {
        Some(Language::Java) if arguments.iter().any(tunes_the_heap) => {
            program.with(runtime::JAVA_OPTIONS)
        }
        Some(Language::Java) => {
            program.with(runtime::JAVA_OPTIONS).with(runtime::java_heap_options(limits))
        }
        Some(Language::Javascript) => program.with(runtime::node_options(limits, workspace)?),
        _ => runtime::through_a_script(program, language),
    };
    Ok(program.with(arguments))
}

/// The causes for which the system's own message would mislead, or which would pass for a crash.
fn why_it_cannot_start(program: &OsStr) -> Result<Option<String>> {
    let (path, name) = (Path::new(program), file_name(program));
    let found = which::which(program).ok();
    let is_executable = found.as_deref().is_some_and(executable::is_script_or_binary);
    Ok(if let Some(reason) = found.as_deref().and_then(executable::why_the_script_cannot_start) {
        Some(reason)
    } else if Language::of_source(path).is_some() && path.is_file() && !is_executable {
        Some(format!("it is a source file; leave out the --, as in `gridtide stress NAME {name}`"))
    } else if found.is_none() && path.is_file() && path.components().count() == 1 {
        Some(format!("it is not on the PATH; for the file in this folder, write ./{name}"))
    } else {
        why_the_interpreter_is_a_stub(program)?
    })
}

/// Windows has a `python3` and macOS a `java` that only say where to get the real one.
fn why_the_interpreter_is_a_stub(program: &OsStr) -> Result<Option<String>> {
    let option = match Language::of_interpreter(Path::new(program)) {
        None => return Ok(None),
        Some(Language::Java) => "-version",
        Some(_) => "--version",
    };
    let run =
        Runnable::new(program, WorkingFolder::Current).with([option]).run("\n", TOOL_LIMITS)?;
    // A wrapper by that name may drop the option and start the solution, which reads its input.
    let is_stub = matches!(run.ending, Ending::Crashed(_)) && run.ignored_input;
    let message = visible::excerpt(&run.remarks, 5, 0).join("\n");
    Ok(is_stub.then(|| format!("it fails even with {option}\n{message}")))
}
