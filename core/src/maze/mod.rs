//! Micromouse mazes.
