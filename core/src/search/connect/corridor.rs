//! Shortcuts for a scanline fill in a corridor, where each row repeats the one before.
//!
//! Filling a row has to wait for the result of the last. Checking a guess does not, and so takes a
//! fraction of the time. Each shortcut erases the rows that are as guessed and have no fork, and
//! returns the last of them: the `word` that it was given, if there is none.
//!
//! ```text
//! straight   . o o .      diagonal o o . . .
//!            . o o .               . o o . .
//!            . # # .               . . # # .
//! ```

use crate::grid::{FIRST_CELL, LAST_CELL, WORD_BITS, Word};

// A heading is what to add to a word's index, wrapping, to go a row on.
pub const DOWNWARDS: usize = 1;
pub const UPWARDS: usize = DOWNWARDS.wrapping_neg();

/// Straight rows are checked so many at a time, which suits vectors.
const ROWS: usize = 8;

/// Passes rows that have the same `spans` and the same `exits`, as open water does.
#[inline(always)]
pub fn straight(
    open: &mut [Word],
    stride: usize,
    word: usize,
    heading: usize,
    spans: Word,
    exits: Word,
) -> usize {
    // Most corridors are short, and one look at the far end says so.
    match open.get(word.wrapping_add(heading.wrapping_mul(ROWS))) {
        Some(far) if far & with_ends(spans) == spans => {
            long_straight(open, stride, word, heading, spans, exits)
        }
        _ => word,
    }
}

#[inline(never)]
fn long_straight(
    open: &mut [Word],
    stride: usize,
    mut word: usize,
    heading: usize,
    spans: Word,
    exits: Word,
) -> usize {
    const ACROSS: usize = WORD_BITS - 1;
    loop {
        let last = word.wrapping_add(heading.wrapping_mul(ROWS));
        let top = if heading == DOWNWARDS { word + 1 } else { last };
        // Beyond the grid's sides there are no rows, and so no exits that could change.
        let is_same_across = |top: usize, cell: Word, exit: Word| {
            cell == 0 || all_have(open, top, cell, exit) != Some(false)
        };
        let repeats = all_have(open, top, with_ends(spans), spans) == Some(true)
            && is_same_across(
                top.wrapping_sub(stride),
                (spans & FIRST_CELL) << ACROSS,
                exits << ACROSS,
            )
            && is_same_across(top + stride, (spans & LAST_CELL) >> ACROSS, exits >> ACROSS);
        if !repeats {
            return word;
        }
        open[top..][..ROWS].iter_mut().for_each(|row| *row ^= spans);
        word = last;
    }
}

/// Whether each of the rows from `top` has just the cells `open` among `cells`, if there are rows.
#[inline(always)]
fn all_have(plane: &[Word], top: usize, cells: Word, open: Word) -> Option<bool> {
    let rows: &[Word; ROWS] = plane.get(top..)?.first_chunk()?;
    Some(rows.iter().fold(0, |differing, row| differing | row ^ open) & cells == 0)
}

/// Passes rows whose spans are those of the row before, moved one column by `shift`. Returns the
/// last spans too.
///
/// The caller has seen one such move. Each span touched its shifted self then, so it is at least
/// two cells wide and will do so again: the guessed spans are joined to the last.
#[inline(never)]
pub fn diagonal(
    open: &mut [Word],
    mut word: usize,
    heading: usize,
    mut spans: Word,
    shift: impl Fn(Word) -> Word,
) -> (usize, Word) {
    debug_assert!(shift(spans).count_ones() == spans.count_ones());
    let (mut open_behind, mut checked) = (open[word], with_ends(shift(spans)));
    loop {
        let (ahead, next) = (word.wrapping_add(heading), shift(spans));
        let is_as_guessed = open[ahead] & checked == next;
        if !is_as_guessed || is_fork(next, open_behind) {
            return (word, spans);
        }
        open[ahead] ^= next;
        (word, spans, open_behind, checked) = (ahead, next, open[ahead], shift(checked));
    }
}

/// Whether `spans` touch a side of the strip, or cells that are open in the row behind.
#[inline(always)]
pub const fn is_fork(spans: Word, open_behind: Word) -> bool {
    spans & (FIRST_CELL | LAST_CELL | open_behind) != 0
}

/// The spans, and the cell at each end of each, which must be closed for the span to end there.
#[inline(always)]
const fn with_ends(spans: Word) -> Word {
    spans | spans << 1 | spans >> 1
}
