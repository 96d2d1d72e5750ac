//! How the caller wants a text read.

use crate::grid::Size;
use crate::kernel::Kernels;
use crate::puzzle::{Engine, Problem};

#[derive(Clone, Copy)]
pub struct ParserRules {
    pub(super) engine: Engine,
    pub(super) kernels: Kernels,
    /// The puzzle that the text has to be. Without one, it is recognised.
    pub(super) named: Option<Problem>,
    /// A lake with a longer side goes by rows, even if the memory has room for it.
    pub(super) longest_side_kept: usize,
}

impl ParserRules {
    pub fn new(engine: Engine, named: Option<Problem>, longest_side_kept: usize) -> Self {
        Self { engine, kernels: engine.kernels(), named, longest_side_kept }
    }

    /// [`Engine::words`], which is too long to be inlined at each use.
    #[inline(never)]
    pub fn words(&self, problem: Problem, size: Size) -> usize {
        self.engine.words(problem, size)
    }
}
