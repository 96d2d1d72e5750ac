//! Packs a row of the numbers -1, 0 and 1 into two planes.
//!
//! ```text
//! text           0 -1  1  0
//! not negative   1  0  1  1
//! positive       0  0  1  0
//! ```

use super::numbers::Read;
use super::numbers::{ends_a_number, is_gap};
use super::row::RowWriter;
use crate::grid::Word;

/// Goes on from `read` while the text is such numbers with spaces or tabs between them, up to
/// `most` in all. It stops after a whole number, and leaves anything else to the parser.
pub fn pack(text: &[u8], most: usize, rows: &mut [RowWriter<'_>; 2], mut read: Read) -> Read {
    loop {
        let room = rows[0].room().min(most - read.numbers);
        let (mut not_negative, mut positive, mut count) = (0, 0, 0);
        let mut rest = &text[read.bytes..];
        while count < room
            && let Some((sign, after)) = split_sign(rest)
        {
            not_negative |= Word::from(sign >= 0) << count;
            positive |= Word::from(sign > 0) << count;
            (rest, count) = (after, count + 1);
        }
        if count == 0 {
            return read;
        }
        rows[0].append(not_negative, count);
        rows[1].append(positive, count);
        read = Read { bytes: text.len() - rest.len(), numbers: read.numbers + count };
    }
}

/// The number after the gap that `text` may begin with, and the text that follows it.
#[inline(always)]
fn split_sign(mut text: &[u8]) -> Option<(i8, &[u8])> {
    let (sign, rest) = loop {
        match text {
            [digit @ (b'0' | b'1'), rest @ ..] => break ((digit - b'0') as i8, rest),
            [b'-', b'1', rest @ ..] => break (-1, rest),
            [gap, rest @ ..] if is_gap(*gap) => text = rest,
            _ => return None,
        }
    };
    ends_a_number(*rest.first()?).then_some((sign, rest))
}
