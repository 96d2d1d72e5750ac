//! `gridtide stress`

mod args;

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

pub use self::args::Args;
use crate::plumbing::trouble::{Result, Status, Trouble, print, remark};
use crate::plumbing::words::count;
use crate::stress::plan::{self, Entry};
use crate::stress::process::interrupt;
use crate::stress::reduce::{Reduced, reduce};
use crate::stress::{Finding, Hunt, Judge, report, save};

const USUAL_DURATION: Duration = Duration::from_secs(60);
/// A failure on more cells than the first is worth a search for one on no more than the second.
const DEAR_TO_SHRINK: usize = 200;
const CHEAP_TO_SHRINK: usize = 50;

pub fn run(args: &Args) -> Result<Status> {
    args.save.as_deref().map_or(Ok(()), save::prepare)?;
    interrupt::watch()?;
    let language = args.language();
    let (limits, limits_line) = args.limits(language);
    let solution = args.submission().prepare(language, limits);
    if interrupt::has_come() {
        return Ok(Status::Interrupted);
    }
    let solution = solution?;
    let judge = Judge { program: &solution.program, limits };
    let cores = || thread::available_parallelism().map_or(1, NonZero::get);
    let mut hunt = Hunt::new(judge, args.jobs.map_or_else(cores, |jobs| jobs.get().into()));

    let (finding, left_out) = match replay(&mut hunt, args)? {
        Some(finding) => (Some(finding), String::new()),
        None => search(&mut hunt, args)?,
    };
    let Some(finding) = finding else {
        let tally = hunt.tally();
        let (passed, costs) = (count(tally.passed, "puzzle"), report::costs(&tally));
        if interrupt::has_come() {
            remark(format_args!("Interrupted after {passed}, all of them right."));
            return Ok(Status::Interrupted);
        }
        print(format!("Passed all {passed}.\n{left_out}{costs}{limits_line}"))?;
        return Ok(Status::Fine);
    };

    let deadline = Instant::now() + args.shrink_time;
    let finding = prefer_a_small_one(finding, &mut hunt, args)?;
    let heading = report::heading(&finding, limits) + &report::costs(&hunt.tally()) + &limits_line;
    // Trouble with the output waits until the failure has been saved.
    let printed = print(heading);
    let explained = explain(finding, judge, args, deadline);
    for outcome in [printed, explained] {
        outcome.or_else(|it| if matches!(it, Trouble::ClosedPipe) { Ok(()) } else { Err(it) })?;
    }
    Ok(Status::No)
}

fn replay(hunt: &mut Hunt<'_>, args: &Args) -> Result<Option<Finding>> {
    let Some(folder) = &args.save else { return Ok(None) };
    let saved = save::load(folder, args.problem)?;
    let how_many = saved.len();
    let finding = hunt.through(saved.into_iter())?;
    if finding.is_none() && how_many > 0 && !interrupt::has_come() {
        remark(format_args!("Right on {}. Going on to new ones.", count(how_many, "saved puzzle")));
    }
    Ok(finding)
}

/// Goes through the plan. Also returns a line on what there was no time for, if anything.
fn search(hunt: &mut Hunt<'_>, args: &Args) -> Result<(Option<Finding>, String)> {
    let usual = plan::length(args.problem, args.seed);
    let (most, duration) = match (args.puzzles, args.duration) {
        (None, None) => (usual, Some(USUAL_DURATION)),
        (puzzles, duration) => (puzzles.unwrap_or(usize::MAX), duration),
    };
    let (began, mut tried) = (Instant::now(), 0);
    let entries = plan::entries(args.problem, args.seed)
        .take(most)
        .take_while(|_| duration.is_none_or(|it| began.elapsed() < it))
        .inspect(|_| tried += 1);
    let finding = hunt.through(entries)?;

    let rest: Vec<Entry> = plan::entries(args.problem, args.seed).take(usual).skip(tried).collect();
    let large = rest.iter().filter(|entry| entry.is_large()).count();
    let left_out = match rest.len() {
        0 => String::new(),
        all => format!(
            "Left out: {all} of the usual {usual} puzzles, {large} of them large. --puzzles {usual} tries them all.\n"
        ),
    };
    Ok((finding, left_out))
}

/// Large puzzles come early, so one may be the first to show a mistake that a tiny one shows too.
/// Going on through the tiny ones is quicker than shrinking it, and ends smaller.
fn prefer_a_small_one(found: Finding, hunt: &mut Hunt<'_>, args: &Args) -> Result<Finding> {
    let Entry::Generated(number, _) = found.entry else { return Ok(found) };
    if found.entry.cells() <= DEAR_TO_SHRINK {
        return Ok(found);
    }
    let began = Instant::now();
    let tiny = plan::entries(args.problem, args.seed)
        .skip(number)
        .take(plan::length(args.problem, args.seed))
        .filter(|entry| entry.cells() <= CHEAP_TO_SHRINK)
        .take_while(|_| began.elapsed() < args.shrink_time / 3);
    Ok(hunt.through(tiny)?.filter(|small| small.repeats.passed == 0).unwrap_or(found))
}

fn explain(finding: Finding, judge: Judge<'_>, args: &Args, deadline: Instant) -> Result<()> {
    let replayed = finding.entry.path().map(Path::to_owned);
    let reduced = reduce(finding, judge, args.seed, deadline)?;
    let saved = replayed.map_or_else(|| save_if_needed(&reduced, args), |path| Ok(Some(path)));
    let path = saved.as_ref().ok().and_then(Option::as_deref);

    let mut text = report::evidence(&reduced, path)?;
    if args.could_sanitize() && reduced.smells_of_bad_memory() {
        text += "With --sanitize, it may show the line at fault.\n";
    }
    text += "\nTo reproduce it:\n";
    if !args.command.is_empty() {
        let rerun = report::rerun(&args.command, &reduced.failure.case.text(), path);
        text.extend(rerun.map(|rerun| format!("  {rerun}\n")));
    }
    text += &format!("  {}\n", report::shell_words(&args.again(path.and_then(Path::parent))));
    let printed = print(text);
    saved.and(printed)
}

/// Saves where `--save` says. A puzzle too long to print is saved even without it.
fn save_if_needed(Reduced { failure, .. }: &Reduced, args: &Args) -> Result<Option<PathBuf>> {
    let is_needed = args.save.is_some() || !report::fits_the_screen(&failure.case.text());
    is_needed.then(|| save::save(args.save.as_deref(), failure)).transpose()
}
