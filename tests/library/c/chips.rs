//! C on microcontrollers, built with their own compilers.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use gridtide_board::{Program, install_target};
use gridtide_tests::bench::{grouped, heading, row};
use gridtide_tests::program::Outcome;
use gridtide_tests::root;
use object::{Object, ObjectSegment, ObjectSymbol};
use tempfile::{NamedTempFile, TempPath};

use super::*;

struct Chip {
    target: &'static str,
    compiler: Program,
    flags: &'static str,
    /// The libraries of the compiler's own runtime.
    runtime: &'static str,
}

const M0: Chip = Chip {
    target: "thumbv6m-none-eabi",
    compiler: Program::ArmGcc,
    flags: "-mcpu=cortex-m0 --specs=nano.specs",
    runtime: "-lm -lc -lgcc",
};
const M4F: Chip = Chip {
    target: "thumbv7em-none-eabihf",
    flags: "-mcpu=cortex-m4 -mfloat-abi=hard -mfpu=fpv4-sp-d16 --specs=nano.specs",
    ..M0
};
const RISC_V: Chip = Chip {
    target: "riscv32imc-unknown-none-elf",
    compiler: Program::RiscvGcc,
    // GNU ld 2.40 crashes on the debugging information of Rust's runtime.
    flags: "-march=rv32imc -mabi=ilp32 -ffreestanding -nostdlib -Wl,--strip-debug",
    runtime: "-lgcc",
};

#[derive(Clone, Copy, PartialEq)]
enum Aim {
    Speed,
    Size,
}

impl Chip {
    fn library(&self, aim: Aim) -> PathBuf {
        install_target(self.target).unwrap();
        // A folder of its own keeps one build from replacing the other while a test links it.
        let small = ["--config=profile.release.opt-level='s'", "--target-dir=target/small"];
        let options = if aim == Aim::Size { &small[..] } else { &[] };
        library(&[&["--release", "--target", self.target], options].concat())
    }

    /// `inputs` are sources, libraries and further flags.
    fn link(&self, inputs: impl FnOnce(&mut Command) -> &mut Command) -> Firmware {
        let (mut gcc, elf) = (self.compiler.command().unwrap(), NamedTempFile::new().unwrap());
        gcc.args(self.flags.split(' ')).args(STRICT).args(["-std=c99", "-Os", "-nostartfiles"]);
        gcc.args(["-ffunction-sections", "-Wl,--gc-sections,--fatal-warnings,-z,noexecstack"]);
        succeed(inputs(&mut gcc).arg("-o").arg(elf.path()));
        Firmware(elf.into_temp_path())
    }

    fn link_for_qemu(&self, source: &str, aim: Aim) -> Firmware {
        let start = ["tests/library/c/microbit.c", "-Ttests/library/c/microbit.ld"];
        self.link(|gcc| {
            gcc.args(start).args(["-fno-builtin-printf", source]).arg(self.library(aim))
        })
    }
}

struct Firmware(TempPath);

impl Firmware {
    /// What it prints, and its bytes of static RAM and of stack.
    fn run(&self, machine: &str) -> (String, [u64; 2]) {
        let mut qemu = Program::Qemu.command().unwrap();
        qemu.args(["-M", machine, "-display", "none", "-monitor", "none", "-serial", "null"]);
        qemu.args(["-chardev", "stdio,id=out", "-semihosting-config", "chardev=out", "-kernel"]);
        let mut printed = Outcome::of(qemu.arg(&self.0), b"").success();
        let figures = printed.split_off(printed.trim_end().rfind('\n').map_or(0, |end| end + 1));
        let figures = figures.split_whitespace().map(|bytes| bytes.parse().unwrap());
        (printed, Vec::from_iter(figures).try_into().unwrap())
    }

    fn flash_bytes(&self) -> u64 {
        self.inspect(|elf| elf.segments().map(|segment| segment.file_range().1).sum())
    }

    fn symbols_with(&self, word: &str) -> Vec<String> {
        self.inspect(|elf| {
            let defined = elf.symbols().filter(|symbol| symbol.is_definition());
            let names = defined.map(|symbol| symbol.name().unwrap());
            names.filter(|name| name.contains(word)).map(String::from).collect()
        })
    }

    fn inspect<T>(&self, read: impl FnOnce(object::File<'_>) -> T) -> T {
        read(object::File::parse(&*fs::read(&self.0).unwrap()).unwrap())
    }
}

#[test]
#[ignore = "slow: fetches a compiler"]
fn the_examples_run_on_a_microbit() {
    heading(&["Example", "Library built for", "Flash", "Static RAM", "Deepest stack"]);
    let measure = |name: &str, source, aim, check: fn(&str), unused: &[&str]| {
        let firmware = M0.link_for_qemu(source, aim);
        let (flash, (printed, [ram, stack])) = (firmware.flash_bytes(), firmware.run("microbit"));
        check(&printed);
        unused.iter().for_each(|word| assert_eq!(firmware.symbols_with(word), [""; 0]));
        let aim = if aim == Aim::Size { "size" } else { "speed" };
        row(&[&name, &aim, &[flash, ram, stack].map(grouped).join(" | ")]);
        (flash, ram + stack)
    };
    for aim in [Aim::Size, Aim::Speed] {
        let (flash, ram) =
            measure("`mouse.c`", MOUSE, aim, assert_mouse_has_run, &["planner", "panic"]);
        assert!(ram <= 4096 && (aim == Aim::Speed || flash <= 8000));
        measure("`robot.c`", ROBOT, aim, assert_robot_has_arrived, &["maze"]);
    }
}

#[test]
#[ignore = "slow: fetches a compiler"]
fn each_call_gives_its_result_or_its_status() {
    for (chip, machine) in [(M0, "microbit"), (M4F, "mps2-an386")] {
        for source in TESTS {
            assert_eq!(chip.link_for_qemu(source, Aim::Speed).run(machine).0, "");
        }
    }
}

#[test]
#[ignore = "slow: fetches two compilers"]
fn the_whole_library_links_beside_the_runtime_and_cannot_panic() {
    let header = fs::read_to_string(root().join("core/c/include/gridtide.h")).unwrap();
    let declared = header.lines().filter(|line| !line.trim_start().starts_with("//"));
    let names = declared.filter_map(|line| line.split_once('(')?.0.rsplit([' ', '*']).next());
    let functions = Vec::from_iter(names.filter(|name| name.starts_with("gridtide_")));
    assert!(functions.contains(&"gridtide_status_name") && functions.len() > 20);

    for chip in [M0, M4F, RISC_V] {
        let runtime = Vec::from_iter(chip.runtime.split(' '));
        // Whichever comes first gives the program the routines that both have.
        for (aim, before) in [(Aim::Speed, &[][..]), (Aim::Size, &runtime)] {
            let firmware = chip.link(|gcc| {
                gcc.args(functions.iter().map(|name| format!("-Wl,--require-defined={name}")));
                gcc.args(["tests/library/c/runtime.c", "-Wl,--entry=compute"]);
                gcc.args(before).arg(chip.library(aim)).args(&runtime)
            });
            assert!(!firmware.symbols_with("gridtide_core").is_empty());
            for word in ["panic", "unwind", "fmt", "alloc"] {
                assert_eq!(firmware.symbols_with(word), [""; 0], "{}", chip.target);
            }
        }
    }
}
