//! A solved puzzle as the subject of a picture.

use gridtide_core::puzzle::Tile;

use super::kinds;
use super::looks::Scenery;
use super::solution::SolvedPuzzle;
use crate::draw::{Relief, Subject, Timeline, Walk};

pub fn subject<'a>(solution: &'a SolvedPuzzle<'_>) -> Subject<'a> {
    let (puzzle, route) = (&solution.puzzle, &solution.route);
    let (kind, map) = (kinds::depicting(puzzle.problem()), Scenery::new(*puzzle));
    let looks = kind.looks();
    let relief = map.heights.map(|heights| Relief {
        heights,
        number: Box::new(|cell| match puzzle.tile(cell)? {
            Tile::Land { height: number } | Tile::Vent { time: number } => Some(number),
            _ => None,
        }),
        numbers_mean: "numbers: heights, and the vents' times",
    });
    let timeline = looks.change.map(|change| Timeline {
        arrivals: Box::new(move |rows, cols| change.spreads.arrivals(puzzle, rows, cols)),
        walk: change.walk,
        unit: change.unit,
        end: solution
            .value()
            .map(|answer| if change.walk == Walk::After { answer } else { route.steps() as u32 }),
    });
    Subject {
        size: puzzle.size(),
        ground: looks.ground,
        look: Box::new(move |cell| kind.look(&map, cell)),
        route,
        ends: solution.ends(),
        end_looks: looks.ends,
        headline: format!("Answer: {}", solution.answer),
        caption: kinds::explaining(puzzle.problem()).caption(solution),
        relief,
        timeline,
    }
}
