//! Builds a source file as the judge would: a copy of its text, alone in a folder.

use std::env::consts::EXE_SUFFIX;
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{self, Path, PathBuf};
use std::time::Duration;

use encoding_rs_io::DecodeReaderBytes;

use super::java;
use crate::plumbing::progress;
use crate::plumbing::trouble::{Context, Result, Trouble, remark};
use crate::stress::process::{Ending, Program, Run};
use crate::stress::{Language, Limits, MIB, visible};

const LONGEST_SOURCE: u64 = 16 * MIB;
const COMPILER_LIMITS: Limits = Limits { time: Duration::from_secs(60), bytes: 2048 * MIB };
const QUOTED_ERROR_LINES: usize = 40;

/// The judge offers several dialects, and a file does not say which it is for. Older code often has
/// a global such as `visit` or `size`, which C++17 took for itself. The first that builds is used.
const C_DIALECTS: &[&str] = &["-std=gnu11", "-std=gnu2x", "-std=gnu89"];
const CPP_DIALECTS: &[&str] = &["-std=gnu++17", "-std=gnu++20", "-std=gnu++14", "-std=gnu++11"];
const RUST_DIALECTS: &[&str] = &["--edition=2021", "--edition=2024", "--edition=2015"];

const C_OPTIONS: &[&str] = &["-O2", "-DONLINE_JUDGE", "-DBOJ", "-w", "-pthread", "-lm"];
const SANITIZERS: &[&str] =
    &["-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"];

/// Checks the syntax, and names the real interpreter: a version manager's shim in front of it can
/// cost several times as much as a small puzzle does.
const PYTHON_CHECK: &str = "import sys
sys.tracebacklimit = 0
compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')
sys.stdout.buffer.write(sys.executable.encode())";

pub fn build(
    file: &Path,
    language: Option<Language>,
    sanitize: bool,
    limits: Limits,
    folder: &Path,
) -> Result<Program> {
    let name = visible::name(file);
    let text = read(file).context(format_args!("cannot read {name}"))?;
    let language = language.ok_or_else(|| {
        Trouble::new(format_args!(
            "cannot tell the language of {name}; name it with --language, or put -- in front of a program that is built already"
        ))
    })?;
    if sanitize && !language.has_sanitizers() {
        return Err(Trouble::new(format_args!("--sanitize is for C and C++, not {language}")));
    }
    let _spinner = progress::spinner("building");
    let builder = Builder { file, text, language, limits, folder };
    #[cfg(unix)]
    link_standard_input(folder).context(format_args!("cannot build {name}"))?;
    match language {
        Language::C => builder.c_family(&["gcc", "cc", "clang"], "c", C_DIALECTS, sanitize),
        Language::Cpp => {
            builder.c_family(&["g++", "c++", "clang++"], "c++", CPP_DIALECTS, sanitize)
        }
        Language::Rust => builder.rust(),
        Language::Java => builder.java(),
        Language::Python => builder.python(&["python3", "python"]),
        Language::Pypy => builder.python(&["pypy3", "pypy"]),
        Language::Javascript => builder.javascript(),
    }
}

/// The text as an editor shows it, which is what gets pasted into the judge: without a byte-order
/// mark, and in UTF-8 even if its comments were not.
fn read(file: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    DecodeReaderBytes::new(File::open(file)?).take(LONGEST_SOURCE).read_to_end(&mut bytes)?;
    if bytes.len() as u64 == LONGEST_SOURCE {
        return Err(io::Error::other("it is far too long for a source file"));
    }
    Ok(String::from_utf8_lossy(&bytes).trim_start_matches('\u{FEFF}').to_owned())
}

/// Solutions in JavaScript often read `./dev/stdin`, which the judge accepts.
#[cfg(unix)]
fn link_standard_input(folder: &Path) -> io::Result<()> {
    fs::create_dir(folder.join("dev"))?;
    std::os::unix::fs::symlink("/dev/stdin", folder.join("dev/stdin"))
}

struct Builder<'a> {
    file: &'a Path,
    text: String,
    language: Language,
    limits: Limits,
    folder: &'a Path,
}

impl Builder<'_> {
    fn c_family(
        &self,
        tools: &[&str],
        kind: &str,
        dialects: &[&str],
        sanitize: bool,
    ) -> Result<Program> {
        let mut compiler =
            self.tool(tools)?.with(["-x", kind]).with([self.copy()?]).with(C_OPTIONS);
        // The user's own headers stay within reach.
        if let Some(home) = path::absolute(self.file).ok().as_deref().and_then(Path::parent) {
            compiler = compiler.with(["-iquote"]).with([home]);
        }
        if sanitize {
            compiler = compiler.with(SANITIZERS);
        }
        if cfg!(windows) {
            compiler = compiler.with([format!("-Wl,--stack,{}", self.limits.bytes)]);
        }
        self.native(compiler, dialects)
    }

    fn rust(&self) -> Result<Program> {
        let options = ["-O", "--crate-name=main", "--cap-lints=allow"];
        self.native(self.tool(&["rustc"])?.with(options).with([self.copy()?]), RUST_DIALECTS)
    }

    /// If no dialect builds, the errors are those of the first.
    fn native(&self, compiler: Program, dialects: &[&str]) -> Result<Program> {
        let built = self.folder.join(format!("solution.built{EXE_SUFFIX}"));
        let compiler = compiler.with(["-o"]).with([&built]);
        let compile = |dialect| self.run(&compiler.clone().with([dialect]));
        if let Err(trouble) = compile(dialects[0]) {
            let dialect = dialects[1..].iter().find(|dialect| compile(dialect).is_ok());
            let dialect = dialect.ok_or(trouble)?;
            remark(format_args!("It builds with {dialect}, but not with {}.", dialects[0]));
        }
        Ok(self.in_folder(built))
    }

    fn java(&self) -> Result<Program> {
        let java::Names { file_stem, main_class } = java::names(&self.text);
        // A class is a file, and Java can name that only in the characters of its locale.
        let locale = cfg!(target_os = "linux").then(|| "C.UTF-8".to_owned());
        let tool = |name| self.tool(&[name]).map(|tool| Program { locale: locale.clone(), ..tool });
        let (compiler, runtime) = (tool("javac")?, tool("java")?);
        let copy = self.copy_as(format!("{file_stem}.java").as_ref())?;
        self.run(
            &compiler.with(["-encoding", "UTF-8", "-nowarn", "-cp", ".", "-d", "."]).with([copy]),
        )?;
        if main_class != java::JUDGES_CLASS {
            remark(format_args!(
                "Running {}. The judge wants the class {}, outside any package.",
                visible::text(&main_class),
                java::JUDGES_CLASS
            ));
        }
        let options = ["-XX:-UsePerfData", "-DONLINE_JUDGE=1", "-DBOJ=1", "-cp", ".", &main_class];
        Ok(self.tuned(runtime).with(options))
    }

    /// With `-I`, a file named `queue.py` does not hide the library's.
    fn python(&self, tools: &[&str]) -> Result<Program> {
        let (tool, copy) = (self.tool(tools)?, self.copy()?);
        let check = self.run(&tool.clone().with(["-I", "-c", PYTHON_CHECK]).with([&copy]))?;
        let real = String::from_utf8(check.output).ok().filter(|path| Path::new(path).is_file());
        Ok(real.map_or(tool, |path| self.in_folder(path.into())).with(["-I"]).with([copy]))
    }

    fn javascript(&self) -> Result<Program> {
        let (node, copy) = (self.tool(&["node", "nodejs"])?, self.copy()?);
        self.run(&node.clone().with(["--check"]).with([&copy]))?;
        Ok(self.tuned(node).with([copy]))
    }

    fn tuned(&self, runtime: Program) -> Program {
        let Self { language, limits, .. } = *self;
        runtime.with(language.stack_options(limits)).with(language.heap_options(limits))
    }

    /// The first of `names` that is on the PATH.
    fn tool(&self, names: &[&str]) -> Result<Program> {
        let found = names.iter().find_map(|name| path::absolute(which::which(name).ok()?).ok());
        found.map(|path| self.in_folder(path)).ok_or_else(|| {
            let (language, names) = (self.language, names.join(" or "));
            Trouble::new(format_args!("{language} needs {names}, which is not on the PATH"))
        })
    }

    fn in_folder(&self, path: PathBuf) -> Program {
        Program { path: path.into(), folder: Some(self.folder.into()), ..Program::default() }
    }

    /// Under the user's name for it, which is the one to see in messages.
    fn copy(&self) -> Result<OsString> {
        self.copy_as(self.file.file_name().unwrap_or_default())
    }

    /// The path that it returns cannot be taken for an option.
    fn copy_as(&self, name: &OsStr) -> Result<OsString> {
        fs::write(self.folder.join(name), &self.text)
            .context(format_args!("cannot write in {}", visible::name(self.folder)))?;
        Ok(Path::new(".").join(name).into())
    }

    fn run(&self, tool: &Program) -> Result<Run> {
        let run = tool.run("", COMPILER_LIMITS)?;
        let reason = match run.ending {
            Ending::Finished => return Ok(run),
            Ending::Crashed(_) => visible::excerpt(&run.remarks, QUOTED_ERROR_LINES, 0).join("\n"),
            _ => format!("{} did not finish within {COMPILER_LIMITS}", visible::name(&tool.path)),
        };
        Err(Trouble::new(format_args!("cannot build {}:\n{reason}", visible::name(self.file))))
    }
}
