//! The scripts and the aliases, as people run them.

use std::fs;
use std::process::{Command, Stdio};

use gridtide_board::{firmware, open_port, read_some};
use gridtide_tests::board::{Entry, Image};
use gridtide_tests::program::Outcome;
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use tempfile::TempDir;

use crate::wait_until;

fn emulate(board: &str) -> Command {
    let mut command = Command::new(firmware().join("emulate"));
    command.arg(board);
    command
}

#[test]
fn cargo_flashes_each_board_as_the_manifest_says() {
    let config = fs::read_to_string(firmware().join(".cargo/config.toml")).unwrap();
    for alias in Entry::all().iter().map(Entry::alias) {
        assert!(config.lines().any(|line| line == alias), "config.toml lacks: {alias}");
    }
    // Plain `cargo run` flashes the first board.
    let [_, runner] = Entry::all()[0].runner();
    assert!(
        config.contains(
            runner.split('\'').nth(1).map(|line| format!("= {line:?}")).unwrap().as_str()
        )
    );
}

#[test]
fn piped_input_is_answered_before_the_emulator_ends() {
    let heard = Outcome::of(&mut emulate(&Entry::all()[0].name), b"1 5\nLXXXL\n").success();
    assert!(heard.contains("answer: 2\r\n"), "{heard}");
}

#[test]
fn a_link_serves_until_a_signal_and_no_emulator_is_left() {
    let (entry, folder) = (&Entry::all()[0], TempDir::new().unwrap());
    let link = folder.path().canonicalize().unwrap().join("my port");
    for signal in [Signal::SIGTERM, Signal::SIGKILL] {
        let mut command = emulate(&entry.name);
        command.args(["--link", "my port"]).current_dir(&folder).stderr(Stdio::piped());
        let mut script = command.spawn().unwrap();
        wait_until(|| link.exists() || script.try_wait().unwrap().is_some());
        let port = open_port(&link).unwrap();
        port.write_all(b"1 3\rLXL\r").unwrap();
        let mut heard = Vec::new();
        wait_until(|| {
            heard.extend(read_some(&port).unwrap());
            heard.ends_with(b"answer: 1\r\n> ")
        });

        kill(Pid::from_raw(script.id().cast_signed()), signal).unwrap();
        let ended = script.wait_with_output().unwrap();
        let elf = format!("elf: {}\n", Image::build(entry).unwrap().path.display());
        let said = String::from_utf8(ended.stderr).unwrap();
        assert!(said.contains(&format!("{elf}{} is ready.", entry.name)), "{said}");
        assert!(said.contains(&format!("gridtide solve --port '{}' ", link.display())), "{said}");
        assert_eq!([ended.status.success(), !link.is_symlink()], [signal == Signal::SIGTERM; 2]);
        // The port hangs up when the emulator has gone.
        wait_until(|| port.write_all(b"\r").is_err());
    }
}

#[test]
fn an_unknown_board_or_a_file_in_the_link_s_place_is_refused() {
    let refusal = Outcome::of(&mut emulate("uno"), b"").trouble();
    assert!(Entry::all().iter().all(|entry| refusal.contains(&entry.name)), "{refusal}");

    let file = tempfile::NamedTempFile::new().unwrap();
    let mut command = emulate(&Entry::all()[0].name);
    let refusal = Outcome::of(command.arg("--link").arg(file.path()), b"").trouble();
    assert!(refusal.contains("is not a link") && file.path().is_file(), "{refusal}");
}
