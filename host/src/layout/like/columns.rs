//! The words that stand in one position of a line, throughout the samples.

use std::collections::BTreeSet;

use super::skeleton::{Skeleton, SkeletonPart};
use crate::layout::alphabet::whole_number;
use crate::layout::options::spell;

#[derive(Default)]
pub struct Column<'a> {
    /// Each with the index of its case.
    pub words: Vec<(usize, &'a str)>,
    /// The same, if all are numbers.
    pub numbers: Option<Vec<(usize, i64)>>,
}

/// One for each word of a line or a list. The words of any other part make a single column.
pub fn columns<'a>(skeleton: &Skeleton<'a>, part: usize) -> Vec<Column<'a>> {
    let width = match skeleton.parts[part] {
        SkeletonPart::Line { words } | SkeletonPart::List { words, .. } => words,
        _ => 1,
    };
    let mut columns: Vec<Column<'a>> = (0..width).map(|_| Column::default()).collect();
    for (index, case) in skeleton.cases.iter().enumerate() {
        let words = case.parts[part].iter().flat_map(|line| line.text.split_whitespace());
        words.enumerate().for_each(|(at, word)| columns[at % width].words.push((index, word)));
    }
    for column in &mut columns {
        column.numbers =
            column.words.iter().map(|&(case, word)| Some((case, whole_number(word)?))).collect();
    }
    columns
}

impl Column<'_> {
    /// The least and the greatest, if all are numbers.
    pub fn extremes(&self) -> Option<(i64, i64)> {
        let numbers = self.numbers.as_ref()?.iter().map(|&(_, number)| number);
        Some((numbers.clone().min()?, numbers.max()?))
    }

    /// Whether all are numbers, and `holds` for each with the index of its case.
    pub fn all(&self, holds: impl Fn(usize, i64) -> bool) -> bool {
        self.numbers
            .as_ref()
            .is_some_and(|numbers| numbers.iter().all(|&(case, number)| holds(case, number)))
    }

    /// Whether both are of numbers, and `order` holds between the two on every line.
    pub fn always(&self, other: &Self, order: fn(&i64, &i64) -> bool) -> bool {
        let pair = self.numbers.as_ref().zip(other.numbers.as_ref());
        pair.is_some_and(|(own, others)| {
            own.iter().zip(others).all(|(own, other)| order(&own.1, &other.1))
        })
    }

    /// The notation for what it has: a range, or a choice of words.
    pub fn notation(&self) -> String {
        if let Some((least, most)) = self.extremes() {
            return spell(least, most);
        }
        let words =
            Vec::from_iter(self.words.iter().map(|&(_, word)| word).collect::<BTreeSet<_>>());
        if let [word] = words[..] { format!("\"{word}\"") } else { words.join("|") }
    }

    /// The notation for the letters of its words.
    pub fn letters(&self) -> String {
        let letters: BTreeSet<char> =
            self.words.iter().flat_map(|(_, word)| word.chars()).collect();
        format!("{{{}}}", String::from_iter(letters))
    }
}
