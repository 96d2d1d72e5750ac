//! The start of a line, which is held until it is known what the line is.
//!
//! The memory still holds the puzzle before, so a line cannot be read into it on trial. If the line
//! proves to be a row, its head is read first, and the rest as it comes.

use crate::puzzle::text::decode::ELLIPSIS;
use crate::puzzle::text::error::Position;

/// Enough characters to tell a row from prose. Spaces do not count, and a line end does.
const CAPACITY: usize = 13;

const ELLIPSIS_CODE: u8 = 0x80;
/// Stands for any other character beyond ASCII. None of those is a symbol.
const FOREIGN_CODE: u8 = 0x81;

#[derive(Clone, Copy)]
pub struct LineHead {
    /// Where the first character is.
    start: Position,
    held: [HeldCharacter; CAPACITY],
    length: u8,
    /// A bit for each character that spaces follow.
    spaces: u16,
    /// The first foreign character. Reading fails there, so it never needs a second.
    foreign: Option<char>,
}

/// A character, and how far after the first it is. A board has no room for whole positions.
#[derive(Clone, Copy)]
struct HeldCharacter {
    code: u8,
    columns: u8,
    bytes: u8,
}

impl LineHead {
    pub const EMPTY: Self = Self {
        start: Position::START,
        held: [HeldCharacter { code: 0, columns: 0, bytes: 0 }; CAPACITY],
        length: 0,
        spaces: 0,
        foreign: None,
    };

    /// Takes the next character of the line, if there is room. An indent is left out.
    pub fn push(&mut self, character: char, at: Position) {
        let index = usize::from(self.length);
        let Some(slot) = self.held.get_mut(index) else { return };
        let code = match character {
            ' ' | '\n' if index == 0 => return,
            ' ' => return self.spaces |= 1 << (index - 1),
            '\0'..='\x7F' => character as u8,
            ELLIPSIS => ELLIPSIS_CODE,
            _ => {
                self.foreign.get_or_insert(character);
                FOREIGN_CODE
            }
        };
        if index == 0 {
            self.start = at;
        }
        let narrow = |distance: usize| u8::try_from(distance).unwrap_or(u8::MAX);
        let columns = narrow(at.column.wrapping_sub(self.start.column));
        let bytes = narrow(at.offset.wrapping_sub(self.start.offset));
        *slot = HeldCharacter { code, columns, bytes };
        self.length += 1;
    }

    /// Whether it has filled up before the line's end.
    pub const fn is_cut(&self) -> bool {
        self.length as usize == CAPACITY && self.held[CAPACITY - 1].code != b'\n'
    }

    pub fn first(&self) -> Option<char> {
        self.characters().next().map(|(character, _)| character)
    }

    /// What it holds, with one space for each run of them, and where that is in the text.
    pub fn characters(&self) -> impl Iterator<Item = (char, Position)> {
        // Each character has two steps: itself, and the space after it.
        (0..2 * usize::from(self.length)).filter_map(|step| self.at_step(step))
    }

    #[inline(never)]
    fn at_step(&self, step: usize) -> Option<(char, Position)> {
        let (index, is_after) = (step / 2, step % 2 == 1);
        let held = self.held.get(index)?;
        let character = match held.code {
            _ if is_after => (self.spaces & 1 << index != 0).then_some(' ')?,
            ELLIPSIS_CODE => ELLIPSIS,
            FOREIGN_CODE => self.foreign?,
            ascii => ascii.into(),
        };
        let column = self.start.column + usize::from(held.columns) + usize::from(is_after);
        let bytes = usize::from(held.bytes) + usize::from(is_after);
        let offset = self.start.offset.wrapping_add(bytes);
        Some((character, Position { line: self.start.line, column, offset }))
    }
}
