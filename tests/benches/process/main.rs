//! Times whole processes in turn: `gridtide solve`, `wc -l`, which only reads the file, and a
//! textbook solution, which is this program started again. It takes every shape of every puzzle,
//! and each again with ten times the cells, to show that none falls off a cliff.
//!
//! The arguments are the puzzles to take, if not all, or `plan` for that command alone. Each shape's
//! figures go to standard error.

mod command;
mod plan;
mod textbook;

use std::fs::File;
use std::path::Path;
use std::process::Stdio;

use gridtide_core::puzzle::Problem;
use gridtide_tests::bench::{arguments, best_of, heading, rounded, row};
use gridtide_tests::program;

use crate::command::{peak_mebibytes, run, words};

const AS_TEXTBOOK: &str = "--textbook";

/// Large enough that starting the process is not all that is measured.
const LEAST_SIDE: usize = 632;

struct ProcessFigures {
    shape: String,
    milliseconds: f64,
    over_reading: f64,
    lead: f64,
    growth: f64,
    mebibytes: f64,
}

fn main() {
    let named = |name: &String| Problem::named(name).unwrap_or_else(|| panic!("no puzzle {name}"));
    let problems = match &arguments()[..] {
        [flag, name] if flag == AS_TEXTBOOK => return println!("{}", textbook::solve(named(name))),
        [name] if name == "plan" => return plan::measure(),
        [] => Problem::ALL.to_vec(),
        names => names.iter().map(named).collect(),
    };
    let folder = tempfile::tempdir().unwrap();
    let measure_all = |problem| {
        let file = folder.path().join("puzzle");
        let measured = shapes().into_iter().filter_map(|shape| measure(problem, shape, &file));
        (problem, Vec::from_iter(measured))
    };
    let measured = Vec::from_iter(problems.into_iter().map(measure_all));
    heading(&[
        "Puzzle",
        "ms",
        "× `wc -l`",
        "× faster than the textbook",
        "Ten times the cells",
        "MiB",
    ]);
    for (problem, figures) in measured {
        let highest = |figure| summary(&figures, figure, f64::total_cmp);
        row(&[
            &format!("{problem}, {0}×{0}", side(problem)),
            &highest(|figures| figures.milliseconds),
            &highest(|figures| figures.over_reading),
            &summary(&figures, |figures| figures.lead, |one, other| other.total_cmp(one)),
            &highest(|figures| figures.growth),
            &rounded(figures.iter().map(|figures| figures.mebibytes).fold(0.0, f64::max)),
        ]);
    }
    if arguments().is_empty() {
        plan::measure();
    }
}

/// The geometric mean of a figure, and its worst value with the shape that has it.
fn summary(
    all: &[ProcessFigures],
    figure: fn(&ProcessFigures) -> f64,
    badness: fn(&f64, &f64) -> std::cmp::Ordering,
) -> String {
    let mean =
        (all.iter().map(|figures| figure(figures).ln()).sum::<f64>() / all.len() as f64).exp();
    let worst = all.iter().max_by(|one, other| badness(&figure(one), &figure(other))).unwrap();
    format!("{} ({} {})", rounded(mean), worst.shape, rounded(figure(worst)))
}

fn side(problem: Problem) -> usize {
    LEAST_SIDE.max(*problem.description().contest_sides.end())
}

/// The shapes that `gen` lists when it is given another.
fn shapes() -> Vec<String> {
    let trouble = program::run(&["gen", "swans", "--shape", "?"], "").trouble();
    let list = trouble.split_once("possible values: ").unwrap().1.split_once(']').unwrap().0;
    list.split(", ").map(str::to_owned).collect()
}

/// `None` if the puzzle has no such shape.
fn measure(problem: Problem, shape: String, file: &Path) -> Option<ProcessFigures> {
    let name = problem.description().name;
    let generate = |side: usize| {
        let size = format!("{side}x{side}");
        let mut command =
            program::command(&["gen", name, "--shape", &shape, "--size", &size, "--seed", "1"]);
        command.stdout(File::create(file).unwrap()).stderr(Stdio::null());
        command.status().unwrap().success().then_some(())
    };
    let own = words(program::path(), &["solve", "--problem", name]);
    let textbook = words(&std::env::current_exe().unwrap(), &[AS_TEXTBOOK, name]);
    let reading = words("wc".as_ref(), &["-l"]);

    generate(side(problem))?;
    assert_eq!(run(&own, file), run(&textbook, file), "{name} {shape}");
    let [time, floor] = best_of(7, [&mut || _ = run(&own, file), &mut || _ = run(&reading, file)]);
    let [usual] = best_of(2, [&mut || _ = run(&textbook, file)]);
    let peak = peak_mebibytes(&own, file);
    generate((side(problem) as f64 * 10_f64.sqrt()).round() as usize).unwrap();
    let [tenfold] = best_of(2, [&mut || _ = run(&own, file)]);
    generate(3).unwrap();
    let mebibytes = peak - peak_mebibytes(&own, file);

    let (milliseconds, over_reading, lead, growth) =
        (time * 1e3, time / floor, usual / time, tenfold / time);
    eprintln!(
        "{name:8}{shape:12}{milliseconds:7.2} ms{over_reading:6.1}× wc{lead:6.1}× faster\
         {growth:6.1}× for ten times the cells{mebibytes:6.1} MiB"
    );
    Some(ProcessFigures { shape, milliseconds, over_reading, lead, growth, mebibytes })
}
