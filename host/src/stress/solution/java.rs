//! Builds Java.

use super::builder::Builder;
use super::java_names::{self, JUDGES_CLASS, Names};
use super::runtime;
use crate::plumbing::trouble::Result;
use crate::stress::process::{Folder, Program};
use crate::stress::visible;

/// Without the first, a compiler that is ended halfway leaves a file in `/tmp`.
const COMPILER_OPTIONS: &[&str] =
    &["-J-XX:-UsePerfData", "-encoding", "UTF-8", "-nowarn", "-cp", ".", "-d", "."];

pub fn build(builder: &Builder<'_>) -> Result<Program> {
    let (javac, java) = (builder.find(&["javac"])?, builder.find(&["java"])?);
    let Names { file_stem, main_class } =
        java_names::names(&String::from_utf8_lossy(&builder.source));
    let copy = builder.copy_as(format!("{file_stem}.java").as_ref())?;
    builder.run(&builder.tool(javac).with(COMPILER_OPTIONS).with([copy]))?;
    if main_class != JUDGES_CLASS {
        builder.remark(format_args!(
            "running {}. The judge wants the class {JUDGES_CLASS}, outside any package.",
            visible::text(&main_class)
        ));
    }
    Ok(Program::new(java, Folder::Empty)
        .with(runtime::JAVA_OPTIONS)
        .with(runtime::java_heap_options(builder.limits))
        .with(["-cp"])
        .with([builder.folder()])
        .with([main_class]))
}
