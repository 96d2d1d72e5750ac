//! The languages that the judge tells apart, and how to recognise them.

use std::fmt;
use std::path::Path;

use clap::ValueEnum;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Language {
    C,
    #[value(alias = "c++")]
    Cpp,
    Rust,
    Java,
    #[value(alias = "python3")]
    Python,
    #[value(alias = "pypy3")]
    Pypy,
    #[value(aliases = ["js", "node"])]
    Javascript,
}

impl Language {
    pub fn of_source(file: &Path) -> Option<Self> {
        let ending = file.extension()?.to_str()?;
        match ending.to_ascii_lowercase().as_str() {
            "c" if ending == "c" => Some(Self::C),
            "c" | "cc" | "cpp" | "cxx" | "c++" => Some(Self::Cpp),
            "rs" => Some(Self::Rust),
            "java" => Some(Self::Java),
            "py" => Some(Self::Python),
            "js" | "cjs" | "mjs" => Some(Self::Javascript),
            _ => None,
        }
    }

    /// What `program` runs, if it is an interpreter such as `/usr/bin/python3.12` or `node.exe`.
    pub fn of_interpreter(program: &Path) -> Option<Self> {
        let name = program.file_name()?.to_str()?.to_ascii_lowercase();
        let is_version = |c: char| c.is_ascii_digit() || c == '.';
        match name.trim_end_matches(".exe").trim_end_matches(is_version) {
            "java" => Some(Self::Java),
            "python" | "py" => Some(Self::Python),
            "pypy" => Some(Self::Pypy),
            "node" | "nodejs" => Some(Self::Javascript),
            _ => None,
        }
    }

    /// The language that a command line or a script names, by an interpreter or by a file for one.
    pub fn named_in(text: &str) -> Option<Self> {
        let words = || text.split(|c: char| c.is_whitespace() || "\"';".contains(c)).map(Path::new);
        let is_interpreted = |language: &Self| matches!(language, Self::Python | Self::Javascript);
        words()
            .find_map(Self::of_interpreter)
            .or_else(|| words().filter_map(Self::of_source).find(is_interpreted))
    }

    pub const fn has_sanitizers(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::C => "C",
            Self::Cpp => "C++",
            Self::Rust => "Rust",
            Self::Java => "Java",
            Self::Python => "Python",
            Self::Pypy => "PyPy",
            Self::Javascript => "JavaScript",
        })
    }
}
