//! The user's own maps: their files, frames and units.
