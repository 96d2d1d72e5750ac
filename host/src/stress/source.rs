//! What `stress` needs to know about a problem.

use std::path::PathBuf;
use std::time::Duration;

use super::outputs;
use crate::layout::InputLayout;
use crate::plumbing::trouble::Result;

/// The right output, or what kept the reference from giving one.
pub type RightAnswer = std::result::Result<Vec<u8>, NoAnswer>;

#[derive(Clone)]
pub struct NoAnswer {
    pub reason: String,
    /// A reference that crashes is taken to say that the problem forbids the input. One that is only
    /// too slow says nothing.
    pub forbids_input: bool,
}

/// The size of an input.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Measure {
    /// In any unit, by which it compares with the others of its problem.
    pub amount: usize,
    pub words: String,
}

pub type PendingInputs<'a> = Box<dyn Iterator<Item = PendingInput<'a>> + Send + 'a>;

/// An input to try. It is made only when its turn comes, on the core that tries it.
pub struct PendingInput<'a> {
    /// What it is like, or how to get it.
    pub origin: String,
    /// Where it is, if an earlier run has saved it.
    pub saved: Option<PathBuf>,
    /// Roughly, and 0 if that is not known.
    pub cells: usize,
    pub make: Box<dyn Fn() -> Result<String> + Send + 'a>,
}

impl<'a> PendingInput<'a> {
    pub fn new(
        origin: String,
        cells: usize,
        make: impl Fn() -> Result<String> + Send + 'a,
    ) -> Self {
        Self { origin, saved: None, cells, make: Box::new(make) }
    }
}

pub trait InputSource: Sync {
    /// What a report calls one input.
    fn noun(&self) -> &'static str;

    /// What the names of its saved files begin with.
    fn name(&self) -> &'static str;

    /// Whether saved files whose names begin so are known to be for another problem.
    fn is_another_name(&self, _name: &str) -> bool {
        false
    }

    /// Inputs without end, in an order that depends on `seed` alone. A run may be cut short
    /// anywhere, so those that find most mistakes for the least time come first.
    fn entries(&self, seed: u64) -> PendingInputs<'_>;

    /// Why the problem does not allow `input`, if it does not. No such input is ever tried.
    fn objection(&self, input: &str) -> Result<Option<String>>;

    /// Without one, inputs cannot be shrunk.
    fn layout(&self) -> Option<&InputLayout>;

    /// For a pass to say how far it got. `None` where the sizes go without saying.
    fn measure(&self, _input: &str) -> Option<Measure> {
        None
    }

    fn answer(&self, input: &str) -> Result<RightAnswer>;

    /// The same, where an answer is not worth more than `time`.
    fn answer_within(&self, _time: Duration, input: &str) -> Result<RightAnswer> {
        self.answer(input)
    }

    /// How long we have waited for answers that did not come.
    fn time_lost(&self) -> Duration {
        Duration::ZERO
    }

    /// `None` if `output` is right. Otherwise what a checker said of it, which may be nothing.
    fn fault(&self, _input: &str, output: &[u8], answer: &[u8]) -> Result<Option<Vec<String>>> {
        Ok((!outputs::agree(output, answer)).then(Vec::new))
    }

    /// Whether the problem may have several right outputs, though only one is accepted.
    fn may_lack_a_checker(&self) -> bool {
        false
    }

    /// Paragraphs on what the answer rests on, and on why a `wrong_output` cannot be it.
    fn explain(&self, _input: &str, _wrong_output: Option<&str>) -> Result<Option<String>> {
        Ok(None)
    }
}
