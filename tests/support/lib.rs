//! What the tests and the benchmarks share.

pub mod bench;
pub mod board;
pub mod chip;
pub mod gdb;
pub mod grid;
pub mod line;
#[cfg(doctest)]
mod manual;
pub mod naive;
pub mod named;
pub mod program;
pub mod puzzle;
pub mod qemu;
pub mod terminal;

use std::path::{Path, PathBuf};

use proptest::test_runner::{Config, RngSeed};

/// The top of the repository.
pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap().to_owned()
}

/// Property tests try the same cases on every run, unless `SEED` picks others.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(seed()),
        failure_persistence: None,
        ..Config::default()
    }
}

pub fn seed() -> u64 {
    std::env::var("SEED").map_or(1, |seed| seed.parse().expect("SEED is a number"))
}
