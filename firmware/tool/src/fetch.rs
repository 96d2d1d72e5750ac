//! The programs that emulating and testing need.
//!
//! A program on the `PATH` is used as it is. Otherwise it is unpacked in the user's cache folder,
//! and nothing on the system is installed or removed.

use std::env;
use std::fs::{self, File};
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, anyhow};
use nix::fcntl::{Flock, FlockArg};
use nix::unistd::{User, getuid};
use which::which;

use crate::child::{output, run};

const RENODE: &str = "1.16";
const NODE: &str = "20";
const RP2040JS: &str = "1.4.1";
const PROBE_RS: &str = "0.32.0";

/// A program that can be fetched.
#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum Program {
    /// `qemu-system-arm`.
    Qemu,
    /// `qemu-aarch64`, which runs programs for 64-bit ARM Linux.
    QemuAarch64,
    /// Renode, which takes 1 GB.
    Renode,
    /// Node, able to load rp2040js.
    Rp2040js,
    /// The version of probe-rs that the tests' virtual probe is written for. It is compiled.
    ProbeRs,
    /// `arm-none-eabi-gcc`, with newlib.
    ArmGcc,
    /// `riscv64-unknown-elf-gcc`, which also compiles for 32 bits. It has no C library.
    RiscvGcc,
    /// CMake.
    Cmake,
}

impl Program {
    /// A command that runs the program, which is fetched first if need be.
    pub fn command(self) -> Result<Command> {
        let (name, fetch, advice): (_, fn() -> Result<Command>, _) = match self {
            Self::Qemu => {
                ("qemu-system-arm", qemu, "apt install qemu-system-arm, or brew install qemu")
            }
            Self::QemuAarch64 => ("qemu-aarch64", qemu_aarch64, "apt install qemu-user"),
            Self::Renode => ("renode", renode, "conda install -c conda-forge renode-cli"),
            Self::ArmGcc => ("arm-none-eabi-gcc", arm_gcc, "apt install gcc-arm-none-eabi"),
            Self::RiscvGcc => {
                ("riscv64-unknown-elf-gcc", riscv_gcc, "apt install gcc-riscv64-unknown-elf")
            }
            Self::Cmake => ("cmake", cmake, "apt install cmake, or brew install cmake"),
            Self::Rp2040js => return rp2040js(),
            Self::ProbeRs => return probe_rs(),
        };
        which(name).map(Command::new).or_else(|_| fetch()).with_context(|| {
            format!("{name} is missing and could not be fetched (install it with: {advice})")
        })
    }
}

/// Adds a Rust target, unless it is there.
pub fn install_target(target: &str) -> Result<()> {
    // Two rustups at once spoil each other's downloads.
    let _turn = take_turn("rustup")?;
    let mut rustc = Command::new("rustc");
    let library = output(rustc.args(["--print", "target-libdir", "--target", target]))?;
    if fs::exists(library.trim_end())? {
        return Ok(());
    }
    run(Command::new("rustup").args(["target", "add", target]))
}

fn cache() -> Result<PathBuf> {
    let cache = env::var_os("XDG_CACHE_HOME").filter(|cache| !cache.is_empty()).map(PathBuf::from);
    let cache = cache.or_else(|| Some(env::home_dir()?.join(".cache")));
    let cache = cache.context("there is no home folder")?.join("gridtide");
    fs::create_dir_all(&cache)?;
    Ok(cache)
}

/// Waits until no one else is fetching `name`, and keeps the others waiting until it is dropped.
fn take_turn(name: &str) -> Result<Flock<File>> {
    let lock = File::create(cache()?.join(format!("{name}.lock")))?;
    Ok(Flock::lock(lock, FlockArg::LockExclusive).map_err(|(_, error)| error)?)
}

/// The folder `name` of the cache, which `fill` has filled, now or earlier.
fn cached(name: &str, fill: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
    let (_turn, folder) = (take_turn(name)?, cache()?.join(name));
    if !folder.join("complete").exists() {
        eprintln!("Fetching {name} into {}", folder.display());
        if folder.exists() {
            fs::remove_dir_all(&folder)?;
        }
        fs::create_dir(&folder)?;
        fill(&folder)?;
        File::create(folder.join("complete"))?;
    }
    Ok(folder)
}

fn qemu() -> Result<Command> {
    let root = cached("qemu-debian", |root| unpack_debian(&["qemu-system-arm"], root))?;
    unpacked(&root, "qemu-system-arm")
}

fn arm_gcc() -> Result<Command> {
    let root = cached("arm-gcc-debian", |root| {
        unpack_debian(&["gcc-arm-none-eabi", "libnewlib-arm-none-eabi"], root)?;
        // Installing would make these two links, through which the compiler finds newlib.
        let tools = root.join("usr/lib/arm-none-eabi");
        symlink("newlib", tools.join("lib"))?;
        Ok(symlink("../../include/newlib", tools.join("include"))?)
    })?;
    unpacked(&root, "arm-none-eabi-gcc")
}

fn riscv_gcc() -> Result<Command> {
    let root =
        cached("riscv-gcc-debian", |root| unpack_debian(&["gcc-riscv64-unknown-elf"], root))?;
    unpacked(&root, "riscv64-unknown-elf-gcc")
}

fn cmake() -> Result<Command> {
    unpacked(&cached("cmake-debian", |root| unpack_debian(&["cmake"], root))?, "cmake")
}

/// The program `name` of the packages under `root`, with their libraries.
fn unpacked(root: &Path, name: &str) -> Result<Command> {
    let multiarch = format!("{}-linux-gnu", env::consts::ARCH);
    let libraries = ["lib", "usr/lib"].map(|lib| root.join(lib).join(&multiarch));
    let mut program = Command::new(root.join("usr/bin").join(name));
    program.env("LD_LIBRARY_PATH", env::join_paths(libraries)?);
    Ok(program)
}

fn qemu_aarch64() -> Result<Command> {
    let program = which("qemu-aarch64-static").or_else(|_| {
        let root = cached("qemu-user-debian", |root| unpack_debian(&["qemu-user-static"], root));
        root.map(|root| root.join("usr/bin/qemu-aarch64-static"))
    })?;
    Ok(Command::new(program))
}

/// Unpacks `packages` under `root`, with whatever they need that the system lacks.
fn unpack_debian(packages: &[&str], root: &Path) -> Result<()> {
    // Package lists of our own need no root, and a new machine may have none.
    let work = tempfile::tempdir_in(root)?;
    let work = work.path();
    fs::create_dir_all(work.join("lists/partial"))?;
    fs::create_dir_all(work.join("archives/partial"))?;
    let user = User::from_uid(getuid())?.map_or("root".into(), |user| user.name);
    let apt = |arguments: &[&str]| {
        let mut apt = Command::new("apt-get");
        apt.arg(format!("-oDir::State::Lists={}", work.join("lists").display()));
        apt.arg(format!("-oDir::Cache={}", work.display()));
        apt.arg(format!("-oAPT::Sandbox::User={user}")).args(["-oDebug::NoLocking=1", "-qq"]);
        output(apt.args(arguments).current_dir(work))
    };
    apt(&["update"])?;
    let plan = apt(&[&["install", "--simulate", "--no-install-recommends"], packages].concat())?;
    let needed = plan.lines().filter_map(|line| line.strip_prefix("Inst ")?.split(' ').next());
    apt(&["download"].into_iter().chain(needed).collect::<Vec<_>>())?;
    for entry in fs::read_dir(work)? {
        let file = entry?.path();
        if file.extension().is_some_and(|extension| extension == "deb") {
            run(Command::new("dpkg").arg("-x").arg(file).arg(root))?;
        }
    }
    Ok(())
}

/// The prefix of an environment that holds `package` from conda-forge.
fn conda_forge(package: &str, version: &str) -> Result<PathBuf> {
    let folder = cached(&format!("{package}-{version}"), |folder| {
        let conda = ["micromamba", "mamba", "conda"].into_iter().find_map(|name| which(name).ok());
        let mut conda = Command::new(conda.ok_or(anyhow!("there is no micromamba or conda"))?);
        conda.args(["create", "-q", "-y", "--override-channels", "-c", "conda-forge", "-p"]);
        run(conda.arg(folder.join("prefix")).arg(format!("{package}={version}")))
    })?;
    Ok(folder.join("prefix"))
}

fn renode() -> Result<Command> {
    let prefix = conda_forge("renode-cli", RENODE)?;
    let mut renode = Command::new(prefix.join("bin/renode"));
    renode.env("DOTNET_ROOT", prefix.join("lib/dotnet")).env("CONDA_PREFIX", prefix);
    Ok(renode)
}

fn rp2040js() -> Result<Command> {
    let node = which("npm").and_then(|_| which("node")).or_else(|_| {
        let prefix = conda_forge("nodejs", NODE);
        let advice = "node or npm is missing and could not be fetched (see https://nodejs.org)";
        prefix.map(|prefix| prefix.join("bin/node")).context(advice)
    })?;
    let folder = cached(&format!("rp2040js-{RP2040JS}"), |folder| {
        // npm is a script that looks for Node on the PATH.
        let mut npm = with_on_path(Command::new("npm"), &node)?;
        npm.args(["install", "--ignore-scripts", "--no-audit", "--no-fund", "--prefix"])
            .arg(folder);
        run(npm.arg(format!("rp2040js@{RP2040JS}")))
    })?;
    let mut node = Command::new(node);
    node.env("NODE_PATH", folder.join("node_modules"));
    Ok(node)
}

/// Has `command` find `program`, and those beside it, before any others.
pub fn with_on_path(mut command: Command, program: &Path) -> Result<Command> {
    let path = env::var_os("PATH").unwrap_or_default();
    let folders = [program.with_file_name("")].into_iter().chain(env::split_paths(&path));
    command.env("PATH", env::join_paths(folders)?);
    Ok(command)
}

fn probe_rs() -> Result<Command> {
    let root = cached(&format!("probe-rs-{PROBE_RS}"), |root| {
        let mut cargo = Command::new("cargo");
        cargo.args(["install", "probe-rs-tools", "--version", PROBE_RS, "--locked"]);
        // Unoptimised, it builds in a third of the time.
        cargo.args(["--debug", "--bin", "probe-rs"]).env("CARGO_PROFILE_DEV_DEBUG", "0");
        run(cargo.arg("--root").arg(root))
    })?;
    Ok(Command::new(root.join("bin/probe-rs")))
}
