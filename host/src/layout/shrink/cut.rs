//! Lowers a side or a count, and takes away what goes with it: lines of grids, and rounds.

use std::collections::{HashMap, HashSet};

use crate::layout::board::{self, CellBoard, Triple};
use crate::layout::format::{FormatWord, NumberRole, NumberWord, ROWS};
use crate::layout::input::{ParsedInput, Token};
use crate::layout::rules::InputRules;

#[derive(Clone, Copy)]
pub struct Cut {
    /// The index of the side's or the count's token.
    pub token: usize,
    /// The first line to go, along each axis. They differ only for a square.
    pub starts: Triple,
    pub width: usize,
    /// Whether a listed line goes when its cell does. If not, or if the list cannot spare it, it
    /// moves to the next cell that is left.
    pub drops_listed: bool,
}

/// The ordinals of the rounds that go, by the token of their count.
type Doomed = HashMap<usize, HashSet<i64>>;

impl Cut {
    /// The result has yet to be mended.
    pub fn apply(self, rules: &InputRules, input: &ParsedInput) -> ParsedInput {
        let words = &rules.format.words;
        let doomed = self.doomed(rules, input);
        // The index of each word's latest token, and the end of a round that is being left out.
        let (mut latest, mut skipping) = (vec![usize::MAX; words.len()], None);
        let mut output = ParsedInput::default();
        for (index, &token) in input.tokens.iter().enumerate() {
            if skipping.is_some() {
                skipping = skipping.filter(|&end| end != token.word);
                continue;
            }
            latest[token.word] = index;
            let value = match &words[token.word] {
                _ if index == self.token => token.value - self.width as i64,
                FormatWord::Number(NumberWord { role: NumberRole::Count, .. }) => {
                    token.value - doomed.get(&index).map_or(0, HashSet::len) as i64
                }
                &FormatWord::Number(NumberWord {
                    role: NumberRole::Coordinate { side, axis, base },
                    ..
                }) if latest[side] == self.token => {
                    self.moved((token.value - base) as usize, axis) as i64 + base
                }
                FormatWord::Repeat(repeat)
                    if doomed
                        .get(&latest[repeat.count])
                        .is_some_and(|it| it.contains(&token.value)) =>
                {
                    skipping = Some(repeat.end);
                    continue;
                }
                FormatWord::Grid(grid) => {
                    let is_cut =
                        grid.sides.map(|side| side.is_some_and(|side| latest[side] == self.token));
                    self.add_board(rules, &input.boards[token.value as usize], is_cut, &mut output);
                    output.boards.len() as i64 - 1
                }
                _ => token.value,
            };
            output.tokens.push(Token { value, ..token });
        }
        output
    }

    const fn takes(self, line: usize, axis: usize) -> bool {
        self.starts[axis] <= line && line < self.starts[axis] + self.width
    }

    /// Where a line is afterwards. For one that goes, that is the next, which may be off the grid.
    fn moved(self, line: usize, axis: usize) -> usize {
        line - line.saturating_sub(self.starts[axis]).min(self.width)
    }

    fn doomed(self, rules: &InputRules, input: &ParsedInput) -> Doomed {
        let (format, first) = (&rules.format, self.starts[ROWS] as i64);
        let mut doomed = Doomed::new();
        if format.first_repeat(input.tokens[self.token].word).is_some() {
            doomed.insert(self.token, (first..first + self.width as i64).collect());
        }
        // The rounds that are open: the tokens of their starts and of their counts.
        let (mut latest, mut open) = (vec![usize::MAX; format.words.len()], Vec::new());
        for (index, token) in input.tokens.iter().enumerate().filter(|_| self.drops_listed) {
            latest[token.word] = index;
            match &format.words[token.word] {
                FormatWord::Repeat(repeat) => open.push((index, latest[repeat.count])),
                FormatWord::End => _ = open.pop(),
                &FormatWord::Number(NumberWord {
                    role: NumberRole::Coordinate { side, axis, base },
                    ..
                }) if latest[side] == self.token
                    && self.takes((token.value - base) as usize, axis) =>
                {
                    let Some(&(start, count)) =
                        open.last().filter(|(start, _)| *start > self.token)
                    else {
                        continue;
                    };
                    let (number, rounds) =
                        (format.number(input.tokens[count].word), input.tokens[count].value);
                    let ordinals = doomed.entry(count).or_default();
                    if number.role == NumberRole::Count
                        && rounds - ordinals.len() as i64 > *number.span.start()
                    {
                        ordinals.insert(input.tokens[start].value);
                    }
                }
                _ => {}
            }
        }
        doomed
    }

    fn add_board(
        self,
        rules: &InputRules,
        old: &CellBoard,
        is_cut: [bool; 3],
        output: &mut ParsedInput,
    ) {
        let axes = [0, 1, 2];
        let size = axes.map(|axis| old.size[axis] - if is_cut[axis] { self.width } else { 0 });
        let mut new = CellBoard::empty(size);
        for (cell, rank) in board::cells(old.size).zip(old.ranks()) {
            if !axes.iter().any(|&axis| is_cut[axis] && self.takes(cell[axis], axis)) {
                new.push(rank);
            } else if *rules.promises.allowed(rank).start() > 0 {
                let moved = |axis: usize| {
                    if is_cut[axis] { self.moved(cell[axis], axis) } else { cell[axis] }
                };
                output.lose(output.boards.len(), axes.map(moved), rank);
            }
        }
        output.boards.push(new);
    }
}
