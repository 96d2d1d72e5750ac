//! Morphological dilation: grows a plane by many days, a cell a day, in one pass.
//!
//! After `k` days the open cells are diamonds of radius `k` around those that were open at first.
//! A cell that opens within `j` more days is at most `k + j` from a centre. If it is more than `k`
//! from it and `j <= k / 2 + 1`, then it is at least `j` away along its farther axis. Going `j`
//! cells back along that axis stays between the cell and the centre, so on the grid, and ends
//! inside the diamond. So the plane after `k + j` days is the plane after `k` days together with
//! its four shifts by `j`.

use core::ops::Range;

use crate::grid::{Layout, WORD_BITS, Word};

/// A strip, and how far to shift its words.
type ShiftedStrip<'a> = (&'a [Word], usize);

/// Writes to `strips` of `to` the plane `from` together with its four shifts by `days`.
#[inline(always)]
pub fn dilate<'a>(
    layout: Layout,
    from: &'a [Word],
    to: &mut [Word],
    days: usize,
    strips: Range<usize>,
) {
    let (whole, part) = (days / WORD_BITS, days % WORD_BITS);
    for strip in strips {
        let own = &from[layout.strip(strip)];
        // A sideways shift draws on two strips. The strip itself, unshifted, stands in for one
        // that is missing: it adds nothing, and keeps the loop free of branches.
        let source = |other: Option<usize>, shift: usize| match other {
            Some(other) if other < layout.strips() && shift < WORD_BITS => {
                (&from[layout.strip(other)], shift)
            }
            _ => (own, 0),
        };
        let near_left = source(strip.checked_sub(whole), part);
        let far_left = source(strip.checked_sub(whole + 1), WORD_BITS - part);
        let near_right = source(Some(strip + whole), part);
        let far_right = source(Some(strip + whole + 1), WORD_BITS - part);

        // In the same way, a row whose partner above or below is off the grid takes itself.
        let rows = own.len();
        let (without_above, with_below) = (days.min(rows), rows.saturating_sub(days));
        let cuts = [0, without_above.min(with_below), without_above.max(with_below), rows];
        let mask = layout.strip_mask(strip);
        for band in cuts.windows(2) {
            let (start, length) = (band[0], band[1] - band[0]);
            let above = &own[start.checked_sub(days).unwrap_or(start)..][..length];
            let below = &own[if start < with_below { start + days } else { start }..][..length];
            let own = &own[start..][..length];
            let in_band = |(words, shift): ShiftedStrip<'a>| (&words[start..][..length], shift);
            let (near_left, far_left) = (in_band(near_left), in_band(far_left));
            let (near_right, far_right) = (in_band(near_right), in_band(far_right));
            let out = &mut to[layout.strip(strip)][start..][..length];
            for row in 0..length {
                let from_left = near_left.0[row] << near_left.1 | far_left.0[row] >> far_left.1;
                let from_right =
                    near_right.0[row] >> near_right.1 | far_right.0[row] << far_right.1;
                out[row] = (own[row] | above[row] | below[row] | from_left | from_right) & mask;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::prelude::rust_2024::*;
    use std::vec;

    use proptest::collection::vec as vec_of;
    use proptest::prelude::*;

    use crate::grid::{Cell, Layout, Size, Word};
    use crate::kernel::Kernels;

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn a_long_dilate_is_many_short_ones(
            (rows, cols) in (1..40usize, 1..300usize),
            centres in vec_of((0..40usize, 0..300usize), 1..4),
            dilated in 0..200u32,
            shortened_by in 0..3u32,
        ) {
            let layout = Layout::new(Size::new(rows, cols));
            let after = |days: u32| {
                let mut plane: Vec<Word> = vec![0; layout.words()];
                let near = |cell: Cell| centres.iter().any(|&(row, col)| {
                    cell.distance(Cell::new(row % rows, col % cols)) <= days as usize
                });
                layout.write_cells([&mut plane], |cell| [near(cell)]);
                plane
            };
            let days = Kernels::longest_dilation(dilated).saturating_sub(shortened_by);
            for kernels in [Kernels::Portable, Kernels::detect()] {
                let mut grown = vec![0; layout.words()];
                let strips = 0..layout.strips();
                kernels.dilate(layout, &after(dilated), &mut grown, days as usize, strips);
                prop_assert_eq!(&grown, &after(dilated + days));
            }
        }
    }
}
