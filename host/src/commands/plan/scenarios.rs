//! Runs the queries of a scenario file on all cores, and compares the lengths.

use std::fmt::Write;
use std::num::NonZero;
use std::path::Path;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Instant;

use gridtide_core::{Cell, Error, Planner};
use serde_json::json;

use super::args::Args;
use super::report::{length, unless_closed};
use super::terrain::Terrain;
use crate::maps::{GridMap, Query, read_scenarios, rounded};
use crate::plumbing::trouble::{Context, Result, Status, print};
use crate::plumbing::{progress, room};

/// How far a length may be from the file's, which may have only two decimals.
const TOLERANCE: f64 = 0.01 + 1e-9;

pub fn run(map: &GridMap, file: &Path, args: &Args) -> Result<Status> {
    let queries = read_scenarios(file, map.size())?;
    let terrain = Terrain::new(map, args)?;
    let began = Instant::now();
    let found = lengths(&terrain, &queries)?;
    let seconds = began.elapsed().as_secs_f64();

    let results = queries.iter().zip(found.iter().map(|found| found.get().copied().flatten()));
    // The files have 0 where there is no way.
    let misses =
        results.filter(|(query, found)| (found.unwrap_or(0.0) - query.length).abs() > TOLERANCE);
    let misses: Vec<_> =
        misses.map(|(query, found)| (query, found.map(|it| rounded(it, 6)))).collect();
    let describe = if args.json { as_json } else { as_text };
    unless_closed(print(describe(&misses, queries.len(), seconds)))?;
    Ok(if misses.is_empty() { Status::Fine } else { Status::No })
}

/// The length that was found for each query, if it has a way.
fn lengths(terrain: &Terrain<'_>, queries: &[Query]) -> Result<Vec<OnceLock<Option<f64>>>> {
    let (found, next) = (room::filled(OnceLock::new(), queries.len())?, AtomicUsize::new(0));
    let bar = progress::bar(queries.len(), "{wide_bar} {pos} of {len} queries, {eta} left");
    let work = |planner: &mut Planner<'_>| loop {
        let index = next.fetch_add(1, Ordering::Relaxed);
        let Some(query) = queries.get(index) else { return Ok(()) };
        _ = found[index].set(match planner.path(query.start, query.goal) {
            Err(Error::Unreachable | Error::BlockedStart) => None,
            path => Some(length(path.context("cannot plan")?)),
        });
        bar.inc(1);
    };
    let threads = thread::available_parallelism().map_or(1, NonZero::get).min(queries.len());
    terrain.with_planner(|planner| {
        thread::scope(|scope| {
            for _ in 1..threads {
                // Where the system refuses a thread, or memory for its planner, there are fewer.
                _ = thread::Builder::new().spawn_scoped(scope, || terrain.with_planner(work));
            }
            work(planner)
        })
    })?;
    Ok(found)
}

fn as_text(misses: &[(&Query, Option<f64>)], queries: usize, seconds: f64) -> String {
    let mut text = String::new();
    for &(&Query { line, start, goal, length }, found) in misses {
        let [start, goal] = [start, goal].map(|Cell { row, col }| format!("{col},{row}"));
        let found = found.map_or("no way".to_owned(), |length| length.to_string());
        _ = writeln!(
            text,
            "line {line}: from {start} to {goal}: found {found}, and the file has {length}"
        );
    }
    let (agreed, each) = (queries - misses.len(), seconds * 1e6 / queries as f64);
    text + &format!(
        "{agreed} of {queries} lengths agree, in {seconds:.3} s ({each:.1} µs a query)\n"
    )
}

fn as_json(misses: &[(&Query, Option<f64>)], queries: usize, seconds: f64) -> String {
    let miss = |&(&Query { line, start, goal, length }, found): &(&Query, Option<f64>)| {
        let [from, to] = [start, goal].map(|Cell { row, col }| [col, row]);
        json!({ "line": line, "from": from, "to": to, "expected": length, "length": found })
    };
    let disagreements: Vec<_> = misses.iter().map(miss).collect();
    format!(
        "{}\n",
        json!({ "queries": queries, "seconds": seconds, "disagreements": disagreements })
    )
}
