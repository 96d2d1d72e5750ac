//! Packs the text of a row into bits: a dot is 1, and the puzzle's letter, in either case, is 0.

use crate::grid::{WORD_BITS, Word, low_bits};

/// The bit that makes an ASCII letter lower case.
pub const LOWER_CASE: u8 = 0x20;

/// Appends cells to a row whose words lie `stride` apart.
pub struct RowWriter<'a> {
    pub words: &'a mut [Word],
    pub stride: usize,
    pub col: usize,
}

impl RowWriter<'_> {
    /// How many more cells the current word takes.
    pub const fn room(&self) -> usize {
        WORD_BITS - self.col % WORD_BITS
    }

    /// Appends the first `count` of `bits`: at least one, and no more than there is room for.
    #[inline(always)]
    pub fn append(&mut self, bits: Word, count: usize) {
        let (word, place) = (self.col / WORD_BITS * self.stride, self.col % WORD_BITS);
        // A word is not read before its first cell is written, so memory needs no clearing.
        let earlier = if place == 0 { 0 } else { self.words[word] };
        self.words[word] = earlier | (bits & low_bits(count)) << place;
        self.col += count;
    }
}

/// The cells at the start of some text.
pub struct Cells {
    /// A bit for each byte that is a dot. Bits from `count` on mean nothing.
    pub dots: Word,
    /// How many bytes are cells, up to a word's worth.
    pub count: usize,
}

/// Appends the cells that `text` begins with, `most` at most, and returns how many there were.
#[inline(always)]
pub fn pack(
    text: &[u8],
    most: usize,
    mut row: RowWriter<'_>,
    classify: impl Fn(&[u8]) -> Cells,
) -> usize {
    let mut packed = 0;
    while packed < most {
        let cells = classify(&text[packed..]);
        // The usual case has a branch of its own, so the next load need not wait for `count`.
        if cells.count == WORD_BITS && row.room() == WORD_BITS && most - packed >= WORD_BITS {
            row.append(cells.dots, WORD_BITS);
            packed += WORD_BITS;
            continue;
        }
        let count = cells.count.min(row.room()).min(most - packed);
        if count == 0 {
            break;
        }
        row.append(cells.dots, count);
        packed += count;
    }
    packed
}

const WORD_BYTES: usize = size_of::<Word>();
const EACH_BYTE: Word = Word::MAX / 0xFF;

/// Classifies a word of text at a time, and then what is left byte by byte.
pub fn classify(text: &[u8], letter: u8) -> Cells {
    let text = &text[..text.len().min(WORD_BITS)];
    let mut cells = Cells { dots: 0, count: 0 };
    for &bytes in text.as_chunks::<WORD_BYTES>().0 {
        let bytes = Word::from_le_bytes(bytes);
        // Letters have bit 6 set and the dot has not. That bit says what each byte must then be.
        let letters = (bytes >> 6) & EACH_BYTE;
        let expected = (EACH_BYTE * Word::from(b'.')) ^ (letters * Word::from(b'.' ^ letter));
        if bytes | (letters * Word::from(LOWER_CASE)) != expected {
            break;
        }
        cells.dots |= gather(letters ^ EACH_BYTE) << cells.count;
        cells.count += WORD_BYTES;
    }
    for &byte in &text[cells.count..] {
        if byte != b'.' && byte | LOWER_CASE != letter {
            break;
        }
        cells.dots |= Word::from(byte == b'.') << cells.count;
        cells.count += 1;
    }
    cells
}

/// Brings together the lowest bit of each byte.
///
/// The product holds a copy of the word for each byte, shifted so that this byte's bit falls in
/// place in the top byte. No two bits fall on one place, so nothing carries.
const fn gather(low_bit_of_each_byte: Word) -> Word {
    const SHIFTS: Word = (0x0102_0408_1020_4080_u64 >> (64 - WORD_BITS)) as Word;
    low_bit_of_each_byte.wrapping_mul(SHIFTS) >> (WORD_BITS - 8)
}
