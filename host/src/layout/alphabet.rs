//! The symbols or numbers that a cell may hold, from the plainest up.

use std::fmt::Write;

/// A symbol's place in its alphabet. 0 is the plainest.
pub type SymbolRank = u64;

/// So many of the first symbols are kept as text, since nearly every cell is one of them.
const SPELLED: SymbolRank = 256;
/// No cell's number is farther from 0, so that all of them together can be ranked in 64 bits.
const FARTHEST: i64 = 4_000_000_000_000_000_000;

#[derive(Clone, Debug, Default)]
pub struct CellAlphabet {
    spans: Vec<Span>,
    spelled: Vec<String>,
    /// The rank of each ASCII character.
    ascii: Vec<Option<SymbolRank>>,
}

#[derive(Clone, Debug)]
enum Span {
    Symbol(String),
    /// From the first to the last, which is away from 0.
    Numbers(i64, i64),
}

impl Span {
    const fn len(&self) -> SymbolRank {
        match self {
            Self::Symbol(_) => 1,
            Self::Numbers(first, last) => first.abs_diff(*last) + 1,
        }
    }
}

/// The number, if `text` is how a number is usually written: `7`, and not `07` or `+7`.
pub fn whole_number(text: &str) -> Option<i64> {
    let is_usual = !text.starts_with(['+', '0']) && !text.starts_with("-0") || text == "0";
    text.parse().ok().filter(|_| is_usual)
}

impl CellAlphabet {
    /// Parses `--cells`. In a grid without spaces a cell is one character, so `.#` is two symbols.
    pub fn parse(cells: &str, is_spaced: bool) -> Result<Self, String> {
        let mut alphabet = Self::default();
        for word in cells.split_whitespace() {
            let numbers = word.split_once("..").unwrap_or((word, word));
            let letters: Vec<char> = word.chars().collect();
            match (whole_number(numbers.0), whole_number(numbers.1), &letters[..]) {
                _ if word.contains(char::is_control) => {
                    return Err("a symbol cannot be a control character".to_owned());
                }
                (Some(low), Some(high), _) if is_spaced || low >= 0 && high <= 9 => {
                    alphabet.add_numbers(low, high)?
                }
                (Some(low), Some(_), _) if low < 0 || word.contains("..") => {
                    return Err(format!(
                        "a cell of a `grid` is one character: for {word}, use `table`"
                    ));
                }
                (_, _, &[first, '.', '.', last]) if first.is_ascii_alphabetic() => {
                    if first > last || !(first..=last).all(|it| it.is_ascii_alphabetic()) {
                        return Err(format!("{word} is not a range of letters, as a..z is"));
                    }
                    (first..=last).for_each(|letter| alphabet.add(&letter.to_string()));
                }
                (Some(_), None, _) if word.contains("..") => {
                    return Err(format!("{word} is not a range, as 0..9 is"));
                }
                _ if is_spaced => alphabet.add(word),
                _ => letters.iter().for_each(|letter| alphabet.add(&letter.to_string())),
            }
        }
        Ok(alphabet.indexed())
    }

    /// Every number, and each of `symbols`.
    pub fn of_anything<'s>(symbols: impl Iterator<Item = &'s str>) -> Self {
        let spans = vec![Span::Numbers(0, FARTHEST), Span::Numbers(-1, -FARTHEST)];
        let mut alphabet = Self { spans, ..Self::default() };
        for symbol in symbols {
            if alphabet.spans.len() < SPELLED as usize {
                alphabet.add(symbol);
            }
        }
        alphabet.indexed()
    }

    fn add(&mut self, symbol: &str) {
        if self.search(symbol).is_none() {
            let number = whole_number(symbol).filter(|it| (-FARTHEST..=FARTHEST).contains(it));
            self.spans.push(
                number.map_or_else(|| Span::Symbol(symbol.to_owned()), |it| Span::Numbers(it, it)),
            );
        }
    }

    /// Adds those that are not there yet, so that `5 0..9` makes 5 the plainest.
    fn add_numbers(&mut self, low: i64, high: i64) -> Result<(), String> {
        if low > high {
            return Err(format!("{low}..{high} is empty: the least comes first"));
        } else if low < -FARTHEST || high > FARTHEST {
            return Err(format!("a cell's number is at most {FARTHEST} from 0"));
        }
        let mut pieces = vec![(low.max(0), high), (low, high.min(-1))];
        for span in &self.spans {
            if let &Span::Numbers(first, last) = span {
                let (below, above) = (first.min(last) - 1, first.max(last) + 1);
                let outside =
                    |&(low, high): &(i64, i64)| [(low, high.min(below)), (low.max(above), high)];
                pieces =
                    pieces.iter().flat_map(outside).filter(|(low, high)| low <= high).collect();
            }
        }
        let pieces = pieces.into_iter().filter(|(low, high)| low <= high);
        self.spans.extend(pieces.map(|(low, high)| {
            if low < 0 { Span::Numbers(high, low) } else { Span::Numbers(low, high) }
        }));
        Ok(())
    }

    fn indexed(mut self) -> Self {
        self.spelled = (0..self.len().min(SPELLED)).map(|rank| self.symbol(rank)).collect();
        self.ascii = (0..128).map(|code| self.search(&char::from(code).to_string())).collect();
        self
    }

    pub fn len(&self) -> SymbolRank {
        self.spans.iter().map(Span::len).sum()
    }

    pub fn rank(&self, symbol: &str) -> Option<SymbolRank> {
        match symbol.as_bytes() {
            &[code] => self.ascii[usize::from(code)],
            _ => self.search(symbol),
        }
    }

    fn search(&self, symbol: &str) -> Option<SymbolRank> {
        let (number, mut rank) = (whole_number(symbol), 0);
        for span in &self.spans {
            match (span, number) {
                (Span::Symbol(known), _) if known == symbol => return Some(rank),
                (&Span::Numbers(first, last), Some(it))
                    if (first.min(last)..=first.max(last)).contains(&it) =>
                {
                    return Some(rank + first.abs_diff(it));
                }
                _ => rank += span.len(),
            }
        }
        None
    }

    pub fn symbol(&self, rank: SymbolRank) -> String {
        let mut text = String::new();
        self.write(rank, &mut text);
        text
    }

    pub fn write(&self, mut rank: SymbolRank, text: &mut String) {
        if rank < self.spelled.len() as SymbolRank {
            return text.push_str(&self.spelled[rank as usize]);
        }
        for span in &self.spans {
            match span {
                _ if rank >= span.len() => rank -= span.len(),
                Span::Symbol(symbol) => return text.push_str(symbol),
                &Span::Numbers(first, last) => {
                    _ = write!(text, "{}", first + (last - first).signum() * rank as i64);
                    return;
                }
            }
        }
    }

    /// The ranks of the first and the last of each range, and of each lone symbol.
    pub fn ends(&self) -> Vec<SymbolRank> {
        let mut next = 0;
        let ends = self.spans.iter().flat_map(|span| {
            next += span.len();
            [next - span.len(), next - 1]
        });
        let mut ends: Vec<SymbolRank> = ends.collect();
        ends.dedup();
        ends
    }

    /// The bytes of the longest symbol.
    pub fn widest(&self) -> usize {
        self.ends().into_iter().map(|rank| self.symbol(rank).len()).max().unwrap_or(0)
    }
}
