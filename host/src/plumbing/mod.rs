//! What any program needs: errors, files, Ctrl-C, memory, progress bars and small pieces of English.

pub mod files;
pub mod interrupt;
pub mod memory;
pub mod progress;
pub mod room;
pub mod trouble;
pub mod words;
