//! The kinds of cell that the puzzles have.

/// What a cell of a puzzle holds. A swan is on water, and the ends of a walk are clear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Tile {
    /// Ground on the island.
    Land {
        /// Its height.
        height: u16,
    },
    /// A vent on the island.
    Vent {
        /// When it erupts.
        time: u16,
    },
    /// Water in the lake, on day 0.
    Water,
    /// Ice in the lake, on day 0.
    Ice,
    /// A cell of the forest without garbage.
    Clear,
    /// A cell of the forest with garbage.
    Garbage,
    /// Ground that can be crossed, or an unripe tomato.
    Open,
    /// A wall, or a slot without a tomato.
    Wall,
    /// Where water, fire or ripeness is at time 0.
    Source,
}

impl Tile {
    /// Whether its bit is clear in the first plane of a map.
    pub(crate) const fn is_obstacle(self) -> bool {
        matches!(self, Self::Ice | Self::Garbage | Self::Wall)
    }
}
