//! Any problem as a source of inputs: a layout or a generator makes them, and a reference answers.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use super::limits::Limits;
use super::process::{Ending, Run, interrupt};
use super::solution::{Solution, Submission, temporary_folder};
use super::source::{Answer, Entries, Entry, Source};
use super::{outputs, shell, visible};
use crate::layout::{Layout, read_text};
use crate::plumbing::trouble::{Context, Result, Trouble};
use crate::plumbing::words::file_name;

const FIRST_REMARKS: usize = 3;
const LAST_REMARKS: usize = 2;
/// The generator's seeds for one `--seed` begin this far after those for the one before.
const SEEDS_APART: u64 = 1_000_000;

/// One of the user's programs that is trusted, unlike the solution.
pub struct Helper {
    /// As in "the checker".
    role: &'static str,
    file: PathBuf,
    built: Solution,
    limits: Limits,
}

impl Helper {
    pub fn prepare(
        role: &'static str,
        file: &Path,
        limits: impl Fn(Submission<'_>) -> Limits,
    ) -> Result<Self> {
        let submission = Submission::Source { file, sanitize: false };
        let limits = limits(submission);
        let mut built = submission.prepare(submission.language(), limits)?;
        built.program.has_long_output = true;
        Ok(Self { role, file: file.to_owned(), built, limits })
    }

    fn run(&self, arguments: &[&OsStr], input: &str) -> Result<Run> {
        self.built.program.clone().with(arguments).run(input, self.limits)
    }

    /// For one that says no with its exit status: `None` for yes, and otherwise what it said.
    fn ask(&self, arguments: &[&OsStr], input: &str) -> Result<Option<Vec<String>>> {
        let run = self.run(arguments, input)?;
        match run.ending {
            Ending::Finished | Ending::Abandoned => Ok(None),
            Ending::Crashed(_) => {
                let said = if run.remarks.is_empty() { run.output } else { run.remarks };
                Ok(Some(visible::excerpt(&said, FIRST_REMARKS, LAST_REMARKS)))
            }
            _ => Err(Trouble::new(self.mishap(&run))),
        }
    }

    /// What went wrong in a run that did not finish.
    fn mishap(&self, run: &Run) -> String {
        let what = match &run.ending {
            Ending::Crashed(how) => format!("crashed ({how})"),
            Ending::Flooded => "printed too much".to_owned(),
            Ending::Abandoned => "was interrupted".to_owned(),
            _ => format!("did not finish within {}", self.limits),
        };
        let remarks = visible::excerpt(&run.remarks, FIRST_REMARKS, LAST_REMARKS);
        let remarks: String = remarks.iter().map(|line| format!("\n  stderr: {line}")).collect();
        format!("{} {} {what}{remarks}", self.role, file_name(&self.file))
    }
}

pub struct Against {
    layout: Option<Layout>,
    samples: Vec<PathBuf>,
    reference: Helper,
    generator: Option<Helper>,
    validator: Option<Helper>,
    checker: Option<Helper>,
    /// The length of the shortest input on which the reference has run out of time. It is not asked
    /// about longer ones, since a few more such waits would use up the whole run.
    too_long: AtomicUsize,
}

impl Against {
    /// There must be a layout or a generator. Where a sample has its `.out` beside it, the reference
    /// must agree with that.
    pub fn new(
        layout: Option<Layout>,
        samples: &[PathBuf],
        reference: Helper,
        [generator, validator, checker]: [Option<Helper>; 3],
    ) -> Result<Self> {
        let (samples, too_long) = (samples.to_vec(), AtomicUsize::new(usize::MAX));
        let against = Self { layout, samples, reference, generator, validator, checker, too_long };
        against.samples.iter().try_for_each(|sample| against.check_reference_on(sample))?;
        Ok(against)
    }

    fn check_reference_on(&self, sample: &Path) -> Result<()> {
        let path = sample.with_extension("out");
        if path == sample || !path.is_file() {
            return Ok(());
        }
        let (input, expected) = (read_text(sample)?, read_text(&path)?);
        let output = match self.answer(&input)? {
            Ok(output) => output,
            // A brute force need not get through a large sample.
            Err(_) if self.is_too_long(&input) || interrupt::has_come() => return Ok(()),
            Err(reason) => {
                return Err(reason).context(format_args!("on {}", file_name(sample)));
            }
        };
        if self.fault(&input, &output, expected.as_bytes())?.is_none() {
            return Ok(());
        }
        Err(Trouble::new(format_args!(
            "the reference {} does not give the answer in {}\n{}",
            file_name(&self.reference.file),
            file_name(&path),
            outputs::side_by_side(expected.as_bytes(), &output).trim_end()
        )))
    }

    fn is_too_long(&self, input: &str) -> bool {
        input.len() >= self.too_long.load(Ordering::Relaxed)
    }
}

/// The input that `generator` prints for the `number`th try of a run.
fn generated(generator: &Helper, seed: u64, number: u64) -> Entry<'_> {
    // It fits an `int`.
    let seed = seed.wrapping_sub(1).wrapping_mul(SEEDS_APART).wrapping_add(number) % (1 << 31);
    let seed = seed.to_string();
    Entry::new(shell::line([generator.file.as_os_str(), seed.as_ref()]), 0, move || {
        let run = generator.run(&[seed.as_ref()], "")?;
        let input = match run.ending {
            Ending::Finished | Ending::Abandoned => String::from_utf8(run.output).map_err(|_| {
                format!(
                    "the generator {} printed bytes that are not UTF-8",
                    file_name(&generator.file)
                )
            }),
            _ => Err(generator.mishap(&run)),
        };
        Ok(input.context(format_args!("with the seed {seed}"))?.trim_end().to_owned() + "\n")
    })
}

impl Source for Against {
    fn noun(&self) -> &'static str {
        "input"
    }

    fn name(&self) -> &'static str {
        "case"
    }

    fn entries(&self, seed: u64) -> Entries<'_> {
        let samples = self.samples.iter().map(|path| {
            Entry::new(format!("the sample {}", file_name(path)), 0, || read_text(path))
        });
        if let Some(generator) = &self.generator {
            return Box::new(
                samples.chain((1..).map(move |number| generated(generator, seed, number))),
            );
        }
        Box::new(samples.chain(self.layout.iter().flat_map(move |layout| {
            layout.recipes(seed).map(move |recipe| {
                Entry::new(recipe.to_string(), recipe.cells(), move || layout.text(&recipe))
            })
        })))
    }

    fn objection(&self, input: &str) -> Result<Option<String>> {
        if let Some(reason) = self.layout.as_ref().and_then(|layout| layout.check(input).err()) {
            return Ok(Some(format!("it does not keep the layout: {reason}")));
        }
        let Some(validator) = &self.validator else { return Ok(None) };
        let said = validator.ask(&[], input)?;
        let no = format!("the validator {} rejects it", file_name(&validator.file));
        Ok(said.map(|lines| lines.iter().fold(no, |text, line| format!("{text}\n  {line}"))))
    }

    fn layout(&self) -> Option<&Layout> {
        self.layout.as_ref()
    }

    fn answer(&self, input: &str) -> Result<Answer> {
        if self.is_too_long(input) {
            return Ok(Err(
                "the reference has been too slow on an input no longer than this".to_owned()
            ));
        }
        let run = self.reference.run(&[], input)?;
        if matches!(run.ending, Ending::OutOfTime | Ending::Stalled) {
            self.too_long.fetch_min(input.len(), Ordering::Relaxed);
        }
        Ok(if run.ending == Ending::Finished {
            Ok(run.output)
        } else {
            Err(self.reference.mishap(&run))
        })
    }

    fn fault(&self, input: &str, output: &[u8], answer: &[u8]) -> Result<Option<Vec<String>>> {
        let Some(checker) = &self.checker else {
            return Ok((!outputs::agree(output, answer)).then(Vec::new));
        };
        let folder = temporary_folder()?;
        let paths = ["input", "output", "answer"].map(|name| folder.path().join(name));
        for (path, text) in paths.iter().zip([input.as_bytes(), output, answer]) {
            fs::write(path, [text.trim_ascii_end(), b"\n"].concat())
                .context("cannot write the checker's files")?;
        }
        checker.ask(&paths.each_ref().map(|path| path.as_os_str()), "")
    }
}
