//! An input, as the values that its format's words have in it.

use std::fmt::Write;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::alphabet::{CellAlphabet, SymbolRank};
use super::board::{self, CellBoard, Triple};
use super::format::{
    COLS, FormatWord, GridWord, Id, InputFormat, Joint, NumberRole, NumberWord, ROWS,
};

/// The most that a format may ask for, and that a sample may have.
pub const MOST_BYTES: u64 = 64 << 20;
/// Beyond this many, symbols that an edit takes away are put back just anywhere.
const MOST_LOST: usize = 256;

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub word: Id,
    /// A number, the index of a choice or of a board, or the ordinal of a round that begins here.
    pub value: i64,
    /// Where it was read, for messages.
    pub line: usize,
}

#[derive(Clone, Debug, Default)]
pub struct ParsedInput {
    /// In the order of the text. A repeat has a token at the start and the end of each round.
    pub tokens: Vec<Token>,
    pub boards: Vec<CellBoard>,
    /// Symbols that an edit has taken off a board: which board, where, and what.
    pub lost: Vec<(usize, Triple, SymbolRank)>,
}

impl ParsedInput {
    pub fn text(&self, format: &InputFormat, alphabet: &CellAlphabet) -> String {
        let mut text = String::new();
        // What is to come before the next word, and the word of the token before.
        let (mut gap, mut previous) = ("", None);
        for &Token { word, value, .. } in &self.tokens {
            match &format.words[word] {
                FormatWord::Number(number) if number.is_printed => {
                    _ = write!(text, "{gap}{value}");
                    gap = " ";
                }
                FormatWord::Choice(texts) => {
                    text.extend([gap, &texts[value as usize]]);
                    gap = " ";
                }
                FormatWord::Repeat(it)
                    if it.joint == Joint::Nothing && previous == Some(it.end) =>
                {
                    gap = ""
                }
                FormatWord::Grid(grid) => {
                    write_board(&self.boards[value as usize], grid, alphabet, &mut text)
                }
                FormatWord::LineEnd | FormatWord::Blank => {
                    text.push('\n');
                    gap = "";
                }
                _ => {}
            }
            previous = Some(word);
        }
        text
    }

    /// Tells rounds apart: a hash of the words before `end`, in the round that begins at token
    /// `start`.
    pub fn fingerprint(&self, format: &InputFormat, start: usize, end: Id) -> u64 {
        let mut hasher = DefaultHasher::new();
        for token in self.tokens[start + 1..].iter().take_while(|token| token.word < end) {
            match format.words[token.word] {
                FormatWord::Grid(_) => self.boards[token.value as usize].hash(&mut hasher),
                _ => (token.word, token.value).hash(&mut hasher),
            }
        }
        hasher.finish()
    }

    /// Notes where a symbol was, so that mending can put it back nearby.
    pub fn lose(&mut self, board: usize, cell: Triple, rank: SymbolRank) {
        if self.lost.len() < MOST_LOST {
            self.lost.push((board, cell, rank));
        }
    }

    /// That of the largest board or, where cells are only listed, of the largest sides.
    pub fn largest_size(&self, format: &InputFormat) -> Option<Triple> {
        let (mut sizes, mut sides) = (Vec::new(), [None; 3]);
        for token in self.tokens.iter().filter(|_| self.boards.is_empty()) {
            match &format.words[token.word] {
                FormatWord::Number(number) if number.name == "N" => {
                    sides[ROWS..].fill(Some(token.value))
                }
                &FormatWord::Number(NumberWord { role: NumberRole::Side { axis }, .. }) => {
                    sides[axis] = Some(token.value)
                }
                FormatWord::LineEnd if sides != [None; 3] => {
                    sizes.push(sides.map(|side| side.unwrap_or(1) as usize))
                }
                _ => {}
            }
        }
        sizes
            .into_iter()
            .chain(self.boards.iter().map(|board| board.size))
            .max_by_key(|&size| board::volume(size))
    }

    /// Of all the boards.
    pub fn cells(&self) -> usize {
        self.boards.iter().map(CellBoard::len).sum()
    }
}

fn write_board(board: &CellBoard, grid: &GridWord, alphabet: &CellAlphabet, text: &mut String) {
    let cols = board.size[COLS];
    for line in 0..board.len() / cols {
        for col in 0..cols {
            if grid.is_spaced && col > 0 {
                text.push(' ');
            }
            alphabet.write(board.get(line * cols + col), text);
        }
        text.push('\n');
        if grid.has_blank_after_layers && (line + 1) % board.size[ROWS] == 0 {
            text.push('\n');
        }
    }
}
