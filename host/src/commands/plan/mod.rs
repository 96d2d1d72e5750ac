//! `gridtide plan`

mod args;
mod export;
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
mod window;

use self::args::Neighbours;
pub use self::args::PlanArgs;
use self::export::Export;
use self::floor::Floor;
use self::report::Itinerary;
use self::stops::GivenStops;
use self::survey::Survey;
use crate::maps::{AnyMap, Coordinates, GridMap, MapFile, MarkedEnd};
use crate::plumbing::files;
use crate::plumbing::trouble::{Result, Status, Trouble, print, remark};

pub fn run(args: &PlanArgs) -> Result<Status> {
    let MapFile { map, image, warnings } = MapFile::read(&args.map, &args.wall_hints())?;
    let inputs = || [args.map.as_path()].into_iter().chain(image.as_deref());
    if let Some(picture) = &args.image {
        picture.protect(inputs())?;
    }
    if let Some(export) = &args.export {
        files::protect_inputs(export, inputs())?;
    }
    refuse_misfits(&map, args)?;
    warnings.iter().for_each(|warning| remark(format_args!("gridtide: warning: {warning}")));
    match (map, &args.scenarios) {
        (AnyMap::Maze(maze), _) => in_maze::run(maze, args),
        (AnyMap::Grid(map), Some(file)) => scenarios::run(&map, file, args),
        (AnyMap::Grid(map), None) => on_cells(&map, args),
    }
}

/// The ends that a map marks ask for a path, unless the map is only exported.
fn on_cells(map: &GridMap, args: &PlanArgs) -> Result<Status> {
    let is_marked = |end: &MarkedEnd| matches!(end, MarkedEnd::At(_));
    let has_marks = map.ends.iter().any(|end| !matches!(end, MarkedEnd::None));
    let wants_path = match args.draws() {
        true => map.ends.iter().all(is_marked),
        false => has_marks && args.export.is_none(),
    };
    if !wants_path && !args.has_stops() {
        return without_path(&Floor::new(map, args.mover(false))?, args);
    }
    let stops = GivenStops::new(args, map.coordinates, map.size())?.on(map)?;
    let floor = Floor::new(map, args.mover(map.is_water(stops[0])))?;
    if let Some(path) = &args.export {
        // Standard output is the path's.
        remark(Export::write(&floor, path)?);
    }
    on_grid::run(&floor, stops, args)
}

fn without_path(floor: &Floor<'_>, args: &PlanArgs) -> Result<Status> {
    if !args.draws() && args.export.is_none() {
        return Err(Trouble::new(format_args!(
            "the map marks no ends: give --from X,Y and --to X,Y, or look at it with --show or \
             --image FILE; it is {}",
            Survey::of(floor)?
        )));
    }
    let survey = args.draws().then(|| Survey::of(floor)).transpose()?;
    let export = args.export.as_ref().map(|path| Export::write(floor, path)).transpose()?;
    let text = if args.json {
        let members = survey.iter().map(Survey::json).chain(export.iter().map(Export::json));
        format!("{{{}}}", Vec::from_iter(members).join(","))
    } else {
        let parts =
            survey.iter().map(Survey::to_string).chain(export.iter().map(Export::to_string));
        Vec::from_iter(parts).join("\n")
    };
    report::unless_closed(print(text + "\n"))?;
    let itinerary = Itinerary::new(floor.map.coordinates, floor.map.size(), Vec::new(), None)?;
    report::draw(args, |medium| picture::of_grid(&itinerary, floor, args, medium))?;
    Ok(Status::Fine)
}

/// An option that this kind of map cannot follow is not passed over in silence.
fn refuse_misfits(map: &AnyMap, args: &PlanArgs) -> Result<()> {
    let is_set = |distance: Option<f64>| distance.is_some_and(|distance| distance > 0.0);
    let senseless = |option| format!("{option} has no meaning for a micromouse maze");
    let has_turn_cost = args.turn_cost.is_some_and(|tenths| tenths > 0);
    let misfits = match map {
        AnyMap::Maze(_) => vec![
            (args.moves == Some(Neighbours::Eight), senseless("--moves 8")),
            (is_set(args.radius), senseless("--radius")),
            (is_set(args.clearance), senseless("--clearance")),
            (is_set(args.tolerance), senseless("--tolerance")),
            (args.export.is_some(), senseless("--export")),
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
            (
                args.export.is_some() && is_set(args.clearance) && !args.has_stops(),
                "a grid has no penalties, so --export takes no --clearance".into(),
            ),
            (
                args.image.as_ref().is_some_and(|it| args.export.as_deref() == Some(it.path())),
                "--export and --image name the same file".into(),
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
