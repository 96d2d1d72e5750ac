//! What a picture shows: a sample of the map's cells, each as it is at any moment.
//!
//! A picture has fewer pixels than a large map has cells. The sample is taken once, so that each
//! frame then costs only its pixels.

use gridtide_core::{Cell, Size};

use super::look::{Look, SHADES};
use super::subject::{Chart, NEVER, Subject};
use crate::grid::cells;
use crate::plumbing::room;
use crate::plumbing::trouble::Result;

pub struct Scene<'a> {
    pub subject: &'a Subject<'a>,
    pub chart: Option<&'a Chart<'a>>,
    /// Every look that the ground may have. A chart's waypoints come last.
    pub palette: Vec<Look>,
    /// How many of the map's rows and columns are in the sample.
    pub size: Size,
    /// For each sample, its place in the palette before the change and after it.
    shades: Vec<[u8; 2]>,
    /// For each sample, when it changes. Empty if the map stays as it is.
    arrivals: Vec<u32>,
    pub last_moment: u32,
}

impl<'a> Scene<'a> {
    /// Takes the whole map if it is no larger than `most`.
    pub fn new(subject: &'a Subject<'a>, chart: Option<&'a Chart<'a>>, most: Size) -> Result<Self> {
        let (whole, timeline) = (subject.size, subject.timeline.as_ref());
        let size = Size::new(whole.rows.min(most.rows), whole.cols.min(most.cols));
        let spaced = |count: usize, of: usize| -> Vec<usize> {
            (0..count).map(|at| (2 * at + 1) * of / (2 * count)).collect()
        };
        let (rows, cols) = (spaced(size.rows, whole.rows), spaced(size.cols, whole.cols));
        let arrivals = timeline.map(|timeline| (timeline.arrivals)(&rows, &cols));
        let arrivals = arrivals.transpose()?.unwrap_or_default();

        let ground = subject.ground.iter().copied().chain((0..SHADES).map(Look::land));
        let palette: Vec<Look> = ground.chain(chart.map(|_| Look::WAYPOINT)).collect();
        let place =
            |look: Look| palette.iter().take_while(|known| known.colour != look.colour).count();
        let mut shades = room::for_values(size.rows * size.cols)?;
        for &row in &rows {
            let looks = cols.iter().map(|&col| (subject.look)(Cell::new(row, col)));
            shades.extend(looks.map(|looks| looks.map(|look| place(look) as u8)));
        }

        if chart.is_some() && size != whole {
            // A wall that is thinner than the gap between two samples would be lost.
            for Cell { row, col } in
                cells(whole).filter(|&cell| place((subject.look)(cell)[0]) == 0)
            {
                shades[row * size.rows / whole.rows * size.cols + col * size.cols / whole.cols] =
                    [0; 2];
            }
        }

        let last_change = || arrivals.iter().copied().filter(|&time| time < NEVER).max();
        let last_moment = timeline.and_then(|it| it.end.or_else(last_change)).unwrap_or(0);
        Ok(Self { subject, chart, palette, size, shades, arrivals, last_moment })
    }

    pub fn has_changed(&self, sample: Cell, moment: u32) -> bool {
        self.arrivals.get(self.index(sample)).is_some_and(|&arrival| arrival <= moment)
    }

    /// The place in the palette of what `sample` is at `moment`.
    pub fn shade(&self, sample: Cell, moment: u32) -> u8 {
        self.shades[self.index(sample)][usize::from(self.has_changed(sample, moment))]
    }

    pub fn look(&self, sample: Cell, moment: u32) -> Look {
        self.palette[usize::from(self.shade(sample, moment))]
    }

    /// The place in the palette of [`Look::WAYPOINT`], in a chart.
    pub const fn waypoint_shade(&self) -> u8 {
        self.palette.len() as u8 - 1
    }

    const fn index(&self, sample: Cell) -> usize {
        sample.row * self.size.cols + sample.col
    }
}
