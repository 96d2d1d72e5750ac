//! Making and shrinking a map of heights with a list of vents.

use std::iter;
use std::ops::Range;

use gridtide_core::Cell;

use crate::grid::cells;
use crate::plumbing::room;
use crate::plumbing::trouble::Result;
use crate::puzzles::Move;
use crate::puzzles::contest::{self, Case, GREATEST_HEIGHT, LATEST_TIME, MOST_VENTS, Vent, WALL};
use crate::puzzles::generate::Draft;

/// When the vents erupt.
#[derive(Clone, Copy)]
pub enum Eruptions {
    AtOnce,
    /// Within a period that the seed picks.
    Any,
    /// In the last quarter of the time allowed.
    Late,
    Latest,
}

/// The contest's limit holds only at the contest's sizes.
pub fn latest_time(draft: &Draft) -> u16 {
    if is_in_contest(draft) { LATEST_TIME } else { u16::MAX }
}

fn is_in_contest(draft: &Draft) -> bool {
    contest::is_small_enough(draft.case.problem(), draft.size())
}

/// Puts the walker at `start`, and a vent on each obstacle, or at `far` if there is none.
pub fn open_vents(draft: &mut Draft, [start, far]: [Cell; 2], eruptions: Eruptions) -> Result<()> {
    let places = cells(draft.size()).filter(|&cell| draft.is_wall(cell) && cell != start);
    let mut vents = room::for_values(places.clone().count().max(1))?;
    vents.extend(places.map(|cell| Vent::new(cell, 0)));
    if vents.is_empty() {
        draft.case.cells.set(far, WALL);
        vents.push(Vent::new(far, 0));
    }
    draft.random.shuffle(&mut vents);
    vents.truncate(if is_in_contest(draft) { MOST_VENTS } else { usize::MAX });

    let (span, latest) = (draft.size().rows + draft.size().cols, latest_time(draft).into());
    let random = &mut draft.random;
    let times = match eruptions {
        Eruptions::AtOnce => 0..=0,
        Eruptions::Any => {
            let last =
                random.pick(&[span / 4 + 1, span / 2 + 1, span, 2 * span, latest]).min(latest);
            random.pick(&[0, 0, last / 3, last / 2])..=last
        }
        Eruptions::Late => latest * 3 / 4..=latest,
        Eruptions::Latest => latest..=latest,
    };
    vents.iter_mut().for_each(|vent| vent.time = random.within(times.clone()) as u16);
    (draft.case.ends, draft.case.vents) = (vec![start], vents);
    Ok(())
}

/// Replaces the obstacles with heights.
pub fn raise_land(draft: &mut Draft, is_flat: bool) {
    let (start, span) = (draft.case.ends[0], draft.size().rows + draft.size().cols);
    let random = &mut draft.random;
    // On ground that rises away from the start, it is the lava that decides the answer.
    let top = random.pick(&[1, 3, 9, 99, GREATEST_HEIGHT.into()]);
    let rise = if random.chance(4000) { top - top / 4 } else { 0 };
    let level = random.pick(&[0, top]);
    draft.case.cells.fill(|cell| {
        let mut rough = || cell.distance(start) * rise / (span - 2) + random.within(0..=top - rise);
        (if is_flat { level } else { rough() }) as u16
    });
}

/// Lowers all heights together, all times together, and then each number alone.
pub fn moves(case: &Case) -> Vec<Move> {
    let mut moves: Vec<Move> = vec![Box::new(with_ranked_heights)];
    let earliest = case.vents.iter().map(|vent| vent.time).min().unwrap_or(0);
    moves.extend(amounts(earliest).map(|by| with_earlier_vents(0..case.vents.len(), by)));
    for (index, vent) in case.vents.iter().enumerate() {
        moves.extend(amounts(vent.time).map(|by| with_earlier_vents(index..index + 1, by)));
    }
    for cell in cells(case.size) {
        moves.extend(amounts(case.cells.get(cell)).map(|by| with_lower_land(cell, by)));
    }
    moves
}

/// What to try taking from `number`: all of it, half of it, and so on.
fn amounts(number: u16) -> impl Iterator<Item = u16> {
    iter::successors(Some(number), |amount| Some(amount / 2)).take_while(|&amount| amount > 0)
}

/// The lowest heights that are in the same order.
fn with_ranked_heights(case: &Case) -> Option<Case> {
    let mut heights: Vec<u16> = cells(case.size).map(|cell| case.cells.get(cell)).collect();
    heights.sort_unstable();
    heights.dedup();
    let mut ranked = case.clone();
    ranked.cells.fill(|cell| heights.partition_point(|&lower| lower < case.cells.get(cell)) as u16);
    (ranked != *case).then_some(ranked)
}

fn with_earlier_vents(vents: Range<usize>, by: u16) -> Move {
    Box::new(move |case| {
        let mut case = case.clone();
        for vent in &mut case.vents[vents.clone()] {
            vent.time = vent.time.checked_sub(by)?;
        }
        Some(case)
    })
}

fn with_lower_land(cell: Cell, by: u16) -> Move {
    Box::new(move |case| {
        let height = case.cells.get(cell).checked_sub(by)?;
        let mut case = case.clone();
        case.cells.set(cell, height);
        Some(case)
    })
}
