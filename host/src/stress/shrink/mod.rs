//! Makes a failing puzzle as small and as plain as it will go.
//!
//! Every change takes something away or lowers a number, so the passes come to an end.

mod edits;

use std::iter;
use std::ops::Range;
use std::time::Instant;

use self::edits::Axis;
use super::{Failure, Judge, plan};
use crate::contest::Case;
use crate::generate::Random;
use crate::trouble::Result;

/// A failure with no more cells than this can be followed by hand, and is left at that.
const SMALL_ENOUGH: usize = 9;
/// Beyond this, the mistake is taken to need a large puzzle.
const WORTH_A_FRESH_START: usize = 200;
const FRESH_STARTS: usize = 1500;

pub struct Shrinker<'a, 'b> {
    judge: &'a mut Judge<'b>,
    best: Failure,
    deadline: Instant,
    cut_short: bool,
    on_progress: &'a dyn Fn(&Case),
}

/// Returns the smallest failure of the same kind that was found, and whether it is known that
/// nothing more can be taken from it.
pub fn shrink(
    failure: Failure,
    judge: &mut Judge<'_>,
    seed: u64,
    deadline: Instant,
    on_progress: &dyn Fn(&Case),
) -> Result<(Failure, bool)> {
    let mut shrinker = Shrinker { judge, best: failure, deadline, cut_short: false, on_progress };
    let mut minimal = shrinker.minimise()?;
    // Taking away can end where no one change helps, though a smaller puzzle of another form fails.
    let mut random = Random::new(!seed);
    for _ in 0..FRESH_STARTS {
        let Case { contest, ref cells, .. } = shrinker.best.case;
        if !(SMALL_ENOUGH + 1..=WORTH_A_FRESH_START).contains(&cells.len()) || shrinker.cut_short {
            break;
        }
        let smaller = iter::repeat_with(|| plan::small(contest, 6, &mut random))
            .find(|recipe| recipe.size.rows * recipe.size.cols < cells.len());
        if shrinker.adopt(smaller.map(|recipe| recipe.make()))? {
            minimal = shrinker.minimise()?;
        }
    }
    Ok((shrinker.best, minimal))
}

impl Shrinker<'_, '_> {
    /// Says whether it got to the end.
    fn minimise(&mut self) -> Result<bool> {
        loop {
            let before = self.best.case.clone();
            self.cut_lines()?;
            self.edit_ranges(|case| case.vents.len(), edits::without_vents)?;
            self.edit_ranges(|case| case.cells.len(), edits::with_plain_cells)?;
            self.lower_numbers()?;
            if self.cut_short || self.best.case == before {
                return Ok(!self.cut_short);
            }
        }
    }

    /// Takes turns at rows and columns, so that a large map shrinks both ways while tries are dear.
    fn cut_lines(&mut self) -> Result<()> {
        let size = self.best.case.size;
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
        edit: impl Fn(&Case, Range<usize>) -> Option<Case> + Copy,
    ) -> Result<()> {
        halvings(count(&self.best.case)).try_for_each(|width| self.sweep(width, count, edit))
    }

    /// Goes backwards, so that what an edit removes does not shift what is still to be tried.
    fn sweep(
        &mut self,
        width: usize,
        count: impl Fn(&Case) -> usize,
        edit: impl Fn(&Case, Range<usize>) -> Option<Case>,
    ) -> Result<()> {
        let mut end = count(&self.best.case);
        while end > 0 && !self.cut_short {
            let start = end.saturating_sub(width);
            self.adopt(edit(&self.best.case, start..end))?;
            end = start;
        }
        Ok(())
    }

    fn lower_numbers(&mut self) -> Result<()> {
        self.adopt(edits::with_ranked_heights(&self.best.case))?;
        for number in edits::numbers(&self.best.case) {
            for step in halvings(number.value(&self.best.case).into()) {
                while !self.cut_short && self.adopt(number.lowered(&self.best.case, step as u16))? {
                }
            }
        }
        Ok(())
    }

    /// Keeps `candidate` if the contest allows it and the solution fails on it in the same way.
    fn adopt(&mut self, candidate: Option<Case>) -> Result<bool> {
        let Some(candidate) = candidate.filter(Case::is_well_formed) else { return Ok(false) };
        self.cut_short |= Instant::now() >= self.deadline;
        let failure = if self.cut_short { None } else { self.judge.try_case(candidate)? };
        self.cut_short |= self.judge.runner.is_interrupted();
        let Some(failure) = failure.filter(|failure| failure.is_like(&self.best)) else {
            return Ok(false);
        };
        (self.on_progress)(&failure.case);
        self.best = failure;
        Ok(true)
    }
}

/// `from`, half of it, and so on down to 1.
fn halvings(from: usize) -> impl Iterator<Item = usize> {
    iter::successors(Some(from).filter(|&from| from > 0), |&width| {
        (width > 1).then(|| width.div_ceil(2))
    })
}
