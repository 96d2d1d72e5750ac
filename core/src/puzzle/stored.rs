//! A puzzle that has been read into memory.

use core::fmt;

use super::task::PuzzleTask;
use super::tile::Tile;
use super::{Answer, Form, Problem, volcano};
use crate::grid::{Cell, Layout, Size, Word};
use crate::search::{Detached, Error, Path};

/// All that there is to know of a puzzle besides its map.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Header {
    pub problem: Problem,
    pub size: Size,
    /// The start and the goal. One that the puzzle does not fix means nothing.
    pub ends: [Cell; 2],
}

/// The memory that holds the map of a stored puzzle.
pub(crate) const fn map_words(problem: Problem, layout: Layout) -> usize {
    match problem.description().form {
        Form::Island => volcano::map_words(layout),
        Form::Letters | Form::Numbers => problem.description().planes() * layout.words(),
    }
}

impl Problem {
    /// The memory to store a puzzle and solve it, which may overwrite its map.
    pub(crate) const fn solving_words(self, layout: Layout) -> usize {
        let needs = self.needs(layout.size());
        let repacking = map_words(self, layout) + needs.packing;
        if repacking > needs.solving { repacking } else { needs.solving }
    }

    /// The memory to find a route, besides the map.
    pub(crate) const fn routing_words(self, layout: Layout) -> usize {
        self.needs(layout.size()).routing
    }
}

impl Header {
    /// The puzzle whose map begins `memory`, and the memory after the map.
    pub fn split(self, memory: &mut [Word]) -> (Puzzle<'_>, &mut [Word]) {
        let (map, scratch) = memory.split_at_mut(map_words(self.problem, Layout::new(self.size)));
        (Puzzle { header: self, map }, scratch)
    }

    /// Solves the puzzle whose map begins `memory`. That overwrites the map, unless the memory has
    /// room for a route too.
    pub fn solve(self, memory: &mut [Word]) -> Result<Answer, Error> {
        let (problem, layout) = (self.problem, Layout::new(self.size));
        let task = if memory.len() >= map_words(problem, layout) + problem.routing_words(layout) {
            let (puzzle, scratch) = self.split(memory);
            self.task(Some(puzzle.map), scratch, 0)?
        } else {
            self.task(None, memory, problem.solving_words(layout))?
        };
        problem.solve(task).or_else(|error| Answer::unless_fault(problem, error))
    }

    const fn task<'m>(
        self,
        kept: Option<&'m [Word]>,
        memory: &'m mut [Word],
        needed: usize,
    ) -> Result<PuzzleTask<'m>, Error> {
        if memory.len() < needed {
            return Err(Error::NotEnoughMemory { needed, available: memory.len() });
        }
        Ok(PuzzleTask { size: self.size, ends: self.ends, kept, memory })
    }
}

/// A puzzle in the memory of its [`Reader`](super::Reader), to look at or to find a route through.
#[derive(Clone, Copy)]
pub struct Puzzle<'m> {
    header: Header,
    map: &'m [Word],
}

impl<'m> Puzzle<'m> {
    /// Which puzzle it is.
    pub const fn problem(&self) -> Problem {
        self.header.problem
    }

    /// The size of its map.
    pub const fn size(&self) -> Size {
        self.header.size
    }

    /// What `cell` holds, or `None` if it is not on the map.
    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        let (layout, description) = (Layout::new(self.size()), self.problem().description());
        if !self.size().contains(cell) {
            return None;
        }
        if description.form == Form::Island {
            return Some(volcano::tile(layout, self.map, cell));
        }
        let (ground, sources) = self.map.split_at(layout.words());
        if !sources.is_empty() && layout.get(sources, cell) {
            return Some(Tile::Source);
        }
        let is_obstacle = !layout.get(ground, cell);
        let mut tiles = description.symbols.iter().map(|symbol| symbol.tile);
        tiles.find(|&tile| tile != Tile::Source && tile.is_obstacle() == is_obstacle)
    }

    /// The start and the goal, where the text or the rules fix them.
    pub const fn ends(&self) -> [Option<Cell>; 2] {
        let (description, [start, goal]) = (self.problem().description(), self.header.ends);
        let has_goal = description.corner_to_corner || description.end_symbol(1).is_some();
        let has_start = has_goal
            || description.end_symbol(0).is_some()
            || matches!(description.form, Form::Island);
        [if has_start { Some(start) } else { None }, if has_goal { Some(goal) } else { None }]
    }

    /// The memory that [`Puzzle::route`] needs.
    pub const fn route_words(&self) -> usize {
        self.problem().routing_words(Layout::new(self.size()))
    }

    /// The answer, and a shortest route that earns it. In a lake it starts at the swan read first.
    /// Where there is no way, it is empty.
    ///
    /// # Errors
    ///
    /// [`Error::NotEnoughMemory`] with less than [`Puzzle::route_words`].
    pub fn route(&self, memory: &'m mut [Word]) -> Result<(Answer, Path<'m>), Error> {
        let task = self.header.task(Some(self.map), memory, self.route_words())?;
        let (answer, route) = match self.problem().route(task) {
            Ok(found) => found,
            Err(error) => (Answer::unless_fault(self.problem(), error)?, Detached::EMPTY),
        };
        Ok((answer, route.attach(memory)))
    }
}

impl fmt::Debug for Puzzle<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut puzzle = f.debug_struct("Puzzle");
        puzzle.field("problem", &self.problem()).field("size", &self.size()).finish_non_exhaustive()
    }
}
