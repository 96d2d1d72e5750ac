//! Builds C, C++ and Rust.

use std::env;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsStr;
use std::path::Path;

use super::Surroundings;
use super::builder::Builder;
use crate::plumbing::trouble::{Context, Result};
use crate::stress::limits::MIB;
use crate::stress::process::{Runnable, WorkingFolder};
use crate::stress::visible;

pub struct Compiler {
    /// The environment variable in which the user may name one.
    variable: &'static str,
    usual_names: &'static [&'static str],
    language_option: &'static str,
    /// The judge offers several, and a file does not say which it is for. Older code often has a
    /// global such as `visit` or `size`, which C++17 took for itself. The first that builds is used.
    dialects: &'static [&'static str],
}

pub const C: Compiler = Compiler {
    variable: "CC",
    usual_names: &["gcc", "cc", "clang"],
    language_option: "-xc",
    dialects: &["-std=gnu11", "-std=gnu2x", "-std=gnu89"],
};

/// More compilers know C++23 and C++26 by their draft names, 2b and 2c.
pub const CPP: Compiler = Compiler {
    variable: "CXX",
    usual_names: &["g++", "c++", "clang++"],
    language_option: "-xc++",
    dialects: &[
        "-std=gnu++17",
        "-std=gnu++20",
        "-std=gnu++2b",
        "-std=gnu++14",
        "-std=gnu++11",
        "-std=gnu++2c",
    ],
};

const RUST_DIALECTS: &[&str] = &["--edition=2021", "--edition=2024", "--edition=2015"];

const JUDGES_OPTIONS: &[&str] = &["-O2", "-DONLINE_JUDGE", "-DBOJ", "-w", "-pthread", "-lm"];
/// The judge has GCC on x86. Elsewhere `char` may be unsigned, and Clang refuses more narrowing.
const AS_ON_THE_JUDGE: &[&str] = &["-fsigned-char", "-Wno-narrowing"];
/// Without it, a validator of testlib's wants CRLF on Windows.
const TESTLIB_LINE_ENDS: &str = "-DFOR_LINUX";
const SANITIZERS: &[&str] =
    &["-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"];
/// The checks that need no library at run time, for compilers such as MinGW's that have none.
const TRAPS: &[&str] =
    &["-fsanitize=undefined", "-fsanitize-undefined-trap-on-error", "-D_GLIBCXX_ASSERTIONS"];

pub fn c_family(builder: &Builder<'_>, kind: &Compiler, sanitize: bool) -> Result<Runnable> {
    let (compiler, file) = (kind.find(builder)?.with([kind.language_option]), builder.main_file()?);
    let checks = if sanitize { strongest_checks(builder, &compiler)? } else { &[] };
    let mut compiler =
        compiler.with([file]).with(JUDGES_OPTIONS).with(AS_ON_THE_JUDGE).with(checks);
    // The user's own headers stay within reach, in quotes or not, but hide none of the system's.
    if let Some(home) = builder.home().as_deref() {
        compiler = compiler.with(["-iquote".as_ref(), home, "-idirafter".as_ref(), home]);
    }
    if builder.surroundings == Surroundings::Users {
        compiler = compiler.with([TESTLIB_LINE_ENDS]);
    }
    builder.workspace.write("include/bits/stdc++.h", include_str!("support/stdc++.h"))?;
    let compiler = compiler.with(["-idirafter"]).with([builder.workspace.path("include")]);
    compile(builder, compiler.with(stack_option(builder)), kind.dialects)
}

pub fn rust(builder: &Builder<'_>) -> Result<Runnable> {
    let (rustc, file) = (builder.tool(builder.find(&["rustc"])?), builder.main_file()?);
    let has_microsofts_linker = cfg!(windows)
        && String::from_utf8_lossy(&builder.run(&rustc.clone().with(["-vV"]))?.output)
            .contains("-msvc");
    let stack = match has_microsofts_linker {
        true => Some(format!("/STACK:{}", builder.limits.bytes)),
        false => stack_option(builder),
    };
    let rustc = rustc.with(["-O", "--crate-name=main", "--cap-lints=allow"]).with([file]);
    compile(builder, rustc.with(stack.map(|it| format!("-Clink-arg={it}"))), RUST_DIALECTS)
}

impl Compiler {
    fn find(&self, builder: &Builder<'_>) -> Result<Runnable> {
        let chosen = env::var(self.variable).unwrap_or_default();
        // It is a path, which may hold spaces, or else a command such as `ccache g++`.
        let words = match which::which(&chosen) {
            Ok(_) => vec![chosen.clone()],
            Err(_) => shlex::split(&chosen).unwrap_or_else(|| vec![chosen.clone()]),
        };
        let Some((name, options)) = words.split_first() else {
            return Ok(builder.tool(builder.find(self.usual_names)?));
        };
        let path = builder.find(&[name]).map_err(|_| "there is no such program");
        let path = path.context(format_args!("{} is {}", self.variable, visible::text(&chosen)))?;
        Ok(builder.tool(path).with(options))
    }
}

/// Tries the sanitizers on an empty program, so that a fault of theirs is not blamed on the solution.
fn strongest_checks(builder: &Builder<'_>, compiler: &Runnable) -> Result<&'static [&'static str]> {
    let source = builder.workspace.write("empty.c", "int main(void) { return 0; }\n")?;
    let built = builder.workspace.path(format!("empty{EXE_SUFFIX}"));
    let compiler = compiler.clone().with(SANITIZERS).with([&source, Path::new("-o"), &built]);
    if builder.run(&compiler).and_then(|_| builder.run(&builder.tool(built))).is_ok() {
        return Ok(SANITIZERS);
    }
    builder.remark(
        "the sanitizers do not work with this compiler, so it is built with simpler checks. They stop it at a bad index or an overflow, but do not name the line.",
    );
    Ok(TRAPS)
}

/// Windows fixes the stack when a program is linked, and macOS gives a large one only then.
fn stack_option(builder: &Builder<'_>) -> Option<String> {
    let bytes = builder.limits.bytes;
    match env::consts::OS {
        "windows" => Some(format!("-Wl,--stack,{bytes}")),
        "macos" => Some(format!("-Wl,-stack_size,{:#x}", bytes.min(512 * MIB))),
        _ => None,
    }
}

/// If no dialect builds, the errors are those of the first.
fn compile(builder: &Builder<'_>, compiler: Runnable, dialects: &[&str]) -> Result<Runnable> {
    let built = builder.workspace.path(format!("solution{EXE_SUFFIX}"));
    let compiler = compiler.with([OsStr::new("-o"), built.as_os_str()]);
    let compile = |dialect| builder.run(&compiler.clone().with([dialect]));
    if let Err(trouble) = compile(dialects[0]) {
        let dialect = dialects[1..].iter().find(|dialect| compile(dialect).is_ok());
        let dialect = dialect.ok_or(trouble)?;
        builder.remark(format_args!("it builds with {dialect}, but not with {}.", dialects[0]));
    }
    Ok(Runnable::new(built, WorkingFolder::Empty))
}
