//! Gives each word of a format a value, as a recipe says.

use std::collections::HashSet;
use std::ops::Range;

use super::fill;
use super::recipe::{InputRecipe, NumberLevel, SizeClass};
use crate::grid::Random;
use crate::layout::format::{
    CellClaim, FormatWord, Holds, Id, LAYERS, NumberRole, NumberWord, Repeat,
};
use crate::layout::habit::LEAST_BORDERED_SIDE;
use crate::layout::input::{ParsedInput, Token};
use crate::layout::rules::InputRules;
use crate::plumbing::trouble::Result;

/// For a place with `@`: how often to look for a cell that holds its symbol already, and for one
/// that can.
const TRIES_FOR_A_MATCH: usize = 6;
const TRIES_FOR_A_PLACE: usize = 30;
/// How often in ten thousand a coordinate is at an edge, and a border has cells inside it.
const EDGE_CHANCE: usize = 2000;
const INSIDE_CHANCE: usize = 9500;
/// How far above its least a tiny number is at most, and a small one.
const TINY: u64 = 4;
const SMALL: u64 = 30;
/// How many cases there are above the least, each as often as it should come.
const EXTRA_CASES: [u64; 5] = [0, 1, 1, 2, 3];
/// The case that goes to the limits is among the first so many.
const EARLY_CASES: i64 = 3;
/// A list of distinct rounds is taken for full after so many misses in a row, and so many more for
/// each round that it has: the last free cell of n takes about n draws to find.
const MISSES: i64 = 16;
const MISSES_PER_ROUND: i64 = 6;
/// Or after so many tokens have been drawn, and so many more for each that was kept.
const WORK: usize = 10_000;
const WORK_PER_TOKEN: usize = 64;

/// Where in its range a plain number is drawn.
#[derive(Clone, Copy)]
enum NumberSpread {
    Greatest,
    Anywhere,
    Small,
    AroundZero,
    Tiny,
}

/// Each as often as it should come. Tiny numbers matter most on tiny grids.
const SPREADS: [NumberSpread; 10] = {
    use NumberSpread::{Anywhere, AroundZero, Greatest, Small, Tiny};
    [Greatest, Anywhere, Anywhere, Anywhere, Small, AroundZero, Tiny, Tiny, Tiny, Tiny]
};

struct Drawing<'a> {
    rules: &'a InputRules,
    recipe: InputRecipe,
    open_rounds: i64,
    random: &'a mut Random,
    latest: Vec<i64>,
    /// The index of each word's latest token.
    latest_token: Vec<usize>,
    /// Of the latest sides.
    size: [i64; 3],
    /// The tokens that have been drawn, with those that were thrown away.
    work: usize,
    input: ParsedInput,
}

/// The input has yet to be mended, and may break a promise even then.
pub fn input(
    rules: &InputRules,
    recipe: InputRecipe,
    open_rounds: i64,
    random: &mut Random,
) -> Result<ParsedInput> {
    let words = rules.format.words.len();
    let mut drawing = Drawing {
        rules,
        recipe,
        open_rounds,
        random,
        latest: vec![0; words],
        latest_token: vec![0; words],
        size: [1, 3, 3],
        work: 0,
        input: ParsedInput::default(),
    };
    drawing.words(0..words)?;
    Ok(drawing.input)
}

impl Drawing<'_> {
    fn words(&mut self, ids: Range<Id>) -> Result<()> {
        let (rules, mut id) = (self.rules, ids.start);
        while id < ids.end {
            let value = match &rules.format.words[id] {
                FormatWord::Number(number) => self.number(id, number),
                FormatWord::Choice(texts) => self.random.below(texts.len()) as i64,
                FormatWord::Grid(grid) => {
                    let board =
                        fill::board(rules, &self.recipe, grid.size(&self.latest), self.random)?;
                    self.input.boards.push(board);
                    self.input.boards.len() as i64 - 1
                }
                FormatWord::Holds(holds) => {
                    self.settle_place(id, holds)?;
                    0
                }
                FormatWord::Repeat(repeat) => {
                    self.rounds(id, repeat)?;
                    id = repeat.end + 1;
                    continue;
                }
                FormatWord::End | FormatWord::LineEnd | FormatWord::Blank => 0,
            };
            self.push(id, value);
            id += 1;
        }
        Ok(())
    }

    fn push(&mut self, word: Id, value: i64) {
        (self.latest[word], self.latest_token[word]) = (value, self.input.tokens.len());
        self.input.tokens.push(Token { word, value, line: 0 });
        self.work += 1;
    }

    fn number(&mut self, id: Id, number: &NumberWord) -> i64 {
        let (low, high) = number.range(&self.latest);
        let high = if number.highs.is_empty() { self.open_rounds } else { high };
        let room = high.max(low).abs_diff(low);
        let above_low = match (number.role, self.recipe.numbers) {
            (NumberRole::Side { axis }, _) => self.side(axis, low, room),
            (NumberRole::Coordinate { .. }, _) if self.random.chance(EDGE_CHANCE) => {
                self.random.pick(&[0, room])
            }
            (NumberRole::Coordinate { .. }, _) => self.up_to(room),
            (_, NumberLevel::Least) => 0,
            (_, NumberLevel::Greatest) => room,
            (NumberRole::Count, NumberLevel::Mixed) => self.count(id, room),
            (NumberRole::Plain, NumberLevel::Mixed) => match self.random.pick(&SPREADS) {
                NumberSpread::Greatest => room,
                NumberSpread::Anywhere => self.up_to(room),
                NumberSpread::Small => self.up_to(room.min(SMALL)),
                NumberSpread::AroundZero => {
                    let up_to_zero = low.min(0).unsigned_abs();
                    up_to_zero.saturating_sub(TINY / 2) + self.up_to(TINY)
                }
                NumberSpread::Tiny => self.up_to(room.min(TINY)),
            },
        };
        let value = low.saturating_add_unsigned(above_low.min(room));
        if let NumberRole::Side { axis } = number.role {
            self.size[axis] = value;
        }
        value
    }

    fn up_to(&mut self, most: u64) -> u64 {
        ((u128::from(self.random.bits()) * (u128::from(most) + 1)) >> 64) as u64
    }

    fn side(&mut self, this: usize, low: i64, room: u64) -> u64 {
        let needs_inside = self.rules.promises.border.is_some()
            && this != LAYERS
            && self.random.chance(INSIDE_CHANCE);
        let inside = if needs_inside { (LEAST_BORDERED_SIDE - low).max(0) as u64 } else { 0 };
        match self.recipe.size {
            SizeClass::Small(least, most) => {
                inside + least as u64 + self.up_to(((most - least) as u64).min(room))
            }
            SizeClass::Thin { axis, extra } if axis != this => inside + extra as u64,
            SizeClass::Thin { .. } | SizeClass::Full => room,
            SizeClass::Large => room - self.up_to(room / 2),
        }
    }

    /// A few cases; or a list that is short, or as long as the grid has cells.
    fn count(&mut self, id: Id, room: u64) -> u64 {
        let format = &self.rules.format;
        let cells = self.size.iter().fold(1_u64, |cells, &side| cells.saturating_mul(side as u64));
        if format.first_repeat(id).is_some_and(|repeat| format.is_case(repeat)) {
            self.random.pick(&EXTRA_CASES)
        } else {
            let most = self.random.pick(&[1, 3, cells / 2, cells]);
            self.up_to(most.min(room))
        }
    }

    /// Draws the coordinates before `id` again until they suit their symbols.
    fn settle_place(&mut self, id: Id, holds: &Holds) -> Result<()> {
        for attempt in 0..TRIES_FOR_A_PLACE {
            let wants_a_match = holds.grid < id && attempt < TRIES_FOR_A_MATCH;
            if holds.claims.iter().all(|claim| self.suits(holds, claim, wants_a_match)) {
                break;
            }
            self.input.tokens.truncate(self.latest_token[holds.first]);
            self.words(holds.first..id)?;
        }
        Ok(())
    }

    fn suits(&self, holds: &Holds, claim: &CellClaim, wants_a_match: bool) -> bool {
        let FormatWord::Grid(grid) = &self.rules.format.words[holds.grid] else { return true };
        let (cell, size) = (claim.cell(&self.latest), grid.size(&self.latest));
        let is_allowed = |rank| self.rules.allowed(claim).any(|allowed| allowed == rank);
        let clashes =
            |other: &CellClaim| other.symbols != claim.symbols && other.cell(&self.latest) == cell;
        let is_a_match = || {
            let board = &self.input.boards[self.latest[holds.grid] as usize];
            board.index(cell) < board.len() && is_allowed(board.get(board.index(cell)))
        };
        cell.iter().zip(size).all(|(&at, side)| at < side)
            && self.rules.promises.fixed(cell, size).is_none_or(is_allowed)
            && !holds.claims.iter().any(clashes)
            && (!wants_a_match || is_a_match())
    }

    fn rounds(&mut self, id: Id, repeat: &Repeat) -> Result<()> {
        let (recipe, wanted) = (self.recipe, self.latest[repeat.count]);
        // Only one case goes to the limits, since contests bound the sum over all cases too.
        let at_the_limits = self
            .rules
            .format
            .is_case(id)
            .then(|| self.random.below(wanted.clamp(1, EARLY_CASES) as usize) as i64);
        let (mut seen, mut done, mut misses) = (HashSet::new(), 0, 0);
        while done < wanted {
            if at_the_limits.is_some() {
                self.recipe = if at_the_limits == Some(done) { recipe } else { modest(recipe) };
            }
            let (start, boards) = (self.input.tokens.len(), self.input.boards.len());
            self.push(id, done);
            self.words(id + 1..repeat.end + 1)?;
            let fingerprint = |end| self.input.fingerprint(&self.rules.format, start, end);
            if repeat.distinct_before.map(fingerprint).is_none_or(|it| seen.insert(it)) {
                (done, misses) = (done + 1, 0);
                continue;
            }
            self.input.tokens.truncate(start);
            self.input.boards.truncate(boards);
            (self.recipe.numbers, misses) = (NumberLevel::Mixed, misses + 1);
            let seems_full = misses > MISSES + MISSES_PER_ROUND * done;
            let is_too_dear = self.work > WORK + WORK_PER_TOKEN * self.input.tokens.len();
            if seems_full || is_too_dear {
                self.shorten(repeat.count, done);
                break;
            }
        }
        self.recipe = recipe;
        Ok(())
    }

    fn shorten(&mut self, count: Id, rounds: i64) {
        if self.rules.format.number(count).role == NumberRole::Count {
            self.latest[count] = rounds;
            self.input.tokens[self.latest_token[count]].value = rounds;
        }
    }
}

/// For the other cases of an input.
const fn modest(recipe: InputRecipe) -> InputRecipe {
    let (size, numbers) = match (recipe.size, recipe.numbers) {
        (size @ SizeClass::Small(..), numbers @ (NumberLevel::Mixed | NumberLevel::Least)) => {
            (size, numbers)
        }
        _ => (SizeClass::Small(0, 3), NumberLevel::Mixed),
    };
    InputRecipe { size, numbers, ..recipe }
}
