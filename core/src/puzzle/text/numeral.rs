//! A number as its digits arrive.

use super::cursor::{Failed, TextCursor};
use super::error::{Expectation, Found, Position, Quantity};

#[derive(Clone, Copy)]
pub struct Numeral {
    /// It sticks at `u32::MAX`, which is beyond every range.
    value: u32,
    pub at: Position,
}

impl Numeral {
    /// Adds the digit `at` to the number that is being read, or begins one with it.
    pub fn extend(number: &mut Option<Self>, digit: u32, at: Position) {
        let number = number.get_or_insert(Self { value: 0, at });
        number.value = number.value.saturating_mul(10).saturating_add(digit);
    }

    pub const fn value(&self) -> usize {
        self.value as usize
    }

    /// For a number in place of what is `expected`.
    #[cold]
    pub const fn refuse(&self, expected: &Expectation, cursor: &mut TextCursor) -> Failed {
        cursor.unexpected_at(&self.at, &Found::Number(self.value), expected)
    }

    /// The value, if it is one that `quantity` may have.
    pub const fn as_a(&self, quantity: Quantity, cursor: &mut TextCursor) -> Result<usize, Failed> {
        if quantity.allows(self.value) {
            Ok(self.value())
        } else {
            Err(self.refuse(&Expectation::Number(quantity), cursor))
        }
    }
}
