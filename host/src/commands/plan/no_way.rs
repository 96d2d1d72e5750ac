//! Says why there is no way, and which options would give one. Each is tried before it is named.

use gridtide_core::{Cell, in_sight};

use super::floor::{Floor, Mover};
use super::regions::Regions;
use super::{stops, tolerance};
use crate::maps::rounded;
use crate::plumbing::trouble::{Result, remark};

pub const NAV2_DIFFERS: &str = "gridtide: by this map's thresholds Nav2 takes the grey of unmapped \
    cells for free, and may cross them; here they are closed";

/// What was asked for, and has no way.
pub struct Impasse<'a> {
    pub floor: &'a Floor<'a>,
    pub stops: &'a [Cell],
    pub tolerance: f64,
}

impl Impasse<'_> {
    pub fn explain(&self) -> Result<()> {
        self.name_causes()?;
        let (map, mover) = (self.floor.map, self.floor.mover);
        let opened = (map.unknown.is_some() && !mover.unknown_is_open)
            .then_some(Mover { unknown_is_open: true, ..mover });
        let mut remedies = Vec::new();
        if opened.map_or(Ok(false), |opened| self.has_way(opened))? {
            remedies.push("--unknown open".to_owned());
            if map.is_freer_in_nav2 {
                remark(NAV2_DIFFERS);
            }
        }
        remedies.extend(self.largest_radius(mover)?);
        if let Some(opened) = opened.filter(|_| remedies.is_empty()) {
            remedies
                .extend(self.largest_radius(opened)?.map(|it| format!("--unknown open and {it}")));
        }
        remedies.extend(self.least_tolerance()?.map(|length| format!("--tolerance {length}")));
        if !remedies.is_empty() {
            remark(format_args!("gridtide: there is a way with {}", remedies.join(", or with ")));
        }
        Ok(())
    }

    /// Names each closed stop, or else the first that cannot be reached.
    fn name_causes(&self) -> Result<()> {
        let Self { floor, stops, tolerance } = *self;
        let (map, coordinates) = (floor.map, floor.map.coordinates);
        let point = |cell| coordinates.point(map.size(), cell);
        let is_wall = |cell| floor.walls.contains(cell);
        let mut is_explained = false;
        for (index, &stop) in stops.iter().enumerate() {
            let Some(obstacle) = floor.obstacle(stop) else { continue };
            let fault = format!("{} {}", stops::in_words(map, stops, index), obstacle.in_words());
            let nearest = floor.closed.nearest_outside(stop);
            match nearest {
                None => remark(format_args!("gridtide: {fault}, and no cell of the map is open")),
                Some((cell, squared)) => remark(format_args!(
                    "gridtide: {fault}; the nearest open cell is {} away, at {}{}",
                    coordinates.in_words(f64::from(squared).sqrt()),
                    point(cell),
                    if is_wall(stop) || in_sight(stop, cell, is_wall) {
                        ""
                    } else {
                        ", behind a wall"
                    },
                )),
            }
            is_explained |= nearest.is_none_or(|it| it.1 > coordinates.squared_cells(tolerance));
        }
        if !is_explained {
            let reached = Regions::around(&floor.closed, stops[0])?;
            let beyond = stops[1..].iter().find(|&&stop| !reached.contains(stop));
            let [start, goal] = [stops[0], *beyond.unwrap_or(&stops[1])].map(point);
            let moved = if tolerance > 0.0 {
                ", nor between the cells that they may be moved to"
            } else {
                ""
            };
            remark(format_args!("gridtide: no way leads from {start} to {goal}{moved}"));
        }
        Ok(())
    }

    fn has_way(&self, mover: Mover) -> Result<bool> {
        let floor = Floor::new(self.floor.map, mover)?;
        Ok(tolerance::shifts(&floor, self.stops, self.tolerance)?.is_some())
    }

    /// By bisection, in steps of a tenth of a cell or less, which print as short numbers.
    fn largest_radius(&self, mover: Mover) -> Result<Option<String>> {
        let with = |radius| self.has_way(Mover { radius, ..mover });
        if mover.radius == 0.0 || !with(0.0)? {
            return Ok(None);
        }
        let step = 10_f64.powi(-self.decimals());
        let length = |steps: u64| rounded(steps as f64 * step, self.decimals());
        let (mut fits, mut too_large) = (0, (mover.radius.min(self.across()) / step).ceil() as u64);
        while too_large - fits > 1 {
            let middle = fits.midpoint(too_large);
            *(if with(length(middle))? { &mut fits } else { &mut too_large }) = middle;
        }
        Ok(Some(format!("--radius {}{}", length(fits), if fits > 0 { " or less" } else { "" })))
    }

    /// About the least. With open stops and no tolerance asked for, it would only offer another goal.
    fn least_tolerance(&self) -> Result<Option<f64>> {
        let Self { floor, stops, tolerance } = *self;
        if tolerance == 0.0 && stops.iter().all(|&stop| floor.is_open(stop)) {
            return Ok(None);
        }
        let cell = floor.map.coordinates.cell_length();
        let rounded_up = |length: f64| {
            let scale = 10_f64.powi(self.decimals());
            rounded((length * scale - 1e-6).ceil() / scale, self.decimals())
        };
        let mut trial = tolerance.max(cell);
        while trial < 4.0 * self.across() {
            trial = rounded_up(4.0 * trial);
            if let Some(shifts) = tolerance::shifts(floor, stops, trial)? {
                let needed =
                    rounded_up(shifts.iter().map(|it| it.distance() * cell).fold(0.0, f64::max));
                let suffices = tolerance::shifts(floor, stops, needed)?.is_some();
                return Ok(Some(if suffices { needed } else { trial }));
            }
        }
        Ok(None)
    }

    /// Enough for a tenth of a cell.
    fn decimals(&self) -> i32 {
        (0.999 - self.floor.map.coordinates.cell_length().log10()).ceil() as i32
    }

    /// More than any distance on the map.
    fn across(&self) -> f64 {
        let size = self.floor.map.size();
        (size.rows + size.cols) as f64 * self.floor.map.coordinates.cell_length()
    }
}
