//! What the colours and the marks of a picture mean.

use std::ops::Range;

use gridtide_core::{Cell, Size};

use super::bitmap::{self, BLACK, Bitmap, Marker, YELLOW};
use super::look::Look;
use super::panel::Shot;
use super::scene::Scene;
use super::subject::{Chart, Relief, Walk};
use crate::grid::cells;

/// The side of an icon, in pixels.
const ICON: usize = 16;
const LONGEST_RULER: f64 = 150.0;

/// What stands before a meaning in the legend.
pub enum Icon {
    Marker(Marker),
    Route,
    /// Places in the scene's palette.
    Shades(Range<u8>),
    /// A bar of this many pixels.
    Ruler(f64),
    None,
}

impl Icon {
    /// With the space after it.
    pub fn width(&self) -> usize {
        match self {
            Self::Shades(shades) if shades.len() > 1 => 4 * ICON + ICON / 2,
            Self::Ruler(length) => *length as usize + ICON / 2,
            Self::None => 0,
            _ => ICON + ICON / 2,
        }
    }

    pub fn draw(&self, page: &mut Bitmap, at: Cell, scale: usize) {
        let side = ICON * scale;
        let mut framed = |top: usize, size: Size, colours: &[u8]| {
            page.fill(Cell::new(at.row + top, at.col), size, BLACK);
            let part = Size::new(size.rows - 2 * scale, (size.cols - 2 * scale) / colours.len());
            for (number, &colour) in colours.iter().enumerate() {
                page.fill(
                    Cell::new(at.row + top + scale, at.col + scale + number * part.cols),
                    part,
                    colour,
                );
            }
        };
        match self {
            Self::Route => framed(side / 3, Size::new(side * 3 / 8, side), &[YELLOW]),
            Self::Shades(shades) => {
                let colours: Vec<u8> =
                    shades.clone().map(|shade| bitmap::ground(shade, false)).collect();
                let width = if colours.len() > 1 { (6 * colours.len() + 2) * scale } else { side };
                framed(0, Size::new(side, width), &colours);
            }
            &Self::Marker(mark) => {
                page.mark(Cell::new(at.row + side / 2, at.col + side / 2), mark, side * 3 / 8)
            }
            Self::Ruler(length) => {
                let length = (length * scale as f64).round() as usize;
                page.fill(
                    Cell::new(at.row + side / 2 - scale, at.col),
                    Size::new(2 * scale, length),
                    BLACK,
                );
                for col in [at.col, at.col + length - scale] {
                    page.fill(Cell::new(at.row + side / 4, col), Size::new(side / 2, scale), BLACK);
                }
            }
            Self::None => {}
        }
    }
}

/// A bar of a round length: 1, 2 or 5 times a power of ten.
pub fn ruler(chart: &Chart<'_>, pixels_per_cell: f64) -> (Icon, String) {
    let most = LONGEST_RULER / pixels_per_cell * chart.axes[0].cell_length();
    let power = 10_f64.powf(most.log10().floor());
    let length = [5.0 * power, 2.0 * power].into_iter().find(|&it| it <= most).unwrap_or(power);
    (Icon::Ruler(LONGEST_RULER * length / most), (chart.in_words)(length))
}

/// What the first and the last of `frames` show, which is all that any of them does.
pub fn entries(scene: &Scene<'_>, frames: &[Shot], is_numbered: bool) -> Vec<(Icon, String)> {
    let ends = [Marker::Start, Marker::Finish]
        .into_iter()
        .zip(scene.subject.end_looks)
        .zip(scene.subject.ends);
    let ends = ends.filter(|(_, end)| end.is_some());
    let mut legend: Vec<_> =
        ends.map(|((mark, look), _)| (Icon::Marker(mark), look.meaning.to_owned())).collect();
    if scene.chart.is_some_and(|chart| !chart.vias.is_empty()) {
        legend.push((Icon::Marker(Marker::Via), Look::VIA.meaning.to_owned()));
    }
    if scene.subject.route.steps() > 0 {
        legend.push((Icon::Route, "route".to_owned()));
        if scene.subject.walk() == Some(Walk::Ahead) {
            legend.push((Icon::Marker(Marker::Walker), "walker".to_owned()));
        }
    }
    if scene.chart.is_some_and(|chart| chart.waypoints.len() > 1) {
        let colour = bitmap::ground(scene.waypoint_shade(), false);
        legend.push((Icon::Marker(Marker::Waypoint(colour)), "waypoints".to_owned()));
    }
    let mut is_seen = vec![false; scene.palette.len()];
    for frame in frames.first().into_iter().chain(frames.last()) {
        cells(scene.size)
            .for_each(|cell| is_seen[usize::from(scene.shade(cell, frame.moment))] = true);
    }
    let ground = (0..).zip(scene.subject.ground).filter(|&(shade, _)| is_seen[usize::from(shade)]);
    legend.extend(
        ground.map(|(shade, look)| (Icon::Shades(shade..shade + 1), look.meaning.to_owned())),
    );
    if let Some(Relief { heights: [low, high], numbers_mean, .. }) = scene.subject.relief {
        let land = scene.subject.ground.len() as u8..scene.palette.len() as u8;
        legend.push((Icon::Shades(land), format!("height {low} to {high}")));
        legend.extend(is_numbered.then(|| (Icon::None, numbers_mean.to_owned())));
    }
    legend
}
