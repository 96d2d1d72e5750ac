//! What puzzles of one form, or with the same kind of rule, have in common.

pub mod corners;
pub mod course;
pub mod island;
pub mod race;
pub mod sources;
