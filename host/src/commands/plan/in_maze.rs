//! Plans in a micromouse maze.

use gridtide_core::maze::{self, MOVE_COST, Rules};
use gridtide_core::{Cell, Direction};

use super::args::{PlanArgs, Unknown};
use super::picture;
use super::report::{self, Itinerary};
use super::stops::GivenStops;
use super::turns::TurnCosts;
use crate::grid::Trail;
use crate::maps::{Coordinates, OwnedMaze};
use crate::plumbing::trouble::{Context, Result, Status, remark};

const FACING: Option<Direction> = Some(Direction::North);

pub fn run(mut maze: OwnedMaze, args: &PlanArgs) -> Result<Status> {
    let (coordinates, size) = (Coordinates::FromBottom, maze.size());
    let given = GivenStops::new(args, coordinates, size)?;
    if let Some(start) = given.start {
        maze.set_start(start).context("cannot set the start")?;
    }
    if let Some(goal) = given.goal {
        maze.clear_goals();
        maze.set_goal(goal, true).context("cannot set the goal")?;
    }
    let stops = [vec![maze.start()], given.vias].concat();
    let rules = Rules {
        turn_cost: args.turn_cost.unwrap_or(0),
        unknown_is_open: args.unknown == Unknown::Open,
    };
    let legs = match args.board()? {
        Some(mut board) => {
            let cells = board.plan_maze(&maze, rules)?;
            cells.map(|cells| Trail::new(cells.into_iter())).transpose()?.map(|leg| vec![leg])
        }
        None => search(&maze, &stops, rules)?,
    };
    if legs.is_none() {
        let (start, through) = (coordinates.point(size, maze.start()), stops.len() > 1);
        let through = if through { " through all stops" } else { "" };
        remark(format_args!("gridtide: no way leads from {start}{through} to a goal"));
        if search(&maze, &stops, Rules { unknown_is_open: true, ..rules })?.is_some() {
            remark("gridtide: there is a way with --unknown open");
        }
    }

    let mut itinerary = Itinerary::new(coordinates, size, stops, given.goal)?;
    itinerary.follow(legs.unwrap_or_default(), |leg| Ok(maze::waypoints(leg.cells()).collect()))?;
    itinerary.count_turns(FACING, rules.turn_cost);
    report::tell(&itinerary, args, |medium| picture::of_maze(&itinerary, &maze, rules, medium))
}

fn search(maze: &OwnedMaze, stops: &[Cell], rules: Rules) -> Result<Option<Vec<Trail>>> {
    let move_cost = |from, side| rules.may_cross(maze.wall(from, side)).then_some(MOVE_COST);
    TurnCosts { size: maze.size(), facing: FACING, turn_cost: rules.turn_cost, move_cost }
        .legs(stops, &Vec::from_iter(maze.goals()))
}
