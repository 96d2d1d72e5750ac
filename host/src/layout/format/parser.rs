//! Parses a format's lines, grids and repeats.

use std::mem;
use std::ops::RangeInclusive;

use super::scanner::{FormatMistake, Lexeme, Parsed, Scanner};
use super::scope::{FormatDraft, Scope};
use super::word::{COLS, FormatWord, GridWord, Id, InputFormat, Joint, ROWS, Repeat};
use super::{numbers, places};

const DEEPEST: usize = 8;
const MOST_WORDS: usize = 1000;

struct FormatParser<'f> {
    scanner: Scanner<'f>,
    draft: FormatDraft,
    /// For a side that has no range of its own, by its axis.
    usual_sides: [RangeInclusive<i64>; 3],
    depth: usize,
    /// The first word of this line.
    line_start: Id,
    /// Places with `@`, whose grid is still to come.
    waiting: Vec<Id>,
    /// Repeats without a printed count, and where they stand.
    open_repeats: Vec<(Id, usize)>,
}

pub fn parse(text: &str, usual_sides: [RangeInclusive<i64>; 3]) -> Parsed<InputFormat> {
    let mut parser = FormatParser {
        scanner: Scanner::new(text),
        draft: FormatDraft { format: InputFormat { words: Vec::new() }, scope: Scope::default() },
        usual_sides,
        depth: 0,
        line_start: 0,
        waiting: Vec::new(),
        open_repeats: Vec::new(),
    };
    parser.lines()?;
    let (last, mut format) = (parser.scanner.take(), parser.draft.format);
    if !last.text.is_empty() {
        return Err(last.mistake("this closes no bracket"));
    }
    if !format.words.iter().any(|word| matches!(word, FormatWord::LineEnd | FormatWord::Grid(_))) {
        return Err(FormatMistake::new(0, "expected a layout, such as `R C; grid`"));
    }
    if let Some(FormatWord::Holds(holds)) = parser.waiting.first().map(|&id| &format.words[id]) {
        return Err(FormatMistake::new(
            holds.claims[0].at,
            "there is no grid or table for this cell",
        ));
    }
    for (id, at) in parser.open_repeats {
        find_last_line(&mut format.words[id..], id).ok_or_else(|| {
            FormatMistake::new(
                at,
                "without a count, this must come last or before a fixed line, such as `0 0`",
            )
        })?;
    }
    Ok(format)
}

/// Tells the repeat with which `words` begin which line ends it. `None` if nothing does.
fn find_last_line(words: &mut [FormatWord], id: Id) -> Option<()> {
    let (FormatWord::Repeat(repeat), rest) = words.split_first_mut()? else { return None };
    let rest = rest[repeat.end - id..].iter().filter(|word| !matches!(word, FormatWord::Blank));
    let line =
        rest.take_while(|word| !matches!(word, FormatWord::LineEnd)).map(|word| match word {
            FormatWord::Number(it) if it.span.start() == it.span.end() => {
                Some(it.span.end().to_string())
            }
            FormatWord::Choice(texts) if texts.len() == 1 => Some(texts[0].clone()),
            _ => None,
        });
    repeat.last_line = Some(line.collect::<Option<_>>()?);
    Some(())
}

impl<'f> FormatParser<'f> {
    /// Up to a closing bracket or the end. Returns the word before which `distinct` stands, if it
    /// does.
    fn lines(&mut self) -> Parsed<Option<Id>> {
        let mut distinct = None;
        loop {
            self.line_start = self.draft.next_id();
            if self.words(&mut distinct, true)? {
                self.draft.push(FormatWord::LineEnd);
            }
            if !self.scanner.skip(";") && !self.scanner.skip("\n") {
                return Ok(distinct);
            }
        }
    }

    /// Up to a line end or a closing bracket. Says whether they leave a line to be ended.
    fn words(&mut self, distinct: &mut Option<Id>, is_whole_line: bool) -> Parsed<bool> {
        let mut has_printed = false;
        loop {
            let lexeme = self.scanner.peek();
            if lexeme.ends_a_line() || lexeme.text == "]" {
                return Ok(has_printed);
            } else if self.draft.next_id() >= MOST_WORDS {
                return Err(lexeme.mistake(format_args!("a format has at most {MOST_WORDS} words")));
            } else if places::is_coordinate(lexeme) {
                self.place()?;
                has_printed = true;
                continue;
            }
            self.scanner.take();
            let is_list = lexeme.text.ends_with('*') && self.scanner.peek().text == "(";
            if is_list || matches!(lexeme.text, "grid" | "table" | "blank") {
                if has_printed || !is_whole_line {
                    return Err(lexeme.mistake("this needs lines of its own: put `;` before it"));
                }
                self.whole_lines(lexeme)?;
            } else if lexeme.text == "distinct" && self.depth > 0 {
                *distinct = Some(self.draft.next_id());
            } else if !numbers::unsaid_size(&mut self.draft, lexeme)? {
                self.word(lexeme)?;
                has_printed = true;
            }
        }
    }

    fn whole_lines(&mut self, lexeme: Lexeme<'f>) -> Parsed<()> {
        match lexeme.text {
            "grid" | "table" => self.grid(lexeme)?,
            "blank" => _ = self.draft.push(FormatWord::Blank),
            _ => self.repeat(lexeme)?,
        }
        let next = self.scanner.peek();
        if next.ends_a_line() { Ok(()) } else { Err(next.mistake("expected `;` before this")) }
    }

    fn word(&mut self, lexeme: Lexeme<'f>) -> Parsed<()> {
        let text = lexeme.text;
        if let Some(quoted) = text.strip_prefix('"') {
            let word = quoted
                .strip_suffix('"')
                .ok_or_else(|| lexeme.mistake("this `\"` is never closed"))?;
            return self.choice(lexeme, vec![word.to_owned()]);
        }
        match text.chars().next() {
            Some('@') => Err(lexeme.mistake("`@` follows a row and a column, as in `r c @.`")),
            Some('(' | '[' | '{') => {
                Err(lexeme.mistake("expected a count before this, as in `K*(r c)`"))
            }
            _ if text == "distinct" => {
                Err(lexeme.mistake("`distinct` belongs in a list, as in `K*(distinct r c)`"))
            }
            _ if text.ends_with('*') => self.repeat(lexeme),
            _ if text.contains('|') => {
                self.choice(lexeme, text.split('|').map(str::to_owned).collect())
            }
            _ => numbers::declare(&mut self.draft, lexeme, self.line_start, &self.usual_sides),
        }
    }

    fn choice(&mut self, lexeme: Lexeme<'_>, texts: Vec<String>) -> Parsed<()> {
        let is_odd = |it: char| it.is_whitespace() || it.is_control();
        if texts.is_empty() || texts.iter().any(|text| text.is_empty() || text.contains(is_odd)) {
            return Err(
                lexeme.mistake("expected words or letters without spaces, as in `L|R` or `{UDLR}`")
            );
        }
        self.draft.push(FormatWord::Choice(texts));
        Ok(())
    }

    fn place(&mut self) -> Parsed<()> {
        let Some(mut holds) = places::place(&mut self.scanner, &mut self.draft)? else {
            return Ok(());
        };
        match self.draft.scope.grid.filter(|&grid| self.draft.is_on(&holds, grid)) {
            Some(grid) => holds.grid = grid,
            None => self.waiting.push(self.draft.next_id()),
        }
        self.draft.push(FormatWord::Holds(holds));
        Ok(())
    }

    fn grid(&mut self, lexeme: Lexeme<'_>) -> Parsed<()> {
        let sides = self.draft.scope.sides;
        if sides[ROWS].is_none() || sides[COLS].is_none() {
            return Err(
                lexeme.mistake("this needs a size before it: `R C`, `N`, or one such as `8x8`")
            );
        }
        let (is_spaced, has_blank_after_layers) =
            (lexeme.text == "table", self.scanner.skip("blank"));
        let grid = self.draft.push(FormatWord::Grid(GridWord {
            sides,
            is_spaced,
            has_blank_after_layers,
        }));
        self.draft.scope.grid = Some(grid);
        self.waiting.retain(|&place| !self.draft.attach(place, grid));
        Ok(())
    }

    /// `lexeme` is the count with its `*`.
    fn repeat(&mut self, lexeme: Lexeme<'f>) -> Parsed<()> {
        let opening = self.scanner.take();
        let (joint, closing) = match opening.text.chars().next() {
            Some('(') => (Joint::LineEnd, ")"),
            Some('[') => (Joint::Space, "]"),
            Some('{') => (Joint::Nothing, "}"),
            _ => return Err(opening.mistake("expected `(` after `*`")),
        };
        if self.depth == DEEPEST {
            return Err(opening.mistake(format_args!("brackets nest at most {DEEPEST} deep")));
        }
        let count = numbers::count(&mut self.draft, lexeme.part(0, lexeme.text.len() - 1))?;
        let start = self.draft.push(FormatWord::End);
        let (scope, waiting) = (self.draft.scope.clone(), mem::take(&mut self.waiting));
        let mut distinct = None;
        self.depth += 1;
        match joint {
            Joint::LineEnd => distinct = self.lines()?,
            Joint::Space => _ = self.words(&mut distinct, false)?,
            Joint::Nothing => self.choice(opening, letters(opening.text))?,
        }
        self.depth -= 1;
        self.draft.scope = scope;
        self.waiting.extend(waiting);
        if !(opening.text.ends_with(closing) || self.scanner.skip(closing)) {
            return Err(opening.mistake(format_args!("this bracket has no `{closing}`")));
        }
        let end = self.draft.push(FormatWord::End);
        if end == start + 1 {
            return Err(opening.mistake("there is nothing here to repeat"));
        }
        if self.draft.format.number(count).is_open() {
            if joint == Joint::LineEnd {
                self.open_repeats.push((start, lexeme.at));
            } else if !self.scanner.peek().ends_a_line() {
                return Err(lexeme.mistake("without a count, this must come last on its line"));
            }
        }
        let distinct_before = distinct.map(|id| if id == start + 1 { end } else { id });
        self.draft.format.words[start] =
            FormatWord::Repeat(Repeat { count, end, joint, distinct_before, last_line: None });
        Ok(())
    }
}

/// Of `{UDLR}` or `{a..z}`.
fn letters(braces: &str) -> Vec<String> {
    let inside = braces[1..].strip_suffix('}').unwrap_or(&braces[1..]);
    match inside.chars().collect::<Vec<_>>()[..] {
        [first, '.', '.', last] if last.is_ascii() => (first..=last).map(String::from).collect(),
        _ => inside.chars().map(String::from).collect(),
    }
}
