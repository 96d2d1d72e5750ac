//! The environment of every program that we start.
//!
//! The judge has none of the user's, and many variables change what a program does: they colour its
//! output, add options or load code. So only those that say where tools are get through.

use std::env;
use std::ffi::OsString;
use std::path::{self, PathBuf};

/// Names in capitals, by what needs them. A `*` stands for any ending.
const PASSED_ON: [&str; 5] = [
    // Any program.
    "PATH HOME USER LOGNAME TMPDIR XDG_* LD_LIBRARY_PATH DYLD_LIBRARY_PATH",
    // Compilers that are installed in an unusual place.
    "CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH LIBRARY_PATH COMPILER_PATH GCC_EXEC_PREFIX \
     DEVELOPER_DIR SDKROOT NIX_* CCACHE_DIR INCLUDE LIB",
    // Version managers, whose stand-ins on the PATH look for the real tool.
    "ASDF_* MISE_* PYENV_* NODENV_* JENV_* RBENV_* GOENV_* NVM_* FNM_* VOLTA_* SDKMAN_* CONDA_* \
     RUSTUP_* CARGO_HOME VIRTUAL_ENV",
    // The homes of runtimes.
    "JAVA_HOME KOTLIN_HOME GOROOT GOPATH GOCACHE DOTNET_ROOT",
    // Windows.
    "SYSTEMROOT SYSTEMDRIVE WINDIR COMSPEC PATHEXT TEMP TMP USERPROFILE APPDATA LOCALAPPDATA \
     PROGRAMDATA PROGRAMFILES*",
];

/// These list the folders of the user's own packages, which the judge does not have.
pub const PACKAGE_PATHS: [&str; 4] = ["PYTHONPATH", "PYTHONUSERBASE", "NODE_PATH", "CLASSPATH"];

/// UTF-8, with a point in decimals. Java names the files of its classes by it, too.
const LOCALE: &str = if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" };

/// The judge minds neither a leak nor `delete` for `delete[]`. Freed memory that the sanitizer holds
/// back would count against the limit.
const SANITIZER_OPTIONS: &str = "detect_leaks=0:alloc_dealloc_mismatch=0:quarantine_size_mb=16";

pub fn variables() -> impl Iterator<Item = (OsString, OsString)> {
    let ours = [("LANG", LOCALE), ("ASAN_OPTIONS", SANITIZER_OPTIONS)];
    env::vars_os()
        .filter(|(name, _)| name.to_str().is_some_and(is_passed_on))
        .chain(ours.map(|(name, value)| (name.into(), value.into())))
}

/// The folders of `first`, and then those that the user's variable lists, as a value for it that
/// holds in any folder. `None` if there are none.
pub fn search_path(name: &str, first: Option<PathBuf>) -> Option<OsString> {
    let listed = env::var_os(name).unwrap_or_default();
    let folders = first.into_iter().chain(env::split_paths(&listed));
    let joined = env::join_paths(folders.filter_map(|folder| path::absolute(folder).ok()));
    joined.ok().filter(|joined| !joined.is_empty())
}

fn is_passed_on(name: &str) -> bool {
    let name = name.to_ascii_uppercase();
    PASSED_ON.iter().flat_map(|names| names.split(' ')).any(|pattern| {
        pattern.strip_suffix('*').map_or(name == pattern, |start| name.starts_with(start))
    })
}
