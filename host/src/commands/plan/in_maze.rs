//! Plans in a micromouse maze.

use gridtide_core::maze::{self, Rules};
use gridtide_core::{Cell, Error};

use super::args::{Args, Unknown};
use super::report::{self, Plan};
use super::{ends, picture};
use crate::grid::Trail;
use crate::maps::{Frame, Maze};
use crate::plumbing::trouble::{Context, Result, Status, remark};

pub fn run(mut maze: Maze, args: &Args) -> Result<Status> {
    let (frame, size) = (Frame::FromBottom, maze.size());
    let [start, goal] = ends::given(args, frame, size)?;
    if let Some(start) = start {
        maze.set_start(start).context("cannot set the start")?;
    }
    if let Some(goal) = goal {
        maze.clear_goals();
        maze.set_goal(goal, true).context("cannot set the goal")?;
    }
    let rules = Rules {
        turn_cost: args.turn_cost.unwrap_or(0),
        unknown_is_open: args.unknown == Unknown::Open,
    };
    let cells = search(&maze, rules, args)?.unwrap_or_default();
    if cells.is_empty() {
        remark(format_args!(
            "gridtide: no way leads from {} to a goal",
            frame.point(size, maze.start())
        ));
    }
    let plan = Plan {
        frame,
        size,
        ends: [Some(maze.start()), cells.last().copied().or(goal)],
        path: Trail::new(cells.iter().copied())?,
        waypoints: maze::waypoints(cells.iter().copied()).collect(),
        maze: Some(maze.walk(rules, cells).unwrap_or_default()),
    };
    report::tell(&plan, args, |medium| picture::of_maze(&plan, &maze, medium))
}

fn search(maze: &Maze, rules: Rules, args: &Args) -> Result<Option<Vec<Cell>>> {
    if let Some(mut board) = args.board()? {
        return board.plan_maze(maze, rules);
    }
    match maze.route(rules, &mut vec![0; maze::search_words(maze.size())]) {
        Err(Error::Unreachable) => Ok(None),
        route => Ok(Some(route.context("cannot plan")?.cells().collect())),
    }
}
