//! `gridtide plan`

mod args;
mod clearance;
mod ends;
mod in_maze;
mod on_grid;
mod picture;
mod report;
mod scenarios;
mod terrain;

pub use self::args::Args;
use self::args::Neighbours;
use crate::maps::{Frame, Map, MapFile};
use crate::plumbing::trouble::{Result, Status, Trouble, remark};

pub fn run(args: &Args) -> Result<Status> {
    let MapFile { map, image, warnings } = MapFile::read(&args.map)?;
    if let Some(picture) = &args.image {
        picture.protect([args.map.as_path()].into_iter().chain(image.as_deref()))?;
    }
    refuse_misfits(&map, args)?;
    warnings.iter().for_each(|warning| remark(format_args!("gridtide: warning: {warning}")));
    match (map, &args.scenarios) {
        (Map::Maze(maze), _) => in_maze::run(maze, args),
        (Map::Grid(map), Some(file)) => scenarios::run(&map, file, args),
        (Map::Grid(map), None) => on_grid::run(&map, args),
    }
}

/// An option that this kind of map cannot follow is not passed over in silence.
fn refuse_misfits(map: &Map, args: &Args) -> Result<()> {
    let is_set = |distance: Option<f64>| distance.is_some_and(|distance| distance > 0.0);
    let (kind, options): (_, &[_]) = match map {
        Map::Maze(_) => (
            "a micromouse maze",
            &[
                ("--moves 8", args.moves == Some(Neighbours::Eight)),
                ("--radius", is_set(args.radius)),
                ("--clearance", is_set(args.clearance)),
                ("--tolerance", is_set(args.tolerance)),
                ("--scenarios", args.scenarios.is_some()),
            ],
        ),
        Map::Grid(map) if matches!(map.frame, Frame::Metric { .. }) && args.scenarios.is_some() => {
            ("a ROS map", &[("--scenarios", true)])
        }
        Map::Grid(_) => (
            "a map that is no micromouse maze",
            &[("--turn-cost", args.turn_cost.is_some_and(|tenths| tenths > 0))],
        ),
    };
    match options.iter().find(|(_, is_given)| *is_given) {
        Some((option, _)) => Err(Trouble::new(format_args!("{option} has no meaning for {kind}"))),
        None => Ok(()),
    }
}
