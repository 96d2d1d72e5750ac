//! After a first row of the wrong length: would the rows fit if the size line were swapped?

use crate::grid::{Cell, Size};
use crate::puzzle::Form;
use crate::puzzle::text::cursor::{Failed, TextCursor};
use crate::puzzle::text::decode::cells_in;
use crate::puzzle::text::error::LikelyCause;

/// Holds the cursor's error back for as long as they do.
pub struct Recount {
    form: Form,
    swapped: Size,
    next: Cell,
    inside_word: bool,
}

impl Recount {
    /// Goes on after the `cells` that the first row has had so far.
    pub const fn new(form: Form, size: Size, cells: usize) -> Self {
        let swapped = Size::new(size.cols, size.rows);
        Self { form, swapped, next: Cell::new(0, cells), inside_word: false }
    }

    pub fn accept(&mut self, character: char, cursor: &mut TextCursor) -> Result<(), Failed> {
        let was_inside_word = self.inside_word;
        self.inside_word = !matches!(character, ' ' | '\n');
        match character {
            '\n' if self.next.col == 0 => {}
            '\n' if self.next.col != self.swapped.cols => return Err(Failed),
            '\n' => self.next = Cell::new(self.next.row + 1, 0),
            _ if self.form == Form::Letters => self.next.col += cells_in(character),
            _ => self.next.col += usize::from(self.inside_word && !was_inside_word),
        }
        if self.next.row == self.swapped.rows {
            cursor.error.cause = LikelyCause::Swapped;
            return Err(Failed);
        }
        if self.next.col > self.swapped.cols { Err(Failed) } else { Ok(()) }
    }
}
