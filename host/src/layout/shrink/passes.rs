//! The order in which an input is shrunk, and the passes that take parts of it away.

use super::cut::Cut;
use super::shrinker::{Shrinker, Trial, halvings};
use super::values;
use crate::layout::board::{CellBoard, Triple};
use crate::layout::format::{COLS, FormatWord, NumberRole, ROWS};
use crate::layout::input::ParsedInput;
use crate::layout::rules::{ANY_SIDES, InputRules, USUAL_SIDES};
use crate::plumbing::trouble::Result;

/// Into how many pieces a pass may divide something. Coarse passes come first, since a try is dear
/// while the input is large.
const EFFORTS: [usize; 3] = [4, 24, usize::MAX];
/// A square of no greater side has each row tried with each column.
const SMALL_SQUARE: usize = 6;
/// An input of no more cells and tokens gets this many tries at two changes together.
const FEW_CELLS: usize = 16;
const FEW_TOKENS: usize = 60;
const PAIRED_TRIES: usize = 150;
/// Cells with so many values may add up to an overflow.
const LARGE_AMOUNTS: u64 = 1000;

pub fn shrink(
    rules: &InputRules,
    text: &str,
    attempt: &mut dyn FnMut(&str) -> Result<Trial>,
) -> Result<bool> {
    let Ok(input) = rules.read(text) else { return Ok(false) };
    let shrinker = &mut Shrinker::new(rules, input, attempt);
    for effort in EFFORTS {
        loop {
            let before = shrinker.weight;
            cut_lengths(shrinker, effort)?;
            cut_and_raise(shrinker)?;
            values::simplify(shrinker, effort)?;
            if shrinker.weight == before && effort == usize::MAX {
                cut_and_nudge(shrinker)?;
            }
            if shrinker.is_stopped {
                return Ok(false);
            } else if shrinker.weight == before {
                break;
            }
        }
    }
    Ok(true)
}

/// The value of a side or a count, and how much lower it may be. `None` for other tokens.
fn length(shrinker: &Shrinker<'_>, token: usize) -> Option<(usize, usize)> {
    let token = shrinker.best.tokens.get(token)?;
    let FormatWord::Number(number) = &shrinker.rules.format.words[token.word] else { return None };
    // That a generator may give a side of 1 does not show that the problem allows it.
    let is_unknown =
        number.span == ANY_SIDES && matches!(number.role, NumberRole::Side { axis: ROWS | COLS });
    let least = if is_unknown { USUAL_SIDES } else { number.span.clone() }.into_inner().0;
    let spare = token.value.saturating_sub(least);
    (number.is_length() && spare > 0).then_some((token.value as usize, spare as usize))
}

/// Takes turns at all sides and counts, so that a large grid shrinks both ways while tries are
/// dear.
fn cut_lengths(shrinker: &mut Shrinker<'_>, effort: usize) -> Result<()> {
    let spares = (0..shrinker.best.tokens.len()).filter_map(|token| length(shrinker, token));
    for width in halvings(spares.map(|(_, spare)| spare).max().unwrap_or(0) as u64) {
        let mut token = 0;
        while token < shrinker.best.tokens.len() {
            let can_spare_most_of_it = |(_, spare): (usize, usize)| 2 * spare > width as usize;
            if length(shrinker, token).is_some_and(can_spare_most_of_it) {
                sweep(shrinker, token, width as usize, effort)?;
            }
            token += 1;
        }
    }
    Ok(())
}

/// Goes backwards, so that what a cut removes does not shift what is still to be tried.
fn sweep(shrinker: &mut Shrinker<'_>, token: usize, width: usize, effort: usize) -> Result<()> {
    let mut end = usize::MAX;
    while let Some((length, spare)) = length(shrinker, token)
        && end > 0
        && !shrinker.is_stopped
    {
        let width = width.min(spare);
        let start = end.min(length).saturating_sub(width);
        let mut is_adopted = false;
        for cut in cuts(shrinker, token, start, width) {
            is_adopted = is_adopted || shrinker.offer(cut.apply(shrinker.rules, &shrinker.best))?;
        }
        // With too many pieces for this effort, only the ends are tried.
        end = if is_adopted || length / width <= effort { start } else { start.min(width) };
    }
    Ok(())
}

/// The ways to take `width` lines from `start` on. A square loses rows and columns together.
fn cuts(shrinker: &Shrinker<'_>, token: usize, start: usize, width: usize) -> Vec<Cut> {
    let (format, it) = (&shrinker.rules.format, shrinker.best.tokens[token]);
    let (last, number) = (it.value as usize - width, format.number(it.word));
    let mut starts: Vec<Triple> = vec![[start; 3]];
    let is_square =
        number.name == "N" || format.grids().any(|grid| grid.sides[1..] == [Some(it.word); 2]);
    if is_square && last < SMALL_SQUARE {
        starts.extend((0..=last).rev().map(|col| [start, start, col]));
    } else if is_square {
        starts.extend(
            [last, 0].into_iter().flat_map(|edge| [[start, start, edge], [edge, edge, start]]),
        );
    }
    let has_places = format.words.iter().any(
        |word| matches!(word.role(), Some(NumberRole::Coordinate { side, .. }) if side == it.word),
    );
    let ways = if has_places && width == 1 { &[true, false][..] } else { &[true] };
    let cuts = ways.iter().flat_map(|&drops_listed| {
        starts.iter().map(move |&starts| Cut { token, starts, width, drops_listed })
    });
    cuts.collect()
}

/// An overflow needs a large sum, which fewer cells can still have if each is as large as can be.
fn cut_and_raise(shrinker: &mut Shrinker<'_>) -> Result<()> {
    let Some(&greatest) = shrinker.rules.alphabet.ends().iter().find(|&&end| end >= LARGE_AMOUNTS)
    else {
        return Ok(());
    };
    for token in 0..FEW_TOKENS {
        if let Some((length, _)) = length(shrinker, token) {
            let cut = Cut { token, starts: [length - 1; 3], width: 1, drops_listed: true };
            let mut smaller = cut.apply(shrinker.rules, &shrinker.best);
            smaller
                .boards
                .iter_mut()
                .for_each(|it| *it = CellBoard::from_fn(it.size, |_| greatest));
            if shrinker.offer(smaller)? {
                return cut_lengths(shrinker, EFFORTS[0]);
            }
        }
    }
    Ok(())
}

/// Where no one change helps, a cut may still do with a small change that makes up for it.
fn cut_and_nudge(shrinker: &mut Shrinker<'_>) -> Result<()> {
    if shrinker.best.cells() > FEW_CELLS || shrinker.best.tokens.len() > FEW_TOKENS {
        return Ok(());
    }
    let mut nudged: Vec<std::vec::IntoIter<ParsedInput>> = Vec::new();
    for token in 0..shrinker.best.tokens.len() {
        let length = length(shrinker, token).map_or(0, |(length, _)| length);
        // Sides without a grid may be huge.
        for cut in (0..length.min(FEW_CELLS)).flat_map(|start| cuts(shrinker, token, start, 1)) {
            let mut smaller = cut.apply(shrinker.rules, &shrinker.best);
            shrinker.rules.mend(&mut smaller);
            nudged.push(values::nudges(shrinker.rules, &smaller).into_iter());
        }
    }
    // Each cut has its turn, so that the tries are not all spent on the first.
    let last_try = shrinker.tries + PAIRED_TRIES;
    while !nudged.is_empty() {
        for candidate in nudged.iter_mut().filter_map(Iterator::next) {
            if shrinker.offer(candidate)? || shrinker.tries >= last_try {
                return Ok(());
            }
        }
        nudged.retain(|rest| rest.len() > 0);
    }
    Ok(())
}
