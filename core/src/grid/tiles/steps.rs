//! Steps taken by all the cells of a tile at once.

use core::array;

use super::{ByDirection, COLS, LEFT_COLUMN, ROWS, Tiles};
use crate::grid::bits::{WORD_BITS, Word, low_bits};
use crate::grid::cell::Cell;
use crate::grid::direction::Direction;

const RIGHT_COLUMN: Word = LEFT_COLUMN << (COLS - 1);

impl Tiles {
    /// The cells of `cell`'s tile from which each step leads nearer to it.
    pub const fn leading_to(cell: Cell) -> ByDirection {
        let (rows_above, cols_left) = (cell.row % ROWS, cell.col % COLS);
        let (above, below) = (low_bits(rows_above * COLS), !low_bits((rows_above + 1) * COLS));
        let left = low_bits(cols_left) * LEFT_COLUMN;
        let right = !(low_bits(cols_left + 1) * LEFT_COLUMN);
        [below, left, above, right]
    }

    /// Where `bits` land within their tile after a step.
    #[inline(always)]
    pub const fn shift(bits: Word, direction: Direction) -> Word {
        match direction {
            Direction::North => bits >> COLS,
            Direction::South => bits << COLS,
            Direction::West => (bits & !LEFT_COLUMN) >> 1,
            Direction::East => (bits & !RIGHT_COLUMN) << 1,
        }
    }

    /// Where those on the edge land in the next tile.
    #[inline(always)]
    pub const fn wrap(bits: Word, direction: Direction) -> Word {
        match direction {
            Direction::North => bits << (WORD_BITS - COLS),
            Direction::South => bits >> (WORD_BITS - COLS),
            Direction::West => (bits & LEFT_COLUMN) << (COLS - 1),
            Direction::East => (bits & RIGHT_COLUMN) >> (COLS - 1),
        }
    }

    /// The word of that next tile, which may lie beyond the plane.
    #[inline(always)]
    pub const fn next_word(self, word: usize, direction: Direction) -> usize {
        match direction {
            Direction::North => word.wrapping_sub(self.across()),
            Direction::South => word + self.across(),
            Direction::West => word.wrapping_sub(1),
            Direction::East => word + 1,
        }
    }

    /// For each cell of `word`, the bits that `planes` has for its neighbour in `direction`.
    #[inline(always)]
    pub fn ahead<const N: usize>(
        self,
        word: usize,
        direction: Direction,
        planes: impl Fn(usize) -> [Word; N],
    ) -> [Word; N] {
        let (here, there) = (planes(word), planes(self.next_word(word, direction)));
        let back = direction.opposite();
        array::from_fn(|plane| Self::shift(here[plane], back) | Self::wrap(there[plane], back))
    }

    /// Those of the `bits` of `word` that have a neighbour in `plane`.
    #[inline(always)]
    pub fn beside(self, word: usize, bits: Word, plane: impl Fn(usize) -> Word) -> Word {
        let mut beside = Self::within([plane(word); 4]);
        Direction::each(
            #[inline(always)]
            |side| {
                if Self::wrap(bits, side) != 0 {
                    beside |= Self::wrap(plane(self.next_word(word, side)), side.opposite());
                }
            },
        );
        bits & beside
    }

    /// Those of `bits` that may take each step.
    #[inline(always)]
    pub const fn movers(bits: Word, [up, right, down, left]: ByDirection) -> ByDirection {
        [bits & up, bits & right, bits & down, bits & left]
    }

    /// Where cells land within their tile, if each takes the steps that it is listed for.
    #[inline(always)]
    pub const fn within([up, right, down, left]: ByDirection) -> Word {
        let upright = Self::shift(up, Direction::North) | Self::shift(down, Direction::South);
        upright | Self::shift(left, Direction::West) | Self::shift(right, Direction::East)
    }

    /// Reports the cells that they land on in each of the four tiles around `word`, if any of them
    /// is `open`. That is asked about words beyond the plane too.
    #[inline(always)]
    pub fn across_edges(
        self,
        word: usize,
        movers: ByDirection,
        open: impl Fn(usize) -> Word,
        mut land: impl FnMut(Direction, usize, Word),
    ) {
        Direction::each(
            #[inline(always)]
            |direction| {
                let word = self.next_word(word, direction);
                let leaving = Self::wrap(movers[direction as usize], direction);
                // A microcontroller pays less for a branch than for a load, and a desktop more.
                let is_skipped = cfg!(target_os = "none") && leaving == 0;
                let landed = if is_skipped { 0 } else { leaving & open(word) };
                if landed != 0 {
                    land(direction, word, landed);
                }
            },
        );
    }

    /// `seeds`, and the cells of `open` that they reach within their tile by any number of `steps`.
    #[inline(always)]
    pub const fn flood(seeds: Word, steps: ByDirection, open: Word) -> Word {
        let mut reached = seeds;
        loop {
            let grown = reached | Self::within(Self::movers(reached, steps)) & open;
            if grown == reached {
                return reached;
            }
            reached = grown;
        }
    }
}
