//! Turns a board's entry in `boards.toml` into its linker script and its constants.

use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

use toml::{Table, Value};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let boards: Table = fs::read_to_string("boards.toml")?.parse()?;
    let features: Vec<Value> = env::var("CARGO_CFG_FEATURE")?.split(',').map(Value::from).collect();
    let is_chosen = |board: &Value| {
        let needed = board["features"].as_array();
        needed.is_some_and(|needed| needed.iter().all(|feature| features.contains(feature)))
    };
    let chosen: Vec<_> = boards.iter().filter(|(_, board)| is_chosen(board)).collect();
    let [(name, board)] = chosen[..] else {
        return Err("turn on exactly one board: --no-default-features --features BOARD".into());
    };

    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("memory.x"), linker_script(name, board)?)?;
    fs::write(out.join("board.rs"), constants(name, board)?)?;
    println!("cargo::rerun-if-changed=boards.toml");
    println!("cargo::rerun-if-changed=memory");
    println!("cargo::rustc-link-search={}", out.display());
    // Without --nmagic the linker would align sections to pages, and pad the image. With
    // --icf it keeps one copy of functions that have compiled to the same code.
    for argument in ["--nmagic", "--icf=all", "-Tlink.x", "-Tdefmt.x"] {
        println!("cargo::rustc-link-arg-bins={argument}");
    }
    Ok(())
}

fn linker_script(name: &str, board: &Value) -> Result<String> {
    let mut script = String::new();
    for (region, bytes) in board["budgets"].as_table().ok_or("budgets must be a table")? {
        writeln!(script, "{}_BUDGET = {bytes};", region.to_uppercase())?;
    }
    script += &fs::read_to_string(format!("memory/{name}.x"))?;
    Ok(script + &fs::read_to_string("memory/layout.ld")?)
}

fn constants(name: &str, board: &Value) -> Result<String> {
    let mut code = format!("const NAME: &str = {name:?};\n");
    writeln!(code, "const PUZZLE_BYTES: usize = {};", board["puzzle-bytes"])?;
    if let Some(bytes) = board.get("ring-bytes") {
        writeln!(code, "/// The size of the UART's ring.\npub const RING_BYTES: usize = {bytes};")?;
    }
    for (table, fits) in [("sizes", "fits(Problem"), ("plans", "fits_plan(MapKind")] {
        for (key, side) in board[table].as_table().ok_or("sizes and plans must be tables")? {
            let variant: String =
                key.split('-').map(|word| word[..1].to_uppercase() + &word[1..]).collect();
            let complaint = format!("{name} has no room for {table}.{key} at {side}x{side}");
            writeln!(code, "const _: () = assert!({fits}::{variant}, {side}), {complaint:?});")?;
        }
    }
    Ok(code)
}
