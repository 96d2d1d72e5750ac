//! From what the user named to a program that can be run.

mod builder;
mod command;
mod executable;
mod interpreted;
mod java;
mod java_names;
mod native;
mod runtime;
mod source;
mod workspace;

use std::ffi::OsString;
use std::path::Path;

use self::builder::Builder;
use self::workspace::Workspace;
pub use self::workspace::temporary_folder;
use super::language::Language;
use super::limits::Limits;
use super::process::{Runnable, environment};
use crate::plumbing::trouble::{Result, Trouble};
use crate::plumbing::words::file_name;

#[derive(Clone, Copy)]
pub enum Submission<'a> {
    /// A source file, or an executable.
    Source {
        file: &'a Path,
        sanitize: bool,
    },
    Command {
        program: &'a OsString,
        arguments: &'a [OsString],
    },
}

/// What a program can reach, apart from itself.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Surroundings {
    /// Only its language's library.
    Judges,
    /// Also the files beside it, and the user's packages.
    Users,
}

pub struct BuiltProgram {
    pub program: Runnable,
    /// Holds what was built, for as long as it is needed.
    _workspace: Workspace,
}

impl Submission<'_> {
    /// Where that is plain.
    pub fn language(self) -> Option<Language> {
        match self {
            Self::Source { file, .. } if executable::is_one(file) => {
                executable::language(file, &[])
            }
            Self::Source { file, .. } => {
                Language::of_source(file).or_else(|| executable::interpreters_language(file))
            }
            Self::Command { program, arguments } => command::language(program, arguments),
        }
    }

    /// Several threads may prepare their programs at once.
    pub fn prepare(
        self,
        language: Option<Language>,
        limits: Limits,
        surroundings: Surroundings,
    ) -> Result<BuiltProgram> {
        let workspace = Workspace::new()?;
        let mut program = match self {
            Self::Source { file, sanitize: true } if executable::is_one(file) => {
                return Err(Trouble::new(format_args!(
                    "--sanitize is for C and C++ source files, and {} is an executable",
                    file_name(file)
                )));
            }
            Self::Source { file, .. } if executable::is_one(file) => {
                runtime::through_a_script(executable::program(file)?, language)
            }
            Self::Source { file, sanitize } => {
                build(&Builder::new(file, language, limits, surroundings, &workspace)?, sanitize)?
            }
            Self::Command { program, arguments } => {
                command::program(program, arguments, language, limits, &workspace)?
            }
        };
        if surroundings == Surroundings::Users {
            for name in environment::PACKAGE_PATHS {
                program = program.or_variable(name, environment::search_path(name, None));
            }
        }
        Ok(BuiltProgram { program, _workspace: workspace })
    }
}

fn build(builder: &Builder<'_>, sanitize: bool) -> Result<Runnable> {
    match builder.language {
        Language::C => native::c_family(builder, &native::C, sanitize),
        Language::Cpp => native::c_family(builder, &native::CPP, sanitize),
        language if sanitize => {
            Err(Trouble::new(format_args!("--sanitize is for C and C++, not {language}")))
        }
        Language::Rust => native::rust(builder),
        Language::Java => java::build(builder),
        Language::Python => interpreted::python(builder, &["python3", "python", "py"]),
        Language::Pypy => interpreted::python(builder, &["pypy3", "pypy"]),
        Language::Javascript => interpreted::javascript(builder),
    }
}
