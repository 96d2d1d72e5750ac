//! `boards.toml`, whose opening comment explains the fields, and the commands that follow from it.

use std::process::Command;
use std::sync::LazyLock;

use anyhow::{Context, Result};
use indexmap::IndexMap;
use serde::Deserialize;

use crate::fetch::install_target;
use crate::firmware;

/// One board's entry.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
#[allow(missing_docs, reason = "boards.toml explains them")]
pub struct Board {
    #[serde(skip)]
    pub name: String,
    pub chip: String,
    #[serde(default)]
    pub unlock: bool,
    pub uf2_family: Option<u32>,
    pub target: String,
    pub features: Vec<String>,
    pub emulator: Model,
    pub flashed_in: Option<Model>,
    pub ring_bytes: Option<usize>,
    pub puzzle_bytes: usize,
    pub sizes: IndexMap<String, usize>,
    pub plans: IndexMap<String, usize>,
    pub budgets: Budgets,
    pub instructions: Option<Instructions>,
}

/// Which emulator has the board's chip.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, tag = "kind", rename_all = "lowercase")]
pub enum Model {
    /// QEMU.
    Qemu {
        /// As `-M` names it.
        machine: String,
        /// How many of the machine's UARTs come before the console's.
        uart: usize,
    },
    /// Renode, with the platform in `emulators/BOARD.repl`.
    Renode {
        /// The console's UART, as the platform names it.
        uart: String,
    },
    /// rp2040js, as `emulators/rp2040js` runs it.
    Rp2040js,
}

/// In bytes.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[allow(missing_docs, reason = "boards.toml explains them")]
pub struct Budgets {
    pub flash: usize,
    pub ram: usize,
    pub stack: usize,
}

/// What the benchmark allows.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[allow(missing_docs, reason = "boards.toml explains them")]
pub struct Instructions {
    pub lake: u64,
    pub worst: u64,
    pub pause: u64,
    pub log: u64,
}

static BOARDS: LazyLock<Vec<Board>> = LazyLock::new(|| {
    let entries: IndexMap<String, Board> = toml::from_str(include_str!("../../boards.toml"))
        .unwrap_or_else(|error| panic!("boards.toml: {error}"));
    entries.into_iter().map(|(name, board)| Board { name, ..board }).collect()
});

impl Board {
    /// Every board, in the manifest's order.
    pub fn all() -> &'static [Self] {
        &BOARDS
    }

    /// The board of this name.
    pub fn named(name: &str) -> Result<&'static Self> {
        Self::all().iter().find(|board| board.name == name).with_context(|| {
            let names: Vec<_> = Self::all().iter().map(|board| &*board.name).collect();
            format!("the boards are {}", names.join(", "))
        })
    }

    /// Cargo's `subcommand` for this board's image, with its Rust target installed.
    pub fn cargo(&self, subcommand: &str) -> Result<Command> {
        let Self { name, target, .. } = self;
        install_target(target).with_context(|| format!("{name} needs the Rust target {target}"))?;
        let mut cargo = Command::new("cargo");
        cargo.current_dir(firmware()).args([subcommand, "--locked"]).args(self.selection());
        Ok(cargo)
    }

    /// What makes `cargo run` flash the board and show its log.
    pub fn runner(&self) -> [String; 2] {
        // The firmware logs a fault and restarts by itself, so the probe is told not to stop it.
        let probe_rs = "probe-rs run --no-catch-reset --no-catch-hardfault";
        let unlock = if self.unlock { " --allow-erase-all" } else { "" };
        let (target, chip) = (&self.target, &self.chip);
        ["--config".into(), format!("target.{target}.runner = '{probe_rs}{unlock} --chip {chip}'")]
    }

    /// The line of `.cargo/config.toml` that defines `cargo BOARD`.
    pub fn alias(&self) -> String {
        let words = [&["run".to_owned()][..], &self.selection(), &self.runner()].concat();
        format!("{} = {words:?}", self.name)
    }

    fn selection(&self) -> [String; 5] {
        [
            "--release".to_owned(),
            format!("--bin={}", self.name),
            "--no-default-features".to_owned(),
            format!("--features={}", self.features.join(",")),
            format!("--target={}", self.target),
        ]
    }
}
