//! What the greys of a ROS map's image mean.

use std::array;

use crate::maps::grid::{GridMap, HIGHEST_PENALTY, PlaneBuilder};
use crate::maps::images::{self, PixelRow};
use crate::maps::input::MapInput;
use crate::plumbing::room;
use crate::plumbing::trouble::Result;

/// What savers write for a cell that was never seen.
const UNMAPPED: u8 = 205;

/// All that savers write, and the white of a map that was touched up.
const SAVERS_GREYS: [u8; 4] = [0, UNMAPPED, 254, 255];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GreyMode {
    Trinary,
    Scale,
    Raw,
}

#[derive(Clone, Copy)]
pub struct GreyRules {
    pub mode: GreyMode,
    pub negate: bool,
    pub free_thresh: f64,
    pub occupied_thresh: f64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Occupancy {
    Open { penalty: u8 },
    Wall,
    Unknown,
}

impl GreyRules {
    /// Savers often write thresholds by which the grey of unmapped cells is open, so that Nav2's
    /// paths leave the building. Here that grey is unknown, unless it is one shade among others.
    pub fn read(self, image: MapInput<'_>) -> Result<GridMap> {
        let has_zones = match self.mode {
            GreyMode::Trinary => false,
            GreyMode::Scale => self.has_other_greys_than_savers(image)?,
            GreyMode::Raw => true,
        };
        let in_nav2: [Occupancy; 256] = array::from_fn(|grey| self.in_nav2(grey as u8));
        let unmapped = self.negated(UNMAPPED);
        let is_unmapped = move |grey: u8| !has_zones & (grey == unmapped);
        let nav2_opens_unmapped = matches!(in_nav2[usize::from(unmapped)], Occupancy::Open { .. });
        let [is_nav2_wall, is_nav2_unknown] =
            [Occupancy::Wall, Occupancy::Unknown].map(|kind| is_of_kind(&in_nav2, kind));
        let is_wall = move |grey| is_nav2_wall(grey) & !is_unmapped(grey);
        let is_unknown = move |grey| is_nav2_unknown(grey) | is_unmapped(grey);
        let penalty = |&grey: &u8| match in_nav2[usize::from(grey)] {
            Occupancy::Open { penalty } => penalty,
            _ => 0,
        };

        let (mut walls, mut unknown) = (PlaneBuilder::default(), PlaneBuilder::default());
        let (mut zones, mut is_freer_in_nav2) = (Vec::new(), false);
        images::read_as_stored(image, &mut |PixelRow { greys, opacities }| {
            walls.push(greys, is_wall)?;
            unknown.push(greys, is_unknown)?;
            if let Some(opacities) = opacities.filter(|_| self.mode != GreyMode::Raw) {
                walls.overrule(opacities, |opacity| opacity < u8::MAX, false)?;
                unknown.overrule(opacities, |opacity| opacity < u8::MAX, true)?;
            }
            if has_zones {
                zones.try_reserve(greys.len()).map_err(|_| room::lacking(zones.len()))?;
                zones.extend(greys.iter().map(penalty));
            } else if nav2_opens_unmapped && !is_freer_in_nav2 {
                is_freer_in_nav2 = greys.contains(&unmapped);
            }
            Ok(())
        })?;
        Ok(GridMap {
            unknown: unknown.finish_if_any()?,
            zones: Some(zones).filter(|zones| zones.iter().any(|&penalty| penalty > 0)),
            is_freer_in_nav2,
            ..GridMap::new(walls.finish()?)
        })
    }

    fn has_other_greys_than_savers(self, image: MapInput<'_>) -> Result<bool> {
        let (savers, mut has_others) = (SAVERS_GREYS.map(|grey| self.negated(grey)), false);
        images::read_as_stored(image, &mut |PixelRow { greys, opacities }| {
            let is_opaque = |col: usize| opacities.is_none_or(|all| all[col] == u8::MAX);
            let is_other = |(col, grey)| !savers.contains(grey) && is_opaque(col);
            has_others = has_others || greys.iter().enumerate().any(is_other);
            Ok(())
        })?;
        Ok(has_others)
    }

    const fn negated(self, grey: u8) -> u8 {
        if self.negate { u8::MAX - grey } else { grey }
    }

    fn in_nav2(self, grey: u8) -> Occupancy {
        let Self { mode, free_thresh, occupied_thresh, .. } = self;
        let occupancy = f64::from(u8::MAX - self.negated(grey)) / 255.0;
        let open = |share: f64| Occupancy::Open {
            penalty: (share * f64::from(HIGHEST_PENALTY)).ceil() as u8,
        };
        match (mode, grey) {
            (GreyMode::Raw, percent @ ..100) => open(f64::from(percent) / 100.0),
            (GreyMode::Raw, 100) => Occupancy::Wall,
            (GreyMode::Raw, _) => Occupancy::Unknown,
            _ if occupancy <= free_thresh => open(0.0),
            _ if occupancy >= occupied_thresh => Occupancy::Wall,
            (GreyMode::Scale, _) => {
                open((occupancy - free_thresh) / (occupied_thresh - free_thresh))
            }
            (GreyMode::Trinary, _) => Occupancy::Unknown,
        }
    }
}

/// The greys of a kind are one unbroken range. Comparing with a range is done in vectors, and
/// looking up in a table is not.
fn is_of_kind(meanings: &[Occupancy; 256], kind: Occupancy) -> impl Fn(u8) -> bool + Copy + use<> {
    let mut greys = (0..=u8::MAX).filter(|&grey| meanings[usize::from(grey)] == kind);
    let (least, most) =
        greys.next().map_or((1, 0), |least| (least, greys.next_back().unwrap_or(least)));
    move |grey| (least <= grey) & (grey <= most)
}
