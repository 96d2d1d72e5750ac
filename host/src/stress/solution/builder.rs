//! What every language needs to build a file as the judge would: a copy of its text, alone in a
//! folder, and tools to run on that.

use std::ffi::OsStr;
use std::fmt::Display;
use std::fs::{self, File};
use std::path::{self, Path, PathBuf};
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use indicatif::ProgressBar;

use super::workspace::Workspace;
use super::{Surroundings, executable, source};
use crate::plumbing::progress;
use crate::plumbing::threads::lock;
use crate::plumbing::trouble::{Context, Result, Trouble, remark};
use crate::plumbing::words::file_name;
use crate::stress::language::Language;
use crate::stress::limits::{Limits, MIB};
use crate::stress::process::{Ending, RunRecord, Runnable, WorkingFolder};
use crate::stress::visible;

pub const TOOL_LIMITS: Limits = Limits { time: Duration::from_secs(60), bytes: 2048 * MIB };
const QUOTED_ERROR_LINES: usize = 40;
/// The part of the workspace that holds the copy, so that no name can clash with a file of ours.
const COPYS_FOLDER: &str = "source";

/// Endings of languages that we do not build, each with a command that runs such a program.
const OTHER_LANGUAGES: [(&str, &str); 12] = [
    ("cs", "dotnet main.dll"),
    ("d", "./main"),
    ("go", "./main"),
    ("hs", "./main"),
    ("kt", "java -jar main.jar"),
    ("lua", "lua main.lua"),
    ("pas", "./main"),
    ("php", "php main.php"),
    ("rb", "ruby main.rb"),
    ("scala", "java -jar main.jar"),
    ("swift", "./main"),
    ("ts", "node main.js"),
];

pub struct Builder<'a> {
    pub file: &'a Path,
    pub source: Vec<u8>,
    pub language: Language,
    /// Those of the program that is built.
    pub limits: Limits,
    pub surroundings: Surroundings,
    pub workspace: &'a Workspace,
    spinner: Arc<ProgressBar>,
}

impl<'a> Builder<'a> {
    pub fn new(
        file: &'a Path,
        language: Option<Language>,
        limits: Limits,
        surroundings: Surroundings,
        workspace: &'a Workspace,
    ) -> Result<Self> {
        let name = file_name(file);
        let Some(language) = language else {
            // A file that cannot be opened has that fault first.
            File::open(file).context(format_args!("cannot read {name}"))?;
            return Err(Trouble::new(why_it_has_no_language(file)));
        };
        let source = source::read(file, language).context(format_args!("cannot read {name}"))?;
        let spinner = shared_spinner();
        let builder =
            Self { file, source: source.bytes, language, limits, surroundings, workspace, spinner };
        if let Some(encoding) = source.guessed_encoding {
            builder.remark(format_args!("it is not in UTF-8, and is read as {}.", encoding.name()));
        }
        Ok(builder)
    }

    /// Tells the user something about the file.
    pub fn remark(&self, line: impl Display) {
        self.spinner.suspend(|| remark(format_args!("{}: {line}", file_name(self.file))));
    }

    /// Those of `names` that are on the PATH, in order. There is at least one.
    pub fn find_all(&self, names: &[&str]) -> Result<Vec<PathBuf>> {
        let found = names.iter().filter_map(|name| which::which_all(name).ok()).flatten();
        let found: Vec<_> = found.filter_map(|path| path::absolute(path).ok()).collect();
        if found.is_empty() {
            let (language, names) = (self.language, names.join(" or "));
            return Err(Trouble::new(format_args!(
                "{language} needs {names}, which is not on the PATH"
            )));
        }
        Ok(found)
    }

    /// The first of `names` that is on the PATH.
    pub fn find(&self, names: &[&str]) -> Result<PathBuf> {
        Ok(self.find_all(names)?.swap_remove(0))
    }

    /// Where the copy is, and where tools run.
    pub fn folder(&self) -> PathBuf {
        self.workspace.path(COPYS_FOLDER)
    }

    pub fn tool(&self, path: impl AsRef<OsStr>) -> Runnable {
        Runnable::new(path.as_ref(), WorkingFolder::At(self.folder().into()))
    }

    /// The folder of the user's file.
    pub fn home(&self) -> Option<PathBuf> {
        Some(path::absolute(self.file).ok()?.parent()?.to_owned())
    }

    /// The file to give to a tool: a copy under the user's name for it, which is the one to see in
    /// messages. In the user's surroundings it is the file itself, if its encoding will do.
    pub fn main_file(&self) -> Result<PathBuf> {
        let copy = self.copy_as(self.file.file_name().unwrap_or_default())?;
        let can_stay = self.surroundings == Surroundings::Users
            && self.file.is_file()
            && fs::read(self.file).is_ok_and(|bytes| bytes == self.source);
        Ok(path::absolute(self.file).ok().filter(|_| can_stay).unwrap_or(copy))
    }

    /// Returns its path for a tool, which cannot be taken for an option.
    pub fn copy_as(&self, name: &OsStr) -> Result<PathBuf> {
        self.workspace.write(Path::new(COPYS_FOLDER).join(name), &self.source)?;
        Ok(Path::new(".").join(name))
    }

    /// Anything but a clean end is trouble.
    pub fn run(&self, tool: &Runnable) -> Result<RunRecord> {
        let (run, name) = (tool.run("", TOOL_LIMITS)?, file_name(&tool.path));
        let reason = match &run.ending {
            Ending::Finished => return Ok(run),
            Ending::Crashed(how) if run.remarks.is_empty() => format!("{name} failed ({how})"),
            Ending::Crashed(_) => visible::excerpt(&run.remarks, QUOTED_ERROR_LINES, 0).join("\n"),
            _ => format!("{name} did not finish within {TOOL_LIMITS}"),
        };
        Err(Trouble::new(format_args!("cannot build {}:\n{reason}", file_name(self.file))))
    }
}

/// One spinner stands for all the builds that are under way.
fn shared_spinner() -> Arc<ProgressBar> {
    static SPINNER: Mutex<Weak<ProgressBar>> = Mutex::new(Weak::new());
    let mut shared = lock(&SPINNER);
    let spinner = shared.upgrade().unwrap_or_else(|| Arc::new(progress::spinner("building")));
    *shared = Arc::downgrade(&spinner);
    spinner
}

fn why_it_has_no_language(file: &Path) -> String {
    let name = file_name(file);
    let has_ending = |ending| file.extension().is_some_and(|it| it.eq_ignore_ascii_case(ending));
    if let Some((ending, command)) = OTHER_LANGUAGES.iter().find(|(ending, _)| has_ending(ending)) {
        format!(
            "cannot build {name}: gridtide does not build .{ending} files. Build it yourself if it needs that, and end the line with -- COMMAND, such as `-- {command}`. An executable, or a script with #!, may also stand where the file does"
        )
    } else if cfg!(unix) && executable::is_script_or_binary(file) {
        format!("cannot start {name}: it is not marked as executable; `chmod +x` marks it")
    } else {
        format!(
            "cannot tell the language of {name}; give it the usual ending, or name the language with --language. For one that gridtide does not build, end the line with -- COMMAND"
        )
    }
}
