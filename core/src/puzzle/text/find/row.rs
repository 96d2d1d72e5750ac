//! How much the start of a line looks like a row of a map.

use super::line::LineSummary;
use crate::puzzle::text::decode::cells_in;
use crate::puzzle::text::problems::Problems;
use crate::puzzle::{Form, Problem};

/// An answer such as `10` or `-1` is seldom this long, if it has only a map's digits.
const FEWEST_CELLS_UNLIKE_AN_ANSWER: usize = 3;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum Resemblance {
    Unlike,
    /// A faulty row, or else a heading or an answer: `## 2`, `-1`.
    Rough,
    /// A row of the wrong length, or else a rule or a long answer: `#####`, `1001`.
    Fair,
    /// A row, with a slip in its length or in its symbols at most.
    Close,
}

impl Resemblance {
    #[inline(never)]
    pub fn of(line: &LineSummary, problem: Problem, cols: usize) -> Self {
        let (head, has_numbers) = (&line.behind_mark.head, line.alone.runs_of_digits > 1);
        let is_symbol = |character| Problems::using(character).contains(problem);
        if !head.first().is_some_and(is_symbol) {
            return Self::Unlike;
        }
        let (mut symbols, mut strays, mut has_letter) = (0, 0, false);
        let mut leading = LeadingCells::new(Some(problem));
        for (character, _) in head.characters() {
            *if is_symbol(character) { &mut symbols } else { &mut strays } += cells_in(character);
            has_letter |= character.is_ascii_alphabetic();
            leading.push(character);
        }
        let cells = symbols + strays;
        let has_right_length = if head.is_cut() { cells <= cols } else { cells == cols };
        let is_mostly_symbols = symbols > strays;
        let is_half_symbols = symbols == strays && symbols > 0;
        let is_long_and_sound = strays == 0 && symbols >= FEWEST_CELLS_UNLIKE_AN_ANSWER;
        // Rules and headings are made of punctuation, and an answer is a single number.
        let is_plainly_cells = (strays == 0 && has_letter) || (is_long_and_sound && has_numbers);
        let begins_with_whole_row = leading.count() >= cols;

        if (is_mostly_symbols && has_right_length) || is_plainly_cells {
            Self::Close
        } else if is_long_and_sound {
            Self::Fair
        } else if is_mostly_symbols
            || (is_half_symbols && has_right_length)
            || begins_with_whole_row
        {
            Self::Rough
        } else {
            Self::Unlike
        }
    }
}

/// Counts the cells that a line begins with.
pub struct LeadingCells {
    /// The puzzle whose cells they are, until something else has come.
    problem: Option<Problem>,
    in_earlier_words: usize,
    in_this_word: usize,
}

impl LeadingCells {
    pub const fn new(problem: Option<Problem>) -> Self {
        Self { problem, in_earlier_words: 0, in_this_word: 0 }
    }

    pub fn push(&mut self, character: char) {
        let Some(problem) = self.problem else { return };
        let needs_space = problem.description().form == Form::Numbers && self.in_this_word > 0;
        if Problems::using(character).contains(problem) && !needs_space {
            self.in_this_word += cells_in(character);
            return;
        }
        // The `S` of `Saved` is no cell.
        if !character.is_ascii_alphanumeric() {
            self.in_earlier_words += self.in_this_word;
        }
        self.in_this_word = 0;
        if character != ' ' {
            self.problem = None;
        }
    }

    pub const fn count(&self) -> usize {
        self.in_earlier_words + self.in_this_word
    }
}
