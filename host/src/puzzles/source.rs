//! A known puzzle as a source of inputs for `stress`.

use std::time::Duration;

use gridtide_core::puzzle::{Engine, Problem, Reader};

use super::kinds;
use super::{contest, explain, input, trials, validity};
use crate::layout::InputLayout;
use crate::plumbing::memory::Pages;
use crate::plumbing::trouble::{Context, Result};
use crate::stress::{InputSource, Language, Limits, MIB, PendingInput, PendingInputs, RightAnswer};

const UNREADABLE: &str = "cannot read a valid puzzle";

pub struct Known {
    problem: Problem,
    layout: InputLayout,
}

/// What the judge gives a solution of `problem`.
pub fn limits(problem: Problem, language: Option<Language>) -> Limits {
    let description = problem.description();
    let time = Duration::from_secs(description.judge_seconds.into());
    let bytes = u64::from(description.judge_megabytes) * MIB;
    let allowed = Limits { time, bytes }.with_allowance(language);
    if kinds::judging(problem).has_extra_time() { allowed } else { Limits { time, ..allowed } }
}

impl Known {
    pub fn new(problem: Problem) -> Result<Self> {
        Ok(Self { problem, layout: contest::layout(problem)? })
    }

    fn read(&self, text: &str) -> Result<Reader<Pages>> {
        let mut reader = input::reader(Engine::Fast, Some(self.problem));
        reader.feed(text.as_bytes()).context(UNREADABLE)?;
        Ok(reader)
    }
}

impl InputSource for Known {
    fn noun(&self) -> &'static str {
        "puzzle"
    }

    fn name(&self) -> &'static str {
        self.problem.description().name
    }

    fn is_another_name(&self, name: &str) -> bool {
        Problem::named(name).is_some_and(|named| named != self.problem)
    }

    fn entries(&self, seed: u64) -> PendingInputs<'_> {
        Box::new(trials::recipes(self.problem, seed).map(|recipe| {
            PendingInput::new(recipe.to_string(), recipe.cells(), move || Ok(recipe.case()?.text()))
        }))
    }

    fn objection(&self, input: &str) -> Result<Option<String>> {
        Ok(validity::check(input.as_bytes(), Some(self.problem))?.err())
    }

    fn layout(&self) -> Option<&InputLayout> {
        Some(&self.layout)
    }

    fn answer(&self, input: &str) -> Result<RightAnswer> {
        Ok(Ok(self.read(input)?.solve().context(UNREADABLE)?.to_string().into_bytes()))
    }

    fn explain(&self, input: &str, wrong_output: Option<&str>) -> Result<Option<String>> {
        explain::why(self.read(input)?.puzzle().context(UNREADABLE)?, wrong_output).map(Some)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::layout::Trial;

    #[test]
    fn every_puzzle_keeps_its_layout_and_shrinks_by_it() {
        for &problem in Problem::ALL {
            let source = Known::new(problem).unwrap();
            let fails = |input: &str| {
                let answer = || source.read(input).unwrap().solve().unwrap().values();
                source.objection(input).unwrap().is_none()
                    && answer().is_some_and(|[first, _]| first >= 3)
            };
            let entries = source.entries(1).take(600).filter(|entry| entry.cells <= 150);
            let inputs: Vec<String> = entries.map(|entry| (entry.make)().unwrap()).collect();
            inputs
                .iter()
                .for_each(|input| assert_eq!(source.layout.check(input), Ok(()), "{input}"));

            let mut last =
                inputs.into_iter().filter(|it| fails(it)).max_by_key(String::len).unwrap();
            let is_minimal = source.layout.shrink(&last.clone(), &mut |input| {
                if !fails(input) {
                    return Ok(Trial::Passes);
                }
                input.clone_into(&mut last);
                Ok(Trial::Fails)
            });
            assert!(is_minimal.unwrap() && source.layout.cells_of(&last) <= Some(40), "{last}");
        }
    }
}
