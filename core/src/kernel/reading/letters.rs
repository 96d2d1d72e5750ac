//! Packs a row that has one byte a cell into one plane or two.
//!
//! ```text
//! text      . X x . * .
//! plane 0   1 0 0 1 1 1     `set` is '.', `clear` is 'X'
//! plane 1   0 0 0 0 1 0     the mark is '*', if there is one
//! ```
//!
//! Packing stops at any other byte, which is left to the parser.

use super::row::RowWriter;
use crate::grid::{WORD_BITS, Word};

const WORD_BYTES: usize = size_of::<Word>();
const EACH_BYTE: Word = Word::MAX / 0xFF;

/// The symbols that stand for a set and a clear bit. A letter does so in either case.
#[derive(Clone, Copy, Debug)]
pub struct Letters {
    pub(super) set: u8,
    pub(super) clear: u8,
    /// The place of a bit in which the two differ.
    telling_bit: u8,
}

impl Letters {
    /// The symbols differ, and each is a letter or comes before `@` in ASCII.
    pub const fn new(set: u8, clear: u8) -> Self {
        let (set, clear) = (set.to_ascii_lowercase(), clear.to_ascii_lowercase());
        debug_assert!(set != clear);
        Self { set, clear, telling_bit: (set ^ clear).trailing_zeros() as u8 }
    }
}

/// The cells at the start of some text.
pub struct PackedLetters {
    /// A bit for each cell: whether it is set or marked, and whether it is marked. Bits from
    /// `count` on mean nothing.
    pub planes: [Word; 2],
    /// How many bytes are cells, up to a word's worth.
    pub count: usize,
}

/// Appends the cells that `text` begins with, `most` at most, and returns how many there were.
#[inline(always)]
pub fn pack<const PLANES: usize>(
    text: &[u8],
    most: usize,
    mut rows: [RowWriter<'_>; PLANES],
    classify: impl Fn(&[u8]) -> PackedLetters,
) -> usize {
    debug_assert!(rows.iter().all(|row| (row.col, row.stride) == (rows[0].col, rows[0].stride)));
    let mut packed = 0;
    while packed < most {
        let room = rows[0].room();
        if room == WORD_BITS && most - packed >= WORD_BITS {
            packed += pack_whole_words(&text[packed..most.min(text.len())], &mut rows, &classify);
        }
        let cells = classify(&text[packed..]);
        let count = cells.count.min(room).min(most - packed);
        if count == 0 {
            break;
        }
        for (row, bits) in rows.iter_mut().zip(cells.planes) {
            row.append(bits, count);
        }
        packed += count;
        if count < room {
            break;
        }
    }
    packed
}

/// [`pack`] without vectors, where looking beyond the row would cost a short one dearly.
#[inline(always)]
pub fn pack_portably<const PLANES: usize>(
    text: &[u8],
    letters: Letters,
    mark: Option<u8>,
    most: usize,
    rows: [RowWriter<'_>; PLANES],
) -> usize {
    pack(
        &text[..most.min(text.len())],
        most,
        rows,
        #[inline(always)]
        |text| classify(text, letters, mark),
    )
}

/// The usual case, in which no load has to wait for a count. The rows are at the start of a word.
#[inline(always)]
fn pack_whole_words<const PLANES: usize>(
    text: &[u8],
    rows: &mut [RowWriter<'_>; PLANES],
    classify: &impl Fn(&[u8]) -> PackedLetters,
) -> usize {
    let (first_col, stride) = (rows[0].col, rows[0].stride);
    let (mut word, mut packed) = (first_col / WORD_BITS * stride, 0);
    for bytes in text.as_chunks::<WORD_BITS>().0 {
        let cells = (*classify)(bytes);
        if cells.count < WORD_BITS {
            break;
        }
        for (row, bits) in rows.iter_mut().zip(cells.planes) {
            row.words[word] = bits;
        }
        (word, packed) = (word + stride, packed + WORD_BITS);
    }
    rows.iter_mut().for_each(|row| row.col += packed);
    packed
}

/// Classifies a word of text at a time, and then what is left byte by byte. `mark` is lower case.
///
/// One bit of a byte tells which of the two symbols it could be. So a word is all symbols if it
/// equals the word that is rebuilt from those bits alone.
#[inline(always)]
pub fn classify(text: &[u8], letters: Letters, mark: Option<u8>) -> PackedLetters {
    let Letters { set, clear, telling_bit } = letters;
    let text = &text[..text.len().min(WORD_BITS)];
    let (mut planes, mut count) = ([0; 2], 0);
    for &bytes in text.as_chunks::<WORD_BYTES>().0 {
        let mut bytes = lower_case(Word::from_le_bytes(bytes));
        let mut marked = 0;
        if let Some(mark) = mark {
            marked = zero_bytes(bytes ^ each(mark));
            bytes ^= marked * Word::from(mark ^ set);
        }
        let unlike_clear = bytes ^ each(clear);
        let are_set = (unlike_clear >> telling_bit) & EACH_BYTE;
        if unlike_clear != are_set * Word::from(set ^ clear) {
            break;
        }
        planes = [planes[0] | gather(are_set) << count, planes[1] | gather(marked) << count];
        count += WORD_BYTES;
    }
    for &byte in &text[count..] {
        let byte = lower_case(byte.into()) as u8;
        if Some(byte) == mark {
            planes[1] |= 1 << count;
        } else if byte != set && byte != clear {
            break;
        }
        planes[0] |= Word::from(byte != clear) << count;
        count += 1;
    }
    PackedLetters { planes, count }
}

#[inline(always)]
const fn each(byte: u8) -> Word {
    EACH_BYTE * byte as Word
}

/// Letters have bit 6, and the lower case has bit 5 too. Bytes before `@` stay as they are.
#[inline(always)]
const fn lower_case(bytes: Word) -> Word {
    bytes | (bytes >> 1) & each(0x20)
}

/// A 1 in each byte that is zero: the only value whose top bit is clear, and stays so when 0x7F
/// is added.
#[inline(always)]
const fn zero_bytes(bytes: Word) -> Word {
    !(((bytes & each(0x7F)) + each(0x7F)) | bytes) >> 7 & EACH_BYTE
}

/// Brings together the lowest bit of each byte.
///
/// The product holds a copy of the word for each byte, shifted so that this byte's bit falls in
/// place in the top byte. No two bits fall on one place, so nothing carries.
#[inline(always)]
const fn gather(low_bit_of_each_byte: Word) -> Word {
    const SHIFTS: Word = (0x0102_0408_1020_4080_u64 >> (64 - WORD_BITS)) as Word;
    low_bit_of_each_byte.wrapping_mul(SHIFTS) >> (WORD_BITS - 8)
}
