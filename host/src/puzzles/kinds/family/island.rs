//! Making a map of heights with a list of vents.

use gridtide_core::Cell;

use crate::grid::{PERCENT, cells};
use crate::plumbing::room;
use crate::plumbing::trouble::Result;
use crate::puzzles::contest::{self, GREATEST_HEIGHT, LATEST_TIME, MOST_VENTS, Vent, WALL};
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
    let rise = if random.chance(40 * PERCENT) { top - top / 4 } else { 0 };
    let level = random.pick(&[0, top]);
    draft.case.cells.fill(|cell| {
        let mut rough = || cell.distance(start) * rise / (span - 2) + random.within(0..=top - rise);
        (if is_flat { level } else { rough() }) as u16
    });
}
