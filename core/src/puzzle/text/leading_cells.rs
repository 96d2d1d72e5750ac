//! The cells that a line begins with, to tell a row from prose.

use super::line::cells_in;
use super::problems::Problems;
use crate::puzzle::{Form, Problem};

#[derive(Clone, Copy)]
pub struct LeadingCells {
    problem: Problem,
    in_earlier_words: usize,
    in_this_word: usize,
    has_ended: bool,
}

impl LeadingCells {
    pub const fn new(problem: Problem) -> Self {
        Self { problem, in_earlier_words: 0, in_this_word: 0, has_ended: false }
    }

    pub fn push(&mut self, character: char) {
        let needs_space = self.problem.description().form == Form::Numbers && self.in_this_word > 0;
        if self.has_ended {
            return;
        }
        if Problems::using(character).contains(self.problem) && !needs_space {
            self.in_this_word += cells_in(character);
            return;
        }
        // The `S` of `Saved` is no cell.
        if !character.is_ascii_alphanumeric() {
            self.in_earlier_words += self.in_this_word;
        }
        (self.in_this_word, self.has_ended) = (0, character != ' ');
    }

    pub const fn count(&self) -> usize {
        self.in_earlier_words + self.in_this_word
    }
}
