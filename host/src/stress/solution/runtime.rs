//! The options that make Java and Node run as they do on the judge.
//!
//! Left alone, both size their heaps by the memory of the machine, and would break the memory limit
//! with garbage that they have not yet collected.

use std::ffi::OsString;

use super::workspace::Workspace;
use crate::plumbing::trouble::Result;
use crate::stress::language::Language;
use crate::stress::limits::{Limits, MIB, most_to_reserve};
use crate::stress::process::Runnable;

const JUDGES_NODE_STACK: u64 = 64 * MIB;
const SMALLEST_HEAP_MEBIBYTES: u64 = 64;

/// On macOS and Windows, Java takes its locale from the system's settings.
pub const JAVA_OPTIONS: [&str; 7] = [
    "-Xss512m",
    "-DONLINE_JUDGE=1",
    "-DBOJ=1",
    "-Dfile.encoding=UTF-8",
    "-Duser.language=en",
    "-Duser.country=US",
    "-XX:-UsePerfData",
];

pub fn java_heap_options(limits: Limits) -> [String; 5] {
    let mebibytes = heap_mebibytes(limits);
    [
        "-XX:+UseSerialGC".to_owned(),
        "-XX:MinHeapFreeRatio=20".to_owned(),
        format!("-Xmn{}m", mebibytes / 4),
        format!("-Xms{}m", mebibytes / 2),
        format!("-Xmx{}m", mebibytes * 4),
    ]
}

pub fn node_options(limits: Limits, workspace: &Workspace) -> Result<[OsString; 4]> {
    // Short of the real stack, so that running out of it is a clean error.
    let stack_kibibytes = JUDGES_NODE_STACK.min(limits.bytes / 8 * 7) / 1024;
    Ok([
        format!("--stack-size={stack_kibibytes}").into(),
        format!("--max-old-space-size={}", heap_mebibytes(limits)).into(),
        "--require".into(),
        workspace.write("judge.cjs", include_str!("support/judge.cjs"))?.into(),
    ])
}

/// For a program that starts Java in its turn, where we cannot add to the command line.
pub fn through_a_script(script: Runnable, language: Option<Language>) -> Runnable {
    match language {
        Some(Language::Java) => {
            script.or_variable("JDK_JAVA_OPTIONS", Some(JAVA_OPTIONS.join(" ").into()))
        }
        _ => script,
    }
}

fn heap_mebibytes(limits: Limits) -> u64 {
    (limits.bytes.min(most_to_reserve()) / MIB).max(SMALLEST_HEAP_MEBIBYTES)
}
