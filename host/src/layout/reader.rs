//! Reads a text by a format. Whether its numbers and cells keep the promises is asked later.

use std::fmt::Display;
use std::ops::Range;
use std::str::Lines;

use super::alphabet::CellAlphabet;
use super::board::CellBoard;
use super::format::{FormatWord, GridWord, Id, InputFormat, Joint, Repeat};
use super::input::{ParsedInput, Token};

/// Rounds may be empty, so the text's length alone does not bound the work.
const ROUNDS_PER_BYTE: usize = 8;
const SPARE_ROUNDS: usize = 1 << 16;

struct InputReader<'a> {
    format: &'a InputFormat,
    alphabet: &'a CellAlphabet,
    lines: Lines<'a>,
    line: usize,
    /// What is left of the line that has been begun.
    rest: Option<&'a str>,
    latest: Vec<i64>,
    rounds_left: usize,
    input: ParsedInput,
}

/// Blank lines, and the amount of space between words, do not matter.
pub fn read(
    format: &InputFormat,
    alphabet: &CellAlphabet,
    text: &str,
) -> Result<ParsedInput, String> {
    let mut reader = InputReader {
        format,
        alphabet,
        lines: text.lines(),
        line: 0,
        rest: None,
        latest: vec![0; format.words.len()],
        rounds_left: ROUNDS_PER_BYTE * text.len() + SPARE_ROUNDS,
        input: ParsedInput::default(),
    };
    reader.words(0..format.words.len(), Joint::LineEnd)?;
    match reader.next_line() {
        Ok(_) => Err(reader.fault("the input should have ended before this")),
        Err(_) => Ok(reader.input),
    }
}

/// Short, and safe to print.
fn quoted(word: &str) -> String {
    let escape =
        |it: char| if it.is_control() { it.escape_default().collect() } else { it.to_string() };
    format!("`{}`", word.chars().take(20).map(escape).collect::<String>())
}

/// Each character as a text of its own.
pub fn letters(text: &str) -> impl Iterator<Item = &str> {
    text.char_indices().map(|(at, letter)| &text[at..at + letter.len_utf8()])
}

impl<'a> InputReader<'a> {
    fn words(&mut self, ids: Range<Id>, joint: Joint) -> Result<(), String> {
        let (format, mut id) = (self.format, ids.start);
        while id < ids.end {
            let value = match &format.words[id] {
                FormatWord::Number(number) if !number.is_printed => number.range(&self.latest).0,
                FormatWord::Number(_) => {
                    let word = self.next_word(joint)?;
                    word.parse().map_err(|_| {
                        self.fault(format_args!("expected a number, not {}", quoted(word)))
                    })?
                }
                FormatWord::Choice(texts) => {
                    let word = self.next_word(joint)?;
                    let index = texts.iter().position(|text| text == word);
                    index.ok_or_else(|| {
                        self.fault(format_args!(
                            "expected {}, not {}",
                            texts.join("|"),
                            quoted(word)
                        ))
                    })? as i64
                }
                FormatWord::Grid(grid) => {
                    self.board(id, grid)?;
                    id += 1;
                    continue;
                }
                FormatWord::Repeat(repeat) => {
                    self.rounds(id, repeat)?;
                    id = repeat.end + 1;
                    continue;
                }
                FormatWord::LineEnd if self.rest.take().is_some_and(|rest| !rest.is_empty()) => {
                    return Err(self.fault("the line has more words than the format"));
                }
                FormatWord::LineEnd
                | FormatWord::Holds(_)
                | FormatWord::Blank
                | FormatWord::End => 0,
            };
            self.push(id, value);
            id += 1;
        }
        Ok(())
    }

    fn push(&mut self, word: Id, value: i64) {
        self.latest[word] = value;
        self.input.tokens.push(Token { word, value, line: self.line.max(1) });
    }

    fn rounds(&mut self, id: Id, repeat: &Repeat) -> Result<(), String> {
        let is_open = self.format.number(repeat.count).is_open();
        let (after_count, mut rounds) = (self.input.tokens.len(), 0);
        while if is_open { self.goes_on(repeat) } else { rounds < self.latest[repeat.count] } {
            self.rounds_left = self
                .rounds_left
                .checked_sub(1)
                .ok_or_else(|| self.fault("too many empty repeats"))?;
            self.push(id, rounds);
            self.words(id + 1..repeat.end + 1, repeat.joint)?;
            rounds += 1;
        }
        if is_open {
            self.input.tokens[after_count - 1].value = rounds;
        }
        Ok(())
    }

    /// Whether another round follows, where no count says so.
    fn goes_on(&self, repeat: &Repeat) -> bool {
        let next_line = || self.lines.clone().find(|line| !line.trim().is_empty());
        match (&repeat.last_line, self.rest) {
            (Some(last), _) => next_line().is_some_and(|line| line.split_whitespace().ne(last)),
            (None, Some(rest)) => !rest.is_empty(),
            (None, None) => next_line().is_some(),
        }
    }

    fn board(&mut self, id: Id, grid: &GridWord) -> Result<(), String> {
        if grid.sides.iter().flatten().any(|&side| self.latest[side] < 1) {
            return Err(self.fault("a side is at least 1"));
        }
        let size @ [layers, rows, cols] = grid.size(&self.latest);
        let mut board = CellBoard::empty(size);
        for row in 0..layers.saturating_mul(rows) {
            let (line, before) = (self.next_line()?, board.len());
            if row == 0 {
                self.push(id, self.input.boards.len() as i64);
            }
            let add =
                |symbol| self.alphabet.rank(symbol).map(|rank| board.push(rank)).ok_or(symbol);
            let added = if grid.is_spaced {
                line.split_whitespace().try_for_each(add)
            } else {
                letters(line).try_for_each(add)
            };
            added.map_err(|symbol| {
                self.fault(format_args!("{} is not one of the cells", quoted(symbol)))
            })?;
            if board.len() - before != cols {
                return Err(
                    self.fault(format_args!("expected {cols} cells, not {}", board.len() - before))
                );
            }
        }
        self.input.boards.push(board);
        Ok(())
    }

    fn next_line(&mut self) -> Result<&'a str, String> {
        for line in self.lines.by_ref().map(str::trim) {
            self.line += 1;
            if !line.is_empty() {
                return Ok(line);
            }
        }
        Err(format!("line {}: the input ends too soon", self.line + 1))
    }

    fn next_word(&mut self, joint: Joint) -> Result<&'a str, String> {
        let rest = match self.rest {
            Some(rest) => rest,
            None => self.next_line()?,
        };
        let word = if joint == Joint::Nothing {
            letters(rest).next()
        } else {
            rest.split_whitespace().next()
        };
        let word = word.ok_or_else(|| self.fault("the line ends too soon"))?;
        self.rest = Some(rest[word.len()..].trim_start());
        Ok(word)
    }

    fn fault(&self, message: impl Display) -> String {
        format!("line {}: {message}", self.line)
    }
}
