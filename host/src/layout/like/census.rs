//! The symbols that the samples' grids have, and how often.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::layout::alphabet::{CellAlphabet, whole_number};
use crate::layout::board::CellBoard;
use crate::layout::options::spell;

/// So many numbers, spread over more than so much, are taken for a range, and not for the only ones
/// allowed.
const NUMBERS_IN_A_RANGE: usize = 6;
const SPREAD_OF_A_RANGE: u64 = 12;

pub struct SymbolCount {
    pub text: String,
    pub number: Option<i64>,
    pub total: usize,
    /// How many boards have it, and the least and the most that those have.
    pub boards: usize,
    pub least: usize,
    pub most: usize,
}

/// From the plainest up: `.` and `#`, numbers from 0 outwards, and the others from the commonest.
pub fn symbols(boards: &[CellBoard], alphabet: &CellAlphabet) -> Vec<SymbolCount> {
    let mut symbols = BTreeMap::new();
    for board in boards {
        let mut counts = BTreeMap::new();
        board.ranks().for_each(|rank| *counts.entry(rank).or_insert(0) += 1);
        for (rank, count) in counts {
            let it = symbols.entry(rank).or_insert_with(|| {
                let text = alphabet.symbol(rank);
                let number = whole_number(&text);
                SymbolCount { text, number, total: 0, boards: 0, least: count, most: 0 }
            });
            (it.total, it.boards) = (it.total + count, it.boards + 1);
            (it.least, it.most) = (it.least.min(count), it.most.max(count));
        }
    }
    let mut symbols: Vec<SymbolCount> = symbols.into_values().collect();
    let has_ground = symbols.iter().any(|it| it.text == ".");
    symbols.sort_by_key(|it| {
        let amount = it.number.map_or((2, 0), |it| (u8::from(it < 0), it.unsigned_abs()));
        (it.text != ".", !(has_ground && it.text == "#"), amount, Reverse(it.total))
    });
    symbols
}

/// The words of `--cells`, with runs of numbers as ranges.
pub fn spelled(symbols: &[SymbolCount]) -> Vec<String> {
    let numbers = || symbols.iter().filter_map(|it| it.number);
    let spread = numbers().max().unwrap_or(0).abs_diff(numbers().min().unwrap_or(0));
    let is_range = numbers().count() >= NUMBERS_IN_A_RANGE && spread > SPREAD_OF_A_RANGE;
    // 0 and a lone negative number often have meanings of their own, so no range leads up to them.
    let is_run = |one: &SymbolCount, next: &SymbolCount| {
        one.number.zip(next.number).is_some_and(|(one, next)| {
            let is_outwards = (one < 0) == (next < 0) && one.abs() < next.abs();
            is_outwards && (one.abs_diff(next) == 1 || is_range && one != 0)
        })
    };
    let words = symbols.chunk_by(is_run).flat_map(|run| match run {
        [first, between @ .., last] if is_range || !between.is_empty() => {
            let (low, high) =
                if first.number < last.number { (first, last) } else { (last, first) };
            vec![spell(&low.text, &high.text)]
        }
        _ => run.iter().map(|it| it.text.clone()).collect(),
    });
    words.collect()
}
