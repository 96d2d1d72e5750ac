//! The mouse against a stand-in for the mms simulator, which follows the README of mackorone/mms.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use fastrand::Rng;
use gridtide_core::maze::{self, Heading, Maze, Rules, Wall};
use gridtide_core::{Cell, Size, Word};
use gridtide_tests::grid::cells;
use gridtide_tests::program::Outcome;
use gridtide_tests::seed;

use super::desktop::{C, CPP, compile};

const SOURCE: &str = "core/c/examples/mouse_mms.c";
/// Those of mouse.h.
const RULES: Rules = Rules { turn_cost: 15, unknown_is_open: false };
const MOST_COMMANDS: usize = 1_000_000;

struct Simulator<'a> {
    maze: &'a Maze<Vec<Word>>,
    cell: Cell,
    /// An index into `Heading::ALL`.
    heading: usize,
    moves: usize,
    /// The number of moves after which someone presses the reset button.
    reset_after: Option<usize>,
    /// Of the moves and turns since the mouse wiped its trail, which it does before its run.
    cost: u32,
}

impl Simulator<'_> {
    /// mms would ignore a wrong command, and answer `crash` at a wall. Here either fails the test.
    fn answer(&mut self, command: &str) -> Option<String> {
        let answer = match Vec::from_iter(command.split(' '))[..] {
            ["mazeWidth"] => self.maze.size().cols.to_string(),
            ["mazeHeight"] => self.maze.size().rows.to_string(),
            ["wallFront"] => self.sees_wall(0).to_string(),
            ["wallRight"] => self.sees_wall(1).to_string(),
            ["wallLeft"] => self.sees_wall(3).to_string(),
            ["wasReset"] => (self.reset_after == Some(self.moves)).to_string(),
            ["turnRight"] => self.turn(1),
            ["turnLeft"] => self.turn(3),
            ["moveForward"] => {
                assert!(!self.sees_wall(0), "a crash in {:?}", self.cell);
                self.cell = Heading::ALL[self.heading].step(self.cell);
                (self.moves, self.cost) = (self.moves + 1, self.cost + maze::MOVE_COST);
                "ack".into()
            }
            ["ackReset"] => {
                assert_eq!(self.reset_after.take(), Some(self.moves));
                (self.cell, self.heading, self.cost) = (self.maze.start(), 0, 0);
                "ack".into()
            }
            ["setWall", x, y, side] => {
                let side = Heading::ALL["nesw".find(side).unwrap()];
                assert_eq!(self.maze.wall(self.cell_at(x, y), side), Wall::Closed);
                return None;
            }
            ["setColor", x, y, "G"] => {
                assert_eq!(self.cell_at(x, y), self.cell);
                return None;
            }
            ["clearAllColor"] => {
                self.cost = 0;
                return None;
            }
            _ => panic!("mms has no command {command:?}"),
        };
        Some(answer)
    }

    fn sees_wall(&self, quarters: usize) -> bool {
        self.maze.wall(self.cell, Heading::ALL[(self.heading + quarters) % 4]) == Wall::Closed
    }

    fn turn(&mut self, quarters: usize) -> String {
        (self.heading, self.cost) = ((self.heading + quarters) % 4, self.cost + RULES.turn_cost);
        "ack".into()
    }

    /// In mms, y counts from the bottom.
    fn cell_at(&self, x: &str, y: &str) -> Cell {
        Cell::new(self.maze.size().rows - 1 - y.parse::<usize>().unwrap(), x.parse().unwrap())
    }

    /// Serves `program` until it ends, and says whether it ended well.
    fn serve(&mut self, program: &Path) -> bool {
        let mut mouse = Command::new(program);
        mouse.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut mouse = mouse.spawn().unwrap();
        let (mut answers, commands) = (mouse.stdin.take().unwrap(), mouse.stdout.take().unwrap());
        for (count, command) in BufReader::new(commands).lines().enumerate() {
            assert!(count < MOST_COMMANDS, "the mouse runs in circles");
            if let Some(answer) = self.answer(&command.unwrap()) {
                answers.write_all((answer + "\n").as_bytes()).unwrap();
            }
        }
        mouse.wait().unwrap().success()
    }
}

fn random_maze(rng: &mut Rng, size: Size) -> Maze<Vec<Word>> {
    let mut maze = Maze::new(size, vec![0; maze::words(size)]).unwrap();
    maze.set_central_goals();
    for (cell, side) in cells(size).flat_map(|cell| [(cell, Heading::North), (cell, Heading::West)])
    {
        maze.set_wall(cell, side, if rng.f64() < 0.35 { Wall::Closed } else { Wall::Open })
            .unwrap();
    }
    maze
}

#[test]
fn the_mouse_runs_the_cheapest_route_even_after_a_reset() {
    let (programs, rng) = ([C, CPP].map(|it| compile(it, SOURCE)), &mut Rng::with_seed(seed()));
    let (mut runs, mut resets) = (0, 0);
    for case in 0..60 {
        let any_size = Size::new(rng.usize(1..=32), rng.usize(1..=32));
        let size = if case % 3 == 0 { Size::new(16, 16) } else { any_size };
        let (maze, reset_after) = (&random_maze(rng, size), Some(rng.usize(..200)));
        let mut mms =
            Simulator { maze, cell: maze.start(), heading: 0, moves: 0, reset_after, cost: 0 };
        let has_run = mms.serve(&programs[case % 2]);

        let scratch = &mut vec![0; maze::search_words(size)];
        let best = maze.route(RULES, scratch).ok().map(|route| route.totals().cost);
        assert_eq!(has_run.then_some(mms.cost), best, "case {case}");
        assert_eq!(maze.is_goal(mms.cell), has_run);
        runs += usize::from(has_run);
        resets += usize::from(mms.reset_after.is_none());
    }
    assert!(runs >= 20 && resets >= 10, "{runs} runs, {resets} resets");
}

#[test]
fn without_a_simulator_the_mouse_says_what_it_needs() {
    let program = compile(C, SOURCE);
    let outcome = Outcome::of(&mut Command::new(&program), b"");
    assert!(outcome.err.contains("Give mms this program"), "{outcome:?}");
    assert_eq!(outcome.success(), "mazeWidth\n");
}
