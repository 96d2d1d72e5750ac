//! The nine puzzles as a contestant would solve them: the whole input read at once and trusted, a
//! byte for each cell, and the usual search.

use std::io::{Read, stdin};

use gridtide_core::puzzle::{Answer, Form, Problem};
use gridtide_core::{Cell, Size};
use gridtide_tests::bench::arrays::{Field, NEVER, WALL};

/// Solves the puzzle on standard input.
pub fn solve(problem: Problem) -> Answer {
    let mut text = Vec::new();
    stdin().read_to_end(&mut text).unwrap();
    let words = &mut Words(&text);
    let [first, second] = [words.number(), words.number()];
    let is_swapped = problem.description().columns_first;
    let size = if is_swapped { Size::new(second, first) } else { Size::new(first, second) };
    let one = |value: Option<u32>| value.map(|value| [value, 0]);
    let mut map = || TextbookMap::read(words, size, problem.description().form);
    let values = match problem {
        Problem::Volcano => Some(volcano(words, size)),
        Problem::Swans => one(Some(swans(map()))),
        Problem::Forest => forest(map()),
        Problem::Maze => one(maze(map())),
        Problem::Breach => one(breach(map())),
        Problem::Dig => one(dig(map())),
        Problem::Tomato => one(tomato(map())),
        Problem::Flood => one(flood(map())),
        Problem::Fire => one(fire(map())),
        _ => panic!("{problem} has no textbook solution"),
    };
    Answer::from_values(problem, values).unwrap()
}

struct Words<'a>(&'a [u8]);

impl<'a> Words<'a> {
    fn word(&mut self) -> &'a [u8] {
        let text = self.0.trim_ascii_start();
        let word;
        (word, self.0) = text.split_at(text.iter().take_while(|&&byte| byte > b' ').count());
        word
    }

    fn number(&mut self) -> usize {
        self.word().iter().fold(0, |number, digit| number * 10 + usize::from(digit - b'0'))
    }

    fn cell(&mut self) -> Cell {
        Cell::new(self.number() - 1, self.number() - 1)
    }
}

/// The first byte of each cell's symbol, by the indexes of a [`Field`]. The border is 0.
struct TextbookMap {
    size: Size,
    symbols: Vec<u8>,
}

impl TextbookMap {
    fn read(words: &mut Words<'_>, size: Size, form: Form) -> Self {
        let mut symbols = vec![0; (size.rows + 2) * (size.cols + 2)];
        for line in symbols.chunks_mut(size.cols + 2).skip(1).take(size.rows) {
            match form {
                Form::Numbers => line[1..=size.cols].fill_with(|| words.word()[0]),
                _ => line[1..=size.cols].copy_from_slice(words.word()),
            }
        }
        Self { size, symbols }
    }

    fn field(&self, is_wall: impl Fn(u8) -> bool) -> Field {
        let at = |cell: Cell| (cell.row + 1) * (self.size.cols + 2) + cell.col + 1;
        Field::new(self.size, |cell| is_wall(self.symbols[at(cell)]))
    }

    fn all(&self, symbol: u8) -> impl Iterator<Item = usize> {
        (0..self.symbols.len()).filter(move |&index| self.symbols[index] == symbol)
    }

    fn the(&self, symbol: u8) -> usize {
        self.all(symbol).next().unwrap()
    }

    const fn corners(&self) -> [usize; 2] {
        [self.size.cols + 3, self.symbols.len() - self.size.cols - 4]
    }

    /// When what starts from every `source` reaches each cell.
    fn spread(&self, source: u8, is_wall: impl Fn(u8) -> bool) -> Field {
        let mut field = self.field(is_wall);
        field.flood(self.all(source).map(|index| (0, index)), |_, _| false);
        field
    }
}

fn volcano(words: &mut Words<'_>, size: Size) -> [u32; 2] {
    let mut field = Field::new(size, |_| false);
    let (count, start) = (words.number(), field.index(words.cell()));
    let mut heights = vec![0; field.times.len()];
    for row in 0..size.rows {
        heights[field.index(Cell::new(row, 0))..][..size.cols].fill_with(|| words.number() as u32);
    }
    let vent = |_| (field.index(words.cell()), words.number() as u32);
    let mut vents = Vec::from_iter((0..count).map(vent).map(|(index, time)| (time, index)));
    vents.sort_unstable_by_key(|&(time, _)| time);
    field.flood(vents.iter().copied(), |_, _| false);
    vents.iter().for_each(|&(_, index)| field.times[index] = WALL);
    let mut best = [heights[start], 0];
    field.flood([(0, start)], |index, time| {
        if heights[index] > best[0] {
            best = [heights[index], time];
        }
        false
    });
    best
}

fn swans(map: TextbookMap) -> u32 {
    let swans = Vec::from_iter(map.all(b'L'));
    map.field(|_| false).first_day(map.all(b'.').chain(swans.clone()), [swans[0], swans[1]])
}

fn forest(map: TextbookMap) -> Option<[u32; 2]> {
    let width = map.size.cols + 2;
    let weight = |index: usize| match map.symbols[index] {
        b'g' => 1 << 32,
        b'.' => {
            let around = [index - width, index - 1, index + 1, index + width];
            around.iter().any(|&next| map.symbols[next] == b'g').into()
        }
        _ => 0,
    };
    let sum = map.field(|_| false).least_weight([map.the(b'S'), map.the(b'F')], weight)?;
    Some([(sum >> 32) as u32, sum as u32])
}

fn maze(map: TextbookMap) -> Option<u32> {
    let [start, goal] = map.corners();
    map.field(|symbol| symbol == b'0').flood([(1, start)], |index, _| index == goal)
}

/// One search from each corner, which meet at a cell or on either side of a wall.
fn breach(map: TextbookMap) -> Option<u32> {
    let [out, back] = map.corners().map(|corner| {
        let mut field = map.field(|symbol| symbol == b'1');
        field.flood([(1, corner)], |_, _| false);
        field
    });
    let reached = |field: &Field, index: usize| {
        Some(field.times[index]).filter(|time| ![WALL, NEVER].contains(time))
    };
    let beside = |field: &Field, wall| {
        field.around(wall).into_iter().filter_map(|next| reached(field, next)).min()
    };
    let through =
        map.all(b'1').filter_map(|wall| Some(beside(&out, wall)? + 1 + beside(&back, wall)?));
    through.chain(reached(&out, map.corners()[1])).min()
}

fn dig(map: TextbookMap) -> Option<u32> {
    map.field(|_| false).fewest_tolls(map.corners(), |index| map.symbols[index] == b'1')
}

fn tomato(map: TextbookMap) -> Option<u32> {
    map.spread(b'1', |symbol| symbol == b'-').times.into_iter().max().filter(|&day| day != NEVER)
}

fn flood(map: TextbookMap) -> Option<u32> {
    let (mut field, den) =
        (map.spread(b'*', |symbol| matches!(symbol, b'X' | b'D')), map.the(b'D'));
    field.times[den] = NEVER;
    field.flood([(0, map.the(b'S'))], |index, _| index == den)
}

fn fire(map: TextbookMap) -> Option<u32> {
    let mut field = map.spread(b'F', |symbol| symbol == b'#');
    let width = map.size.cols + 2;
    let is_on_border = |index: usize, _| {
        [index - width, index - 1, index + 1, index + width]
            .iter()
            .any(|&next| map.symbols[next] == 0)
    };
    field.flood([(0, map.the(b'J'))], is_on_border).map(|time| time + 1)
}
