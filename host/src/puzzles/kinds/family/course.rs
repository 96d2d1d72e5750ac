//! Maps for a race: a walker, a goal, and the sources of a hazard.
//!
//! Each generator leaves a walker and a goal as the draft's ends, on a map of two cells at least.

use gridtide_core::Cell;

use super::sources;
use crate::grid::{PERCENT, cells, corners, is_on_border};
use crate::plumbing::trouble::Result;
use crate::puzzles::generate::{Draft, Shape};

const DENSITIES: [usize; 5] = [0, 500, 1500, 2500, 3500];

pub fn make(draft: &mut Draft, shape: Shape) -> Result<()> {
    calm_as(draft, shape)?;
    if shape.has_corridors() {
        return chase(draft);
    }
    sources::sprinkle(draft);
    Ok(())
}

/// No source at all.
pub fn calm(draft: &mut Draft) -> Result<()> {
    calm_as(draft, Shape::Random)
}

fn calm_as(draft: &mut Draft, shape: Shape) -> Result<()> {
    draft.lay(shape, &DENSITIES)?;
    let ends = draft.pick_ends(shape);
    draft.set_ends(&ends);
    Ok(())
}

/// The walker has the whole corridor to go, and half the time the hazard is a step behind.
fn chase(draft: &mut Draft) -> Result<()> {
    let goal = draft.case.ends[0];
    let steps = draft.steps_from(goal)?;
    let Some((far, length @ 1..)) = steps.farthest() else { return Ok(()) };
    let ahead =
        steps.reached().find(|&(cell, steps)| steps + 1 == length && cell.distance(far) == 1);
    let ahead = ahead.filter(|&(cell, _)| cell != goal && draft.random.chance(50 * PERCENT));
    draft.set_ends(&[ahead.map_or(far, |(cell, _)| cell), goal]);
    sources::add(draft, far);
    Ok(())
}

/// The goal is on the border and has one way in, where the hazard arrives with the walker or a
/// minute later.
pub fn tie(draft: &mut Draft) -> Result<()> {
    let size = draft.size();
    draft.lay(Shape::Random, &DENSITIES[..3])?;
    let goal = draft
        .random
        .choose(cells(size).filter(|&cell| is_on_border(cell, size)))
        .unwrap_or_default();
    let door = cells(size).filter(|cell| cell.distance(goal) == 1);
    let door = draft.random.choose(door).unwrap_or_default();
    draft.wall_in(goal);
    draft.carve(goal, door);

    let steps = draft.steps_from(goal)?;
    let longest = steps.farthest().map_or(1, |(_, steps)| steps as usize);
    let walk = draft.random.within(longest.div_ceil(2)..=(longest - 1).max(1)) as u32;
    let at = |wanted: u32| {
        steps.reached().filter(move |&(_, steps)| steps == wanted).map(|(cell, _)| cell)
    };
    let walker = draft.random.choose(at(walk)).unwrap_or(door);
    draft.set_ends(&[walker, goal]);
    let lead = draft.random.below(2) as u32;
    if let Some(source) = draft.random.choose(at(walk + lead).filter(|&cell| cell != walker)) {
        sources::add(draft, source);
    }
    Ok(())
}

/// A host of sources at the top, from which the walker flees to the bottom right.
pub fn crowded(draft: &mut Draft) -> Result<()> {
    let size = draft.size();
    let [corner, goal] = corners(size);
    let walker = Cell::new(size.rows * 2 / 3, size.cols * 3 / 4);
    draft.set_ends(&[if walker == goal { corner } else { walker }, goal]);
    sources::crowd(draft);
    Ok(())
}

/// Sources that are walled in, so that the hazard never comes to the rest of the map.
pub fn caged(draft: &mut Draft) -> Result<()> {
    calm_as(draft, Shape::Sparse)?;
    for _ in 0..draft.random.within(1..=2) {
        let source = draft.anywhere();
        if draft.case.ends.iter().all(|end| end.distance(source) > 1) {
            sources::add(draft, source);
            draft.wall_in(source);
        }
    }
    Ok(())
}

/// The walker has the run of the map, but the goal is walled in.
pub fn sealed(draft: &mut Draft) -> Result<()> {
    calm_as(draft, Shape::Open)?;
    let [walker, goal] = corners(draft.size());
    draft.wall_in(goal);
    draft.set_ends(&[walker, goal]);
    Ok(())
}
