//! The time of a query through C, over that of the same query from Rust. `overhead.c` is the C side.
//!
//! Run it with `--profile release`, so that both sides are optimised alike.

use std::hint::black_box;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{array, iter};

use fastrand::Rng;
use gridtide_core::maze::{self, Heading, Maze, Rules, Wall};
use gridtide_core::{Cell, Grid, Moves, Planner, Size, Word};

// These are the same in overhead.c.
const SIZE: Size = Size::new(256, 256);
const MAZE_SIZE: Size = Size::new(16, 16);
/// C is a new process on each turn, and needs some runs to warm the branch predictor as Rust has.
const RUNS: usize = 25;
const WORK: u32 = 64;
const RULES: Rules = Rules { turn_cost: 15, unknown_is_open: false };

/// The two sides take turns, so that both meet the same noise.
const TURNS: usize = 5;

#[derive(Clone, Copy, Debug)]
enum Job {
    Path,
    Slices,
    Array,
    Callback,
    Field,
    Route,
}

struct World {
    grid: Grid<Vec<u8>>,
    penalties: Vec<u8>,
    maze: Maze<Vec<Word>>,
}

fn main() {
    let (program, mut world) = (build_c_side(), World::new(&mut Rng::with_seed(1)));
    println!("| Query | From Rust, µs | Through C, over that |\n| --- | --- | --- |");
    for (name, job, count, reach) in [
        ("A path to a far goal", Job::Path, 300, SIZE.rows),
        ("A path to a goal within 16 cells", Job::Path, 2000, 16),
        ("A far goal, in slices", Job::Slices, 300, SIZE.rows),
        ("With penalties from an array", Job::Array, 10, SIZE.rows),
        ("With penalties from a callback", Job::Callback, 10, SIZE.rows),
        ("A field, and one walk in it", Job::Field, 2, SIZE.rows),
        ("A route through the maze", Job::Route, 500, MAZE_SIZE.rows),
    ] {
        let rng = &mut Rng::with_seed(2);
        let mut queries = Vec::from_iter((0..count).map(|_| world.ends(rng, job, reach)));
        // One search that fails after the whole map would hide the cost of a thousand calls.
        queries.retain(|&ends| world.time_rust(job, &[ends]).0 > 0);
        let (mut rust, mut c) = (f64::INFINITY, f64::INFINITY);
        for _ in 0..TURNS {
            let (sum, seconds) = world.time_rust(job, &queries);
            let (c_sum, c_seconds) = world.time_c(&program, job, &queries);
            assert!(sum > 0 && sum == c_sum, "{name}: {sum} from Rust, {c_sum} through C");
            (rust, c) = (rust.min(seconds), c.min(c_seconds));
        }
        println!("| {name} | {:.1} | {:.2} |", rust * 1e6 / queries.len() as f64, c / rust);
    }
}

fn build_c_side() -> PathBuf {
    let (folder, run) = (Path::new(env!("CARGO_TARGET_TMPDIR")), |command: &mut Command| {
        assert!(command.current_dir(env!("CARGO_MANIFEST_DIR")).status().unwrap().success());
    });
    run(Command::new(env!("CARGO")).args(["build", "--locked", "--quiet", "--release"]));
    let mut gcc = Command::new("gcc");
    gcc.args(["-O2", "-Wall", "-Wextra", "-Werror", "-Iinclude", "benches/overhead.c"]);
    gcc.arg(folder.with_file_name("release/libgridtide_c.a"));
    run(gcc.arg("-o").arg(folder.join("overhead")));
    folder.join("overhead")
}

impl World {
    /// A fifth of the ground is blocks of 4×4 cells, and three in ten of the maze's walls stand.
    fn new(rng: &mut Rng) -> Self {
        let of_block =
            |Cell { row, col }| Rng::with_seed((row / 4 * SIZE.cols + col / 4) as u64).u8(..10);
        let grid = Grid::new(SIZE, |cell| of_block(cell) >= 8, vec![0; Grid::bytes(SIZE)]).unwrap();
        let mut maze = Maze::new(MAZE_SIZE, vec![0; maze::words(MAZE_SIZE)]).unwrap();
        for cell in cells(MAZE_SIZE) {
            for side in [Heading::North, Heading::West].into_iter().filter(|_| rng.u8(..10) < 3) {
                maze.set_wall(cell, side, Wall::Closed).unwrap();
            }
        }
        Self { grid, penalties: cells(SIZE).map(of_block).collect(), maze }
    }

    /// Two open cells in a square whose side is `reach`.
    fn ends(&self, rng: &mut Rng, job: Job, reach: usize) -> [Cell; 2] {
        let is_maze = matches!(job, Job::Route);
        let corner = if is_maze { 0 } else { rng.usize(..=SIZE.rows - reach) };
        let any = || Cell::new(corner + rng.usize(..reach), corner + rng.usize(..reach));
        let mut open = iter::repeat_with(any).filter(|&cell| is_maze || !self.grid.is_wall(cell));
        array::from_fn(|_| open.next().unwrap())
    }

    /// A sum of the results, and the least seconds. Like C, it copies each path to an array.
    fn time_rust(&mut self, job: Job, queries: &[[Cell; 2]]) -> (usize, f64) {
        // As in C, the sizes are not known at compile time.
        let (Self { grid, penalties, maze }, size) = (black_box(self), black_box(SIZE));
        let memory = &mut vec![0; Planner::words_on(size)];
        let scratch = &mut vec![0; maze::search_words(maze.size())];
        let planner = &mut Planner::on(grid, black_box(Moves::Eight), memory).unwrap();
        let penalty = |cell: Cell| penalties[cell.row * size.cols + cell.col];
        let callback = black_box::<&dyn Fn(Cell) -> u8>(&penalty);
        let kept = &mut vec![Cell::new(0, 0); size.rows * size.cols];
        let mut query = |&[start, goal]: &[Cell; 2]| match job {
            Job::Path => planner.path(start, goal).map(|path| keep(path, kept)),
            Job::Slices => {
                planner.begin(start, goal)?;
                while !planner.advance_unweighted(black_box(WORK))? {}
                Ok(keep(planner.path_so_far(), kept))
            }
            Job::Array => planner.weighted_path(start, goal, penalty).map(|path| keep(path, kept)),
            Job::Callback => {
                planner.weighted_path(start, goal, callback).map(|path| keep(path, kept))
            }
            Job::Field => {
                let field = planner.field([goal], penalty)?;
                Ok(iter::successors(field.next(start), |&cell| field.next(cell)).count())
            }
            Job::Route => {
                maze.set_start(start)?;
                maze.clear_goals();
                maze.set_goal(goal, true)?;
                maze.route(black_box(RULES), scratch).map(|route| keep(route.cells(), kept))
            }
        };
        let run = |_| {
            let began = Instant::now();
            (queries.iter().flat_map(&mut query).sum(), began.elapsed().as_secs_f64())
        };
        (0..RUNS).map(run).min_by(|a, b| a.1.total_cmp(&b.1)).unwrap()
    }

    fn time_c(&self, program: &Path, job: Job, queries: &[[Cell; 2]]) -> (usize, f64) {
        let mut input = [self.grid.as_bytes(), &self.penalties, self.maze.as_bytes()].concat();
        let numbers = queries.as_flattened().iter().flat_map(|cell| [cell.row, cell.col]);
        input.extend(numbers.flat_map(|number| (number as i16).to_ne_bytes()));
        let mut c = Command::new(program);
        c.arg(format!("{job:?}")).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut c = c.spawn().unwrap();
        c.stdin.take().unwrap().write_all(&input).unwrap();
        let printed = String::from_utf8(c.wait_with_output().unwrap().stdout).unwrap();
        let (sum, seconds) = printed.trim_end().split_once(' ').unwrap();
        (sum.parse().unwrap(), seconds.parse().unwrap())
    }
}

fn cells(Size { rows, cols }: Size) -> impl Iterator<Item = Cell> {
    (0..rows).flat_map(move |row| (0..cols).map(move |col| Cell::new(row, col)))
}

fn keep(path: impl Iterator<Item = Cell>, kept: &mut [Cell]) -> usize {
    black_box(kept).iter_mut().zip(path).map(|(place, cell)| *place = cell).count()
}
