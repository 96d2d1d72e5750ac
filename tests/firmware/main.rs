//! The images that are flashed, in emulators, and the receive code on a model of a real line.

mod crashes;
mod dialogue;
mod flashing;
mod images;
mod line;
mod pico;
mod plans;
mod probe;
mod tool;

use std::thread;

use gridtide_board::Model;
use gridtide_tests::board::{Entry, entries, eventually};

/// Runs `test` on the boards of a kind, side by side, each in a thread that has its name.
fn on_boards(kind: fn(&Model) -> bool, test: impl Fn(&'static Entry) + Sync) {
    assert!(entries(kind).next().is_some(), "there is no such board");
    thread::scope(|scope| {
        for entry in entries(kind) {
            let (thread, test) = (thread::Builder::new().name(entry.name.clone()), &test);
            thread.spawn_scoped(scope, move || test(entry)).unwrap();
        }
    });
}

#[track_caller]
fn wait_until(mut condition: impl FnMut() -> bool) {
    eventually(|| condition().then_some(()));
}
