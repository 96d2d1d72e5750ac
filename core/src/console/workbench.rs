//! The console's memory, and the puzzle that is being read into it or was last solved there.
//!
//! Where there is room, a solved puzzle or micromouse maze stays for `show`:
//!
//! ```text
//! | map | scratch for the search ... | route |
//! ```
//!
//! The route is a plane, with a bit for each cell.

use crate::grid::{Cell, Layout, Size, Word};
use crate::maze::{self, Maze};
use crate::puzzle::text::body::{Body, Cells, Digits};
use crate::puzzle::text::cursor::Failed;
use crate::puzzle::text::error::Fault;
use crate::puzzle::text::parser::Parser;
use crate::puzzle::text::rules::Rules;
use crate::puzzle::{Answer, Engine, Header, Memory, Problem, Puzzle, ReadError, map_words};
use crate::search::Error;

const ENGINE: Engine = Engine::LowMemory;

/// The longest side of a map that is worth keeping: a terminal shows little more.
const LONGEST_SIDE_KEPT: usize = 100;
/// The same for a micromouse maze, whose cells are four characters wide.
const WIDEST_MAZE_KEPT: usize = 60;

pub struct Workbench<'m> {
    pub parser: Parser,
    storage: Storage<'m>,
}

struct Storage<'m> {
    words: &'m mut [Word],
    last: Last,
}

/// What is left in the memory of the last paste.
#[derive(Clone, Copy)]
pub enum Last {
    Nothing,
    Failed,
    /// A map that can be solved once it has been named.
    Unnamed(Digits),
    TooLarge(Problem, Size),
    /// Once the route has been found, the header's ends are the route's.
    Kept {
        header: Header,
        answer: Answer,
        has_route: bool,
    },
    Maze {
        size: Size,
        moves: Option<u32>,
        is_kept: bool,
    },
}

impl AsMut<[Word]> for Storage<'_> {
    #[inline]
    fn as_mut(&mut self) -> &mut [Word] {
        self.words
    }
}

impl Memory for Storage<'_> {
    /// The next puzzle is about to overwrite the last.
    fn grow(&mut self, _words: usize) {
        self.last = Last::Nothing;
    }
}

/// The last puzzle, with its route.
pub struct Solved<'a> {
    pub puzzle: Puzzle<'a>,
    pub answer: Answer,
    pub ends: [Option<Cell>; 2],
    route: &'a [Word],
}

impl Solved<'_> {
    pub const fn is_on_route(&self, cell: Cell) -> bool {
        Layout::new(self.puzzle.size()).get(self.route, cell)
    }
}

/// The memory to keep a puzzle and find its route, or `None` if it is too large to draw.
#[inline(never)]
pub const fn keeping_words(problem: Problem, size: Size) -> Option<usize> {
    if size.rows > LONGEST_SIDE_KEPT || size.cols > LONGEST_SIDE_KEPT {
        return None;
    }
    let layout = Layout::new(size);
    Some(map_words(problem, layout) + problem.routing_words(layout) + layout.words())
}

fn rules(named: Option<Problem>) -> Rules {
    Rules::new(ENGINE, named, LONGEST_SIDE_KEPT)
}

impl<'m> Workbench<'m> {
    pub fn new(words: &'m mut [Word]) -> Self {
        Self { parser: Parser::new(rules(None)), storage: Storage { words, last: Last::Nothing } }
    }

    /// Gets ready for a new text, which is to be the `named` puzzle if there is one.
    #[inline(never)]
    pub fn restart(&mut self, named: Option<Problem>) {
        self.parser = Parser::new(rules(named));
    }

    /// Reads a text that may hold only one puzzle.
    #[inline]
    pub fn feed(&mut self, text: &[u8]) -> Result<(), ReadError> {
        self.read_one(text).map_err(|_| self.parser.cursor.error)
    }

    /// As [`Workbench::feed`], but leaves the error in the parser.
    #[inline]
    pub fn read_one(&mut self, text: &[u8]) -> Result<(), Failed> {
        self.parser.feed(text, &mut self.storage)
    }

    /// See [`Parser::read`].
    #[inline]
    pub fn read(&mut self, text: &mut &[u8]) -> Result<bool, Failed> {
        self.parser.read(text, &mut self.storage)
    }

    pub const fn words(&self) -> usize {
        self.storage.words.len()
    }

    /// All the memory, for other work. What was kept there is forgotten.
    pub const fn take_memory(&mut self) -> &mut [Word] {
        self.storage.last = Last::Nothing;
        self.storage.words
    }

    pub const fn last(&self) -> &Last {
        &self.storage.last
    }

    #[inline]
    pub const fn set_last(&mut self, last: Last) {
        self.storage.last = last;
    }

    pub fn check_room(&self, problem: Problem, size: Size) -> Result<(), Fault> {
        Fault::unless_room(
            problem,
            size,
            self.parser.cursor.rules.words(problem, size),
            self.words(),
        )
    }

    /// The side of the largest square puzzle that fits.
    pub fn largest(&self, problem: Problem) -> usize {
        let (mut fits, mut too_large) = (0, ENGINE.limit(problem).cols + 1);
        while too_large - fits > 1 {
            let side = fits.midpoint(too_large);
            let room = self.check_room(problem, Size::new(side, side));
            *if room.is_ok() { &mut fits } else { &mut too_large } = side;
        }
        fits
    }

    /// Ends a text of one puzzle, and solves it. A restart must follow.
    pub fn solve(&mut self) -> Result<Answer, ReadError> {
        let body = self.parser.finish(&mut self.storage);
        body.and_then(|body| self.solve_and_keep(&body)).map_err(|_| self.parser.cursor.error)
    }

    /// The puzzle that the parser has finished. If it needs a name, it is kept as the last paste.
    #[inline(never)]
    pub fn finished_puzzle(&mut self) -> Result<Body, Failed> {
        let body = self.parser.finished_puzzle()?;
        if let Cells::Unnamed(digits) = body.cells {
            self.storage.last = Last::Unnamed(digits);
        }
        body.check_name(&mut self.parser.cursor).map(|()| body)
    }

    /// The last paste as the `named` puzzle, if it waits for a name and could be that one.
    pub fn name_last(&mut self, named: Option<Problem>) -> Option<Result<Body, Failed>> {
        let Last::Unnamed(digits) = &self.storage.last else { return None };
        let problem = named.filter(|&problem| digits.could_be(problem))?;
        Some(digits.name(problem, &mut self.parser.cursor, self.storage.words))
    }

    #[inline(never)]
    pub fn solve_and_keep(&mut self, body: &Body) -> Result<Answer, Failed> {
        let (Storage { words, last }, header) = (&mut self.storage, body.header);
        let Header { problem, size, .. } = header;
        let is_kept = keeping_words(problem, size).is_some_and(|needed| needed <= words.len());
        // With room to find the route, solving leaves the map as it is.
        let answer = body.solve(&mut self.parser.cursor, words)?;
        *last = match is_kept {
            true => Last::Kept { header, answer, has_route: false },
            false => Last::TooLarge(problem, size),
        };
        Ok(answer)
    }

    /// Finds the route of the last puzzle, if that was kept. Only those who ask for it wait for it.
    #[inline(never)]
    pub fn find_route(&mut self) {
        let Last::Kept { header, has_route: has_route @ false, .. } = &mut self.storage.last else {
            return;
        };
        let size = header.size;
        let (puzzle, rest) = header.split(self.storage.words);
        let (scratch, route) = rest.split_at_mut(rest.len() - Layout::new(size).words());
        route.fill(0);
        let Ok((_, path)) = puzzle.route(scratch) else { return };
        for (step, cell) in path.enumerate() {
            Layout::new(size).set(route, cell);
            header.ends = [if step == 0 { cell } else { header.ends[0] }, cell];
        }
        *has_route = true;
    }

    /// The last puzzle, once its route has been found.
    pub fn solved(&mut self) -> Option<Solved<'_>> {
        let Last::Kept { header, answer, has_route: true } = self.storage.last else { return None };
        let (puzzle, rest) = header.split(self.storage.words);
        let route = &rest[rest.len() - Layout::new(header.size).words()..];
        let is_on_route = |end: &Cell| Layout::new(header.size).get(route, *end);
        let end = |end: usize| Some(header.ends[end]).filter(is_on_route).or(puzzle.ends()[end]);
        Some(Solved { puzzle, answer, ends: [end(0), end(1)], route })
    }

    /// The moves to the goal of the maze that begins the memory, or `None` if there is no way.
    pub fn solve_maze(&mut self, size: Size) -> Result<Option<u32>, Error> {
        let layout = Layout::new(size);
        let (cells, rest) = self.storage.words.split_at_mut(maze::words(size));
        let is_kept = size.cols <= WIDEST_MAZE_KEPT
            && maze::search_words(size) + layout.words() <= rest.len();
        let spare = if is_kept { layout.words() } else { 0 };
        let (scratch, plane) = rest.split_at_mut(rest.len() - spare);
        plane.fill(0);
        let maze = Maze::reopen(size, &*cells)?;
        let moves = match maze.route(maze::Rules::default(), scratch) {
            Ok(route) => {
                let marked = route.cells().inspect(|&cell| {
                    if is_kept {
                        layout.set(plane, cell)
                    }
                });
                Some(marked.count() as u32 - 1)
            }
            Err(Error::Unreachable) => None,
            Err(error) => return Err(error),
        };
        self.storage.last = Last::Maze { size, moves, is_kept };
        Ok(moves)
    }

    /// The maze that was kept, and the plane of its route.
    pub fn solved_maze(&self, size: Size) -> (Option<Maze<&[Word]>>, &[Word]) {
        let (cells, route) = self.storage.words.split_at(self.words() - Layout::new(size).words());
        (Maze::reopen(size, cells).ok(), route)
    }
}
