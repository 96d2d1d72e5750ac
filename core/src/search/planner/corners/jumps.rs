//! From one corner to the next. The plain method would sweep and scan until a wall stops it, and look
//! for the goal all the while. Three tricks save most of that:
//!
//! 1. The goal is looked for once at each corner, along the one sweep and ray that could lead there.
//! 2. A sweep that leads away from the goal pauses, and waits in the queue until its key is due.
//! 3. A corner with a single way on, as in a corridor, gets no node. The ray just turns there.

use core::hint::select_unpredictable;

use super::CornerSearch;
use super::nodes::{Full, Link, NUMBER_BITS, Node};
use super::room::CornerRoom;
use crate::grid::{Bearing, Cell};
use crate::search::planner::cost::{Moves, STRAIGHT, length};
use crate::search::planner::entry::{Entry, pack};
use crate::search::planner::grid::GridView;
use crate::search::planner::ring::Ring;

/// A sweep may pause after each stretch of so many steps.
const STRETCH: usize = 8;
/// A sweep pauses after so many stretches in any case, which bounds the time of a slice.
const MOST_STRETCHES: u32 = if cfg!(target_os = "none") { 1 } else { 16 };

/// A ray turns so many times at most before it gets a node.
pub const MOST_BENDS: u32 = 32;

/// What an [`Entry`] of this search stands for.
#[derive(Clone, Copy)]
struct Task {
    node: usize,
    /// For a sweep from that node, how many stretches it has done. Otherwise, the node itself.
    stretches: Option<u32>,
}

impl Task {
    #[inline(always)]
    fn entry(self, heading: Bearing) -> Entry {
        let progress = self.stretches.map_or(0, |stretches| stretches + 1);
        Entry::new(progress << NUMBER_BITS | self.node as u32, heading)
    }

    #[inline(always)]
    const fn of(entry: Entry) -> Self {
        let node = (entry.item % (1 << NUMBER_BITS)) as usize;
        Self { node, stretches: (entry.item >> NUMBER_BITS).checked_sub(1) }
    }
}

/// A cell on the way from a node, and the cost of getting there from the start.
#[derive(Clone, Copy)]
struct Spot {
    node: usize,
    cell: Cell,
    cost: u64,
}

impl Spot {
    #[inline(always)]
    fn after(self, heading: Bearing, steps: usize) -> Self {
        let cost = self.cost + u64::from(steps as u32 * length(heading));
        Self { cell: heading.leap(self.cell, steps), cost, ..self }
    }
}

impl CornerSearch {
    /// Goes on from an entry that has just left the queue. Gives the link to the goal, if it sees that.
    #[inline(always)]
    pub(super) fn visit(&mut self, room: &mut CornerRoom<'_>, entry: Entry) -> Option<Link> {
        let (Task { node, stretches }, heading) = (Task::of(entry), entry.heading());
        let found = room.nodes.get(node);
        let here = Spot { node, cell: found.cell(), cost: found.cost.into() };
        let exits = if stretches.is_some() {
            Ring::only(heading)
        } else if room.key(here) != self.queue.level {
            // A cheaper way to this node was found while the entry waited.
            return None;
        } else if room.sees_the_goal(here.cell) {
            return Some(Link::direct(node));
        } else {
            self.reached.cover(here.cell);
            let open = room.map.around(here.cell);
            let is_start = found.link == Link::NONE;
            room.map.exits(open).and(if is_start { Ring::ALL } else { turns(heading, open) })
        };
        for exit in exits.headings() {
            exit.specialise(
                #[inline(always)]
                |exit| {
                    if stretches.is_none() && is_ray(&room.map, here.cell, exit) {
                        self.follow_ray(room, here, exit);
                    } else {
                        self.sweep(room, here, exit, stretches.unwrap_or(0));
                    }
                },
            );
        }
        None
    }

    /// How far beyond the level it is worth looking before the queue is asked again, in steps. The
    /// search may end before the rest matters, and a short one will.
    #[inline(always)]
    fn slack(&self) -> u32 {
        const SHARE: u64 = 32 * STRAIGHT.next_power_of_two() as u64;
        (self.queue.level / SHARE).min(MOST_BENDS.into()) as u32
    }

    /// Goes on with the sweep from a node, of which `done` stretches are done.
    #[inline(always)]
    fn sweep(&mut self, room: &mut CornerRoom<'_>, from: Spot, heading: Bearing, done: u32) {
        let due = self.queue.level + u64::from(self.slack() * STRAIGHT);
        let side = if heading.is_diagonal() { 1 } else { 2 };
        let mut here = from.after(heading, done as usize * STRETCH);
        for stretches in done.. {
            let key = room.key(here.after(heading, 1));
            if key > due || stretches == done + MOST_STRETCHES {
                let task = Task { node: from.node, stretches: Some(stretches) };
                return self.queue.push(room.heap, key, task.entry(heading));
            }
            for _ in 0..STRETCH {
                here = here.after(heading, 1);
                // Written out, so that each ray's heading is known at compile time.
                self.cast_ray(room, here, heading.turned(-side));
                self.cast_ray(room, here, heading.turned(side));
                if !room.map.may_step(here.cell, heading) {
                    return;
                }
            }
        }
    }

    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn cast_ray(&mut self, room: &mut CornerRoom<'_>, from: Spot, heading: Bearing) {
        if let Some((corner, steps)) = room.map.next_corner(from.cell, heading, &mut room.scanned) {
            let cost = from.after(heading, steps).cost;
            self.offer(room, corner, heading, cost, Link::direct(from.node));
        }
    }

    /// Casts a ray from a node, and follows it round the bends of a corridor.
    #[inline(always)]
    fn follow_ray(&mut self, room: &mut CornerRoom<'_>, from: Spot, first: Bearing) {
        if let Some((_, steps)) = room.map.next_corner(from.cell, first, &mut room.scanned) {
            self.follow_corridor(room, from.after(first, steps), first);
        }
    }

    #[inline(never)]
    fn follow_corridor(&mut self, room: &mut CornerRoom<'_>, mut here: Spot, mut heading: Bearing) {
        let (goal, along_corridor) = (room.estimate.goal, Link::along_corridor(here.node, heading));
        let mut link = Link::direct(here.node);
        for _ in 0..self.slack() {
            // The goal may lie on the next ray, and only a node looks for it.
            let is_in_line = here.cell.row == goal.row || here.cell.col == goal.col;
            let Some(onward) = only_way_on(&room.map, here.cell, heading).filter(|_| !is_in_line)
            else {
                break;
            };
            let Some((_, steps)) = room.map.next_corner(here.cell, onward, &mut room.scanned)
            else {
                return;
            };
            (here, heading, link) = (here.after(onward, steps), onward, along_corridor);
        }
        self.offer(room, here.cell, heading, here.cost, link);
    }

    /// Queues a corner that is entered with `heading`, unless a way to it is known that is as cheap.
    pub(super) fn offer(
        &mut self,
        room: &mut CornerRoom<'_>,
        corner: Cell,
        heading: Bearing,
        cost: u64,
        link: Link,
    ) {
        let kept = u32::try_from(cost).map_err(|_| Full).and_then(|cost| {
            room.nodes.improve(Node { place: pack(corner), cost, link }, &mut self.count)
        });
        match kept {
            Ok(Some(node)) => {
                let key = room.key(Spot { node, cell: corner, cost });
                self.queue.push(room.heap, key, Task { node, stretches: None }.entry(heading));
            }
            Ok(None) => {}
            Err(Full) => room.is_full = true,
        }
    }
}

impl CornerRoom<'_> {
    #[inline(always)]
    fn key(&self, spot: Spot) -> u64 {
        spot.cost + u64::from(self.estimate.from(spot.cell))
    }

    /// Whether nothing stands on the sweep and the ray from `cell` to the goal.
    #[inline(always)]
    fn sees_the_goal(&self, cell: Cell) -> bool {
        let [(sweep, sweep_steps), (ray, ray_steps)] =
            sweep_and_ray(self.map.moves, cell, self.estimate.goal);
        // The ray first, since it is read a word at a time.
        self.map.is_clear(sweep.leap(cell, sweep_steps), ray, ray_steps)
            && self.map.is_clear(cell, sweep, sweep_steps)
    }
}

/// The heading and the steps of the sweep, and then of the ray, that lead from one cell to another.
#[inline(always)]
pub fn sweep_and_ray(moves: Moves, from: Cell, to: Cell) -> [(Bearing, usize); 2] {
    let (rows, cols) = (from.row.abs_diff(to.row), from.col.abs_diff(to.col));
    let (sweep, steps) = match moves {
        Moves::Four => (Bearing::towards(from, Cell::new(to.row, from.col)), rows),
        Moves::Eight => (Bearing::towards(from, to), rows.min(cols)),
    };
    let bend = sweep.leap(from, steps);
    [(sweep, steps), (Bearing::towards(bend, to), bend.distance(to))]
}

/// The headings in which a shortest path may leave a corner that a ray enters at `entry`. It goes
/// straight on, or bends round a wall that it has just passed.
#[inline(always)]
fn turns(entry: Bearing, open: Ring) -> Ring {
    // In these masks bit 0 is straight on, bit 1 an eighth to the right and bit 7 one to the left.
    let walls = !open.0.rotate_right(entry.eighths().into());
    let side = |behind: u8, turns: u8| select_unpredictable(walls >> behind & 1 != 0, turns, 0);
    let turns = 1 | side(3, 0b0000_0110) | side(5, 0b1100_0000);
    Ring(turns.rotate_left(entry.eighths().into()))
}

/// Whether the way from `cell` is a ray, rather than a sweep. A vertical sweep between two walls casts
/// no rays until one of them ends, so it is a ray too.
#[inline(always)]
fn is_ray(map: &GridView<'_>, cell: Cell, heading: Bearing) -> bool {
    let is_between_walls = || map.around(cell).and(Ring::flanking(heading, 1)).is_empty();
    match map.moves {
        Moves::Four => !heading.is_vertical() || is_between_walls(),
        Moves::Eight => !heading.is_diagonal(),
    }
}

/// The exit of a `corner` that has just one, if that is a ray.
#[inline(always)]
pub fn only_way_on(map: &GridView<'_>, corner: Cell, entry: Bearing) -> Option<Bearing> {
    let open = map.around(corner);
    let exits = map.exits(open).and(turns(entry, open));
    exits.headings().next().filter(|&exit| !exits.has_several() && is_ray(map, corner, exit))
}
