//! What the README and the docs tell people to do.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use gridtide_tests::program::{self, Outcome};
use gridtide_tests::root;
use tempfile::TempDir;

use crate::LAKE;

fn pages() -> impl Iterator<Item = PathBuf> {
    let files = fs::read_dir(root().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    files
        .filter(|file| file.extension().is_some_and(|ending| ending == "md"))
        .chain([root().join("README.md")])
}

#[test]
fn each_page_with_rust_in_it_is_a_doctest() {
    let doctests = include_str!("../support/manual.rs");
    for page in pages().filter(|page| fs::read_to_string(page).unwrap().contains("```rust")) {
        assert!(
            doctests.contains(page.file_name().unwrap().to_str().unwrap()),
            "{}",
            page.display()
        );
    }
}

/// In a `console` block, `$ ` begins a command, and the lines after it are its output.
#[test]
fn transcripts_are_what_the_program_prints() {
    let path =
        format!("{}:{}", program::path().parent().unwrap().display(), env::var("PATH").unwrap());
    let mut commands = 0;
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        for block in
            text.split("```console").skip(1).map(|rest| rest.split("\n```").next().unwrap())
        {
            for (line, expected) in
                block.split("\n$ ").skip(1).map(|step| step.split_once('\n').unwrap_or((step, "")))
            {
                let line = line.replace("cargo run -q --release --", "gridtide") + " 2>&1";
                let mut shell = Command::new("sh");
                shell.args(["-c", &line]).env_clear().env("PATH", &path).current_dir(root());
                assert_eq!(
                    Outcome::of(&mut shell, b"").out.trim_end(),
                    expected,
                    "{line} in {}",
                    page.display()
                );
                commands += 1;
            }
        }
    }
    assert!(commands >= 5);
}

#[test]
#[ignore = "slow: builds the program anew"]
fn the_packaged_crates_install_outside_the_checkout() {
    let folder = TempDir::new().unwrap();
    let shell = |script: &str| {
        let mut shell = Command::new("sh");
        shell
            .args(["-ec", script])
            .env("CHECKOUT", root())
            .env("V", env!("CARGO_PKG_VERSION"))
            .env_remove("CARGO_TARGET_DIR");
        Outcome::of(shell.current_dir(&folder), LAKE.as_bytes()).success()
    };
    shell(
        r#"cargo package --manifest-path "$CHECKOUT/Cargo.toml" -p gridtide-core -p gridtide --allow-dirty --no-verify --target-dir .
           for crate in package/*.crate; do tar xzf "$crate"; done
           cargo install --debug --path "gridtide-$V" --root . --config "patch.crates-io.gridtide-core.path='gridtide-core-$V'""#,
    );
    assert_eq!(shell("bin/gridtide solve"), "2\n");
}
