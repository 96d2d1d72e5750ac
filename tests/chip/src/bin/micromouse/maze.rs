//! A maze of 16×16 rooms as micromice keep it, and the flood fill that they plan with.

use fastrand::Rng;

pub const SIDE: usize = 16;
pub const ROOMS: usize = SIDE * SIDE;

/// Up, left, right and down, as steps in a room's number. Way `3 - way` is the opposite.
const STEPS: [i8; 4] = [-(SIDE as i8), -1, 1, SIDE as i8];

pub const fn beyond(room: u8, way: usize) -> u8 {
    room.wrapping_add_signed(STEPS[way])
}

/// For each room, a bit for each way that is walled.
pub struct RoomWalls([u8; ROOMS]);

impl RoomWalls {
    /// Nothing but the outer wall.
    pub fn empty() -> Self {
        Self(core::array::from_fn(|room| {
            let (row, col) = (room / SIDE, room % SIDE);
            let walls = [row == 0, col == 0, col == SIDE - 1, row == SIDE - 1];
            walls.into_iter().rfold(0, |bits, wall| bits << 1 | u8::from(wall))
        }))
    }

    /// Dug depth first, and then given a few loops, as contests' mazes have.
    pub fn random(rng: &mut Rng) -> Self {
        let (outline, mut maze) = (Self::empty(), Self([0b1111; ROOMS]));
        let (mut trail, mut depth) = ([0; ROOMS], 1);
        while depth > 0 {
            let (room, first) = (trail[depth - 1], rng.usize(..4));
            let is_undug = |&way: &usize| {
                !outline.has_wall(room, way) && maze.0[usize::from(beyond(room, way))] == 0b1111
            };
            if let Some(way) = (first..first + 4).map(|way| way % 4).find(is_undug) {
                maze.toggle_wall(room, way);
                (trail[depth], depth) = (beyond(room, way), depth + 1);
            } else {
                depth -= 1;
            }
        }
        for _ in 0..2 * SIDE {
            let (room, way) = (rng.u8(..), rng.usize(..4));
            if maze.has_wall(room, way) && !outline.has_wall(room, way) {
                maze.toggle_wall(room, way);
            }
        }
        maze
    }

    pub const fn has_wall(&self, room: u8, way: usize) -> bool {
        self.0[room as usize] & 1 << way != 0
    }

    pub const fn toggle_wall(&mut self, room: u8, way: usize) {
        self.0[room as usize] ^= 1 << way;
        self.0[beyond(room, way) as usize] ^= 1 << (3 - way);
    }

    /// The steps from `start` to `goal`, by filling in every room's distance from the goal.
    #[inline(never)]
    pub fn flood(&self, start: u8, goal: u8) -> u8 {
        let (mut distances, mut queue) = ([u8::MAX; ROOMS], [goal; ROOMS]);
        let (mut head, mut tail) = (0, 1);
        distances[usize::from(goal)] = 0;
        while head < tail {
            let room = queue[head % ROOMS];
            head += 1;
            for way in 0..4 {
                let next = beyond(room, way);
                if !self.has_wall(room, way) && distances[usize::from(next)] == u8::MAX {
                    distances[usize::from(next)] = distances[usize::from(room)] + 1;
                    queue[tail % ROOMS] = next;
                    tail += 1;
                }
            }
        }
        distances[usize::from(start)]
    }
}
