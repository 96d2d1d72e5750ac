//! From the arguments to a source of inputs, a solution that can be run, and its limits.

use std::path::Path;
use std::thread;
use std::time::Duration;

use super::args::{StressArgs, StressRequest, Truth};
use crate::layout::InputLayout;
use crate::plumbing::threads::join;
use crate::plumbing::trouble::{Result, Trouble, remark};
use crate::puzzles::source::{self, Known};
use crate::stress::against::{Against, Duty, Helper};
use crate::stress::{
    BuiltProgram, InputSource, Language, Limits, MIB, Submission, Surroundings, shell,
};

/// What is assumed of a problem that is not built in.
const USUAL_LIMITS: Limits = Limits { time: Duration::from_secs(2), bytes: 256 * MIB };
/// The reference and the other helpers have this many times as long as the solution.
const HELPERS_TIME: u32 = 10;
const HELPERS_BYTES: u64 = 1024 * MIB;

pub struct Prepared {
    pub source: Box<dyn InputSource>,
    pub solution: BuiltProgram,
    pub limits: Limits,
    /// Says what the limits are, and why.
    pub limits_line: String,
}

pub fn prepare(args: &StressArgs, request: StressRequest<'_>) -> Result<Prepared> {
    let StressRequest { truth, submission, language } = request;
    let (limits, limits_line) = limits(args, truth, language);
    let solution = || submission.prepare(language, limits, Surroundings::Judges);
    let (solution, source): (_, Box<dyn InputSource>) = match truth {
        Truth::Known(problem) => (solution()?, Box::new(Known::new(problem)?)),
        Truth::Reference(reference) => {
            let (solution, against) = against(args, reference, limits, solution)?;
            (solution, Box::new(against))
        }
    };
    Ok(Prepared { source, solution, limits, limits_line })
}

/// Builds all the programs side by side.
fn against(
    args: &StressArgs,
    reference: &Path,
    limits: Limits,
    solution: impl Fn() -> Result<BuiltProgram>,
) -> Result<(BuiltProgram, Against)> {
    let layout = layout(args)?;
    let helpers_limits = |helper: Submission<'_>| {
        let own = Limits { time: args.time_limit.unwrap_or(USUAL_LIMITS.time), ..USUAL_LIMITS };
        let time = own.with_allowance(helper.language()).time.max(limits.time) * HELPERS_TIME;
        Limits { time, bytes: limits.bytes.max(HELPERS_BYTES) }
    };
    let others = [
        (Duty::Generator, &args.generator),
        (Duty::Validator, &args.valid),
        (Duty::Checker, &args.checker),
    ];
    let (solution, reference, [generator, validator, checker]) = thread::scope(|scope| {
        let build = |duty, file| scope.spawn(move || Helper::prepare(duty, file, helpers_limits));
        let reference = build(Duty::Reference, reference);
        let others = others.map(|(duty, file)| file.as_deref().map(|file| build(duty, file)));
        (solution(), join(reference), others.map(|builder| builder.map(join).transpose()))
    });
    let mut solution = solution?;
    solution.program.has_long_output = true;
    let (reference, others) = (reference?, [generator?, validator?, checker?]);
    Ok((solution, Against::new(layout, args.layout.samples(), reference, others)?))
}

/// Tells the user what samples have shown.
fn layout(args: &StressArgs) -> Result<Option<InputLayout>> {
    let has_generator = args.generator.is_some();
    let layout = args.layout.layout(has_generator)?;
    match &layout {
        Some(layout) if !args.layout.samples().is_empty() => {
            remark(format_args!("The samples say: {}", shell::line(layout.options())));
            // They are about the inputs that the layout would make.
            layout.doubts().iter().filter(|_| !has_generator).for_each(remark);
        }
        None if !has_generator => {
            return Err(Trouble::new(
                "--against needs inputs: give samples with --like, their layout with --format, or a \
                 generator with --gen",
            ));
        }
        _ => {}
    }
    Ok(layout)
}

/// The limits in force, and a line that says what they are and why.
fn limits(args: &StressArgs, truth: Truth<'_>, language: Option<Language>) -> (Limits, String) {
    let (judges, judge) = match truth {
        Truth::Known(problem) => (source::limits(problem, language), "the judge"),
        Truth::Reference(_) => (USUAL_LIMITS.with_allowance(language), "a usual judge"),
    };
    let usual = if args.sanitize { judges.sanitized() } else { judges };
    let limits = Limits {
        time: args.time_limit.unwrap_or(usual.time),
        bytes: args.memory_limit.map_or(usual.bytes, |mebibytes| mebibytes * MIB),
    };
    let whom = language.map_or("compiled code (see --language)".to_owned(), |it| it.to_string());
    let line = if limits == judges {
        format!("Limits: {limits}, as {judge} gives {whom}\n")
    } else {
        format!("Limits: {limits}; {judge} gives {whom} {judges}\n")
    };
    (limits, line)
}
