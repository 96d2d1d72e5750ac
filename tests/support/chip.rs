//! Builds the programs in `tests/chip`, and runs them on QEMU's Cortex-M0.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use gridtide_board::Program;
use object::{Object, ObjectSegment, ObjectSymbol};

use crate::board::Entry;
use crate::program::Outcome;
use crate::root;

pub struct ChipImage(PathBuf);

impl ChipImage {
    /// `search` is for the program `footprint`. Each build of a program replaces the one before.
    pub fn build(program: &str, search: &str) -> Self {
        // Asking for the command that builds the board's own image installs its Rust target.
        Entry::named("microbit-v1").unwrap().cargo("build").unwrap();
        let (mut cargo, target) = (Command::new(env!("CARGO")), root().join("target/chip"));
        cargo
            .args(["build", "--locked", "--release", "--bin", program, "--target-dir"])
            .arg(&target);
        Outcome::of(cargo.current_dir(root().join("tests/chip")).env("SEARCH", search), b"")
            .success();
        Self(target.join("thumbv6m-none-eabi/release").join(program))
    }

    /// The numbers in each line that it prints.
    pub fn run<const N: usize>(&self) -> Vec<[u64; N]> {
        self.run_in(64 * 1024)
    }

    /// As [`Image::run`], on a chip with so many bytes of RAM.
    pub fn run_in<const N: usize>(&self, ram: u64) -> Vec<[u64; N]> {
        let mut qemu = Program::Qemu.command().unwrap();
        qemu.args(["-M", "microbit", "-global", &format!("nrf51-soc.sram-size={ram}")]);
        qemu.args(["-display", "none", "-monitor", "none", "-serial", "null"]);
        qemu.args(["-semihosting", "-icount", "shift=6", "-kernel"]).arg(&self.0);
        let numbers = |line: &str| {
            let numbers =
                line.split_whitespace().map(|word| u64::from_str_radix(word, 16).unwrap());
            Vec::from_iter(numbers).try_into().unwrap()
        };
        Outcome::of(&mut qemu, b"").success().lines().map(numbers).collect()
    }

    pub fn flash_bytes(&self) -> u64 {
        self.inspect(|elf| elf.segments().map(|segment| segment.file_range().1).sum())
    }

    pub fn symbols(&self) -> Vec<String> {
        self.inspect(|elf| elf.symbols().map(|symbol| symbol.name().unwrap().into()).collect())
    }

    fn inspect<T>(&self, read: impl FnOnce(object::File<'_>) -> T) -> T {
        read(object::File::parse(&*fs::read(&self.0).unwrap()).unwrap())
    }
}
