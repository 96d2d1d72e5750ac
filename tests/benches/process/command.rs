//! Runs a process, and weighs it.

use std::ffi::OsString;
use std::fs::File;
use std::path::Path;
use std::process::{Command, Stdio};

pub fn words(program: &Path, rest: &[&str]) -> Vec<OsString> {
    [program.into()].into_iter().chain(rest.iter().map(Into::into)).collect()
}

/// What the command prints, with `input` as standard input.
pub fn run(words: &[OsString], input: &Path) -> Vec<u8> {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).stdin(File::open(input).unwrap()).stderr(Stdio::inherit());
    let output = command.output().unwrap_or_else(|error| panic!("{words:?}: {error}"));
    assert!(output.status.success(), "{words:?}");
    output.stdout
}

/// Peak resident memory, as GNU time reports it. Where the system happens to put the program
/// changes that by a few tenths, so this is the median of several runs.
pub fn peak_mebibytes(words: &[OsString], input: &Path) -> f64 {
    let timed = ["time", "--format=%M", "--output=/dev/stdout"].map(OsString::from);
    let mut kibibytes = [(); 11].map(|()| {
        let output = String::from_utf8(run(&[&timed, words].concat(), input)).unwrap();
        output.lines().last().unwrap().parse::<u32>().unwrap()
    });
    kibibytes.sort_unstable();
    f64::from(kibibytes[kibibytes.len() / 2]) / 1024.0
}
