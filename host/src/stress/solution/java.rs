//! Builds Java.

use super::builder::Builder;
use super::java_names::{self, JUDGES_CLASS, Names};
use super::{Surroundings, runtime};
use crate::plumbing::trouble::Result;
use crate::stress::process::{Runnable, WorkingFolder, environment};
use crate::stress::visible;

/// Without the first, a compiler that is ended halfway leaves a file in `/tmp`.
const COMPILER_OPTIONS: &[&str] =
    &["-J-XX:-UsePerfData", "-encoding", "UTF-8", "-nowarn", "-d", "."];

pub fn build(builder: &Builder<'_>) -> Result<Runnable> {
    let (javac, java) = (builder.find(&["javac"])?, builder.find(&["java"])?);
    let Names { file_stem, main_class } =
        java_names::names(&String::from_utf8_lossy(&builder.source));
    let copy = builder.copy_as(format!("{file_stem}.java").as_ref())?;
    let mut javac = builder.tool(javac).with(COMPILER_OPTIONS);
    let mut classes = builder.folder().into_os_string();
    if builder.surroundings == Surroundings::Users {
        classes = environment::search_path("CLASSPATH", Some(builder.folder())).unwrap_or(classes);
        javac =
            javac.with(builder.home().into_iter().flat_map(|home| ["-sourcepath".into(), home]));
    }
    builder.run(&javac.with(["-cp"]).with([&classes]).with([copy]))?;
    if main_class != JUDGES_CLASS && builder.surroundings == Surroundings::Judges {
        builder.remark(format_args!(
            "running {}. The judge wants the class {JUDGES_CLASS}, outside any package.",
            visible::text(&main_class)
        ));
    }
    Ok(Runnable::new(java, WorkingFolder::Empty)
        .with(runtime::JAVA_OPTIONS)
        .with(runtime::java_heap_options(builder.limits))
        .with(["-cp"])
        .with([classes])
        .with([main_class]))
}
