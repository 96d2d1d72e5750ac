//! The images that are flashed, in emulators.

mod crashes;
mod dialogue;
mod images;

const IN_QEMU: [&str; 2] = ["nucleo-f401", "microbit-v1"];
