//! Morphological thinning of the walls: it opens their loose ends, which joins no cells that were
//! apart.
//!
//! A closed cell is a *loose end* if just three of its neighbours are open, and the two corners
//! between those are too. They are then joined already, around it. Each pass shortens every wall by
//! a cell, so the narrow corridors of a maze run together, and a flood has fewer turns to take.
//!
//! ```text
//! # . . . # . .      # . . . # . .      # . . . # . .
//! # . # . # . #      # . . . # . #      # . . . # . #
//! # . # . # . #  ->  # . # . # . #  ->  # . . . # . #
//! # # # # # # #      # # # # # # #      # # # # # # #
//! ```

use core::array;

use crate::grid::{FIRST_CELL, LAST_CELL, Layout, Word};
use crate::kernel::Kernels;

/// Rows are looked at so many at a time, which suits vectors. The last few of a strip are left.
const ROWS: usize = 16;

/// Further passes over a maze take as long as they save.
const MOST_PASSES: usize = 24;

/// A strip gets another pass if more than one in so many of its rows had a loose end. Thinning pays
/// only where walls begin as dense as in a fine maze, but then it does until few ends are left.
const DENSE_AT_FIRST: usize = 3;
const DENSE_LATER: usize = 16;

/// Opens loose ends for as long as there are many. A strip has all its passes while it is in the
/// cache.
#[inline(never)]
pub fn thin(layout: Layout, open: &mut [Word]) {
    Kernels::detect().vectorised(
        #[inline(always)]
        || {
            for rows in (0..layout.strips()).map(|strip| layout.strip(strip)) {
                let with_guards = &mut open[rows.start - 1..=rows.end];
                for passes in 0..MOST_PASSES {
                    let one_in = if passes == 0 { DENSE_AT_FIRST } else { DENSE_LATER };
                    if pass(with_guards) <= rows.len() / one_in {
                        break;
                    }
                }
            }
        },
    );
}

/// Returns how many rows had a loose end.
#[inline(always)]
fn pass(mut rest: &mut [Word]) -> usize {
    let mut changed = [0; ROWS];
    while let Some(rows) = rest.first_chunk_mut::<{ ROWS + 2 }>() {
        let ends: [_; ROWS] = array::from_fn(|at| loose_ends(rows[at], rows[at + 1], rows[at + 2]));
        for at in 0..ROWS {
            rows[at + 1] |= ends[at];
            changed[at] += usize::from(ends[at] != 0);
        }
        rest = &mut rest[ROWS..];
    }
    changed.iter().sum()
}

/// The loose ends of `row`, but for its first and last cell, which have neighbours in other strips.
#[inline(always)]
const fn loose_ends(above: Word, row: Word, below: Word) -> Word {
    // The cells whose two neighbours at a corner are open, and the corner too.
    let (up_left, up_right) = (above & (above & row) << 1, above & (above & row) >> 1);
    let (down_left, down_right) = (below & (below & row) << 1, below & (below & row) >> 1);
    let two_corners_on_a_side = (up_left | down_right) & (up_right | down_left);
    let four_neighbours = above & below & row << 1 & row >> 1;
    two_corners_on_a_side & !(four_neighbours | row | FIRST_CELL | LAST_CELL)
}

#[cfg(test)]
mod tests {
    use std::vec;
    use std::vec::Vec;

    use proptest::prelude::*;

    use super::*;
    use crate::grid::{Cell, Size};

    const SIZE: Size = Size::new(2 * ROWS + 3, 70);
    const LAYOUT: Layout = Layout::new(SIZE);

    fn cells() -> impl Iterator<Item = Cell> {
        (0..SIZE.rows).flat_map(|row| (0..SIZE.cols).map(move |col| Cell::new(row, col)))
    }

    fn plane(is_open: impl Fn(Cell) -> bool) -> Vec<Word> {
        let mut plane = vec![0; LAYOUT.words()];
        LAYOUT.write_cells([&mut plane], |cell| [is_open(cell)]);
        plane
    }

    /// For each of the cells `among`, the first of them that `open` joins to it.
    fn pieces(open: &[Word], among: &[Word]) -> Vec<Option<Cell>> {
        let mut firsts = vec![None; LAYOUT.cells()];
        for first in cells().filter(|&cell| LAYOUT.get(among, cell)) {
            let mut stack = vec![first];
            while let Some(cell) = stack.pop() {
                if LAYOUT.get(open, cell) && firsts[LAYOUT.index(cell)].is_none() {
                    firsts[LAYOUT.index(cell)] = Some(first);
                    stack.extend(cell.neighbours(SIZE));
                }
            }
        }
        cells().map(|cell| firsts[LAYOUT.index(cell)].filter(|_| LAYOUT.get(among, cell))).collect()
    }

    #[test]
    fn the_teeth_of_a_comb_go_and_its_back_stays() {
        let mut open = plane(|Cell { row, col }| {
            col != 20 && !(row % 2 == 1 && (21..30).contains(&col) && row < 2 * ROWS)
        });
        thin(LAYOUT, &mut open);
        assert_eq!(open, plane(|cell| cell.col != 20));
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn no_cells_are_joined_that_were_apart(
            draws in prop::collection::vec(0..100_u8, LAYOUT.cells()),
            percent_open in 40..80_u8,
        ) {
            let before = plane(|cell| draws[LAYOUT.index(cell)] < percent_open);
            let mut after = before.clone();
            thin(LAYOUT, &mut after);
            prop_assert_eq!(pieces(&after, &before), pieces(&before, &before));
            prop_assert_eq!(&after, &plane(|cell| LAYOUT.get(&after, cell)));
        }
    }
}
