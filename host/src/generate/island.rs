//! The heights and the eruption times of a volcano.

use gridtide_core::Cell;

use super::{Random, Recipe, Shape};
use crate::contest::{Case, GREATEST_HEIGHT, LATEST_TIME, MOST_VENTS, Vent, cells};

/// Puts the walker at `start`, and a vent on each obstacle, or at `far` if there is none.
pub fn make(
    recipe: Recipe,
    blocked: &[bool],
    [start, far]: [Cell; 2],
    random: &mut Random,
) -> Case {
    let Recipe { contest, shape, size, .. } = recipe;
    let in_contest = contest.is_small_enough(size);
    let span = size.rows + size.cols;

    let obstacles = cells(size).zip(blocked).filter(|&(cell, &blocked)| blocked && cell != start);
    let mut places: Vec<Cell> = obstacles.map(|(cell, _)| cell).collect();
    if places.is_empty() {
        places.push(far);
    }
    random.shuffle(&mut places);
    places.truncate(if in_contest { MOST_VENTS } else { usize::MAX });

    let latest = usize::from(if in_contest { LATEST_TIME } else { u16::MAX });
    let times = match shape {
        Shape::Early => 0..=0,
        Shape::Late => latest..=latest,
        // The walker needs time to get through.
        _ if shape.has_corridors() && span > 20 => latest * 3 / 4..=latest,
        _ => {
            let last =
                random.pick(&[span / 4 + 1, span / 2 + 1, span, 2 * span, latest]).min(latest);
            random.pick(&[0, 0, last / 3, last / 2])..=last
        }
    };
    let vents =
        places.into_iter().map(|cell| Vent { cell, time: random.within(times.clone()) as u16 });
    let vents = vents.collect();

    // On ground that rises away from the start, it is the lava that decides the answer.
    let top = random.pick(&[1, 3, 9, 99, GREATEST_HEIGHT.into()]);
    let rise = if random.chance(4000) { top - top / 4 } else { 0 };
    let level = random.pick(&[0, top]);
    let mut height = |cell: Cell| match shape {
        Shape::Flat => level,
        _ => cell.distance(start) * rise / (span - 2) + random.within(0..=top - rise),
    };
    let heights = cells(size).map(|cell| height(cell) as u16).collect();
    Case { contest, size, cells: heights, ends: vec![start], vents }
}
