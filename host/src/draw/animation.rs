//! Draws a scene as a GIF, in which the map changes while the walker moves.

use std::io::Write;

use gif::{DisposalMethod, Encoder, EncodingError, Repeat};
use gridtide_core::puzzle::Problem;

use super::Scene;
use super::canvas::{Canvas, Frame};
use super::look::Look;

const LONGEST_SIDE: usize = 750;
const MOST_FRAMES: usize = 60;

/// In hundredths of a second, as are the pauses.
const RUNNING_TIME: usize = 500;
const FIRST_PAUSE: u16 = 80;
const LAST_PAUSE: u16 = 250;

pub fn write(scene: &Scene<'_>, out: impl Write) -> Result<(), EncodingError> {
    let canvas = Canvas::new(scene, LONGEST_SIDE);
    let (width, height) = (canvas.size.cols as u16, canvas.size.rows as u16);
    // A pixel that has not changed is left transparent, which compresses to almost nothing.
    let unchanged = Look::all().count() as u8;
    let mut encoder = Encoder::new(out, width, height, &[Canvas::palette(), vec![0; 3]].concat())?;
    encoder.set_repeat(Repeat::Infinite)?;

    let frames = timeline(scene);
    let mut shown = vec![unchanged; canvas.size.rows * canvas.size.cols];
    for (number, &frame) in frames.iter().enumerate() {
        let pixels = canvas.draw(frame);
        let changes =
            pixels.iter().zip(&shown).map(|(&new, &old)| if new == old { unchanged } else { new });
        let mut image = gif::Frame::from_indexed_pixels(
            width,
            height,
            changes.collect::<Vec<_>>(),
            Some(unchanged),
        );
        image.dispose = DisposalMethod::Keep;
        image.delay = match number {
            _ if number + 1 == frames.len() => LAST_PAUSE,
            0 => FIRST_PAUSE,
            _ => (RUNNING_TIME / frames.len()).min(40) as u16,
        };
        encoder.write_frame(&image)?;
        shown = pixels;
    }
    encoder.into_inner()?;
    Ok(())
}

fn timeline(scene: &Scene<'_>) -> Vec<Frame> {
    let (steps, days) = (scene.route.len() - 1, scene.last_moment() as usize);
    let is_lake = scene.answer.problem() == Problem::Swans;
    let last = (if is_lake { steps + days } else { steps }).clamp(1, MOST_FRAMES);
    // The thaw is over after two thirds of the frames, which leaves time for the rest of the swim.
    let thaw = (last * 2 / 3).max(1);
    let mut taken = 0;
    let frame = |number: usize| {
        if !is_lake {
            let steps = steps * number / last;
            return Frame { moment: steps.min(days) as u32, steps };
        }
        let moment = (days * number.min(thaw) / thaw) as u32;
        let share = (steps - taken).div_ceil(last + 1 - number.max(1)) * number.min(1);
        let ahead = scene.route[taken + 1..].iter().take(share);
        taken += ahead.take_while(|&&cell| scene.look(cell, moment) != Look::Ice).count();
        Frame { moment, steps: taken }
    };
    (0..=last).map(frame).collect()
}
