//! Holds every choice of kernels to the plainest code that does the same.

use std::fmt::Display;
use std::prelude::rust_2024::*;
use std::{format, vec};

use proptest::collection::vec as vec_of;
use proptest::prelude::*;
use proptest::sample::select;

use super::{Kernels, Letters, RowWriter};
use crate::grid::WORD_BITS;

fn all_kernels() -> [Kernels; 2] {
    [Kernels::Portable, Kernels::detect()]
}

const STOPS_OF_NUMBERS: [&str; 10] =
    ["\n1", "\r\n", "65536 ", "123456 ", "100000001 ", "7x", "7\u{200b}1", "-1", ":", "/"];

const LINE_ENDS: [&str; 5] = ["\n", "\n", "\r\n", " \n", "\n  "];

const STOPS_OF_TRIPLES: [&str; 9] = [
    "\n1 1",
    "\n1 1 1 1",
    "\n1 1\n1 1 1 1",
    "\n\n1 1 1",
    "\r\r\n1 1 1",
    "\n1 1\r1",
    "\n1 1 65536",
    "\n1 1 1x",
    " 1",
];

fn gap() -> impl Strategy<Value = &'static str> {
    select(&[" ", " ", " ", " ", "\t", "   "][..])
}

/// The numbers with their gaps, then `stop` and more numbers. Also where each count of them ends.
fn text_of(line: &[(impl Display, &str)], stop: &str) -> (String, Vec<usize>) {
    let (mut text, mut ends) = (String::new(), vec![0]);
    for (number, gap) in line {
        text += &format!("{number}");
        ends.push(text.len());
        text += gap;
    }
    (text + stop + &" 1".repeat(40), ends)
}

/// The cells that `pack` says it appended to two rows from `col` on. It may change no others.
fn written(col: usize, pack: impl FnOnce([RowWriter<'_>; 2]) -> usize) -> Vec<[bool; 2]> {
    const STRIDE: usize = 2;
    const WORDS: usize = 20;
    let bit_of = |col: usize| (col / WORD_BITS * STRIDE, 1 << (col % WORD_BITS));
    let mut planes = [[0; WORDS * STRIDE]; 2];
    for (word, bit) in (0..col).map(bit_of) {
        planes.iter_mut().for_each(|plane| plane[word] |= bit);
    }
    let end = col + pack(planes.each_mut().map(|words| RowWriter { words, stride: STRIDE, col }));
    let cell = |col| planes.map(|plane| plane[bit_of(col).0] & bit_of(col).1 != 0);
    assert!((0..col).all(|col| cell(col) == [true; 2]));
    assert!((end..WORDS * WORD_BITS).all(|col| cell(col) == [false; 2]));
    (col..end).map(cell).collect()
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn packing_takes_exactly_the_leading_letters(
        symbols in select(&[b".Xl", b".g*", b".#F", b"10*", b"01F"][..]),
        picks in vec_of((0..3usize, any::<bool>()), 0..200),
        (like, flipped_bit) in (0..3usize, 0..8u32),
        col in prop_oneof![Just(0), 0..70usize],
        most in prop_oneof![Just(400), 0..220usize],
    ) {
        let [set, clear, mark] = *symbols;
        let letters = Letters::new(set, clear);
        for known in [&symbols[..2], symbols] {
            let cells = picks.iter().map(|&(pick, upper)| match known[pick % known.len()] {
                symbol if upper => symbol.to_ascii_uppercase(),
                symbol => symbol.to_ascii_lowercase(),
            });
            // The likeliest byte to be mistaken for a symbol is one bit away from it.
            let stray = symbols[like] ^ 1 << flipped_bit;
            let text: Vec<u8> = cells.chain([stray]).chain([set; 70]).collect();
            let kind = |byte: &u8| known.iter().position(|known| known.eq_ignore_ascii_case(byte));
            let kinds = text.iter().take(most).map_while(kind);
            let expected: Vec<_> = kinds.map(|kind| [kind != 1, kind == 2]).collect();
            for kernels in all_kernels() {
                let packed = written(col, |[row, marks]| match known.len() {
                    2 => kernels.pack_letters(&text, letters, most, row),
                    _ => kernels.pack_marked_letters(&text, letters, mark, most, [row, marks]),
                });
                prop_assert_eq!(&packed, &expected);
            }
        }
    }

    #[test]
    fn packing_takes_exactly_the_leading_signs(
        line in vec_of((-1..=1, gap()), 0..200),
        stop in select(&["\n1", "\r\n", "-0 ", "--1 ", "- 1", "1-1 ", "01 ", "-11 ", "2 ", "1x"][..]),
        col in prop_oneof![Just(0), 0..70usize],
        most in prop_oneof![Just(400), 0..220usize],
    ) {
        let (text, ends) = text_of(&line, stop);
        let signs = line.iter().take(most);
        let expected: Vec<_> = signs.map(|&(sign, _)| [sign >= 0, sign > 0]).collect();
        for kernels in all_kernels() {
            let packed = written(col, |rows| {
                let read = kernels.pack_signs(text.as_bytes(), most, rows);
                assert_eq!(read.bytes, ends[read.numbers]);
                read.numbers
            });
            prop_assert_eq!(&packed, &expected);
        }
    }

    #[test]
    fn reading_takes_exactly_the_leading_numbers(
        line in vec_of(((any::<u16>(), 0..16u32).prop_map(|(n, shift)| n >> shift), gap()), 0..300),
        stop in select(&STOPS_OF_NUMBERS[..]),
        room in prop_oneof![Just(400), 0..300usize],
    ) {
        let (text, ends) = text_of(&line, stop);
        let expected: Vec<u16> = line.iter().take(room).map(|&(number, _)| number).collect();
        for kernels in all_kernels() {
            let mut numbers = vec![0; room];
            let read = kernels.read_numbers(text.as_bytes(), &mut numbers);
            prop_assert_eq!(&numbers[..read.numbers], &expected);
            prop_assert_eq!(read.bytes, ends[read.numbers]);
        }
    }

    #[test]
    fn reading_takes_only_whole_lines_of_three_numbers(
        lines in vec_of((any::<[u16; 3]>(), 0..16u32, gap(), select(&LINE_ENDS[..])), 0..150),
        stop in select(&STOPS_OF_TRIPLES[..]),
        (most, refused) in (0..300usize, 0..300usize),
    ) {
        let expected: Vec<_> = lines.iter().map(|line| line.0.map(|n| n >> line.1)).collect();
        let mut text = String::from("10 10 10");
        let mut ends = vec![text.len()];
        for ([a, b, c], (.., gap, line_end)) in expected.iter().zip(&lines) {
            text += &format!("{line_end}{a}{gap}{b} {c}");
            ends.push(text.len());
        }
        text = text + stop + &"\n1 1 1".repeat(20);
        let (kernels, mut taken) = (Kernels::detect(), Vec::new());
        let read = kernels.read_triples((text.as_bytes(), ends[0]), most, |triples| {
            let is_welcome = taken.len() + triples.len() <= refused;
            taken.extend(triples.iter().filter(|_| is_welcome).copied());
            is_welcome
        });
        let allowed = expected.len().min(most).min(refused);
        prop_assert!(expected[..allowed].starts_with(&taken));
        prop_assert_eq!((read.bytes, read.numbers), (ends[taken.len()], 3 * taken.len()));
        // It may leave the batch in which it met a reason to stop, but no more.
        prop_assert!(matches!(kernels, Kernels::Portable) || taken.len() + 53 >= allowed);
    }
}
