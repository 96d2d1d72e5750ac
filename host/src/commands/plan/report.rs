//! What `plan` prints of a path.

use std::f64::consts::SQRT_2;
use std::io::{self, BufWriter, Write};

use gridtide_core::maze::Totals;
use gridtide_core::{Cell, Size};

use super::args::Args;
use crate::draw::Medium;
use crate::grid::Trail;
use crate::maps::{Frame, rounded};
use crate::plumbing::trouble::{Result, Status, Trouble};
use crate::plumbing::words::count;

pub struct Plan {
    pub frame: Frame,
    pub size: Size,
    /// The start and the goal, as far as they are known.
    pub ends: [Option<Cell>; 2],
    /// Empty where there is no way.
    pub path: Trail,
    pub waypoints: Vec<Cell>,
    /// The turns and the cost, which only a maze has.
    pub maze: Option<Totals>,
}

impl Plan {
    /// The length, as in "12.5 m", and in a maze the turns and the cost. `None` with no way.
    pub fn summary(&self) -> Option<String> {
        self.path.ends()?;
        let mut summary = self.frame.in_words(length(self.path.cells()));
        if let Some(Totals { turns, cost, .. }) = self.maze {
            summary += &format!(", {}, cost {}", count(turns, "turn"), f64::from(cost) / 10.0);
        }
        Some(summary)
    }

    fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        let Some(summary) = self.summary() else { return Ok(()) };
        writeln!(out, "length {summary}")?;
        self.waypoints
            .iter()
            .try_for_each(|&cell| writeln!(out, "{}", self.frame.point(self.size, cell)))
    }

    /// A path may have millions of cells, so its text is never held whole.
    fn write_json(&self, out: &mut impl Write) -> io::Result<()> {
        let figure = |value: f64| {
            self.path.ends().map_or("null".to_owned(), |_| rounded(value, 6).to_string())
        };
        write!(
            out,
            r#"{{"length":{}"#,
            figure(length(self.path.cells()) * self.frame.cell_length())
        )?;
        if let Some(Totals { turns, cost, .. }) = self.maze {
            write!(
                out,
                r#","turns":{},"cost":{}"#,
                figure(turns.into()),
                figure(f64::from(cost) / 10.0)
            )?;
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
                self.frame.point(self.size, cell)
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

/// Prints the plan, and has `draw` make the pictures that were asked for.
pub fn tell(plan: &Plan, args: &Args, draw: impl Fn(Medium<'_>) -> Result<()>) -> Result<Status> {
    let mut out = BufWriter::new(io::stdout().lock());
    let written = if args.json { plan.write_json(&mut out) } else { plan.write_text(&mut out) };
    unless_closed(written.and_then(|()| out.flush()).map_err(Trouble::printing))?;
    if args.show {
        unless_closed(draw(Medium::Terminal))?;
    }
    if let Some(file) = &args.image {
        draw(Medium::File(file))?;
    }
    Ok(if plan.path.ends().is_some() { Status::Fine } else { Status::No })
}

/// With no one to read the output, the status and the image are still wanted.
pub fn unless_closed(printed: Result<()>) -> Result<()> {
    match printed {
        Err(Trouble::ClosedPipe) => Ok(()),
        other => other,
    }
}
