//! What an upload is for, and what the desktop makes of the board's result.

use core::fmt;

use super::failure::Failure;
use super::message::{Code, JobResult, UploadTask};
use super::plan::Plan;
use super::steps;
use crate::grid::{Cell, Size};
use crate::puzzle::{Answer, Problem};

/// What an [`Uploader`](super::Uploader) can ask of a board: [`Solving`] or [`Planning`].
pub trait Job {
    /// What the job comes to.
    type Output: Copy;

    #[doc(hidden)]
    fn task(&self) -> UploadTask;

    /// Takes a result of the board's.
    #[doc(hidden)]
    fn take(&mut self, outcome: JobResult<'_>) -> Result<Progress<Self::Output>, Failure<'static>>;
}

pub enum Progress<T> {
    /// The reply has come before.
    None,
    /// The path goes on from this step.
    Until(u32),
    Done(T),
}

/// A puzzle to be solved.
#[derive(Debug)]
pub struct Solving {
    pub(super) problem: Problem,
    pub(super) size: Size,
}

impl Job for Solving {
    type Output = Answer;

    fn task(&self) -> UploadTask {
        UploadTask::Solve(Code::of(self.problem), self.size)
    }

    fn take(&mut self, outcome: JobResult<'_>) -> Result<Progress<Answer>, Failure<'static>> {
        let answer = match outcome {
            JobResult::Answer(puzzle, values) if puzzle == Code::of(self.problem) => {
                Answer::from_values(self.problem, values)
            }
            _ => None,
        };
        answer.map(Progress::Done).ok_or(Failure::WrongResult(self.problem))
    }
}

/// A path to be found. It comes to whether there is one.
pub struct Planning<'p> {
    plan: Plan,
    visit: &'p mut dyn FnMut(Cell),
    here: Cell,
    steps_taken: u32,
}

impl<'p> Planning<'p> {
    /// `visit` is given each cell of the path after `start`, which is the start of the plan or of
    /// its maze. The board is taken at its word, so check that the cells can be walked.
    ///
    /// A board may have no room for all of a very long path on a grid. Then plan again from the last
    /// cell: the rest of a cheapest path is a cheapest path too.
    pub fn new(plan: Plan, start: Cell, visit: &'p mut dyn FnMut(Cell)) -> Self {
        Self { plan, visit, here: start, steps_taken: 0 }
    }
}

impl Job for Planning<'_> {
    type Output = bool;

    fn task(&self) -> UploadTask {
        UploadTask::Plan(self.plan)
    }

    fn take(&mut self, outcome: JobResult<'_>) -> Result<Progress<bool>, Failure<'static>> {
        let Size { rows, cols } = self.plan.size();
        match outcome {
            JobResult::NoPath => Ok(Progress::Done(false)),
            JobResult::Path { first, .. } if first != self.steps_taken => Ok(Progress::None),
            JobResult::Path { total, first, bytes }
                if (first as usize..rows.saturating_mul(cols)).contains(&(total as usize)) =>
            {
                for [down, right] in steps::read(bytes).take((total - first) as usize) {
                    let Cell { row, col } = self.here;
                    self.here =
                        Cell::new(row.wrapping_add_signed(down), col.wrapping_add_signed(right));
                    (self.visit)(self.here);
                    self.steps_taken += 1;
                }
                Ok(match self.steps_taken {
                    taken if taken == total => Progress::Done(true),
                    taken if taken == first => Progress::None,
                    taken => Progress::Until(taken),
                })
            }
            JobResult::Path { .. } | JobResult::Answer(..) => Err(Failure::WrongPath),
        }
    }
}

impl fmt::Debug for Planning<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Planning").field("plan", &self.plan).finish_non_exhaustive()
    }
}
