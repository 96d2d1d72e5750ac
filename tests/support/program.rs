//! Runs the `gridtide` program, as it is released.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::thread;

use crate::root;

/// The program that `GRIDTIDE_PROGRAM` names, or else a release build, which is made once.
pub fn path() -> &'static Path {
    static PATH: LazyLock<PathBuf> = LazyLock::new(|| {
        if let Some(path) = std::env::var_os("GRIDTIDE_PROGRAM") {
            return path.into();
        }
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args([
            "build",
            "--locked",
            "--release",
            "--package",
            "gridtide",
            "--message-format",
            "json",
        ]);
        let built = Outcome::of(cargo.current_dir(root()), b"").success();
        let executable = |line| {
            Some(
                serde_json::from_str::<serde_json::Value>(line).ok()?["executable"]
                    .as_str()?
                    .into(),
            )
        };
        built.lines().find_map(executable).expect("cargo names the program")
    });
    &PATH
}

/// The program, untouched by the terminal that the tests run in.
pub fn command(args: &[&str]) -> Command {
    let mut command = Command::new(path());
    for setting in ["COLUMNS", "LINES", "NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE"] {
        command.env_remove(setting);
    }
    command.args(args);
    command
}

pub fn run(args: &[&str], input: impl AsRef<[u8]>) -> Outcome {
    Outcome::of(&mut command(args), input.as_ref())
}

/// A puzzle from `gridtide gen`.
pub fn generate(name: &str, shape: &str, size: &str, seed: u64) -> String {
    run(&["gen", name, "--shape", shape, "--size", size, "--seed", &seed.to_string()], "").success()
}

#[derive(Debug, PartialEq, Eq)]
pub struct Outcome {
    /// `None` if a signal ended it.
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Outcome {
    pub fn of(command: &mut Command, input: &[u8]) -> Self {
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let output = thread::scope(|scope| {
            // A program that has seen a fault need not read on.
            scope.spawn(move || stdin.write_all(input));
            child.wait_with_output().unwrap()
        });
        let [out, err] = [output.stdout, output.stderr]
            .map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        Self { status: output.status.code(), out, err }
    }

    /// Standard output, after exit status 0.
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!(self.status, Some(0), "{self:?}");
        self.out
    }

    /// Standard error, after exit status 2 and no output.
    #[track_caller]
    pub fn trouble(self) -> String {
        assert_eq!((self.status, self.out.as_str()), (Some(2), ""), "{self:?}");
        self.err
    }
}
