//! Python and JavaScript, whose build is a check of the syntax.

use std::path::{Path, PathBuf};

use super::builder::Builder;
use super::{Surroundings, runtime};
use crate::plumbing::trouble::Result;
use crate::stress::process::{Runnable, WorkingFolder, environment};

/// With `-I`, a file named `queue.py` does not hide the library's.
const PYTHON_OPTIONS: [&str; 3] = ["-I", "-X", "utf8"];
/// With `-B`, importing a file leaves no `__pycache__` beside it.
const USERS_PYTHON_OPTIONS: [&str; 3] = ["-B", "-X", "utf8"];
const PYTHONS_PATH: &str = "import sys; sys.stdout.write(sys.executable)";
const PYTHON_CHECK: &str = "import sys
sys.tracebacklimit = 0
compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

pub fn python(builder: &Builder<'_>, names: &[&str]) -> Result<Runnable> {
    let question = [&PYTHON_OPTIONS[..], &["-c", PYTHONS_PATH]].concat();
    let (python, script) = (interpreter(builder, names, &question)?, builder.main_file()?);
    let check = builder.tool(&python).with(PYTHON_OPTIONS).with(["-c", PYTHON_CHECK]);
    builder.run(&check.with([&script]))?;
    let python = Runnable::new(python, WorkingFolder::Empty);
    let python = match builder.surroundings {
        Surroundings::Judges => python.with(PYTHON_OPTIONS),
        // A copy must be told where the file's neighbours are.
        Surroundings::Users => python.with(USERS_PYTHON_OPTIONS).or_variable(
            "PYTHONPATH",
            environment::search_path("PYTHONPATH", builder.home().filter(|_| script.is_relative())),
        ),
    };
    Ok(python.with([whole_path(builder, &script)]))
}

pub fn javascript(builder: &Builder<'_>) -> Result<Runnable> {
    let node = interpreter(builder, &["node", "nodejs"], &["-p", "process.execPath"])?;
    let script = builder.main_file()?;
    // Node obeys the nearest such file above a script, and that must not be a stranger's.
    builder.workspace.write("package.json", "{}")?;
    builder.run(&builder.tool(&node).with(["--check"]).with([&script]))?;
    Ok(Runnable::new(node, WorkingFolder::Empty)
        .with(runtime::node_options(builder.limits, builder.workspace)?)
        .with([whole_path(builder, &script)]))
}

fn whole_path(builder: &Builder<'_>, script: &Path) -> PathBuf {
    builder.folder().join(script).components().collect()
}

/// The first of `names` that works, by the path that it prints when given `question`.
///
/// A name may be a stub that only points to the Microsoft Store. Or it is a version manager's shim,
/// which chooses by the current folder, and can cost several times as much as a small run does.
fn interpreter(builder: &Builder<'_>, names: &[&str], question: &[&str]) -> Result<PathBuf> {
    let ask = |path: &PathBuf| {
        let answer =
            builder.run(&Runnable::new(path, WorkingFolder::Current).with(question))?.output;
        let real = String::from_utf8(answer).map(|real| PathBuf::from(real.trim_end()));
        Ok(real.ok().filter(|real| real.is_file()).unwrap_or_else(|| path.clone()))
    };
    let found = builder.find_all(names)?;
    ask(&found[0]).or_else(|trouble| found[1..].iter().find_map(|it| ask(it).ok()).ok_or(trouble))
}
