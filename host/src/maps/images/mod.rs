//! Maps that are images.

mod netpbm;
mod pixels;

pub use self::pixels::{PixelRow, is_image, read_as_stored};
use super::grid::{GridMap, PlaneBuilder};
use super::input::MapInput;
use crate::plumbing::trouble::Result;

/// The least grey that is open, unless the user gives another. Scaling leaves thin lines light grey.
pub const USUAL_THRESHOLD: u8 = 224;

/// An image with no description, as a viewer shows it: upright, and on white. Dark is wall.
pub fn read_plain(
    input: MapInput<'_>,
    threshold: u8,
    warnings: &mut Vec<String>,
) -> Result<GridMap> {
    let (mut walls, mut blended, mut lightest) = (PlaneBuilder::default(), Vec::new(), 0);
    pixels::read_upright(input, &mut |PixelRow { mut greys, opacities }| {
        if let Some(opacities) = opacities {
            blended.clear();
            blended.extend(
                greys.iter().zip(opacities).map(|(&grey, &opacity)| on_white(grey, opacity)),
            );
            greys = &blended;
        }
        lightest = greys.iter().copied().fold(lightest, u8::max);
        walls.push(greys, |grey| grey < threshold)
    })?;
    if lightest < threshold {
        warnings.push(format!(
            "all of it is wall, since its lightest grey is {lightest} and the --threshold {threshold}"
        ));
    }
    Ok(GridMap::new(walls.finish()?))
}

fn on_white(grey: u8, opacity: u8) -> u8 {
    let darkness = u16::from(u8::MAX - grey) * u16::from(opacity);
    u8::MAX - ((darkness + 127) / 255) as u8
}
