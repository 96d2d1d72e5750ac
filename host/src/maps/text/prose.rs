//! What a line looks like, before anything is known of the map.

use super::symbols::{USUAL_WALLS, WallList, is_end_letter};

/// Words that stand for numbers in a table.
const VALUES: [&str; 4] = ["true", "false", "inf", "nan"];

/// The least that each kind of rule has, and all that it may have. Bars are in a Markdown table's.
const RULES: [(&str, &str); 4] = [("---", "-|: "), ("===", "="), ("___", "_"), ("***", "*")];

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum LineKind {
    Blank,
    /// It has a word, and is not mostly walls and floor.
    Prose,
    /// A rule of dashes or the like, or a comment with nothing in it.
    Ornament,
    Symbols,
}

impl LineKind {
    pub fn of(line: &str, walls: &WallList) -> Self {
        let (is_empty_comment, line) = (line.trim_end() == "#", line.trim());
        let is_made_of =
            |symbols: &str| line.chars().all(|it| symbols.contains(it) && !walls.has_symbol(it));
        let is_rule = |(least, symbols)| is_made_of(symbols) && line.contains(least);
        if line.is_empty() {
            Self::Blank
        } else if is_empty_comment || RULES.into_iter().any(is_rule) {
            Self::Ornament
        } else if has_word(line, walls) && !is_mostly_map(line, walls) {
            Self::Prose
        } else {
            Self::Symbols
        }
    }
}

/// The numbers of a line such as `3 5`, `3,5` or `3 x 5`, which could give a size.
pub fn size_numbers(line: &str) -> Option<Vec<usize>> {
    let words = line.split([' ', '\t', ',', ';', 'x', '×']).filter(|word| !word.is_empty());
    let side = |word: &str| word.parse().ok().filter(|_| !word.starts_with('0'));
    let numbers: Vec<usize> = words.take(3).map(side).collect::<Option<_>>()?;
    (1..=2).contains(&numbers.len()).then_some(numbers)
}

fn has_word(line: &str, walls: &WallList) -> bool {
    // Most rows have hardly a letter, and counting is done in vectors.
    let may_be_letter = |byte: u8| byte.is_ascii_alphabetic() | !byte.is_ascii();
    let letters: u32 = line.bytes().map(|byte| u32::from(may_be_letter(byte))).sum();
    letters >= 3 && line.split(|it: char| !it.is_alphabetic()).any(|run| is_word(run, walls))
}

/// Whether a run of letters could be spoken, as those in a row of tiles seldom can.
fn is_word(run: &str, walls: &WallList) -> bool {
    if run.len() < 3 || run.chars().all(|it| is_end_letter(it) || walls.has_symbol(it)) {
        return false;
    }
    let run = run.to_lowercase();
    let mut letters = Vec::from_iter(run.chars());
    let stutters = letters.windows(3).any(|three| three[0] == three[1] && three[1] == three[2]);
    letters.sort_unstable();
    letters.dedup();
    let is_varied = match run.is_ascii() {
        true => letters.len() >= 3 && run.contains(['a', 'e', 'i', 'o', 'u', 'y']),
        false => letters.len() >= 2,
    };
    is_varied && !stutters && !VALUES.contains(&run.as_str())
}

fn is_mostly_map(line: &str, walls: &WallList) -> bool {
    let is_map = |&it: &char| {
        !it.is_alphanumeric() && (it == '.' || USUAL_WALLS.contains(&it) || walls.has_symbol(it))
    };
    let filled = line.chars().filter(|it| !it.is_whitespace());
    2 * filled.clone().filter(is_map).count() >= filled.count()
}
