//! Puts what the samples show together with the options that were given.

use std::collections::BTreeSet;
use std::slice;

use super::cells::{self, Agreed};
use super::roles::Roles;
use super::sample::SampleInput;
use super::{search, wording};
use crate::layout::alphabet::{CellAlphabet, whole_number};
use crate::layout::brief::Brief;
use crate::layout::format::{InputFormat, NumberRole};
use crate::layout::habit::{Habit, LEAST_BORDERED_SIDE};
use crate::layout::input::ParsedInput;
use crate::layout::options::{LayoutOptions, spell, split_at, split_count};
use crate::layout::reader;
use crate::layout::rules::{DEFAULT_SIDES, USUAL_SIDES, leaves_sides_open, parse_format};
use crate::plumbing::trouble::{Result, Trouble};

/// No cell of a table is a longer word.
const LONGEST_SYMBOL: usize = 8;

const LONE_MARKERS: &str = "One grid cannot show that a symbol always comes once. If the statement allows \
    more or none, say so as in --count 'F=0..3'.";

#[derive(Default)]
pub struct Guess {
    /// Those that were given, completed from the samples.
    pub options: LayoutOptions,
    pub habits: Vec<Habit>,
    /// Sentences on what the samples leave open.
    pub doubts: Vec<String>,
}

pub fn work_out(Brief { samples, given, has_generator }: &Brief) -> Result<Guess> {
    if let Some(empty) = samples.iter().find(|sample| sample.text.is_empty()) {
        return Err(Trouble::new(format_args!("{} is empty", empty.name)));
    }
    let has_sides = given.sides.is_some() || *has_generator;
    let (text, mut doubts) = match &given.format {
        Some(text) => (text.clone(), Vec::new()),
        None => guess(samples, has_sides).ok_or_else(|| unclear(samples))?,
    };
    let explain = |trouble| if given.format.is_some() { trouble } else { unclear(samples) };
    let format = parse_format(&text, DEFAULT_SIDES).map_err(explain)?;
    let is_spaced = format.grids().all(|grid| grid.is_spaced);
    let alphabet = all_symbols(samples, is_spaced);
    let (mut boards, mut sides) = (Vec::new(), BTreeSet::new());
    for SampleInput { name, text } in samples {
        let misfit =
            |why| explain(Trouble::new(format_args!("{name} does not keep to --format: {why}")));
        let input = reader::read(&format, &alphabet, text).map_err(misfit)?;
        sides.extend(stated_sides(&format, &input));
        boards.extend(input.boards);
    }
    let has_places =
        format.words.iter().any(|it| matches!(it.role(), Some(NumberRole::Coordinate { .. })));
    let Agreed { cells, markers, mut habits } = cells::agreed(&boards, &alphabet, has_places);
    let mut options = merged(given.clone(), cells, &markers, is_spaced);
    let has_guessed_markers = options.count.len() > given.count.len();
    if boards.len() == 1 && has_guessed_markers {
        doubts.push(LONE_MARKERS.to_owned());
    }
    if !has_sides {
        let least = options.border.as_ref().map_or(*USUAL_SIDES.start(), |_| LEAST_BORDERED_SIDE);
        let is_open = given.format.as_deref().is_none_or(leaves_sides_open);
        if is_open && let (Some(&shortest), Some(&longest)) = (sides.first(), sides.last()) {
            let has_border = habits.iter().any(|habit| matches!(habit, Habit::Border(_)));
            let usual_least = if has_border { LEAST_BORDERED_SIDE } else { least };
            habits.push(Habit::Sides(shortest.min(usual_least)..=longest));
        }
        options.sides = Some(spell(least, sides.into_iter().fold(*USUAL_SIDES.end(), i64::max)));
    }
    Ok(Guess { options: LayoutOptions { format: Some(text), ..options }, habits, doubts })
}

fn guess(samples: &[SampleInput], has_sides: bool) -> Option<(String, Vec<String>)> {
    let lines: Vec<_> = samples.iter().map(SampleInput::lines).collect();
    let skeleton = search::likeliest(&lines)?;
    Some(wording::format(&Roles::find(&skeleton)?, has_sides))
}

fn unclear(samples: &[SampleInput]) -> Trouble {
    let is_unclear = |sample: &&SampleInput| {
        samples.len() == 1 || guess(slice::from_ref(sample), false).is_none()
    };
    let why = match samples.iter().find(is_unclear) {
        Some(SampleInput { name, .. }) => format!(
            "cannot work out the layout of {name}. Is it a whole input, with as many rows and \
             columns as it says?"
        ),
        None => "cannot find one layout for all the samples. Are they inputs of the same problem?"
            .to_owned(),
    };
    Trouble::new(format_args!(
        "{why} If so, give the layout with --format, as in --format 'R C; grid'"
    ))
}

/// An alphabet by which any sample can be read.
fn all_symbols(samples: &[SampleInput], is_spaced: bool) -> CellAlphabet {
    let mut symbols = BTreeSet::new();
    for word in samples.iter().flat_map(|sample| sample.text.split_whitespace()) {
        if !is_spaced {
            symbols.extend(reader::letters(word));
        } else if word.len() <= LONGEST_SYMBOL && whole_number(word).is_none() {
            symbols.insert(word);
        }
    }
    CellAlphabet::of_anything(
        symbols.into_iter().filter(|symbol| !symbol.contains(char::is_control)),
    )
}

fn stated_sides(format: &InputFormat, input: &ParsedInput) -> impl Iterator<Item = i64> {
    let sides = input.tokens.iter().filter(|token| {
        matches!(format.words[token.word].role(), Some(NumberRole::Side { .. }))
            && format.number(token.word).is_printed
    });
    sides.map(|token| token.value)
}

/// What was given overrules the samples, and adds its symbols to their `cells`.
fn merged(
    given: LayoutOptions,
    mut cells: Vec<String>,
    markers: &[String],
    is_spaced: bool,
) -> LayoutOptions {
    let knows = |cells: &str, symbol: &str| {
        CellAlphabet::parse(cells, is_spaced).is_ok_and(|it| it.rank(symbol).is_some())
    };
    let counted = given.count.iter().map(|count| split_count(count).0);
    let settled = Vec::from_iter(counted.chain(given.border.as_deref()));
    let placed = given.at.iter().map(|at| split_at(at).1);
    let connected = given.connected.iter().flat_map(|symbols| symbols.split_whitespace());
    for symbol in placed.chain(connected).chain(settled.iter().copied()) {
        if !knows(&cells.join(" "), symbol) {
            cells.push(symbol.to_owned());
        }
    }
    let cells = given.cells.clone().unwrap_or_else(|| cells.join(" "));
    let markers = markers.iter().filter(|it| knows(&cells, it) && !settled.contains(&it.as_str()));
    let count = markers.map(|marker| format!("{marker}=1")).chain(given.count.clone()).collect();
    LayoutOptions { cells: Some(cells).filter(|cells| !cells.is_empty()), count, ..given }
}
