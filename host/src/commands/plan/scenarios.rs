//! Runs the queries of a scenario file on all cores, and compares the lengths.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Instant;

use gridtide_core::{Bearing, Cell, Error, Moves, Planner};
use serde_json::json;

use super::args::PlanArgs;
use super::floor::{Floor, with_planner};
use super::report::{length, unless_closed};
use crate::maps::{GridMap, Scenario, read_scenarios, rounded, to_grid};
use crate::plumbing::trouble::{Context, Result, Status, Trouble};
use crate::plumbing::{progress, room, threads};

/// How far a length may be from the file's, which may have only two decimals.
const TOLERANCE: f64 = 0.01 + 1e-9;

/// The search for a cause is slow. So it is made for only the first disagreements, and in no more
/// cells than the older benchmarks have.
const MOST_SEARCHES: usize = 200;
const MOST_SETTLED: usize = 1 << 18;

struct Disagreement<'a> {
    query: &'a Scenario,
    found: Option<f64>,
    /// As far as it is known.
    cause: Option<String>,
}

pub fn run(map: &GridMap, file: &Path, args: &PlanArgs) -> Result<Status> {
    let queries = read_scenarios(file, map.size())?;
    let mut floors = vec![Floor::new(map, args.mover(false))?];
    if queries.iter().any(|query| map.is_water(query.start)) {
        floors.push(Floor::new(map, args.mover(true))?);
    }
    let began = Instant::now();
    let found = lengths(&floors, args.grid_moves(), &queries)?;
    let seconds = began.elapsed().as_secs_f64();

    let results = queries.iter().zip(found.iter().map(|found| found.get().copied().flatten()));
    // The files have 0 where there is no way.
    let mut misses =
        results.filter(|(query, found)| (found.unwrap_or(0.0) - query.length).abs() > TOLERANCE);
    let mut searches = 0..if args.grid_moves() == Moves::Eight { MOST_SEARCHES } else { 0 };
    let explained = misses.clone().map(|(query, found)| {
        let floor = &floors[usize::from(map.is_water(query.start))];
        let cause = closed_end(floor, query).or_else(|| {
            let cuts = searches.next().is_some() && is_shortest_past_corners(floor, query);
            cuts.then(|| "that length cuts corners".to_owned())
        });
        Disagreement { query, found: found.map(|length| rounded(length, 6)), cause }
    });
    let mut out = BufWriter::new(io::stdout().lock());
    let written = match args.json {
        true => write_json(&mut out, explained, queries.len(), seconds),
        false => write_text(&mut out, explained, queries.len(), seconds),
    };
    unless_closed(written.and_then(|()| out.flush()).map_err(Trouble::printing))?;
    Ok(if misses.next().is_none() { Status::Fine } else { Status::No })
}

/// The length that was found for each query, if it has a way. Each is run on the floor of its start.
fn lengths(
    floors: &[Floor<'_>],
    moves: Moves,
    queries: &[Scenario],
) -> Result<Vec<OnceLock<Option<f64>>>> {
    let found = room::filled(OnceLock::new(), queries.len())?;
    let bar = progress::bar(queries.len(), "{wide_bar} {pos} of {len} queries, {eta} left");
    for floor in floors {
        let (grid, next) = (to_grid(&floor.closed)?, AtomicUsize::new(0));
        let work = |planner: &mut Planner<'_>| loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(query) = queries.get(index) else { return Ok(()) };
            if floor.map.is_water(query.start) == floor.mover.is_afloat {
                _ = found[index].set(match planner.path(query.start, query.goal) {
                    Err(Error::Unreachable | Error::BlockedStart) => None,
                    path => Some(length(path.context("cannot plan")?)),
                });
                bar.inc(1);
            }
        };
        with_planner(&grid, moves, |planner| {
            thread::scope(|scope| {
                for _ in 1..threads::cores().min(queries.len()) {
                    // Where the system refuses a thread, or memory for its planner, there are fewer.
                    _ = thread::Builder::new()
                        .spawn_scoped(scope, || with_planner(&grid, moves, work));
                }
                work(planner)
            })
        })?;
    }
    Ok(found)
}

fn closed_end(floor: &Floor<'_>, query: &Scenario) -> Option<String> {
    [("start", query.start), ("goal", query.goal)]
        .into_iter()
        .find_map(|(name, end)| Some(format!("the {name} {}", floor.obstacle(end)?.in_words())))
}

/// Whether the file's length is right for one whose diagonals may touch walls, as some older files'
/// do. The planner has no such moves, so this is a plain A*. It gives up rather than grow large.
fn is_shortest_past_corners(
    floor: &Floor<'_>,
    &Scenario { start, goal, length, .. }: &Scenario,
) -> bool {
    let between = |from: Cell, to: Cell| {
        let (rows, cols) = (from.row.abs_diff(to.row) as u64, from.col.abs_diff(to.col) as u64);
        Planner::DIAGONAL * rows.min(cols) + Planner::STRAIGHT * rows.abs_diff(cols)
    };
    let mut queue = BinaryHeap::from([(Reverse(between(start, goal)), 0, start)]);
    let mut settled = HashSet::new();
    while let Some((Reverse(bound), cost, cell)) = queue.pop() {
        let excess = bound as f64 / Planner::STRAIGHT as f64 - length;
        if cell == goal || excess > TOLERANCE || settled.len() > MOST_SETTLED {
            return cell == goal && excess.abs() <= TOLERANCE;
        }
        if settled.insert(cell) {
            for next in (0..8).map(|eighths| Bearing::new(eighths).step(cell)) {
                if floor.map.size().contains(next)
                    && floor.is_open(next)
                    && !settled.contains(&next)
                {
                    let cost = cost + between(cell, next);
                    queue.push((Reverse(cost + between(next, goal)), cost, next));
                }
            }
        }
    }
    false
}

fn write_text<'a>(
    out: &mut impl Write,
    misses: impl Iterator<Item = Disagreement<'a>>,
    queries: usize,
    seconds: f64,
) -> io::Result<()> {
    let mut agreed = queries;
    for Disagreement { query: &Scenario { line, start, goal, length }, found, cause } in misses {
        let [start, goal] = [start, goal].map(|Cell { row, col }| format!("{col},{row}"));
        let found = found.map_or("no way".to_owned(), |length| length.to_string());
        let cause = cause.map(|cause| format!("; {cause}")).unwrap_or_default();
        writeln!(
            out,
            "line {line}: from {start} to {goal}: found {found}, and the file has {length}{cause}"
        )?;
        agreed -= 1;
    }
    let each = seconds * 1e6 / queries as f64;
    writeln!(out, "{agreed} of {queries} lengths agree, in {seconds:.3} s ({each:.1} µs a query)")
}

/// There may be millions of disagreements, so their text is never held whole.
fn write_json<'a>(
    out: &mut impl Write,
    misses: impl Iterator<Item = Disagreement<'a>>,
    queries: usize,
    seconds: f64,
) -> io::Result<()> {
    write!(out, r#"{{"queries":{queries},"seconds":{seconds},"disagreements":["#)?;
    for (number, Disagreement { query, found, cause }) in misses.enumerate() {
        let [from, to] =
            [query.start, query.goal].map(|Cell { row, col }| format!("[{col},{row}]"));
        write!(
            out,
            r#"{}{{"line":{},"from":{from},"to":{to},"expected":{},"length":{}"#,
            if number == 0 { "" } else { "," },
            query.line,
            json!(query.length),
            json!(found),
        )?;
        if let Some(cause) = cause {
            write!(out, r#","cause":{}"#, json!(cause))?;
        }
        write!(out, "}}")?;
    }
    writeln!(out, "]}}")
}
