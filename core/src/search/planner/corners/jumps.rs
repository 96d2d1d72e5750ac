//! From one corner to the next. The plain method would sweep and scan until a wall stops it, and look
//! for the goal all the while. Four tricks save much of that:
//!
//! 1. The goal is looked for once at each corner, along the one sweep and ray that could lead there.
//! 2. A sweep that leads away from the goal pauses, and waits on the agenda until its key is due.
//! 3. A corner with a single way on, as in a corridor, gets no node. The ray just turns there.
//! 4. A ray may meet a corner from which its own first cell is cheaper to reach. No shortest path
//!    comes this way then, so its sweep or its node goes no further.

use core::hint::select_unpredictable;
use core::ops::ControlFlow::{self, Break, Continue};

use super::agenda::Task;
use super::nodes::{Link, NodeNumber, Offered, Spot};
use super::room::CornerRoom;
use super::rules::{is_ray, only_way_on, sweep_and_ray, turns};
use crate::grid::{Bearing, Cell};
use crate::search::planner::cost::{Moves, STRAIGHT, length};
use crate::search::planner::grid::Stop;
use crate::search::planner::ring::Ring;

/// A sweep may pause after each stretch of so many steps.
const STRETCH: usize = 8;
/// It pauses after so many stretches in any case, which bounds the time of a slice.
const MOST_STRETCHES: usize = if cfg!(target_os = "none") { 1 } else { 8 };

/// A ray turns so many times at most before it gets a node.
pub const MOST_BENDS: u32 = 32;

/// These take about as long as scanning so many words. A ray's own words come on top, bar the first.
const SWEEP_STEP_EFFORT: u32 = 4;
const BEND_EFFORT: u32 = 4;
const OFFER_EFFORT: u32 = 10;

impl Spot {
    /// The cost wraps only for a cell that a damaged grid has led off the grid.
    #[inline(always)]
    const fn after(self, heading: Bearing, steps: usize) -> Self {
        let cost = self.cost.wrapping_add((steps as u32).wrapping_mul(length(heading)));
        Self { cell: heading.leap(self.cell, steps), cost, ..self }
    }
}

/// The cell that a ray came from has a cheaper way.
struct Detour;

impl CornerRoom<'_> {
    pub fn offer_the_start(&mut self, start: Cell) {
        self.offer(Spot { cell: start, cost: 0, link: Link::NONE }, Bearing::NORTH);
    }

    /// Does a task that has just left the agenda. To do one twice does no harm.
    #[inline(always)]
    pub fn work_on(&mut self, task: Task) {
        let node = self.nodes.get(task.node);
        if task.is_outdated(node.cost) {
            return;
        }
        if let Some(stretches) = task.stretches() {
            return self.sweep(task.node, task.heading(), stretches);
        }
        let (here, key) = (Spot { link: Link::direct(task.node), ..node }, self.key(node));
        if key >= self.found.agenda.next_level().min(self.found.best_cost) {
            return self.put_off(key, task);
        }
        if self.sees_the_goal(here.cell) {
            (self.found.best_cost, self.found.best_link) = (key, here.link);
            return;
        }
        self.found.reached.cover(here.cell);
        let (open, is_start) = (self.map.around(here.cell), node.link.parent == Link::NONE.parent);
        let turns = if is_start { Ring::ALL } else { turns(task.heading(), open) };
        _ = self.leave(here, self.map.exits(open).and(turns));
    }

    /// Puts a task on the agenda, unless a way to the goal is known that it cannot beat.
    #[inline(always)]
    pub fn put_off(&mut self, key: u32, task: Task) {
        if key < self.found.best_cost && !self.found.agenda.push(self.slots, key, task) {
            self.lacks_slots = true;
        }
    }

    /// Takes each of the `exits` from a node: the rays first, since they may show it to be a detour.
    #[inline(always)]
    fn leave(&mut self, from: Spot, exits: Ring) -> ControlFlow<Detour> {
        let diagonals = exits.without(Ring::STRAIGHT);
        for exit in exits.and(Ring::STRAIGHT).headings() {
            exit.specialise(
                #[inline(always)]
                |exit| self.go_straight(from, exit, diagonals.is_empty()),
            )?;
        }
        for exit in diagonals.headings() {
            self.sweep(from.link.parent, exit, 0);
        }
        Continue(())
    }

    /// Corridors are looked for only from a node that `is_narrow`, since they are rare elsewhere.
    #[inline(always)]
    fn go_straight(&mut self, from: Spot, exit: Bearing, is_narrow: bool) -> ControlFlow<Detour> {
        if !is_ray(&self.map, from.cell, exit) {
            self.sweep(from.link.parent, exit, 0);
            return Continue(());
        }
        let stop = self.map.ray(from.cell, exit, &mut self.effort);
        let end = from.after(exit, stop.steps);
        if is_narrow && stop.is_corner && only_way_on(&self.map, end.cell, exit).is_some() {
            self.follow_corridor(end, exit);
            return Continue(());
        }
        self.offer_end_of_ray(from, exit, stop)
    }

    /// No way to the goal through `spot` costs less.
    #[inline(always)]
    fn key(&self, spot: Spot) -> u32 {
        spot.cost.wrapping_add(self.estimate.from(spot.cell))
    }

    /// How many steps beyond the level it is worth looking before the agenda is asked again. The
    /// search may end before the rest matters, and a short one will.
    #[inline(always)]
    fn slack(&self) -> u32 {
        const SHARE: u32 = 32 * STRAIGHT.next_power_of_two();
        (self.found.agenda.level() / SHARE).min(MOST_BENDS)
    }

    /// Whether nothing stands on the sweep and the ray from `cell` to the goal.
    #[inline(always)]
    fn sees_the_goal(&mut self, cell: Cell) -> bool {
        let (goal, [north, east, south, west]) = (self.estimate.goal, self.goal_runs);
        let (rows, cols) = (cell.row.abs_diff(goal.row), cell.col.abs_diff(goal.col));
        let across = select_unpredictable(cell.col > goal.col, east, west);
        let upright = select_unpredictable(cell.row > goal.row, south, north);
        // A diagonal sweep gains a column with each row, and the ray has to do the rest.
        let gained = if self.map.moves == Moves::Eight { rows } else { 0 };
        let is_ray_clear = (cols < gained + across) & (gained < cols + upright);
        is_ray_clear && {
            let [(sweep, steps), _] = sweep_and_ray(self.map.moves, cell, goal);
            let clear = self.map.clear_steps(cell, sweep, steps);
            self.effort += clear as u32;
            clear == steps
        }
    }

    /// Goes on with the sweep from a node, of which `done` stretches are done.
    #[inline(never)]
    fn sweep(&mut self, node: NodeNumber, heading: Bearing, done: usize) {
        let from = Spot { link: Link::direct(node), ..self.nodes.get(node) };
        let due = self.found.agenda.next_level() + self.slack() * STRAIGHT;
        let due = due.min(self.found.best_cost);
        _ = heading.specialise(
            #[inline(always)]
            |heading| {
                // This spares the code for the two headings that no sweep has.
                if !heading.is_diagonal() && !heading.is_vertical() {
                    return None;
                }
                let (mut here, mut stretches) = (from.after(heading, done * STRETCH + 1), done);
                while self.key(here) < due && stretches < done + MOST_STRETCHES {
                    for _ in 0..STRETCH {
                        here = self.cast_rays(here, heading)?;
                    }
                    stretches += 1;
                }
                self.put_off(self.key(here), Task::sweep(node, from.cost, heading, stretches));
                Some(())
            },
        );
    }

    /// Casts the two rays from a spot of a sweep. Gives the next spot, if the sweep goes on.
    #[inline(always)]
    fn cast_rays(&mut self, here: Spot, sweep: Bearing) -> Option<Spot> {
        let side = if sweep.is_diagonal() { 1 } else { 2 };
        self.effort += SWEEP_STEP_EFFORT;
        let left = self.map.ray(here.cell, sweep.turned(-side), &mut self.effort);
        if left.is_in_a_wall() {
            return None;
        }
        self.offer_end_of_ray(here, sweep.turned(-side), left).continue_value()?;
        let right = self.map.ray(here.cell, sweep.turned(side), &mut self.effort);
        self.offer_end_of_ray(here, sweep.turned(side), right).continue_value()?;
        let may_go_on = !sweep.is_diagonal() || left.allows_a_step() && right.allows_a_step();
        may_go_on.then(|| here.after(sweep, 1))
    }

    /// Follows a ray round the bends of a corridor, from its first corner.
    #[inline(never)]
    fn follow_corridor(&mut self, mut here: Spot, mut heading: Bearing) {
        let (goal, link) = (self.estimate.goal, Link::along_corridor(here.link.parent, heading));
        for _ in 0..self.slack() {
            // The goal may lie on the next ray, and only a node looks for it.
            if here.cell.row == goal.row || here.cell.col == goal.col {
                break;
            }
            let Some(onward) = only_way_on(&self.map, here.cell, heading) else { break };
            self.effort += BEND_EFFORT;
            let stop = self.map.ray(here.cell, onward, &mut self.effort);
            if !stop.is_corner {
                return;
            }
            (here, heading) = (Spot { link, ..here.after(onward, stop.steps) }, onward);
        }
        self.offer(here, heading);
    }

    #[inline(always)]
    fn offer_end_of_ray(&mut self, from: Spot, ray: Bearing, stop: Stop) -> ControlFlow<Detour> {
        if !stop.is_corner {
            return Continue(());
        }
        let corner = from.after(ray, stop.steps);
        let saving = self.offer(corner, ray);
        // The way back along the ray costs as much again.
        if saving / 2 > corner.cost.wrapping_sub(from.cost) { Break(Detour) } else { Continue(()) }
    }

    /// Has a corner visited that is entered with `heading`, unless a way to it is known that is as
    /// cheap. Gives by how much that is cheaper.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn offer(&mut self, corner: Spot, heading: Bearing) -> u32 {
        self.effort += OFFER_EFFORT;
        if !self.map.size.contains(corner.cell) {
            return 0;
        }
        match self.nodes.improve(corner) {
            Offered::Kept(node) => {
                self.put_off(self.key(corner), Task::visit(node, corner.cost, heading));
            }
            Offered::Beaten { by } => return by,
            Offered::NoRoom => self.lacks_nodes = true,
        }
        0
    }
}
