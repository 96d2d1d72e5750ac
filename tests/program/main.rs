//! The `gridtide` program, from outside.

mod generate;
mod manual;
mod pictures;
mod plan;
mod resources;
mod serial;
mod solve;
mod stress;
mod validate;

const LAKE: &str = "2 5\nLXXXX\nXXXXL\n";
const NAMES: [&str; 3] = ["volcano", "swans", "forest"];

/// Writes a file, and returns its path.
fn write(folder: &tempfile::TempDir, name: &str, content: impl AsRef<[u8]>) -> String {
    let path = folder.path().join(name);
    std::fs::write(&path, content).unwrap();
    path.to_str().unwrap().to_owned()
}
