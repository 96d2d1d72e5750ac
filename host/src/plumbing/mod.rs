//! What any program needs: errors, files, Ctrl-C, memory, threads, progress bars and English.

pub mod files;
pub mod interrupt;
pub mod memory;
pub mod progress;
pub mod room;
pub mod threads;
pub mod trouble;
pub mod words;
