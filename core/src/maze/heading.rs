//! A mouse's heading, and a side of a cell, is a direction like any other.

pub use crate::grid::Direction as Heading;
