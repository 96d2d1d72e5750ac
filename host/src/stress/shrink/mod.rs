//! Makes a failing puzzle as small and as plain as it will go.
//!
//! Every change takes something away or lowers a number, so the passes come to an end.

mod edits;

use std::iter;
use std::ops::Range;

use self::edits::Axis;
use crate::grid::Random;
use crate::plumbing::trouble::Result;
use crate::puzzles::contest::Case;
use crate::puzzles::recipe::Recipe;
use crate::puzzles::validity;

/// A failure with no more cells than this can be followed by hand, and is left at that.
const SMALL_ENOUGH: usize = 9;
/// Beyond this, the mistake is taken to need a large puzzle.
const WORTH_A_FRESH_START: usize = 200;
const FRESH_STARTS: usize = 1500;

/// How a solution did on a smaller puzzle.
pub enum Trial {
    /// In the same way as before.
    Fails,
    Passes,
    /// There is no time for more.
    Stop,
}

struct Shrinker<'a> {
    try_case: &'a mut dyn FnMut(&Case) -> Result<Trial>,
    best: Case,
    cut_short: bool,
}

/// Offers ever smaller valid puzzles to `try_case`, so the last that fails is the smallest. Says
/// whether it is known that nothing more can be taken from that one.
pub fn smallest(
    case: Case,
    seed: u64,
    try_case: &mut dyn FnMut(&Case) -> Result<Trial>,
) -> Result<bool> {
    let mut shrinker = Shrinker { try_case, best: case, cut_short: false };
    let mut minimal = shrinker.minimise()?;
    // Taking away can end where no one change helps, though a smaller puzzle of another form fails.
    let mut random = Random::new(!seed);
    for _ in 0..FRESH_STARTS {
        let (problem, cells) = (shrinker.best.problem(), area(&shrinker.best));
        if !(SMALL_ENOUGH + 1..=WORTH_A_FRESH_START).contains(&cells) || shrinker.cut_short {
            break;
        }
        let smaller = iter::repeat_with(|| Recipe::small(problem, 6, &mut random))
            .find(|recipe| recipe.size.rows * recipe.size.cols < cells);
        if shrinker.adopt(smaller.map(Recipe::case).transpose()?)? {
            minimal = shrinker.minimise()?;
        }
    }
    Ok(minimal)
}

impl Shrinker<'_> {
    /// Says whether it got to the end.
    fn minimise(&mut self) -> Result<bool> {
        loop {
            let before = self.best.clone();
            self.cut_lines()?;
            self.edit_ranges(|case| case.vents.len(), edits::without_vents)?;
            self.edit_ranges(area, edits::with_plain_cells)?;
            if self.cut_short || self.best == before {
                return Ok(!self.cut_short);
            }
        }
    }

    /// Takes turns at rows and columns, so that a large map shrinks both ways while tries are dear.
    fn cut_lines(&mut self) -> Result<()> {
        let size = self.best.size;
        for width in halvings(size.rows.max(size.cols)) {
            for axis in [Axis::Rows, Axis::Columns] {
                let without = |case: &Case, lines| edits::without_lines(case, axis, lines);
                self.sweep(width, |case| axis.length(case.size), without)?;
            }
        }
        Ok(())
    }

    /// Tries `edit` on ranges of `0..count`, from all at once down to one at a time.
    fn edit_ranges(
        &mut self,
        count: impl Fn(&Case) -> usize + Copy,
        edit: impl Fn(&Case, Range<usize>) -> Result<Option<Case>> + Copy,
    ) -> Result<()> {
        halvings(count(&self.best)).try_for_each(|width| self.sweep(width, count, edit))
    }

    /// Goes backwards, so that what an edit removes does not shift what is still to be tried.
    fn sweep(
        &mut self,
        width: usize,
        count: impl Fn(&Case) -> usize,
        edit: impl Fn(&Case, Range<usize>) -> Result<Option<Case>>,
    ) -> Result<()> {
        let mut end = count(&self.best);
        while end > 0 && !self.cut_short {
            let start = end.saturating_sub(width);
            self.adopt(edit(&self.best, start..end)?)?;
            end = start;
        }
        Ok(())
    }

    /// Keeps `candidate` if the contest allows it and the solution fails on it in the same way.
    fn adopt(&mut self, candidate: Option<Case>) -> Result<bool> {
        let Some(candidate) = candidate else { return Ok(false) };
        if validity::check(candidate.text().as_bytes(), Some(candidate.problem()))?.is_err() {
            return Ok(false);
        }
        match (self.try_case)(&candidate)? {
            Trial::Fails => {
                self.best = candidate;
                return Ok(true);
            }
            Trial::Passes => {}
            Trial::Stop => self.cut_short = true,
        }
        Ok(false)
    }
}

const fn area(case: &Case) -> usize {
    case.size.rows * case.size.cols
}

/// `from`, half of it, and so on down to 1.
fn halvings(from: usize) -> impl Iterator<Item = usize> {
    iter::successors(Some(from).filter(|&from| from > 0), |&width| {
        (width > 1).then(|| width.div_ceil(2))
    })
}
