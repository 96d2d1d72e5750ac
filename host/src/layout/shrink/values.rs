//! The passes that make cells plain and numbers small.

use std::collections::BTreeSet;

use super::shrinker::{Shrinker, halvings};
use crate::layout::alphabet::SymbolRank;
use crate::layout::board::CellBoard;
use crate::layout::format::{FormatWord, NumberRole};
use crate::layout::input::ParsedInput;
use crate::layout::rules::InputRules;
use crate::plumbing::trouble::Result;

/// An alphabet of no more is taken for symbols, of which any may do. A larger one is of amounts.
const FEW: SymbolRank = 6;

/// The index of a board, and of a cell on it.
type Address = (u32, u32);

pub fn simplify(shrinker: &mut Shrinker<'_>, effort: usize) -> Result<()> {
    in_pieces(shrinker, effort, changeable_cells, |rules, input, cell| set(rules, input, cell, 0))?;
    rank_cells(shrinker)?;
    for word in 0..shrinker.rules.format.words.len() {
        lower_numbers(shrinker, word, effort)?;
    }
    let cells = changeable_cells(shrinker);
    if cells.len() <= effort {
        cells.into_iter().try_for_each(|cell| lower_cell(shrinker, cell))?;
    }
    Ok(())
}

/// Edits all the `items` at once, then each half, and so on, down to `effort` pieces.
fn in_pieces<T: Copy>(
    shrinker: &mut Shrinker<'_>,
    effort: usize,
    items: impl Fn(&Shrinker<'_>) -> Vec<T>,
    edit: impl Fn(&InputRules, &mut ParsedInput, T),
) -> Result<()> {
    let rules = shrinker.rules;
    for width in halvings(items(shrinker).len() as u64) {
        let items = items(shrinker);
        if items.len().div_ceil(width as usize) > effort || shrinker.is_stopped {
            break;
        }
        for piece in items.rchunks(width as usize) {
            shrinker.change(|input| piece.iter().for_each(|&item| edit(rules, input, item)))?;
        }
    }
    Ok(())
}

/// Those that are not plain, and that no promise holds as they are.
fn changeable_cells(shrinker: &Shrinker<'_>) -> Vec<Address> {
    let (promises, mut cells) = (&shrinker.rules.promises, Vec::new());
    for (number, board) in (0..).zip(&shrinker.best.boards) {
        let needed =
            promises.counts.iter().filter(|(rank, range)| board.count(*rank) == *range.start());
        let kept: Vec<SymbolRank> = needed.map(|(rank, _)| *rank).chain([0]).collect();
        let is_changeable = |&index: &usize| {
            !kept.contains(&board.get(index))
                && promises.fixed(board.cell(index), board.size).is_none()
        };
        cells.extend((0..board.len()).filter(is_changeable).map(|index| (number, index as u32)));
    }
    cells
}

fn get(input: &ParsedInput, (board, index): Address) -> SymbolRank {
    input.boards[board as usize].get(index as usize)
}

fn set(rules: &InputRules, input: &mut ParsedInput, address: Address, rank: SymbolRank) {
    let (board, index, old) = (address.0 as usize, address.1 as usize, get(input, address));
    if *rules.promises.allowed(old).start() > 0 {
        input.lose(board, input.boards[board].cell(index), old);
    }
    input.boards[board].set(index, rank);
}

/// Tries the lowest numbers that are in the same order.
fn rank_cells(shrinker: &mut Shrinker<'_>) -> Result<()> {
    if shrinker.rules.alphabet.len() <= FEW {
        return Ok(());
    }
    let mut ranks = BTreeSet::new();
    ranks.extend(shrinker.best.boards.iter().flat_map(CellBoard::ranks));
    let ranks = Vec::from_iter(ranks);
    let edit = |input: &mut ParsedInput| {
        for board in &mut input.boards {
            (0..board.len()).for_each(|at| {
                board.set(at, ranks.partition_point(|&it| it < board.get(at)) as SymbolRank)
            });
        }
    };
    shrinker.change(edit).map(drop)
}

fn lower_cell(shrinker: &mut Shrinker<'_>, cell: Address) -> Result<()> {
    let (rules, rank) = (shrinker.rules, get(&shrinker.best, cell));
    if rules.alphabet.len() > FEW {
        let lower = |input: &mut ParsedInput, by| set(rules, input, cell, get(input, cell) - by);
        return descend(shrinker, |input| get(input, cell), lower);
    }
    // A symbol that is needed somewhere would only move here, and that makes nothing plainer.
    for lower in (1..rank)
        .filter(|&it| rules.promises.allowed(it).start() < rules.promises.allowed(it).end())
    {
        if shrinker.change(|input| set(rules, input, cell, lower))? {
            break;
        }
    }
    Ok(())
}

/// Tries to take away all of a `distance`, then half of it, and so on.
fn descend(
    shrinker: &mut Shrinker<'_>,
    distance: impl Fn(&ParsedInput) -> u64,
    lower: impl Fn(&mut ParsedInput, u64),
) -> Result<()> {
    for by in halvings(distance(&shrinker.best)) {
        while by <= distance(&shrinker.best) && shrinker.change(|input| lower(input, by))? {}
    }
    Ok(())
}

/// The plainest value of a word, unless it has none or is a side or a count.
fn plainest(word: &FormatWord) -> Option<i64> {
    match word {
        FormatWord::Number(number) if !number.is_length() => {
            Some(0.clamp(*number.span.start(), *number.span.end()))
        }
        FormatWord::Choice(_) => Some(0),
        _ => None,
    }
}

/// Brings each value of a word nearer to the plainest: many at once, all by the same amount, and
/// singly.
fn lower_numbers(shrinker: &mut Shrinker<'_>, word: usize, effort: usize) -> Result<()> {
    let kind = &shrinker.rules.format.words[word];
    let Some(plainest) = plainest(kind) else { return Ok(()) };
    let tokens = |shrinker: &Shrinker<'_>| -> Vec<usize> {
        let tokens = shrinker.best.tokens.iter().enumerate();
        tokens
            .filter(|(_, it)| it.word == word && it.value != plainest)
            .map(|(index, _)| index)
            .collect()
    };
    let distance = |input: &ParsedInput, token: usize| input.tokens[token].value.abs_diff(plainest);
    let lower = |input: &mut ParsedInput, token: usize, by: u64| {
        let value = &mut input.tokens[token].value;
        *value = if *value > plainest {
            value.wrapping_sub(by as i64)
        } else {
            value.wrapping_add(by as i64)
        };
    };
    if !matches!(kind.role(), Some(NumberRole::Coordinate { .. })) {
        in_pieces(shrinker, effort, tokens, |_, input, token| {
            input.tokens[token].value = plainest
        })?;
    }
    let tokens = tokens(shrinker);
    let nearest =
        |input: &ParsedInput| tokens.iter().map(|&token| distance(input, token)).min().unwrap_or(0);
    descend(shrinker, nearest, |input, by| {
        tokens.iter().for_each(|&token| lower(input, token, by))
    })?;
    for &token in tokens.iter().filter(|_| tokens.len() <= effort) {
        descend(shrinker, |input| distance(input, token), |input, by| lower(input, token, by))?;
    }
    Ok(())
}

/// Copies of a small input, each with one number off by one, or with another symbol in one cell.
pub fn nudges(rules: &InputRules, input: &ParsedInput) -> Vec<ParsedInput> {
    let mut nudges = Vec::new();
    let mut add = |edit: &dyn Fn(&mut ParsedInput)| {
        let mut copy = input.clone();
        edit(&mut copy);
        nudges.push(copy);
    };
    for (index, token) in input.tokens.iter().enumerate() {
        if matches!(&rules.format.words[token.word], FormatWord::Number(number) if !number.is_length())
        {
            for step in [1, -1] {
                add(&|copy| copy.tokens[index].value = token.value.saturating_add(step));
            }
        }
    }
    for (number, board) in input.boards.iter().enumerate() {
        for rank in 0..rules.alphabet.len().min(FEW) {
            // A symbol of which there can be no more changes places instead.
            let is_full = board.count(rank) >= *rules.promises.allowed(rank).end();
            let from = board.ranks().position(|it| it == rank).filter(|_| is_full);
            for index in (0..board.len()).filter(|&index| board.get(index) != rank) {
                add(&|copy| {
                    from.inspect(|&from| copy.boards[number].set(from, board.get(index)));
                    copy.boards[number].set(index, rank);
                });
            }
        }
    }
    nudges
}
