//! Holds every choice of kernels to the plainest code that does the same.

use std::prelude::rust_2024::*;
use std::{format, vec};

use proptest::collection::vec as vec_of;
use proptest::prelude::*;
use proptest::sample::select;

use super::{Kernels, RowWriter};
use crate::grid::{Cell, Layout, Size, WORD_BITS, Word};

fn all_kernels() -> [Kernels; 2] {
    [Kernels::Portable, Kernels::detect()]
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn packing_takes_exactly_the_leading_cells(
        cells in vec_of(select(&b"..Xx"[..]), 0..200),
        rest in vec_of(any::<u8>(), 0..80),
        col in prop_oneof![Just(0), 0..70usize],
        most in 0..220usize,
    ) {
        let text = [cells, rest].concat();
        let expected = text.iter().take(most).take_while(|byte| b".Xx".contains(byte)).count();
        for kernels in all_kernels() {
            let mut words = vec![0; 40];
            let row = RowWriter { words: &mut words, stride: 2, col };
            prop_assert_eq!(kernels.pack_cells(&text, b'x', most, row), expected);
            for place in 0..20 * WORD_BITS {
                let dot = (col..col + expected).contains(&place) && text[place - col] == b'.';
                prop_assert_eq!(words[place / WORD_BITS * 2] >> (place % WORD_BITS) & 1 == 1, dot);
            }
        }
    }

    #[test]
    fn reading_takes_exactly_the_leading_numbers(
        line in vec_of((any::<u16>(), 0..16u32, select(&[" ", " ", "\t", "   "][..])), 0..60),
        stop in select(&["\n1", "\r\n", "65536 ", "123456 ", "7x", "7\u{200b}1", "-1", ":", "/"][..]),
        room in 0..70usize,
    ) {
        let values: Vec<u16> = line.iter().map(|&(value, shift, _)| value >> shift).collect();
        let mut text = String::new();
        let mut ends = vec![0];
        for (value, (_, _, gap)) in values.iter().zip(&line) {
            text += &format!("{value}");
            ends.push(text.len());
            text += gap;
        }
        text = text + stop + &" 1".repeat(40);
        for kernels in all_kernels() {
            let mut numbers = vec![0; room];
            let read = kernels.read_numbers(text.as_bytes(), &mut numbers);
            prop_assert_eq!(&numbers[..read.numbers], &values[..room.min(values.len())]);
            prop_assert_eq!(read.bytes, ends[read.numbers]);
        }
    }

    #[test]
    fn a_long_melt_is_many_short_ones(
        (rows, cols) in (1..40usize, 1..300usize),
        centres in vec_of((0..40usize, 0..300usize), 1..4),
        melted in 0..200u32,
        shortened_by in 0..3u32,
    ) {
        let layout = Layout::new(Size::new(rows, cols));
        let after = |days: u32| {
            let mut plane: Vec<Word> = vec![0; layout.words()];
            let near = |cell: Cell| centres.iter().any(|&(row, col)| {
                cell.distance(Cell::new(row % rows, col % cols)) <= days as usize
            });
            layout.write_cells([&mut plane], |cell| [near(cell)]);
            plane
        };
        let days = Kernels::longest_melt(melted).saturating_sub(shortened_by);
        for kernels in all_kernels() {
            let mut grown = vec![0; layout.words()];
            kernels.melt(layout, &after(melted), &mut grown, days as usize, 0..layout.strips());
            prop_assert_eq!(&grown, &after(melted + days));
        }
    }
}
