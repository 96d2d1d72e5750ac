//! The search for robots and games.
