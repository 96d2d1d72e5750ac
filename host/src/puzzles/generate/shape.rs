//! The named shapes.

use std::fmt;

use clap::ValueEnum;

use super::draft::Draft;
use crate::plumbing::trouble::Result;

/// An obstacle is a wall, a vent, ice, garbage or an empty slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Shape {
    /// Obstacles at a density that the seed picks
    Random,
    /// Few obstacles
    Sparse,
    /// Few cells that are not obstacles
    Dense,
    /// The density at which a way across only just exists
    Percolation,
    /// No obstacles, or one vent
    Open,
    /// Nothing but obstacles, and the ends far apart
    Solid,
    /// The two ends side by side
    Together,
    /// A checkerboard
    Checker,
    /// One thick wall across the middle
    Wall,
    /// A corridor that doubles back along the rows
    Lanes,
    /// A corridor that doubles back along the columns
    Columns,
    /// A corridor that doubles back along the diagonals
    Diagonal,
    /// A corridor that winds to the centre
    Spiral,
    /// Long dead ends off one corridor
    Comb,
    /// A random maze
    Maze,
    /// An H-tree, which makes a breadth-first queue long
    Tree,
    /// An answer as large as the size allows, or nearly
    Longest,
    #[value(skip)]
    Own(&'static OwnShape),
}

/// A shape that only some puzzles have. Those that share a name share its meaning too.
#[derive(Debug)]
pub struct OwnShape {
    pub name: &'static str,
    pub about: &'static str,
    pub make: fn(&mut Draft) -> Result<()>,
}

impl Shape {
    pub const fn has_corridors(self) -> bool {
        use Shape::{Columns, Comb, Diagonal, Lanes, Maze, Spiral, Tree};
        matches!(self, Lanes | Columns | Diagonal | Spiral | Comb | Maze | Tree)
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Own(own) => f.write_str(own.name),
            _ => self.to_possible_value().map_or(Ok(()), |value| f.write_str(value.get_name())),
        }
    }
}

impl OwnShape {
    pub const fn tie(make: fn(&mut Draft) -> Result<()>) -> Self {
        Self { name: "tie", about: "the hazard arrives with the walker, or one step later", make }
    }

    pub const fn sealed(make: fn(&mut Draft) -> Result<()>) -> Self {
        Self { name: "sealed", about: "walls leave no way", make }
    }

    pub const fn calm(make: fn(&mut Draft) -> Result<()>) -> Self {
        Self { name: "calm", about: "there is no source", make }
    }

    pub const fn crowded(make: fn(&mut Draft) -> Result<()>) -> Self {
        Self { name: "crowded", about: "a sixth of the cells are sources", make }
    }

    pub const fn caged(make: fn(&mut Draft) -> Result<()>) -> Self {
        Self { name: "caged", about: "the hazard is walled in", make }
    }
}

impl PartialEq for OwnShape {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for OwnShape {}
