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
    /// The map begins the memory, and a plane of the route ends it.
    Kept {
        header: Header,
        answer: Answer,
        route_end: Cell,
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

    /// Ends the text and solves it, with its route where there is room. A restart must follow.
    pub fn solve(&mut self) -> Result<Answer, ReadError> {
        let header = self.reader.parser.finish(&mut self.reader.memory)?.header;
        let Header { problem, size, .. } = header;
        if keeping_words(problem, size).is_none_or(|words| words > self.words()) {
            self.last = Last::TooLarge(problem, size);
            return self.reader.solve_once();
        }
        let (puzzle, scratch, route) = Self::split(header, self.reader.memory);
        let routed = puzzle.route(scratch);
        let (answer, path) =
            routed.map_err(|error| self.reader.parser.error(Fault::Search(error)))?;
        route.fill(0);
        let route_end = path.inspect(|&cell| Layout::new(size).set(route, cell)).last();
        self.last = Last::Kept { header, answer, route_end: route_end.unwrap_or_default() };
        Ok(answer)
    }

    /// The last puzzle; or, if there was one but it was not kept, its kind and size.
    pub fn last(&mut self) -> Result<Solved<'_>, Option<(Problem, Size)>> {
        match self.last {
            Last::Nothing => Err(None),
            Last::TooLarge(problem, size) => Err(Some((problem, size))),
            Last::Kept { header, answer, route_end } => {
                let (puzzle, _, route) = Self::split(header, self.reader.memory);
                Ok(Solved { puzzle, answer, ends: [header.ends[0], route_end], route })
            }
        }
    }

    fn split(header: Header, memory: &mut [Word]) -> (Puzzle<'_>, &mut [Word], &mut [Word]) {
        let (puzzle, rest) = header.split(memory);
        let (scratch, route) = rest.split_at_mut(rest.len() - Layout::new(header.size).words());
        (puzzle, scratch, route)
    }
}
