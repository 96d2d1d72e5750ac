//! The highest ground that a walker reaches ahead of the lava.

use std::cmp::Reverse;

use gridtide_core::puzzle::{Puzzle, Tile};
use gridtide_core::{Cell, Size};

use super::family::island::{self, Eruptions};
use crate::draw::{Look, Walk, colour};
use crate::grid::{Table, cells, corners};
use crate::plumbing::trouble::Result;
use crate::plumbing::words::{count, place};
use crate::puzzles::arrivals::Spreads;
use crate::puzzles::contest::{GREATEST_HEIGHT, OPEN};
use crate::puzzles::generate::{Draft, OwnShape, Shape};
use crate::puzzles::looks::{Change, Looks, Scenery};
use crate::puzzles::parts::{Depicting, Explaining, Generating, Judging};
use crate::puzzles::reasons::{ClaimedAnswer, Exhibit, start_of};
use crate::puzzles::slips::{Searches, SlippingSearch};
use crate::puzzles::solution::SolvedPuzzle;

const DENSITIES: [usize; 6] = [50, 300, 1000, 2000, 3500, 5000];

/// The rows and columns, added, of the largest map whose corridors count as short.
const SHORT_SPAN: usize = 20;

const SHAPES: [OwnShape; 4] = [
    OwnShape { name: "flat", about: "all heights are equal", make: flat },
    OwnShape { name: "early", about: "every vent erupts at time 0", make: early },
    OwnShape { name: "late", about: "every vent erupts as late as it may", make: late },
    OwnShape::tie(tie),
];

const LAVA: Look = Look::new('~', "lava by then", colour::FLAME);
const ERUPTED: Look = Look::new('V', "erupted vent", colour::EMBER);
const DORMANT: Look = Look::new('v', "dormant vent", colour::BLACK);

pub struct VolcanoKind;

impl Generating for VolcanoKind {
    fn make(&self, draft: &mut Draft, shape: Shape) -> Result<()> {
        draft.lay(shape, &DENSITIES)?;
        let ends = draft.pick_ends(shape);
        // The walker needs time to get through long corridors.
        let is_long = shape.has_corridors() && draft.size().rows + draft.size().cols > SHORT_SPAN;
        island::open_vents(draft, ends, if is_long { Eruptions::Late } else { Eruptions::Any })?;
        island::raise_land(draft, false);
        Ok(())
    }

    /// The walker spends the time until the vents erupt in a corridor between them, which fills one
    /// corner. Then it runs for the opposite corner, with the lava a step behind.
    fn make_longest(&self, draft: &mut Draft) -> Result<()> {
        let (size, latest) = (draft.size(), island::latest_time(draft));
        let [corner, summit] = corners(size);
        draft.lay(Shape::Diagonal, &[])?;
        // A corridor takes more than half of the cells that it winds through.
        let depth = diagonals_within(size, 2 * usize::from(latest));
        for cell in cells(size).filter(|&cell| cell.distance(corner) > depth || cell == summit) {
            draft.case.cells.set(cell, OPEN);
        }
        island::open_vents(draft, [summit, corner], Eruptions::Latest)?;
        let lava = draft.case.vents.iter().map(|vent| vent.cell().distance(summit)).min();
        let lava = u32::from(latest) + lava.unwrap_or(0) as u32;
        let steps = draft.steps_from(summit)?;
        let start =
            steps.reached().filter(|&(_, steps)| steps < lava).max_by_key(|&(_, steps)| steps);
        draft.case.ends = vec![start.map_or(summit, |(cell, _)| cell)];
        raise_peak(draft, summit, GREATEST_HEIGHT);
        Ok(())
    }

    fn own_shapes(&self) -> &'static [OwnShape] {
        &SHAPES
    }
}

impl Judging for VolcanoKind {}

impl Depicting for VolcanoKind {
    fn looks(&self) -> &'static Looks {
        const {
            &Looks {
                ground: &[LAVA, ERUPTED, DORMANT],
                ends: Look::ENDS,
                change: Some(Change {
                    spreads: Spreads::Everywhere,
                    walk: Walk::Ahead,
                    unit: "time",
                }),
            }
        }
    }

    fn look(&self, map: &Scenery<'_>, cell: Cell) -> [Look; 2] {
        height(&map.puzzle, cell).map_or([DORMANT, ERUPTED], |height| [map.land(height), LAVA])
    }
}

impl Explaining for VolcanoKind {
    fn caption(&self, solution: &SolvedPuzzle<'_>) -> String {
        let [height, time] = solution.answer.values().unwrap_or_default();
        let summit = place(solution.ends()[1].unwrap_or_default());
        format!("The walker reaches height {height} at {summit} at time {time}.")
    }

    fn exhibits(&self, puzzle: &Puzzle<'_>, searches: Searches) -> Result<Vec<Exhibit>> {
        let lava = lava(puzzle, searches.spread)?;
        let is_safe = |time, cell| lava.get(cell).is_none_or(|arrival| time < arrival);
        let walker = walk(puzzle, searches.walk, is_safe)?;
        Ok(vec![Exhibit::new("Lava at time", lava), Exhibit::new("Walker at time", walker)])
    }

    fn read_off(&self, puzzle: &Puzzle<'_>, exhibits: &[Exhibit]) -> Option<[u32; 2]> {
        let reached = exhibits[1].table.reached();
        let peaks = reached.filter_map(|(cell, time)| Some((height(puzzle, cell)?, Reverse(time))));
        peaks.max().map(|(height, Reverse(time))| [height.into(), time])
    }

    fn refute(&self, solution: &SolvedPuzzle<'_>, claim: ClaimedAnswer) -> Result<String> {
        let puzzle = &solution.puzzle;
        let [best, time] = solution.answer.values().unwrap_or_default();
        let [claimed, claimed_time] = claim.0.unwrap_or_default();
        let claims_too_little = (claimed, Reverse(claimed_time)) < (best, Reverse(time));
        if claims_too_little {
            return Ok(format!(
                "The marked route reaches height {best} at time {time}, ahead of the lava, which beats \
                 height {claimed} at time {claimed_time}."
            ));
        }
        let searches = Searches::faultless(puzzle.size());
        let (lava, steps) =
            (lava(puzzle, searches.spread)?, walk(puzzle, searches.walk, |_, _| true)?);
        let is_as_high = |cell| height(puzzle, cell).map(u32::from) == Some(claimed);
        if !cells(puzzle.size()).any(is_as_high) {
            return Ok(format!("No cell that can be stood on has height {claimed}."));
        }
        let as_high = steps.reached().filter(|&(cell, _)| is_as_high(cell));
        let Some(nearest) = as_high.clone().map(|(_, steps)| steps).min() else {
            return Ok(format!(
                "Vents, which can never be entered, shut off every cell of height {claimed}."
            ));
        };
        let mut in_reach = as_high.filter(|&(_, steps)| steps <= claimed_time);
        let rule = "and the walker must be strictly earlier";
        Ok(match (in_reach.next().map(|(cell, _)| (cell, lava.get(cell))), in_reach.next()) {
            (None, _) => format!(
                "The nearest cell of height {claimed} is {} away, around the vents, so the walker is not \
                 there at time {claimed_time}.",
                count(nearest, "step")
            ),
            (Some((cell, Some(lava))), None) if lava <= nearest => format!(
                "The only cell of height {claimed} in reach, at {}, is {} away. Lava covers it at time \
                 {lava}, {rule}.",
                place(cell),
                count(nearest, "step")
            ),
            _ => format!(
                "Every way to height {claimed} by time {claimed_time} has a cell that lava gets to as \
                 soon, {rule}."
            ),
        })
    }
}

fn flat(draft: &mut Draft) -> Result<()> {
    few_vents(draft, Shape::Sparse, Eruptions::Any).map(|()| island::raise_land(draft, true))
}

fn early(draft: &mut Draft) -> Result<()> {
    few_vents(draft, Shape::Sparse, Eruptions::AtOnce).map(|()| island::raise_land(draft, false))
}

fn late(draft: &mut Draft) -> Result<()> {
    few_vents(draft, Shape::Open, Eruptions::Latest).map(|()| island::raise_land(draft, false))
}

/// Each vent is timed so that its lava comes to the summit with the walker, or one step later.
fn tie(draft: &mut Draft) -> Result<()> {
    few_vents(draft, Shape::Sparse, Eruptions::AtOnce)?;
    let (start, latest) = (draft.case.ends[0], island::latest_time(draft));
    let steps = draft.steps_from(start)?;
    let far = steps.farthest().map_or(0, |(_, steps)| steps / 2);
    let summit = draft.random.choose(steps.reached().filter(|&(_, steps)| steps > far));
    let (summit, steps) = summit.unwrap_or((start, 0));
    let arrival = steps as usize + draft.random.below(2);
    for vent in &mut draft.case.vents {
        let time = arrival.saturating_sub(vent.cell().distance(summit)).min(latest.into());
        vent.time = time as u16;
    }
    let top = draft.random.pick(&[3, 9, GREATEST_HEIGHT]);
    raise_peak(draft, summit, top);
    Ok(())
}

/// The walker starts where it would in the shape `start_as`.
fn few_vents(draft: &mut Draft, start_as: Shape, eruptions: Eruptions) -> Result<()> {
    draft.lay(Shape::Sparse, &[])?;
    let ends = draft.pick_ends(start_as);
    island::open_vents(draft, ends, eruptions)
}

/// How many diagonals, from a corner on, have no more than `area` cells between them.
fn diagonals_within(size: Size, area: usize) -> usize {
    let totals = (1..).scan(0, |total, length: usize| {
        *total += length.min(size.rows).min(size.cols);
        Some(*total)
    });
    totals.take_while(|&total| total <= area).count()
}

/// Random land, all of it lower than the summit.
fn raise_peak(draft: &mut Draft, summit: Cell, top: u16) {
    draft.case.cells.fill(|_| draft.random.below(top.into()) as u16);
    draft.case.cells.set(summit, top);
}

/// `None` for a vent.
fn height(puzzle: &Puzzle<'_>, cell: Cell) -> Option<u16> {
    if let Some(Tile::Land { height }) = puzzle.tile(cell) { Some(height) } else { None }
}

fn lava(puzzle: &Puzzle<'_>, search: SlippingSearch) -> Result<Table> {
    let vents = cells(puzzle.size()).filter_map(|cell| match puzzle.tile(cell)? {
        Tile::Vent { time } => Some((cell, time.into())),
        _ => None,
    });
    search.explore(vents, |time, _| Some(time + 1))
}

/// When the walker can be on each cell, going around the vents.
fn walk(
    puzzle: &Puzzle<'_>,
    search: SlippingSearch,
    is_safe: impl Fn(u32, Cell) -> bool,
) -> Result<Table> {
    search.explore([(start_of(puzzle), 0)], |time, cell| {
        Some(time + 1).filter(|&time| height(puzzle, cell).is_some() && is_safe(time, cell))
    })
}
