//! Maps that are images: which pixel is a wall.

mod pixels;

use std::ops::Range;

use self::pixels::PixelRow;
pub use self::pixels::is_image;
use super::frame::Frame;
use super::grid::{GridMap, Rows};
use super::source::Source;
use crate::plumbing::trouble::Result;

/// What ROS's savers write for a cell that was never seen.
pub const UNMAPPED_GREY: u8 = 205;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ground {
    Open,
    Wall,
    Unknown,
}

pub struct Image {
    pub rows: Rows,
    /// Whether any pixel is [`UNMAPPED_GREY`] and was taken as open.
    pub opens_unmapped: bool,
}

/// An image with no description: dark is wall.
pub fn read_plain(source: Source<'_>, warnings: &mut Vec<String>) -> Result<GridMap> {
    let image = read(source, |grey| if grey < 128 { Ground::Wall } else { Ground::Open })?;
    if image.opens_unmapped && source.0.with_extension("yaml").exists() {
        warnings.push("without the YAML file beside it, unmapped cells count as open".to_owned());
    }
    image.rows.finish(Frame::FromTop)
}

/// The greys of each kind of `ground` must be one unbroken range. A pixel that is not opaque is
/// unknown.
pub fn read(source: Source<'_>, ground: impl Fn(u8) -> Ground) -> Result<Image> {
    let grounds: [Ground; 256] = std::array::from_fn(|grey| ground(grey as u8));
    // Comparing with a range is done in vectors, and looking up in a table is not.
    let [is_wall, is_unknown] = [Ground::Wall, Ground::Unknown].map(|kind| {
        let first = grounds.iter().position(|&it| it == kind).unwrap_or(0);
        is_within(first..grounds.iter().rposition(|&it| it == kind).map_or(0, |last| last + 1))
    });
    let is_unmapped_open = grounds[usize::from(UNMAPPED_GREY)] == Ground::Open;
    let (mut opens_unmapped, mut kinds) = (false, Vec::new());
    let rows = pixels::read(source, |rows, PixelRow { samples, channels }| {
        if channels == 1 {
            opens_unmapped = opens_unmapped || is_unmapped_open && samples.contains(&UNMAPPED_GREY);
            return rows.push(samples, is_wall, is_unknown);
        }
        kinds.clear();
        kinds.extend(samples.chunks_exact(channels).map(|pixel| {
            let grey = opaque_grey(pixel);
            opens_unmapped |= is_unmapped_open && grey == Some(UNMAPPED_GREY);
            grey.map_or(Ground::Unknown, |grey| grounds[usize::from(grey)]) as u8
        }));
        rows.push(&kinds, |kind| kind == Ground::Wall as u8, |kind| kind == Ground::Unknown as u8)
    })?;
    Ok(Image { rows, opens_unmapped })
}

fn is_within(greys: Range<usize>) -> impl Fn(u8) -> bool + Copy {
    let (least, most) =
        if greys.is_empty() { (1, 0) } else { (greys.start as u8, (greys.end - 1) as u8) };
    move |grey| (least <= grey) & (grey <= most)
}

/// A colour counts by its brightness, with the weights of ITU-R BT.601.
fn opaque_grey(pixel: &[u8]) -> Option<u8> {
    match *pixel {
        [grey] | [grey, u8::MAX] => Some(grey),
        [red, green, blue] | [red, green, blue, u8::MAX] => {
            let [red, green, blue] = [red, green, blue].map(u32::from);
            Some(((299 * red + 587 * green + 114 * blue + 500) / 1000) as u8)
        }
        _ => None,
    }
}
