//! The path as a list of straight legs. It is traced from the goal, so the first leg is last in the
//! list, and whoever follows the path takes steps off that end.

use super::WORDS_PER_WORK;
use super::jumps::MOST_BENDS;
use super::nodes::Link;
use super::rules::{only_way_on, sweep_and_ray};
use crate::grid::{Bearing, Cell};
use crate::search::path::{Leg, Path};
use crate::search::planner::grid::{GridView, Stop};
use crate::search::planner::rectangle::Rectangle;

/// So many steps are checked against the map for one unit of work.
const STEPS_PER_WORK: usize = 8;

pub struct Course {
    /// The number of its legs, and of their steps.
    legs: usize,
    steps: usize,
    /// Whether a wall has stood in its way since it was traced.
    pub is_blocked: bool,
}

impl Course {
    pub const EMPTY: Self = Self { legs: 0, steps: 0, is_blocked: false };

    /// Puts the legs of a `link` in front, and gives the work that took. It fails if there is no room
    /// for them, or if the map is no longer as it was.
    pub fn prepend(
        &mut self,
        list: &mut [Leg],
        map: &GridView<'_>,
        [from, to]: [Cell; 2],
        link: Link,
        has_new_walls: bool,
    ) -> Option<u32> {
        let Self { legs, steps, .. } = *self;
        let mut scanned = 0;
        if let Some(heading) = link.corridor() {
            self.add_corridor(list, map, [from, to], heading, &mut scanned)?;
        } else {
            for (heading, steps) in sweep_and_ray(map.moves, from, to) {
                self.add(list, heading, steps)?;
            }
        }
        let added = list.get_mut(legs..self.legs)?;
        added.reverse();
        let mut work = 1 + added.len() / 2 + (scanned / WORDS_PER_WORK) as usize;
        if has_new_walls {
            let is_clear = |(end, leg): (_, Leg)| {
                map.clear_steps(end, leg.heading().opposite(), leg.steps()) == leg.steps()
            };
            self.is_blocked |= !backwards(added, to).all(is_clear);
            work += (self.steps - steps) / STEPS_PER_WORK;
        }
        Some(work as u32)
    }

    /// Follows the corridor once more, since its bends were not kept.
    fn add_corridor(
        &mut self,
        list: &mut [Leg],
        map: &GridView<'_>,
        [mut cell, end]: [Cell; 2],
        mut heading: Bearing,
        scanned: &mut u32,
    ) -> Option<()> {
        for _ in 0..MOST_BENDS + 1 {
            let Stop { steps, is_corner: true } = map.ray(cell, heading, scanned) else { break };
            let corner = heading.leap(cell, steps);
            self.add(list, heading, steps)?;
            if corner == end {
                return Some(());
            }
            (cell, heading) = (corner, only_way_on(map, corner, heading)?);
        }
        None
    }

    #[inline]
    fn add(&mut self, list: &mut [Leg], heading: Bearing, mut steps: usize) -> Option<()> {
        self.steps += steps;
        while steps > 0 {
            let part = steps.min(Leg::MOST_STEPS);
            *list.get_mut(self.legs)? = Leg::new(heading, part);
            (self.legs, steps) = (self.legs + 1, steps - part);
        }
        Some(())
    }

    pub fn path<'m>(&self, list: &'m [Leg], start: Cell) -> Path<'m> {
        Path::from_legs(self.legs_in(list), start, self.steps + 1)
    }

    fn legs_in<'m>(&self, list: &'m [Leg]) -> &'m [Leg] {
        debug_assert!(self.legs <= list.len());
        list.get(..self.legs).unwrap_or_default()
    }

    /// Takes off the step from `start` and gives its cell, unless there is none or it is blocked.
    pub fn step(&mut self, list: &mut [Leg], map: &GridView<'_>, start: Cell) -> Option<Cell> {
        let leg = list.get_mut(self.legs.checked_sub(1)?)?;
        map.may_step(start, leg.heading()).then(|| {
            let heading = leg.take_step();
            (self.legs, self.steps) = (self.legs - usize::from(leg.steps() == 0), self.steps - 1);
            heading.step(start)
        })
    }

    /// Notes whether a new `wall` stands on it, or beside one of its diagonal steps.
    pub fn notice_wall(&mut self, list: &[Leg], goal: Cell, wall: Cell) {
        let is_hit = |(end, leg): (_, Leg)| {
            let begin = leg.heading().opposite().leap(end, leg.steps());
            let is_by_the_diagonal =
                wall.row.abs_diff(end.row).abs_diff(wall.col.abs_diff(end.col)) <= 1;
            Rectangle::between(begin, end).contains(wall)
                && (!leg.heading().is_diagonal() || is_by_the_diagonal)
        };
        let legs = self.legs_in(list);
        self.is_blocked = self.is_blocked || wall == goal || backwards(legs, goal).any(is_hit);
    }
}

/// Each of `legs` with the cell where it ends, from the one that ends at `end`.
fn backwards(legs: &[Leg], mut end: Cell) -> impl Iterator<Item = (Cell, Leg)> {
    legs.iter().map(move |&leg| {
        let begin = leg.heading().opposite().leap(end, leg.steps());
        (core::mem::replace(&mut end, begin), leg)
    })
}
