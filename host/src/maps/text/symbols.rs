//! What each cell of a row is: a wall, the floor, or an end.

use gridtide_core::Cell;

use super::arrays::Unwrapped;
use super::spelling::{RowSpelling, bare, is_cell, number};
use crate::maps::grid::MarkedEnd;
use crate::maps::input::quoted;
use crate::plumbing::words::list;

/// Without a list, the wall is whichever of these the map has.
pub const USUAL_WALLS: [char; 4] = ['#', '%', 'X', '█'];

/// The letters of the ends: each start, with its goals.
const ENDS: [(char, &[char]); 2] = [('S', &['G', 'E', 'F']), ('A', &['B'])];

const ASK: &str = "give --walls with the symbols or numbers that are walls";

pub const BLANK: u8 = 0;
pub const FLOOR: u8 = 1;
pub const WALL: u8 = 2;
const UNSETTLED: u8 = 3;

/// Cells of up to so many bytes are remembered, in a table with 2 to the power of `MEMO_BITS` slots.
const LONGEST_REMEMBERED: usize = 7;
const MEMO_BITS: u32 = 10;

/// Why a row cannot be read, with the place.
type RowFault = String;

pub fn is_end_letter(symbol: char) -> bool {
    let symbol = symbol.to_ascii_uppercase();
    ENDS.iter().any(|(start, goals)| *start == symbol || goals.contains(&symbol))
}

/// The symbols, numbers or words that the user says are walls.
#[derive(Clone, Default)]
pub struct WallList(Vec<String>);

impl WallList {
    /// Each of `lists` has its items between commas or spaces. Symbols may also stand together.
    pub fn new(lists: &[String]) -> Self {
        let mut items = Vec::new();
        for list in lists {
            let parts = list.split(',').flat_map(|part| match part {
                " " => vec![part],
                _ => part.split_whitespace().collect(),
            });
            items.extend(parts.chain((list == ",").then_some(",")).map(str::to_owned));
        }
        Self(items)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has_blank(&self) -> bool {
        self.has_symbol(' ')
    }

    pub fn has_numbers(&self) -> bool {
        self.0.iter().any(|item| number(item).is_some())
    }

    /// Whether a drawn `symbol` is a wall. The sign and the point of a number are none.
    pub fn has_symbol(&self, symbol: char) -> bool {
        let has = |item: &String| {
            item.contains(symbol) && (symbol.is_ascii_digit() || number(item).is_none())
        };
        self.0.iter().any(has)
    }

    /// Whether the `cell` of a table is a wall. Numbers count by their value.
    pub fn has_cell(&self, cell: &str) -> bool {
        match (number(cell), cell.parse()) {
            (Some(value), _) => self.0.iter().any(|item| number(item) == Some(value)),
            (None, Ok(symbol)) => self.has_symbol(symbol),
            (None, Err(_)) => self.0.iter().any(|item| item == cell),
        }
    }

    pub fn is_in(&self, line: &str) -> bool {
        self.0.iter().any(|item| line.contains(item.as_str()))
    }

    /// Whether it shows that the map's cells are words, or numbers of several characters.
    pub fn has_long_cells(&self) -> bool {
        self.has_words() || self.0.iter().any(|item| item.len() > 1 && number(item).is_some())
    }

    fn has_words(&self) -> bool {
        self.0.iter().any(|item| !is_cell(item) && item.starts_with(char::is_alphabetic))
    }
}

/// Where a letter of an end stands.
#[derive(Clone, Copy)]
struct EndLetter {
    letter: char,
    line: usize,
    /// Its row, and its column from the first symbol of that row.
    place: Cell,
}

/// What is known of a map's symbols so far.
pub struct Legend<'a> {
    walls: &'a WallList,
    /// The one of [`USUAL_WALLS`] that the map has.
    usual_wall: Option<char>,
    has_wall: bool,
    has_floor: bool,
    /// The first two of each letter.
    letters: Vec<EndLetter>,
    /// Cells whose meaning is settled, by their bytes. Nearly every cell is found here.
    memo: Box<[(u64, u8); 1 << MEMO_BITS]>,
    /// The same for cells of one byte, which most maps have throughout.
    by_byte: [u8; 256],
    row: Vec<u8>,
}

impl<'a> Legend<'a> {
    pub fn new(walls: &'a WallList) -> Self {
        Self {
            walls,
            usual_wall: None,
            has_wall: false,
            has_floor: false,
            letters: Vec::new(),
            memo: Box::new([(0, BLANK); 1 << MEMO_BITS]),
            by_byte: [UNSETTLED; 256],
            row: Vec::new(),
        }
    }

    /// Whether the map has a symbol for its floor.
    pub const fn has_floor(&self) -> bool {
        self.has_floor
    }

    pub fn lacks_listed_walls(&self) -> bool {
        !self.walls.is_empty() && !self.has_wall && !self.walls.has_blank()
    }

    /// [`BLANK`], [`FLOOR`] or [`WALL`] for each cell of `line`, which is the map's `row`.
    pub fn read_row(
        &mut self,
        line: &Unwrapped,
        spelling: RowSpelling,
        row: usize,
    ) -> Result<&[u8], RowFault> {
        let text = line.text.as_str();
        if self.read_settled_bytes(text.as_bytes(), spelling) {
            return Ok(&self.row);
        }
        self.row.clear();
        let mut add = |cell: &str| self.add(cell, spelling, line.number, row);
        match spelling {
            RowSpelling::Drawn => text.split_inclusive(|_| true).try_for_each(add)?,
            RowSpelling::Spaced => text.split_ascii_whitespace().try_for_each(add)?,
            RowSpelling::Separated(separator) => {
                // For cells this short, a plain loop is faster than a search for the separator.
                let mut start = 0;
                for (at, byte) in text.bytes().enumerate() {
                    if byte == separator {
                        add(&text[start..at])?;
                        start = at + 1;
                    }
                }
                add(&text[start..])?;
            }
        }
        Ok(&self.row)
    }

    /// Reads a row whose cells are all one byte long and settled, and says whether it is one.
    fn read_settled_bytes(&mut self, text: &[u8], spelling: RowSpelling) -> bool {
        let ink = |byte: u8| self.by_byte[usize::from(byte)];
        self.row.clear();
        if let Some(separator) = spelling.separator() {
            let (pairs, &[last]) = text.as_chunks() else { return false };
            // With no early exit, this is done in vectors.
            if !pairs.iter().fold(true, |all, &[_, after]| all & (after == separator)) {
                return false;
            }
            self.row.extend(pairs.iter().map(|&[cell, _]| ink(cell)).chain([ink(last)]));
        } else {
            self.row.extend(text.iter().copied().map(ink));
        }
        !self.row.contains(&UNSETTLED)
    }

    #[inline(always)]
    fn add(
        &mut self,
        cell: &str,
        spelling: RowSpelling,
        line: usize,
        row: usize,
    ) -> Result<(), RowFault> {
        let key = (cell.len() <= LONGEST_REMEMBERED)
            .then(|| cell.bytes().fold(1, |key: u64, byte| key << 8 | u64::from(byte)));
        // Multiplying by 2⁶⁴ over the golden ratio spreads the keys over the top bits.
        let slot =
            (key.unwrap_or(0).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - MEMO_BITS)) as usize;
        let (known, mut ink) = self.memo[slot];
        if key != Some(known) {
            let place = Cell::new(row, self.row.len());
            let is_settled;
            (ink, is_settled) = self.learn(cell, spelling, line, place)?;
            if let Some(key) = key.filter(|_| is_settled) {
                self.memo[slot] = (key, ink);
                if let &[byte] = cell.as_bytes() {
                    self.by_byte[usize::from(byte)] = ink;
                }
            }
        }
        self.row.push(ink);
        Ok(())
    }

    /// What `cell` is, and whether the next one like it needs no more thought.
    #[inline(never)]
    fn learn(
        &mut self,
        cell: &str,
        spelling: RowSpelling,
        line: usize,
        place: Cell,
    ) -> Result<(u8, bool), RowFault> {
        let is_drawn = spelling == RowSpelling::Drawn;
        let cell = if is_drawn { cell.trim() } else { bare(cell) };
        let fault = |cause: &str| {
            let unit = if is_drawn { "column" } else { "cell" };
            Err(format!("line {line}, {unit} {}: found {}{cause}", place.col + 1, quoted(cell)))
        };
        let symbol = cell.parse::<char>().ok();
        let letter = symbol.map(|symbol| symbol.to_ascii_uppercase());
        let is_listed = match symbol {
            Some(symbol) if is_drawn => self.walls.has_symbol(symbol),
            _ => self.walls.has_cell(cell),
        };
        let must_be_usual = self.walls.is_empty();
        let ink = match letter {
            _ if cell.is_empty() => BLANK,
            _ if is_listed => WALL,
            Some(char::REPLACEMENT_CHARACTER) => {
                return fault(" for bytes that are not UTF-8: save the file as that");
            }
            Some(letter) if letter.is_control() => return fault(", which is no symbol"),
            Some(letter) if is_end_letter(letter) => {
                let is_new = self.letters.iter().filter(|it| it.letter == letter).count() < 2;
                let indent = self.row.iter().take_while(|&&ink| ink == BLANK).count();
                let place = Cell::new(place.row, place.col - indent);
                self.letters.extend(is_new.then_some(EndLetter { letter, line, place }));
                return Ok((FLOOR, !is_new));
            }
            Some('.') => FLOOR,
            Some(letter) if must_be_usual && USUAL_WALLS.contains(&letter) => {
                match *self.usual_wall.get_or_insert(letter) {
                    wall if wall == letter => WALL,
                    wall => return fault(&format!(" as well as '{wall}', so {ASK}")),
                }
            }
            _ if must_be_usual => return fault(&format!(", so {ASK}")),
            _ if is_cell(cell) || self.walls.has_words() => FLOOR,
            _ => return fault(", expected a number or one symbol"),
        };
        self.has_wall |= ink == WALL;
        self.has_floor |= ink == FLOOR;
        Ok((ink, true))
    }

    /// The start and the goal. `cell` says which cell of the map a place in the rows has become.
    ///
    /// Without a list of walls, a letter that is no end is a symbol of unknown meaning. With one it
    /// is floor, and matters only if that end is not given.
    pub fn ends(&self, cell: impl Fn(Cell) -> Cell) -> Result<[MarkedEnd; 2], RowFault> {
        let all_of = |letters: &[char]| {
            Vec::from_iter(self.letters.iter().filter(|it| letters.contains(&it.letter)))
        };
        let [usual, other] = ENDS.map(|(start, goals)| [all_of(&[start]), all_of(goals)]);
        let has_usual = !usual[0].is_empty() || other[0].is_empty() && !usual[1].is_empty();
        let (chosen, left_over) = if has_usual { (usual, other) } else { (other, usual) };
        let surplus = chosen.iter().filter_map(|all| all.get(1)).chain(left_over.iter().flatten());
        if let Some(EndLetter { letter, line, .. }) = surplus.min_by_key(|it| it.line)
            && self.walls.is_empty()
        {
            return Err(format!(
                "line {line}: with this '{letter}' the map has more than a start and a goal; if it \
                 is no end, {ASK}"
            ));
        }
        Ok(chosen.map(|all| {
            let is_single = |of: &&&EndLetter| all_of(&[of.letter]).len() == 1;
            match Vec::from_iter(all.iter().filter(is_single))[..] {
                [only] => MarkedEnd::At(cell(only.place)),
                _ if all.is_empty() => MarkedEnd::None,
                _ => MarkedEnd::Unclear(list(
                    all.iter().take(2).map(|it| format!("'{}' in line {}", it.letter, it.line)),
                    "and",
                )),
            }
        }))
    }
}
