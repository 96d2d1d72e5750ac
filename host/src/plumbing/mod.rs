//! What any program needs: errors, memory, progress bars and small pieces of English.

pub mod memory;
pub mod progress;
pub mod room;
pub mod trouble;
pub mod words;
