//! The console's memory, and the puzzle that is being read into it or was last solved there.

use crate::grid::{Cell, Layout, Size, Word};
use crate::puzzle::text::error::Fault;
use crate::puzzle::text::{Parser, Progress};
use crate::puzzle::{Answer, Engine, Header, Problem, Puzzle, ReadError, Reader, keeping_words};

const ENGINE: Engine = Engine::LowMemory;

pub struct Workbench<'m> {
    reader: Reader<&'m mut [Word]>,
    last: Last,
}

#[derive(Clone, Copy)]
enum Last {
    Nothing,
    TooLarge(Problem, Size),
    /// The map begins the memory. Once the route is known, with its end, a plane of it ends that.
    Kept {
        header: Header,
        answer: Answer,
        route_end: Option<Cell>,
    },
}

/// The last puzzle, with its route.
pub struct Solved<'a> {
    pub puzzle: Puzzle<'a>,
    pub answer: Answer,
    pub ends: [Cell; 2],
    route: &'a [Word],
}

impl Solved<'_> {
    pub const fn is_on_route(&self, cell: Cell) -> bool {
        Layout::new(self.puzzle.size()).get(self.route, cell)
    }
}

impl<'m> Workbench<'m> {
    pub fn new(memory: &'m mut [Word]) -> Self {
        Self { reader: Reader::new(ENGINE, memory), last: Last::Nothing }
    }

    /// Gets ready for a new text. The last puzzle stays until that has a size line.
    pub fn restart(&mut self) {
        self.reader.parser = Parser::new(ENGINE, None);
    }

    #[inline]
    pub fn feed(&mut self, text: &[u8]) -> Result<(), ReadError> {
        let fed = self.reader.feed(text);
        if !matches!(self.last, Last::Nothing) {
            let untouched = match fed {
                Ok(()) => self.progress() == Progress::BeforeSizeLine,
                Err(error) => error.is_missing_size_line(),
            };
            if !untouched {
                self.last = Last::Nothing;
            }
        }
        fed
    }

    #[inline]
    pub fn progress(&self) -> Progress {
        self.reader.parser.progress()
    }

    pub const fn words(&self) -> usize {
        self.reader.memory.len()
    }

    pub fn check_room(&self, problem: Problem, size: Size) -> Result<(), Fault> {
        Fault::unless_room(problem, size, ENGINE.words(problem, size), self.words())
    }

    /// The largest puzzle that fits: square, except that a lake may have any number of rows.
    pub fn largest(&self, problem: Problem) -> usize {
        let (mut fits, mut too_large) = (0, ENGINE.limit(problem).cols + 1);
        while too_large - fits > 1 {
            let side = fits.midpoint(too_large);
            let room = self.check_room(problem, Size::new(side, side));
            *if room.is_ok() { &mut fits } else { &mut too_large } = side;
        }
        fits
    }

    /// Ends the text and solves it, and keeps it if there is room. A restart must follow.
    #[inline(never)]
    pub fn solve(&mut self) -> Result<Answer, ReadError> {
        let header = self.reader.parser.finish(&mut self.reader.memory)?.header;
        let Header { problem, size, .. } = header;
        if keeping_words(problem, size).is_none_or(|words| words > self.words()) {
            self.last = Last::TooLarge(problem, size);
            return self.reader.solve_once();
        }
        // Solving may overwrite the map's first plane, so the route's plane holds a copy meanwhile.
        let plane = Layout::new(size).words();
        let copy_at = self.words() - plane;
        let (rest, copy) = self.reader.memory.split_at_mut(copy_at);
        copy.copy_from_slice(&rest[..plane]);
        let solved = header.solve(rest);
        rest[..plane].copy_from_slice(copy);
        let answer = solved.map_err(|error| self.reader.parser.error(Fault::Search(error)))?;
        self.last = Last::Kept { header, answer, route_end: None };
        Ok(answer)
    }

    /// The last puzzle; or, if there was one but it was not kept, its kind and size.
    ///
    /// The route is found at the first call, so that only those who ask for it wait for it.
    #[inline(never)]
    pub fn last(&mut self) -> Result<Solved<'_>, Option<(Problem, Size)>> {
        let (header, answer, route_end) = match &mut self.last {
            Last::Nothing => return Err(None),
            Last::TooLarge(problem, size) => return Err(Some((*problem, *size))),
            Last::Kept { header, answer, route_end } => (*header, *answer, route_end),
        };
        let layout = Layout::new(header.size);
        let (puzzle, rest) = header.split(self.reader.memory);
        let (scratch, route) = rest.split_at_mut(rest.len() - layout.words());
        if route_end.is_none() {
            route.fill(0);
            let (_, path) =
                puzzle.route(scratch).map_err(|_| Some((header.problem, header.size)))?;
            *route_end = path.inspect(|&cell| layout.set(route, cell)).last();
        }
        Ok(Solved { puzzle, answer, ends: [header.ends[0], route_end.ok_or(None)?], route })
    }
}
