//! Draws a scene as a GIF, in which the map changes and the walker moves.

use std::io::Write;

use gif::{DisposalMethod, Encoder, EncodingError, Repeat};

use super::bitmap;
use super::canvas::{Canvas, PageLayout};
use super::panel::Shot;
use super::scene::Scene;
use super::subject::Walk;

const MOST_FRAMES: usize = 60;

/// In hundredths of a second, as are the pauses.
const RUNNING_TIME: usize = 500;
const FIRST_PAUSE: u16 = 80;
const LAST_PAUSE: u16 = 250;

pub fn write(scene: &Scene<'_>, layout: PageLayout, out: impl Write) -> Result<(), EncodingError> {
    let frames = timeline(scene);
    let mut canvas = Canvas::new(scene, layout, &frames);
    let (width, height) = (canvas.page.size.cols as u16, canvas.page.size.rows as u16);
    // A pixel that has not changed is left transparent, which compresses to almost nothing.
    let palette = bitmap::palette(&scene.palette);
    let unchanged = (palette.len() / 3) as u8;
    let mut encoder = Encoder::new(out, width, height, &[palette, vec![0; 3]].concat())?;
    encoder.set_repeat(Repeat::Infinite)?;

    let blank = canvas.page.pixels.clone();
    let mut shown = vec![unchanged; blank.len()];
    for (number, &frame) in frames.iter().enumerate() {
        canvas.page.pixels.copy_from_slice(&blank);
        canvas.draw(0, frame);
        let pairs = canvas.page.pixels.iter().zip(&shown);
        let changes: Vec<u8> =
            pairs.map(|(&new, &old)| if new == old { unchanged } else { new }).collect();
        let mut image = gif::Frame::from_indexed_pixels(width, height, changes, Some(unchanged));
        image.dispose = DisposalMethod::Keep;
        image.delay = match number {
            _ if number + 1 == frames.len() => LAST_PAUSE,
            0 => FIRST_PAUSE,
            _ => (RUNNING_TIME / frames.len()).min(40) as u16,
        };
        encoder.write_frame(&image)?;
        shown.copy_from_slice(&canvas.page.pixels);
    }
    encoder.into_inner()?;
    Ok(())
}

fn timeline(scene: &Scene<'_>) -> Vec<Shot> {
    let (steps, ticks) = (scene.subject.route.steps(), scene.last_moment as usize);
    let frame = |moment: usize, steps| Shot {
        moment: moment as u32,
        steps,
        shows_route: true,
        shows_walker: true,
    };
    // From 0 to `last` in even strides, of 1 if there are frames enough.
    let strides = |last: usize, most: usize| {
        let count = last.clamp(1, most);
        (0..=count).map(move |number| last * number / count)
    };
    match scene.subject.walk() {
        None => strides(steps, MOST_FRAMES).map(|steps| frame(0, steps)).collect(),
        Some(Walk::Ahead | Walk::Along) => {
            strides(ticks, MOST_FRAMES).map(|tick| frame(tick, tick.min(steps))).collect()
        }
        Some(Walk::After) => {
            let wait = strides(ticks, MOST_FRAMES / 2).map(|tick| frame(tick, 0));
            wait.chain(strides(steps, MOST_FRAMES / 2).skip(1).map(|steps| frame(ticks, steps)))
                .collect()
        }
    }
}
