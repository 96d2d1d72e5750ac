//! Links the image to the memory map of the board whose feature is on.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let features = env::var("CARGO_CFG_FEATURE")?;
    let maps = features.split(',').map(|feature| PathBuf::from(format!("memory/{feature}.x")));
    let [map] = &maps.filter(|map| map.exists()).collect::<Vec<_>>()[..] else {
        return Err("turn on exactly one board: --no-default-features --features BOARD".into());
    };
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let script = fs::read_to_string(map)? + &fs::read_to_string("memory/layout.ld")?;
    fs::write(out.join("memory.x"), script)?;
    println!("cargo::rerun-if-changed=memory");
    println!("cargo::rustc-link-search={}", out.display());
    // Without --nmagic the linker would align sections to pages, and pad the image.
    for argument in ["--nmagic", "-Tlink.x", "-Tdefmt.x"] {
        println!("cargo::rustc-link-arg-bins={argument}");
    }
    Ok(())
}
