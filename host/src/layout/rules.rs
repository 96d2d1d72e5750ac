//! All that an input must keep to: checking it, and restoring it after a change.

use std::collections::{BTreeSet, HashSet};
use std::ops::RangeInclusive;

use super::alphabet::{CellAlphabet, SymbolRank};
use super::board::Triple;
use super::format::{self, CellClaim, FormatMistake, FormatWord, InputFormat};
use super::input::{ParsedInput, Token};
use super::options::{self, LayoutOptions};
use super::promises::Promises;
use super::reader;
use crate::plumbing::trouble::{Context, Result, Trouble};

pub const USUAL_SIDES: RangeInclusive<i64> = 2..=12;
/// Of each axis. One layer is a grid like any other.
pub const DEFAULT_SIDES: SideRanges = [1..=*USUAL_SIDES.end(), USUAL_SIDES, USUAL_SIDES];
/// Where a generator decides, and nothing is known of the problem's limits.
pub const ANY_SIDES: RangeInclusive<i64> = 1..=i64::MAX;

/// For the layers, the rows and the columns, where the format gives them no range of their own.
pub type SideRanges = [RangeInclusive<i64>; 3];

#[derive(Clone, Debug)]
pub struct InputRules {
    pub format: InputFormat,
    pub alphabet: CellAlphabet,
    pub promises: Promises,
}

/// A cell that a place with `@` points at.
struct Pin<'r> {
    board: usize,
    cell: Triple,
    claim: &'r CellClaim,
    line: usize,
}

pub fn parse_format(text: &str, sides: SideRanges) -> Result<InputFormat> {
    format::parse(text, sides).map_err(|mistake| mistake.pointed_at(text))
}

/// Whether the format leaves the range of some side to `--sides`.
pub fn leaves_sides_open(text: &str) -> bool {
    parse_format(text, [ANY_SIDES; 3])
        .is_ok_and(|it| it.sides().any(|(_, it)| it.span == ANY_SIDES))
}

fn parse_sides(text: &str) -> Result<SideRanges> {
    let ends =
        options::range(text).map(|it| (i64::try_from(*it.start()), i64::try_from(*it.end())));
    let Some((Ok(least @ 1..), Ok(most))) = ends else {
        return Err(Trouble::new(format_args!(
            "--sides {text:?}: expected a range from 1 or more, such as 3..50"
        )));
    };
    Ok([least..=most, least..=most, least..=most])
}

impl InputRules {
    /// `sides` holds unless the options have others.
    pub fn parse(options: &LayoutOptions, sides: SideRanges) -> Result<Self> {
        let text = options.format.as_deref().unwrap_or_default();
        let format = parse_format(text, options.sides.as_deref().map_or(Ok(sides), parse_sides)?)?;
        let is_spaced = format.grids().all(|grid| grid.is_spaced);
        let alphabet = CellAlphabet::parse(options.cells.as_deref().unwrap_or_default(), is_spaced)
            .context("--cells")?;
        let has_promises = !options.count.is_empty()
            || !options.at.is_empty()
            || options.border.is_some()
            || options.connected.is_some();
        match format.grids().next() {
            Some(_) if alphabet.len() == 0 => {
                return Err(Trouble::new(
                    "say what the cells hold, as in --cells '. #' or --cells 0..9",
                ));
            }
            None if has_promises => {
                return Err(Trouble::new(
                    "--count, --border, --at and --connected need a grid or a table in the format",
                ));
            }
            _ => {}
        }
        for word in &format.words {
            let FormatWord::Holds(holds) = word else { continue };
            for claim in &holds.claims {
                if let Some(symbol) = claim.symbols.iter().find(|it| alphabet.rank(it).is_none()) {
                    let mistake = FormatMistake::new(
                        claim.at,
                        format_args!("`{symbol}` is not one of --cells"),
                    );
                    return Err(mistake.pointed_at(text));
                }
            }
        }
        let promises = Promises::parse(options, &alphabet, is_spaced).map_err(Trouble::new)?;
        Ok(Self { format, alphabet, promises })
    }

    /// The input that `text` is, if it keeps every promise. Otherwise, why not.
    pub fn read(&self, text: &str) -> std::result::Result<ParsedInput, String> {
        let input = self.parse_text(text)?;
        self.check(&input).map_err(|(line, why)| format!("line {line}: {why}"))?;
        Ok(input)
    }

    /// As [`InputRules::read`], without asking about the promises.
    pub fn parse_text(&self, text: &str) -> std::result::Result<ParsedInput, String> {
        reader::read(&self.format, &self.alphabet, text)
    }

    pub fn text(&self, input: &ParsedInput) -> String {
        input.text(&self.format, &self.alphabet)
    }

    /// The symbols of which a claim allows one.
    pub fn allowed(&self, claim: &CellClaim) -> impl Iterator<Item = SymbolRank> {
        claim.symbols.iter().filter_map(|symbol| self.alphabet.rank(symbol))
    }

    /// If `input` breaks a promise, on which line and how.
    pub fn check(&self, input: &ParsedInput) -> std::result::Result<(), (usize, String)> {
        let mut latest = vec![0; self.format.words.len()];
        let mut rounds = vec![HashSet::new(); latest.len()];
        for (index, &Token { word, value, line }) in input.tokens.iter().enumerate() {
            latest[word] = value;
            match &self.format.words[word] {
                FormatWord::Number(number) => {
                    let (name, (low, high)) = (&number.name, number.range(&latest));
                    if value < low {
                        return Err((
                            line,
                            format!("{name} is {value}, and should be at least {low}"),
                        ));
                    } else if value > high {
                        return Err((
                            line,
                            format!("{name} is {value}, and should be at most {high}"),
                        ));
                    }
                }
                FormatWord::Grid(_) => {
                    let board = &input.boards[value as usize];
                    self.promises.check(board, &self.alphabet).map_err(|why| (line, why))?;
                }
                FormatWord::Repeat(repeat) => {
                    if value == 0 {
                        rounds[word] = HashSet::new();
                    }
                    if let Some(end) = repeat.distinct_before
                        && !rounds[word].insert(input.fingerprint(&self.format, index, end))
                    {
                        return Err((
                            input.tokens[index + 1].line,
                            "this is in its list twice".to_owned(),
                        ));
                    }
                }
                _ => {}
            }
        }
        for Pin { board, cell, claim, line } in self.pins(input) {
            let board = &input.boards[board];
            if !self.allowed(claim).any(|rank| rank == board.get(board.index(cell))) {
                return Err((
                    line,
                    format!("the cell at this place should be `{}`", claim.symbols.join("` or `")),
                ));
            }
        }
        Ok(())
    }

    /// Brings numbers into their ranges, and changes few cells to keep the promises, as far as it
    /// can.
    pub fn mend(&self, input: &mut ParsedInput) {
        let mut latest = vec![0; self.format.words.len()];
        for token in &mut input.tokens {
            if let FormatWord::Number(number) = &self.format.words[token.word]
                && !number.is_length()
            {
                let (low, high) = number.range(&latest);
                token.value = token.value.min(high).max(low);
            }
            latest[token.word] = token.value;
        }
        let mut pinned = vec![BTreeSet::new(); input.boards.len()];
        let mut lost = vec![Vec::new(); input.boards.len()];
        input.lost.drain(..).for_each(|(board, cell, rank)| lost[board].push((cell, rank)));
        for pin in self.pins(input) {
            let board = &mut input.boards[pin.board];
            let (index, old) = (board.index(pin.cell), board.get(board.index(pin.cell)));
            if self.allowed(pin.claim).all(|rank| rank != old) {
                self.allowed(pin.claim).take(1).for_each(|rank| board.set(index, rank));
                lost[pin.board].push((pin.cell, old));
            }
            pinned[pin.board].insert(index);
        }
        for (index, board) in input.boards.iter_mut().enumerate() {
            self.promises.mend(board, &pinned[index], &lost[index], self.alphabet.len());
        }
    }

    /// Leaves out those that are off their boards, which their coordinates' ranges forbid anyway.
    fn pins(&self, input: &ParsedInput) -> Vec<Pin<'_>> {
        let mut latest = vec![0; self.format.words.len()];
        // A place may come before its grid. Until then, its pin waits under the grid's word.
        let mut waiting: Vec<Vec<Pin<'_>>> = latest.iter().map(|_| Vec::new()).collect();
        let mut pins = Vec::new();
        for &Token { word, value, line } in &input.tokens {
            latest[word] = value;
            match &self.format.words[word] {
                FormatWord::Holds(holds) => {
                    let board = latest[holds.grid] as usize;
                    let list = if holds.grid < word { &mut pins } else { &mut waiting[holds.grid] };
                    list.extend(holds.claims.iter().map(|claim| Pin {
                        board,
                        cell: claim.cell(&latest),
                        claim,
                        line,
                    }));
                }
                FormatWord::Grid(_) => pins.extend(
                    waiting[word].drain(..).map(|pin| Pin { board: value as usize, ..pin }),
                ),
                _ => {}
            }
        }
        pins.retain(|pin| {
            pin.cell.iter().zip(input.boards[pin.board].size).all(|(&at, side)| at < side)
        });
        pins
    }
}
