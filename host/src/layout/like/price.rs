//! What each part of a skeleton costs. A price is low for what contests often do, and for what
//! explains much. Only their sums matter, and `tests/like.txt` holds the verdicts that they must give.

// The parts.
pub const GRID: usize = 10;
/// A single column reads as well without spaces, so that reading wins the tie.
pub const SPACED_GRID: usize = GRID + 1;
/// Any line of numbers may be just that, so it costs by the word.
pub const LINE: usize = 20;
pub const LOOSE_WORD: usize = 10;
pub const LIST: usize = 30;
pub const COUNTED_LETTERS: usize = 25;
pub const UNCOUNTED_LETTERS: usize = 50;

// The count of a list. It is most often the latest number before it.
pub const MOST_FOR_A_DISTANT_COUNT: usize = 4;
pub const COUNT_USED_TWICE: usize = 25;
pub const COUNT_THAT_IS_A_SIDE: usize = 65;
/// A few numbers on a line are often just that.
pub const RUN_THAT_MAY_BE_CHANCE: usize = 35;

// Where the sides are stated.
pub const ROWS_THEN_COLUMNS: usize = 0;
pub const COLUMNS_THEN_ROWS: usize = 2;
pub const ONE_NUMBER_FOR_BOTH: usize = 8;
pub const SIDES_APART: usize = 70;
pub const LAYERS_BESIDE_THE_SIDES: usize = 14;
pub const LAYERS_APART: usize = 30;
/// For each of the first two numbers that come ahead of the size.
pub const NUMBER_AHEAD_OF_THE_SIZE: usize = 35;
/// Any line passes for a grid of one row.
pub const SIDE_THAT_IS_ALWAYS_ONE: usize = 40;

// Sides that no number states.
pub const ONE_UNSAID_SIDE: usize = 50;
pub const UNSAID_SQUARE: usize = 120;
pub const UNSAID_OBLONG: usize = 125;

// A second grid.
pub const SAME_SIZE_AT_ONCE: usize = 15;
pub const SAME_SIZE_LATER: usize = 45;
pub const NEW_SIZE: usize = 25;
pub const OTHER_SPACING: usize = 25;

// The whole.
pub const COUNTED_CASES: usize = 5;
/// As `0 0` where a case would begin with its two sides.
pub const LAST_LINE_LIKE_A_FIRST: usize = 5;
pub const OTHER_LAST_LINE: usize = 25;
pub const CASES_UNTIL_THE_END: usize = 15;
pub const NO_GRID: usize = 20;

/// `price`, if it `applies`.
pub const fn when(applies: bool, price: usize) -> usize {
    if applies { price } else { 0 }
}
