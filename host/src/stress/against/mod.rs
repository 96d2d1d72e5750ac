//! Any problem as a source of inputs: a layout or a generator makes them, and a reference answers.

mod checker;
mod helper;
mod patience;
mod ruling;

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::{Duration, Instant};

pub use self::helper::{Duty, Helper};
use self::patience::Patience;
use self::ruling::Ruling;
use super::process::{Ending, RunRecord};
use super::source::{InputSource, Measure, NoAnswer, PendingInput, PendingInputs, RightAnswer};
use super::{outputs, shell, visible};
use crate::layout::{InputLayout, read_exactly, read_input, tidy};
use crate::plumbing::interrupt;
use crate::plumbing::threads::lock;
use crate::plumbing::trouble::{Context, Result, Trouble};
use crate::plumbing::words::{count, file_name};

/// The generator's seeds for one `--seed` begin this far after those for the one before.
const SEEDS_APART: u64 = 1_000_000;
/// So that a seed fits an `int`.
const SEEDS: u64 = 1 << 31;

pub struct Against {
    layout: Option<InputLayout>,
    samples: Vec<PathBuf>,
    reference: Helper,
    generator: Option<Helper>,
    validator: Option<Helper>,
    checker: Option<Helper>,
    patience: Mutex<Patience>,
}

impl Against {
    /// There must be a layout or a generator. Where a sample has its `.out` beside it, the reference
    /// must agree with that.
    pub fn new(
        layout: Option<InputLayout>,
        samples: &[PathBuf],
        reference: Helper,
        [generator, validator, checker]: [Option<Helper>; 3],
    ) -> Result<Self> {
        let (samples, patience) = (samples.to_vec(), Patience::new(reference.limits.time).into());
        let against = Self { layout, samples, reference, generator, validator, checker, patience };
        against.samples.iter().try_for_each(|sample| against.check_reference_on(sample))?;
        Ok(against)
    }

    fn check_reference_on(&self, sample: &Path) -> Result<()> {
        let path = sample.with_extension("out");
        if path == sample || !path.is_file() {
            return Ok(());
        }
        let (input, saved) = (read_input(sample, self.layout())?, read_exactly(&path)?);
        let output = match self.answer(&input)? {
            Ok(output) => output,
            // A brute force need not get through a large sample.
            Err(none) if !none.forbids_input || interrupt::has_come() => return Ok(()),
            Err(none) => return Err(none.reason).context(format_args!("on {}", file_name(sample))),
        };
        // Its indentation may be part of a drawing, or come from copying.
        let expected = tidy(&saved);
        if outputs::agree(&output, saved.as_bytes())
            || self.fault(&input, &output, expected.as_bytes())?.is_none()
        {
            return Ok(());
        }
        Err(Trouble::new(format_args!(
            "{} does not give the answer in {}\n{}",
            self.reference,
            file_name(&path),
            outputs::side_by_side(expected.as_bytes(), &output).trim_end()
        )))
    }

    /// What a run of the reference comes to, which had `time`.
    fn answer_of(&self, run: RunRecord, time: Duration) -> RightAnswer {
        if run.ending == Ending::Finished {
            return Ok(run.output);
        }
        let forbids_input = !run.ending.is_over_a_limit();
        Err(NoAnswer { reason: self.reference.mishap(&run, time), forbids_input })
    }
}

/// For the fault of a program other than the solution.
fn trouble_on(input: &str, what: impl Display) -> Trouble {
    Trouble::new(format_args!("{what}\nThe input:\n\n{}", visible::start_of(input).trim_end()))
}

/// The input that `generator` prints for the `number`th try of a run.
fn generated(generator: &Helper, seed: u64, number: u64) -> PendingInput<'_> {
    let seed = seed.wrapping_sub(1).wrapping_mul(SEEDS_APART).wrapping_add(number) % SEEDS;
    let seed = seed.to_string();
    PendingInput::new(shell::line([generator.file.as_os_str(), seed.as_ref()]), 0, move || {
        let run = generator.run(&[seed.as_ref()], "")?;
        let input = match run.ending {
            Ending::Finished | Ending::Abandoned => String::from_utf8(run.output)
                .map_err(|_| format!("{generator} printed bytes that are not UTF-8")),
            _ => Err(generator.mishap(&run, generator.limits.time)),
        };
        let input = input.context(format_args!("with the seed {seed}"))?;
        // On Windows the runtime adds the CR to each line, and the judge's inputs have none.
        Ok(if cfg!(windows) { input.replace("\r\n", "\n") } else { input })
    })
}

impl InputSource for Against {
    fn noun(&self) -> &'static str {
        "input"
    }

    fn name(&self) -> &'static str {
        "case"
    }

    fn entries(&self, seed: u64) -> PendingInputs<'_> {
        let samples = self.samples.iter().map(|path| {
            PendingInput::new(format!("the sample {}", file_name(path)), 0, || {
                read_input(path, self.layout())
            })
        });
        if let Some(generator) = &self.generator {
            return Box::new(
                samples.chain((1..).map(move |number| generated(generator, seed, number))),
            );
        }
        Box::new(samples.chain(self.layout.iter().flat_map(move |layout| {
            layout.recipes(seed).map(move |recipe| {
                PendingInput::new(recipe.to_string(), recipe.cells(), move || layout.text(&recipe))
            })
        })))
    }

    fn objection(&self, input: &str) -> Result<Option<String>> {
        if let Some(reason) = self.layout.as_ref().and_then(|layout| layout.objection(input)) {
            return Ok(Some(format!("it does not keep the layout: {reason}")));
        }
        let Some(validator) = &self.validator else { return Ok(None) };
        let run = validator.run(&[], input)?;
        match Ruling::of_validator(&run) {
            Ruling::Yes => Ok(None),
            Ruling::No => Ok(Some(helper::with_reason(
                format!("{validator} rejects it"),
                &helper::reason(&run),
            ))),
            _ => Err(trouble_on(input, validator.mishap(&run, validator.limits.time))),
        }
    }

    fn layout(&self) -> Option<&InputLayout> {
        self.layout.as_ref()
    }

    fn measure(&self, input: &str) -> Option<Measure> {
        let lines = || format!("{}, {} bytes", count(input.lines().count(), "line"), input.len());
        Some(match self.layout().and_then(|layout| layout.largest_grid(input)) {
            Some((cells, words)) if self.generator.is_none() => Measure { amount: cells, words },
            // Not all of a generator's inputs need have a grid that we can read.
            grid => Measure { amount: input.len(), words: grid.map_or_else(lines, |it| it.1) },
        })
    }

    fn answer(&self, input: &str) -> Result<RightAnswer> {
        let (time, began) = (lock(&self.patience).time_for(input.len()), Instant::now());
        let run = self.reference.run_within(time, input)?;
        if run.ending == Ending::Finished {
            lock(&self.patience).note_answer(input.len(), run.usage.cpu_time);
        } else if run.ending.is_over_a_limit() {
            lock(&self.patience).note_time_out(input.len(), began);
        }
        Ok(self.answer_of(run, time))
    }

    fn answer_within(&self, time: Duration, input: &str) -> Result<RightAnswer> {
        Ok(self.answer_of(self.reference.run_within(time, input)?, time))
    }

    fn time_lost(&self) -> Duration {
        lock(&self.patience).time_lost()
    }

    fn fault(&self, input: &str, output: &[u8], answer: &[u8]) -> Result<Option<Vec<String>>> {
        match &self.checker {
            Some(checker) => checker::fault(checker, input, output, answer),
            None => Ok((!outputs::agree(output, answer)).then(Vec::new)),
        }
    }

    fn may_lack_a_checker(&self) -> bool {
        self.checker.is_none()
    }
}
