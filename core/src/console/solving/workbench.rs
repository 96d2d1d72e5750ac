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
use crate::puzzle::text::{Digits, ParserRules, TextFault};
use crate::puzzle::{Answer, Engine, Header, Memory, Problem, Puzzle, map_words};
use crate::search::Error;

const ENGINE: Engine = Engine::LowMemory;

/// The longest side of a map that is worth keeping: a terminal shows little more.
const LONGEST_SIDE_KEPT: usize = 100;
/// The same for a micromouse maze, whose cells are four characters wide.
const WIDEST_MAZE_KEPT: usize = 60;

pub struct Workbench<'m> {
    words: &'m mut [Word],
    pub last: Last,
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

impl AsMut<[Word]> for Workbench<'_> {
    #[inline]
    fn as_mut(&mut self) -> &mut [Word] {
        self.words
    }
}

impl Memory for Workbench<'_> {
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

/// How a board reads a text, which is to be the `named` puzzle if there is one.
pub fn rules(named: Option<Problem>) -> ParserRules {
    ParserRules::new(ENGINE, named, LONGEST_SIDE_KEPT)
}

impl<'m> Workbench<'m> {
    pub const fn new(words: &'m mut [Word]) -> Self {
        Self { words, last: Last::Nothing }
    }

    pub const fn words(&self) -> usize {
        self.words.len()
    }

    /// All the memory, for other work. What was kept there is forgotten.
    pub const fn take_memory(&mut self) -> &mut [Word] {
        self.last = Last::Nothing;
        self.words
    }

    #[inline(never)]
    pub fn check_room(&self, problem: Problem, size: Size) -> Result<(), TextFault> {
        TextFault::unless_room(problem, size, rules(None).words(problem, size), self.words())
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

    /// Notes that the puzzle in the memory has been solved. With room to find the route, that has
    /// left its map as it was.
    #[inline(never)]
    pub fn keep(&mut self, header: &Header, answer: Answer) {
        let Header { problem, size, .. } = *header;
        let has_room = keeping_words(problem, size).is_some_and(|needed| needed <= self.words());
        self.last = if has_room {
            Last::Kept { header: *header, answer, has_route: false }
        } else {
            Last::TooLarge(problem, size)
        };
    }

    /// Finds the route of the last puzzle, if that was kept. Only those who ask for it wait for it.
    #[inline(never)]
    pub fn find_route(&mut self) {
        let Last::Kept { header, has_route: has_route @ false, .. } = &mut self.last else {
            return;
        };
        let size = header.size;
        let (puzzle, rest) = header.split(self.words);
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
        let Last::Kept { header, answer, has_route: true } = self.last else { return None };
        let (puzzle, rest) = header.split(self.words);
        let route = &rest[rest.len() - Layout::new(header.size).words()..];
        let is_on_route = |end: &Cell| Layout::new(header.size).get(route, *end);
        let end = |end: usize| Some(header.ends[end]).filter(is_on_route).or(puzzle.ends()[end]);
        Some(Solved { puzzle, answer, ends: [end(0), end(1)], route })
    }

    /// The moves to the goal of the maze that begins the memory, or `None` if there is no way.
    pub fn solve_maze(&mut self, size: Size) -> Result<Option<u32>, Error> {
        let layout = Layout::new(size);
        let (cells, rest) = self.words.split_at_mut(maze::words(size));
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
        self.last = Last::Maze { size, moves, is_kept };
        Ok(moves)
    }

    /// The maze that was kept, and the plane of its route.
    pub fn solved_maze(&self, size: Size) -> (Option<Maze<&[Word]>>, &[Word]) {
        let (cells, route) = self.words.split_at(self.words() - Layout::new(size).words());
        (Maze::reopen(size, cells).ok(), route)
    }
}
