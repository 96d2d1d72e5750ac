//! `gridtide plan`

mod args;
mod floor;
mod in_maze;
mod no_way;
mod on_grid;
mod penalties;
mod picture;
mod regions;
mod report;
mod scenarios;
mod stops;
mod survey;
mod tolerance;
mod turns;

pub use self::args::Args;
use self::args::Neighbours;
use self::floor::Floor;
use self::report::Itinerary;
use self::stops::GivenStops;
use self::survey::Survey;
use crate::maps::{AnyMap, Coordinates, GridMap, MapFile, MarkedEnd};
use crate::plumbing::trouble::{Result, Status, Trouble, print, remark};

pub fn run(args: &Args) -> Result<Status> {
    let MapFile { map, image, warnings } = MapFile::read(&args.map, &args.wall_hints())?;
    if let Some(picture) = &args.image {
        picture.protect([args.map.as_path()].into_iter().chain(image.as_deref()))?;
    }
    refuse_misfits(&map, args)?;
    warnings.iter().for_each(|warning| remark(format_args!("gridtide: warning: {warning}")));
    match (map, &args.scenarios) {
        (AnyMap::Maze(maze), _) => in_maze::run(maze, args),
        (AnyMap::Grid(map), Some(file)) => scenarios::run(&map, file, args),
        (AnyMap::Grid(map), None) => plan_or_survey(&map, args),
    }
}

fn plan_or_survey(map: &GridMap, args: &Args) -> Result<Status> {
    let is_marked = |end: &MarkedEnd| matches!(end, MarkedEnd::At(_));
    let is_unmarked = map.ends.iter().all(|end| matches!(end, MarkedEnd::None));
    let draws = args.show || args.image.is_some();
    if args.has_stops() || map.ends.iter().all(is_marked) || !draws && !is_unmarked {
        let stops = GivenStops::new(args, map.coordinates, map.size())?.on(map)?;
        let floor = Floor::new(map, args.mover(map.is_water(stops[0])))?;
        return on_grid::run(&floor, stops, args);
    }
    let floor = Floor::new(map, args.mover(false))?;
    let survey = Survey::of(&floor)?;
    if !draws {
        return Err(Trouble::new(format_args!(
            "the map marks no ends: give --from X,Y and --to X,Y, or look at it with --show or \
             --image FILE; it is {survey}"
        )));
    }
    let text = if args.json { format!("{{{}}}\n", survey.json()) } else { format!("{survey}\n") };
    report::unless_closed(print(text))?;
    let itinerary = Itinerary::new(map.coordinates, map.size(), Vec::new(), None)?;
    report::draw(args, |medium| picture::of_grid(&itinerary, &floor, args, medium))?;
    Ok(Status::Fine)
}

/// An option that this kind of map cannot follow is not passed over in silence.
fn refuse_misfits(map: &AnyMap, args: &Args) -> Result<()> {
    let is_set = |distance: Option<f64>| distance.is_some_and(|distance| distance > 0.0);
    let senseless = |option| format!("{option} has no meaning for a micromouse maze");
    let has_turn_cost = args.turn_cost.is_some_and(|tenths| tenths > 0);
    let misfits = match map {
        AnyMap::Maze(_) => vec![
            (args.moves == Some(Neighbours::Eight), senseless("--moves 8")),
            (is_set(args.radius), senseless("--radius")),
            (is_set(args.clearance), senseless("--clearance")),
            (is_set(args.tolerance), senseless("--tolerance")),
            (args.scenarios.is_some(), senseless("--scenarios")),
            (
                args.port.is_some() && !args.via.is_empty(),
                "a board takes no --via in a maze".into(),
            ),
        ],
        AnyMap::Grid(map) => vec![
            (
                args.scenarios.is_some() && matches!(map.coordinates, Coordinates::Metric { .. }),
                "--scenarios has no meaning for a ROS map".into(),
            ),
            (has_turn_cost && args.scenarios.is_some(), "--scenarios takes no --turn-cost".into()),
            (
                has_turn_cost && args.moves != Some(Neighbours::Four),
                "--turn-cost counts quarter turns, so on this map it needs --moves 4".into(),
            ),
            (
                has_turn_cost && args.port.is_some(),
                "a board takes --turn-cost only in a maze".into(),
            ),
            (
                has_turn_cost && map.size().rows.max(map.size().cols) > turns::LONGEST_SIDE,
                format!("with --turn-cost a side may have {} cells at most", turns::LONGEST_SIDE),
            ),
        ],
    };
    let misfit = misfits.into_iter().find(|(is_asked, _)| *is_asked);
    misfit.map_or(Ok(()), |(_, why)| Err(Trouble::new(why)))
}
