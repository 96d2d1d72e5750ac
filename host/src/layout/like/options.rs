//! Puts what the samples show together with the options that were given.

use std::collections::BTreeSet;
use std::slice;

use super::cells::{self, Agreed};
use super::roles::Roles;
use super::sample::Sample;
use super::{search, wording};
use crate::layout::alphabet::{Alphabet, whole_number};
use crate::layout::format::{COLS, Format, ROWS, Role};
use crate::layout::input::Input;
use crate::layout::options::{Options, split_at, split_count};
use crate::layout::reader;
use crate::layout::rules::{USUAL_SIDES, parse_format};
use crate::plumbing::trouble::{Result, Trouble};

/// No cell of a table is a longer word.
const LONGEST_SYMBOL: usize = 8;

/// `given`, completed from the samples, and sentences on what they leave open.
pub fn work_out(samples: &[Sample], given: Options) -> Result<(Options, Vec<String>)> {
    if let Some(empty) = samples.iter().find(|sample| sample.text.is_empty()) {
        return Err(Trouble::new(format_args!("{} is empty", empty.name)));
    }
    let (text, doubts) = match &given.format {
        Some(text) => (text.clone(), Vec::new()),
        None => guess(samples, given.sides.is_some()).ok_or_else(|| unclear(samples))?,
    };
    let explain = |trouble| if given.format.is_some() { trouble } else { unclear(samples) };
    let format = parse_format(&text, None).map_err(explain)?;
    let is_spaced = format.grids().all(|grid| grid.is_spaced);
    let alphabet = all_symbols(samples, is_spaced);
    let (mut boards, mut greatest) = (Vec::new(), *USUAL_SIDES.end());
    for Sample { name, text } in samples {
        let misfit =
            |why| explain(Trouble::new(format_args!("{name} does not keep to --format: {why}")));
        let input = reader::read(&format, &alphabet, text).map_err(misfit)?;
        greatest = greatest.max(greatest_side(&format, &input));
        boards.extend(input.boards);
    }
    let has_places =
        format.words.iter().any(|it| matches!(it.role(), Some(Role::Coordinate { .. })));
    let mut options = merged(given, cells::agreed(&boards, &alphabet, has_places), is_spaced);
    let least = *USUAL_SIDES.start() + i64::from(options.border.is_some());
    options.sides.get_or_insert_with(|| format!("{least}..{greatest}"));
    options.format = Some(text);
    Ok((options, doubts))
}

fn guess(samples: &[Sample], has_sides: bool) -> Option<(String, Vec<String>)> {
    let lines: Vec<_> = samples.iter().map(Sample::lines).collect();
    let skeleton = search::likeliest(&lines)?;
    Some(wording::format(&Roles::find(&skeleton)?, has_sides))
}

fn unclear(samples: &[Sample]) -> Trouble {
    let is_unclear =
        |sample: &&Sample| samples.len() == 1 || guess(slice::from_ref(sample), false).is_none();
    let why = match samples.iter().find(is_unclear) {
        Some(Sample { name, .. }) => format!(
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
fn all_symbols(samples: &[Sample], is_spaced: bool) -> Alphabet {
    let mut symbols = BTreeSet::new();
    for word in samples.iter().flat_map(|sample| sample.text.split_whitespace()) {
        if !is_spaced {
            symbols.extend(reader::letters(word));
        } else if word.len() <= LONGEST_SYMBOL && whole_number(word).is_none() {
            symbols.insert(word);
        }
    }
    Alphabet::of_anything(symbols.into_iter().filter(|symbol| !symbol.contains(char::is_control)))
}

fn greatest_side(format: &Format, input: &Input) -> i64 {
    let sides = input.tokens.iter().filter(|token| {
        matches!(format.words[token.word].role(), Some(Role::Side { axis: ROWS | COLS }))
            && format.number(token.word).is_printed
    });
    sides.map(|token| token.value).max().unwrap_or(0)
}

/// What was given overrules what was agreed, and adds its symbols to the cells.
fn merged(mut given: Options, mut agreed: Agreed, is_spaced: bool) -> Options {
    let counted: Vec<&str> = given.count.iter().map(|count| split_count(count).0).collect();
    let placed: Vec<(&str, &str)> = given.at.iter().map(|at| split_at(at)).collect();
    let knows = |cells: &str, symbol: &str| {
        Alphabet::parse(cells, is_spaced).is_ok_and(|it| it.rank(symbol).is_some())
    };
    for symbol in counted
        .iter()
        .copied()
        .chain(placed.iter().map(|(_, symbol)| *symbol))
        .chain(given.border.as_deref())
    {
        if !knows(&agreed.cells.join(" "), symbol) {
            agreed.cells.push(symbol.to_owned());
        }
    }
    let cells = given.cells.take().unwrap_or_else(|| agreed.cells.join(" "));
    let counts = agreed.counts.iter().filter(|(symbol, _)| {
        knows(&cells, symbol)
            && !counted.contains(&&**symbol)
            && given.border.as_ref() != Some(symbol)
    });
    let counts: Vec<String> = counts.map(|(symbol, range)| format!("{symbol}={range}")).collect();
    let corners = ["first", "last"].into_iter().zip(agreed.corners).filter_map(|(cell, symbol)| {
        let is_open = given.border.is_none() && placed.iter().all(|(given, _)| *given != cell);
        symbol
            .filter(|symbol| is_open && knows(&cells, symbol))
            .map(|symbol| format!("{cell}={symbol}"))
    });
    let corners: Vec<String> = corners.collect();
    let border = agreed.border.filter(|border| {
        knows(&cells, border) && placed.iter().all(|(_, symbol)| symbol == border)
    });
    Options {
        cells: Some(cells).filter(|cells| !cells.is_empty()),
        count: [counts, given.count].concat(),
        at: [corners, given.at].concat(),
        border: given.border.or(border),
        ..given
    }
}
