//! Has probe-rs's own loader plan the flashing of each image, with no probe and no board.
//!
//! The arguments are the images, each named after its board.

use std::error::Error;
use std::path::Path;

use probe_rs::Permissions;
use probe_rs::architecture::arm::sequences::DefaultArmSequence;
use probe_rs::config::{DebugSequence, Registry};
use probe_rs::flashing::{DownloadOptions, ElfLoader, ElfOptions, build_loader};
use probe_rs::integration::FakeProbe;

/// Each board, its chip, and a chip whose flash is at another address.
const BOARDS: [(&str, &str, &str); 3] = [
    ("nucleo-f401", "STM32F401RE", "nRF52833_xxAA"),
    ("microbit-v1", "nRF51822_xxAA", "STM32F401RE"),
    ("microbit-v2", "nRF52833_xxAA", "STM32F401RE"),
];

const CARGO_CONFIG: &str = include_str!("../../../firmware/.cargo/config.toml");

fn main() {
    let images: Vec<String> = std::env::args().skip(1).collect();
    for (board, chip, other_chip) in BOARDS {
        let image = images.iter().map(Path::new).find(|image| image.ends_with(board)).expect(board);
        assert!(CARGO_CONFIG.contains(&format!("--chip {chip}")), "no runner flashes {chip}");
        plan(image, chip).unwrap_or_else(|error| panic!("{board} was refused: {error:?}"));
        let refusal = plan(image, other_chip).expect_err("a mislinked image was accepted");
        // The fake probe fills standard output with each register that it touches.
        eprintln!("{board}: accepted for {chip}; refused for {other_chip}: {refusal}");
    }
}

fn plan(image: &Path, chip: &str) -> Result<(), Box<dyn Error>> {
    let mut target = Registry::from_builtin_families().get_target_by_name(chip).expect(chip);
    // A vendor's own sequence would talk to registers that the fake probe does not have.
    target.debug_sequence = DebugSequence::Arm(DefaultArmSequence::create());
    let probe = FakeProbe::with_mocked_core().into_probe();
    let mut session =
        probe.attach(target, Permissions::default()).expect("the fake probe attaches");
    let loader = build_loader(&mut session, image, ElfLoader(ElfOptions::default()), None)?;
    let mut options = DownloadOptions::default();
    options.dry_run = true;
    Ok(loader.commit(&mut session, options)?)
}
