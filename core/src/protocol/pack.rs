//! Packs text into the form that [`super::packed`] describes.
//!
//! At each place it takes the densest kind of span that goes on long enough to pay for its header,
//! and stays with it until the text no longer fits it, or a denser kind would pay.

use core::cmp::Reverse;

use super::frame::{LONGEST_PIECE, RESERVED};
use super::packed::{Alphabet, CODES, COUNT_BITS, LONGEST_PERIOD, REPEAT};

/// The most text in one piece: what one span can count, and a board reads in under a second.
pub const MOST_TEXT: usize = (1 << COUNT_BITS) - 1;

const HEADER_BYTES: usize = 2;

pub type Piece = heapless::Vec<u8, LONGEST_PIECE>;

/// From the densest to the loosest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Repeat { period: usize },
    Codes { width: usize },
    Character,
}

pub struct Packer {
    pub alphabet: Alphabet,
    /// For each byte, how many others are commoner. Below 16, that is its code.
    ranks: [u8; 256],
}

impl Packer {
    pub fn for_text(text: &[u8]) -> Self {
        let mut counts = [0_usize; 256];
        text.iter().for_each(|&byte| counts[usize::from(byte)] += 1);
        let mut packer = Self { alphabet: Alphabet::default(), ranks: [0; 256] };
        let order = |byte: u8| (Reverse(counts[usize::from(byte)]), byte);
        for byte in 0..=u8::MAX {
            let rank = (0..=u8::MAX).filter(|&other| order(other) < order(byte)).count();
            packer.ranks[usize::from(byte)] = rank as u8;
            if let Some(letter) = packer.alphabet.get_mut(rank) {
                *letter = byte;
            }
        }
        packer
    }

    /// Packs as much of `text` as `room` bytes hold, and says how much that was.
    pub fn pack(&self, text: &[u8], room: usize) -> (Piece, usize) {
        let text = &text[..text.len().min(MOST_TEXT)];
        let (mut piece, mut rest) = (Piece::from([0]), text);
        while !rest.is_empty() {
            let left = room.min(LONGEST_PIECE) - piece.len();
            let Some(count) = self.add_span(rest, left, &mut piece) else { break };
            rest = &rest[count..];
        }
        apply_best_mask(&mut piece);
        (piece, text.len() - rest.len())
    }

    /// Adds a span of at most `room` bytes, and says how much of `text` it stands for.
    fn add_span(&self, text: &[u8], room: usize, piece: &mut Piece) -> Option<usize> {
        let header = |kind: u16, count: usize| (kind << COUNT_BITS | count as u16).to_be_bytes();
        match self.kind_at(text, room) {
            Kind::Repeat { period } => {
                let count =
                    period + text.iter().zip(&text[period..]).take_while(|(a, b)| a == b).count();
                room.checked_sub(HEADER_BYTES + 1 + period)?;
                piece.extend(header(REPEAT, count).into_iter().chain([period as u8]));
                piece.extend(text[..period].iter().copied());
                Some(count)
            }
            Kind::Codes { width } => {
                let bytes = room.checked_sub(HEADER_BYTES).filter(|&bytes| bytes > 0)?;
                let count = self.extent(text, width, bytes);
                if count <= HEADER_BYTES + 1 && text[0].is_ascii() {
                    return piece.push(text[0]).ok().map(|()| 1);
                }
                let encode = |group: &[u8]| {
                    group.iter().rfold(0, |codes, &byte| codes << width | self.rank(byte))
                };
                piece.extend(header(CODES + width.ilog2() as u16, count));
                piece.extend(text[..count].chunks(8 / width).map(encode));
                Some(count)
            }
            Kind::Character => {
                room.checked_sub(1)?;
                piece.push(text[0]).ok().map(|()| 1)
            }
        }
    }

    /// The densest kind of span that is worth beginning with `text`.
    fn kind_at(&self, text: &[u8], room: usize) -> Kind {
        // A repeat must save more than it costs to break off codes of one bit, and resume them.
        let repeats = |&period: &usize| {
            text.get(..8 * (period + 8))
                .is_some_and(|run| run[period..] == run[..run.len() - period])
        };
        let suits =
            |&width: &usize| text.iter().take(32 / width).all(|&byte| self.fits(byte, width));
        let period = (1..=LONGEST_PERIOD.min(room / 2)).find(repeats);
        match (period, [1, 2, 4].into_iter().find(suits)) {
            (Some(period), _) => Kind::Repeat { period },
            (None, Some(width)) => Kind::Codes { width },
            (None, None) if text[0].is_ascii() => Kind::Character,
            (None, None) => Kind::Repeat { period: 1 },
        }
    }

    /// How much of `text` to put into at most `bytes` bytes of codes of this `width`.
    fn extent(&self, text: &[u8], width: usize, bytes: usize) -> usize {
        let ends_before = |&at: &usize| {
            !self.fits(text[at], width) || self.kind_at(&text[at..], bytes) < Kind::Codes { width }
        };
        let most = text.len().min(bytes * 8 / width);
        (1..most).find(ends_before).unwrap_or(most)
    }

    const fn rank(&self, byte: u8) -> u8 {
        self.ranks[byte as usize]
    }

    const fn fits(&self, byte: u8, width: usize) -> bool {
        self.rank(byte) < 1 << width
    }
}

/// Each byte is reserved under 6 of the 256 masks, so the best leaves at most 4 in a piece.
fn apply_best_mask(piece: &mut [u8]) {
    let mut escapes = [0_u8; 256];
    for byte in &*piece {
        RESERVED.iter().for_each(|reserved| escapes[usize::from(byte ^ reserved)] += 1);
    }
    let mask = (0..=u8::MAX).min_by_key(|&mask| escapes[usize::from(mask)]).unwrap_or(0);
    // The first byte is 0, and so becomes the mask itself.
    piece.iter_mut().for_each(|byte| *byte ^= mask);
}

#[cfg(test)]
mod tests {
    use std::vec::Vec;

    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::super::packed::unpack;
    use super::*;

    /// Stretches of repeats, of few letters and of any bytes.
    fn texts() -> impl Strategy<Value = Vec<u8>> {
        let letters = |count| vec(prop::sample::select(&b".X\nL 0123456789"[..count]), 0..300);
        let repeat = (vec(any::<u8>(), 1..20), 1..600_usize).prop_map(|(run, n)| run.repeat(n));
        let stretch =
            prop_oneof![letters(2), letters(4), letters(15), repeat, vec(any::<u8>(), 0..9)];
        vec(stretch, 0..8).prop_map(|stretches| stretches.concat())
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn any_text_comes_back(text in texts(), room in 16..=LONGEST_PIECE) {
            let (packer, mut unpacked) = (Packer::for_text(&text), Vec::<u8>::new());
            while unpacked.len() < text.len() {
                let before = unpacked.len();
                let (piece, count) = packer.pack(&text[before..], room);
                prop_assert!(count > 0 && piece.len() <= room);
                prop_assert!(piece.iter().filter(|byte| RESERVED.contains(byte)).count() <= 4);
                unpack(&piece, &packer.alphabet, &mut |text| unpacked.extend(text)).unwrap();
                prop_assert_eq!(unpacked.len(), before + count);
            }
            prop_assert_eq!(unpacked, text);
        }

        #[test]
        fn a_span_that_is_cut_short_is_refused(count in 64..2000_usize, cut in 1..4_usize) {
            let text = b".X".repeat(count);
            let packer = Packer::for_text(&text);
            let (piece, _) = packer.pack(&text, LONGEST_PIECE);
            prop_assert_eq!(unpack(&piece[..piece.len() - cut], &packer.alphabet, &mut |_| ()), None);
        }
    }
}
