//! What `plan` prints of a path.

use std::f64::consts::SQRT_2;
use std::io::{self, BufWriter, Write};

use gridtide_core::maze::MOVE_COST;
use gridtide_core::{Cell, Direction, Size};

use super::args::PlanArgs;
use super::turns::{self, counted};
use crate::draw::Medium;
use crate::grid::Trail;
use crate::maps::{Coordinates, rounded};
use crate::plumbing::trouble::{Result, Status, Trouble};
use crate::plumbing::words::count;

pub struct Itinerary {
    pub coordinates: Coordinates,
    pub size: Size,
    /// The start, and then those of `--via`. There are none for a map alone.
    pub stops: Vec<Cell>,
    /// In a maze with several, it is known only with the path.
    pub goal: Option<Cell>,
    /// Empty where there is no way.
    pub path: Trail,
    pub waypoints: Vec<Cell>,
    turning: Option<Turning>,
}

/// What a path adds up to where turns have a cost.
#[derive(Clone, Copy)]
struct Turning {
    turns: u64,
    /// Of the steps and the turns, in the map's unit.
    cost: f64,
}

impl Itinerary {
    /// With no path yet.
    pub fn new(
        coordinates: Coordinates,
        size: Size,
        stops: Vec<Cell>,
        goal: Option<Cell>,
    ) -> Result<Self> {
        let (path, waypoints) = (Trail::new([].into_iter())?, Vec::new());
        Ok(Self { coordinates, size, stops, goal, path, waypoints, turning: None })
    }

    /// Takes `legs` for the path, each of which begins where the one before ends.
    pub fn follow(
        &mut self,
        legs: Vec<Trail>,
        waypoints: impl Fn(&Trail) -> Result<Vec<Cell>>,
    ) -> Result<()> {
        for leg in &legs {
            self.waypoints.pop();
            self.waypoints.append(&mut waypoints(leg)?);
        }
        let each = legs.iter().enumerate();
        let cells = each.flat_map(|(number, leg)| leg.cells().skip(usize::from(number > 0)));
        self.path = Trail::with_diagonals(counted(cells))?;
        self.goal = self.waypoints.last().copied().or(self.goal);
        Ok(())
    }

    /// For a path of four moves. `turn_cost` is in tenths of a cell.
    pub fn count_turns(&mut self, facing: Option<Direction>, turn_cost: u32) {
        let turns = turns::count(&self.path, facing);
        let cells =
            self.path.steps() as f64 + turns as f64 * f64::from(turn_cost) / f64::from(MOVE_COST);
        self.turning = Some(Turning { turns, cost: cells * self.coordinates.cell_length() });
    }

    /// The start, if there is no way from it.
    pub fn stranded_start(&self) -> Option<Cell> {
        self.stops.first().copied().filter(|_| self.path.ends().is_none())
    }

    /// The length, as in "12.5 m", with the turns and the cost if they count. `None` with no way.
    pub fn summary(&self) -> Option<String> {
        self.path.ends()?;
        let mut summary = self.coordinates.in_words(length(self.path.cells()));
        if let Some(Turning { turns, cost }) = self.turning {
            summary += &format!(", {}, cost {}", count(turns, "turn"), rounded(cost, 4));
        }
        Some(summary)
    }

    fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        let Some(summary) = self.summary() else { return Ok(()) };
        writeln!(out, "length {summary}")?;
        self.waypoints
            .iter()
            .try_for_each(|&cell| writeln!(out, "{}", self.coordinates.point(self.size, cell)))
    }

    /// A path may have millions of cells, so its text is never held whole.
    fn write_json(&self, out: &mut impl Write) -> io::Result<()> {
        let figure = |value: f64| {
            self.path.ends().map_or("null".to_owned(), |_| rounded(value, 6).to_string())
        };
        write!(
            out,
            r#"{{"length":{}"#,
            figure(length(self.path.cells()) * self.coordinates.cell_length())
        )?;
        if let Some(Turning { turns, cost }) = self.turning {
            write!(out, r#","turns":{},"cost":{}"#, figure(turns as f64), figure(cost))?;
        }
        self.write_points(out, "path", self.path.cells())?;
        self.write_points(out, "waypoints", self.waypoints.iter().copied())?;
        writeln!(out, "}}")
    }

    fn write_points(
        &self,
        out: &mut impl Write,
        key: &str,
        cells: impl Iterator<Item = Cell>,
    ) -> io::Result<()> {
        write!(out, r#","{key}":["#)?;
        for (number, cell) in cells.enumerate() {
            write!(
                out,
                "{}[{}]",
                if number == 0 { "" } else { "," },
                self.coordinates.point(self.size, cell)
            )?;
        }
        write!(out, "]")
    }
}

/// In cells, with √2 for a diagonal step.
pub fn length(path: impl Iterator<Item = Cell> + Clone) -> f64 {
    let mut steps = [0_u32; 2];
    for (from, to) in path.clone().zip(path.skip(1)) {
        steps[from.distance(to) - 1] += 1;
    }
    f64::from(steps[0]) + f64::from(steps[1]) * SQRT_2
}

/// Prints the plan, and has `picture` make those that were asked for.
pub fn tell(
    plan: &Itinerary,
    args: &PlanArgs,
    picture: impl Fn(Medium<'_>) -> Result<()>,
) -> Result<Status> {
    let mut out = BufWriter::new(io::stdout().lock());
    let written = if args.json { plan.write_json(&mut out) } else { plan.write_text(&mut out) };
    unless_closed(written.and_then(|()| out.flush()).map_err(Trouble::printing))?;
    draw(args, picture)?;
    Ok(if plan.path.ends().is_some() { Status::Fine } else { Status::No })
}

pub fn draw(args: &PlanArgs, picture: impl Fn(Medium<'_>) -> Result<()>) -> Result<()> {
    if args.show {
        unless_closed(picture(Medium::Terminal))?;
    }
    args.image.as_ref().map_or(Ok(()), |file| picture(Medium::File(file)))
}

/// With no one to read the output, the status and the image are still wanted.
pub fn unless_closed(printed: Result<()>) -> Result<()> {
    match printed {
        Err(Trouble::ClosedPipe) => Ok(()),
        other => other,
    }
}
