//! Classifies a block of letters at once. The mask of a symbol is already a word of a plane.

use crate::grid::{WORD_BITS, Word};
use crate::kernel::reading::letters::{self, Letters, PackedLetters};
use crate::kernel::reading::row::RowWriter;
use crate::kernel::vector::block::{Block, Mask, Vectors};

pub fn pack_letters(
    cpu: impl Vectors,
    text: &[u8],
    letters: Letters,
    most: usize,
    row: RowWriter<'_>,
) -> usize {
    cpu.enable(
        #[inline(always)]
        || pack(cpu, text, letters, None, most, [row]),
    )
}

pub fn pack_marked_letters(
    cpu: impl Vectors,
    text: &[u8],
    letters: Letters,
    mark: u8,
    most: usize,
    rows: [RowWriter<'_>; 2],
) -> usize {
    cpu.enable(
        #[inline(always)]
        || pack(cpu, text, letters, Some(mark), most, rows),
    )
}

#[inline(always)]
fn pack<const PLANES: usize>(
    cpu: impl Vectors,
    text: &[u8],
    letters: Letters,
    mark: Option<u8>,
    most: usize,
    rows: [RowWriter<'_>; PLANES],
) -> usize {
    letters::pack(
        text,
        most,
        rows,
        #[inline(always)]
        |text| match text.first_chunk() {
            Some(block) => classify(cpu, block, letters, mark),
            None => letters::classify(text, letters, mark),
        },
    )
}

#[inline(always)]
fn classify(cpu: impl Vectors, block: &Block, letters: Letters, mark: Option<u8>) -> PackedLetters {
    let marked = if let Some(mark) = mark { in_either_case(cpu, block, mark) } else { 0 };
    let set = in_either_case(cpu, block, letters.set) | marked;
    let cells = set | in_either_case(cpu, block, letters.clear);
    PackedLetters {
        planes: [set as Word, marked as Word],
        count: WORD_BITS.min(cells.trailing_ones() as usize),
    }
}

#[inline(always)]
fn in_either_case(cpu: impl Vectors, block: &Block, symbol: u8) -> Mask {
    cpu.matching(block, symbol, symbol ^ symbol.to_ascii_uppercase())
}
