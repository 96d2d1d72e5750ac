//! `gridtide stress`

mod args;
mod problem;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

pub use self::args::StressArgs;
use self::problem::Prepared;
use crate::layout::USUAL_RUN;
use crate::plumbing::interrupt;
use crate::plumbing::threads::cores;
use crate::plumbing::trouble::{Result, Status, Trouble, print, remark};
use crate::plumbing::words::count;
use crate::stress::process::Ending;
use crate::stress::reduce::{Reduced, reduce};
use crate::stress::{Finding, Hunt, Judge, evidence, growth, report, save, shell};

const USUAL_DURATION: Duration = Duration::from_secs(60);

pub fn run(args: &StressArgs) -> Result<Status> {
    let request = args.request()?;
    args.save.as_deref().map_or(Ok(()), save::prepare)?;
    interrupt::watch()?;
    let prepared = problem::prepare(args, request);
    if interrupt::has_come() {
        return Ok(Status::Interrupted);
    }
    let Prepared { source, solution, limits, limits_line } = prepared?;
    let judge = Judge { source: &*source, program: &solution.program, limits };
    let hunt = Hunt::new(judge, args.jobs.map_or_else(cores, |jobs| jobs.get().into()));

    let finding = match replay(&hunt, judge, args)? {
        Some(finding) => finding,
        None => match search(&hunt, judge, args)? {
            HuntOutcome::Failed(finding) => *finding,
            HuntOutcome::Passed(verdict) => {
                let tally = hunt.tally();
                print(verdict + &report::costs(&tally) + &limits_line + &report::setbacks(&tally))?;
                return Ok(Status::Fine);
            }
            HuntOutcome::Interrupted => {
                let passed = count(hunt.tally().passed, source.noun());
                remark(format_args!("Interrupted after {passed}, all of them right."));
                return Ok(Status::Interrupted);
            }
        },
    };
    // Trouble with the output waits until the failure has been saved.
    let printed =
        print(report::failure(&finding, judge) + &report::costs(&hunt.tally()) + &limits_line);
    let explained = explain(finding, judge, args, request.could_be_sanitized());
    for outcome in [printed, explained] {
        outcome.or_else(|it| if matches!(it, Trouble::ClosedPipe) { Ok(()) } else { Err(it) })?;
    }
    Ok(Status::No)
}

enum HuntOutcome<'a> {
    Failed(Box<Finding<'a>>),
    /// With the verdict in words.
    Passed(String),
    Interrupted,
}

fn replay<'a>(hunt: &Hunt<'a>, judge: Judge<'a>, args: &StressArgs) -> Result<Option<Finding<'a>>> {
    let Some(folder) = &args.save else { return Ok(None) };
    let saved = save::load(folder, judge.source)?;
    let how_many = saved.len();
    let finding = hunt.through(Box::new(saved.into_iter()), how_many)?;
    if finding.is_none() && how_many > 0 && !interrupt::has_come() {
        let saved = count(how_many, &format!("saved {}", judge.source.noun()));
        remark(format_args!("Right on {saved}."));
    }
    Ok(finding)
}

fn search<'a>(hunt: &Hunt<'a>, judge: Judge<'a>, args: &StressArgs) -> Result<HuntOutcome<'a>> {
    let (most, duration) = match (args.puzzles, args.duration) {
        (None, None) => (USUAL_RUN, Some(USUAL_DURATION)),
        (puzzles, duration) => (puzzles.unwrap_or(usize::MAX), duration),
    };
    let (began, replayed) = (Instant::now(), hunt.tally().tried());
    // One wait for a slow reference can be longer than the usual run, and must not use it up.
    let (is_usual, lost_before) = (args.duration.is_none(), judge.source.time_lost());
    let time_used = move || match is_usual {
        false => began.elapsed(),
        true => began.elapsed().saturating_sub(judge.source.time_lost() - lost_before),
    };
    // However short the time, one is tried.
    let in_time = move |&(number, _): &_| number == 0 || duration.is_none_or(|it| time_used() < it);
    let entries = judge.source.entries(args.seed).enumerate().take_while(in_time);
    if let Some(finding) = hunt.through(Box::new(entries.map(|(_, entry)| entry)), most)? {
        return Ok(HuntOutcome::Failed(Box::new(finding)));
    } else if interrupt::has_come() {
        return Ok(HuntOutcome::Interrupted);
    }
    let (tally, noun) = (hunt.tally(), judge.source.noun());
    tally.check_worth(true)?;
    if tally.passed == 0 {
        return Err(Trouble::new(format_args!(
            "nothing was tried: --puzzles 0 tries only the saved {noun}s of --save DIR, and there are none"
        )));
    }
    let wanted = args.puzzles.unwrap_or(USUAL_RUN);
    Ok(HuntOutcome::Passed(report::pass(&tally, judge.source, tally.tried() - replayed, wanted)))
}

fn explain(
    finding: Finding<'_>,
    judge: Judge<'_>,
    args: &StressArgs,
    could_sanitize: bool,
) -> Result<()> {
    let is_too_slow = finding.failure.run.ending == Ending::OutOfTime;
    let growth = is_too_slow.then(|| growth::table(judge, &finding.failure));
    // The failure stands without the table, as when a validator crashes on one of the parts.
    let growth = growth.and_then(Result::ok).flatten();
    let replayed = finding.entry.saved.clone();
    let reduced = reduce(finding, judge, args.seed, args.shrink_time)?;
    let saved = replayed.map_or_else(|| save_if_needed(&reduced, judge, args), |it| Ok(Some(it)));
    let path = saved.as_ref().ok().and_then(Option::as_deref);

    let mut text = evidence::text(&reduced, judge.source, path)?;
    text.extend(growth.map(|table| format!("\n{table}")));
    if could_sanitize && reduced.smells_of_bad_memory() {
        text += "With --sanitize, it may show the line at fault.\n";
    }
    text += "\nTo reproduce it:\n";
    if !args.command.is_empty() {
        let rerun = shell::rerun(&args.command, &reduced.failure.input, path);
        text.extend(rerun.map(|rerun| format!("  {rerun}\n")));
    }
    text += &format!("  {}\n", shell::line(args.again(path.and_then(Path::parent))));
    let printed = print(text);
    saved.and(printed)
}

/// Saves where `--save` says. An input too long to print is saved even without it.
fn save_if_needed(
    reduced: &Reduced,
    judge: Judge<'_>,
    args: &StressArgs,
) -> Result<Option<PathBuf>> {
    let is_needed = args.save.is_some() || !evidence::fits_the_screen(&reduced.failure.input);
    let save = || save::save(args.save.as_deref(), judge.source.name(), &reduced.failure);
    is_needed.then(save).transpose()
}
