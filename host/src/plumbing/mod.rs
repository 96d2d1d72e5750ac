//! What any program needs: errors, files, text, Ctrl-C, memory, threads, progress bars and English.

pub mod files;
pub mod interrupt;
pub mod memory;
pub mod progress;
pub mod room;
pub mod text;
pub mod threads;
pub mod trouble;
pub mod words;
