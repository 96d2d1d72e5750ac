//! Writes a picture to a file, whole or not at all.

use std::error::Error;
use std::io::Write;
use std::path::{Path, PathBuf};

use clap::builder::{PathBufValueParser, TypedValueParser};

use super::canvas::{Canvas, PageLayout};
use super::panel::Shot;
use super::scene::Scene;
use super::subject::{Chart, Subject, Walk};
use super::{animation, bitmap};
use crate::plumbing::trouble::{Context, Result};
use crate::plumbing::{files, room};

const LONGEST_STILL_SIDE: usize = 2048;
const LONGEST_ANIMATED_SIDE: usize = 750;

/// For the page, the route and the encoder's output.
const BYTES_PER_PIXEL: usize = 4;
/// For the encoder's tables, and an animation's further copies of the page.
const ENCODER_BYTES: usize = 4 << 20;

type Encoded = std::result::Result<(), Box<dyn Error>>;

#[derive(Clone)]
pub struct ImageFile {
    path: PathBuf,
    animated: bool,
}

impl ImageFile {
    /// The name is checked with the other arguments, before any work is done.
    pub fn parser() -> impl TypedValueParser<Value = Self> {
        PathBufValueParser::new().try_map(|path| {
            let is = |kind: &str| {
                path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(kind))
            };
            let (still, animated) = (is("png"), is("gif"));
            if still || animated {
                Ok(Self { path, animated })
            } else {
                Err("expected a name that ends in .png or .gif")
            }
        })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Refuses to replace any of the files that a command reads, where `-` is standard input.
    pub fn protect<'a>(&self, inputs: impl IntoIterator<Item = &'a Path>) -> Result<()> {
        files::protect_inputs(&self.path, inputs)
    }

    pub fn write<'a>(&self, subject: &'a Subject<'a>) -> Result<()> {
        self.draw(subject, None)
    }

    pub(super) fn draw<'a>(
        &self,
        subject: &'a Subject<'a>,
        chart: Option<&'a Chart<'a>>,
    ) -> Result<()> {
        // One picture of a race cannot show both the route and the hazard that has since covered it.
        let is_race = subject.walk() == Some(Walk::Ahead);
        let panels = if is_race && !self.animated && subject.route.steps() > 0 { 2 } else { 1 };
        let longest = if self.animated { LONGEST_ANIMATED_SIDE } else { LONGEST_STILL_SIDE };
        let layout = PageLayout::new(subject.size, chart, panels, longest);
        let scene = Scene::new(subject, chart, layout.panel)?;
        room::ensure(layout.pixels() * BYTES_PER_PIXEL + ENCODER_BYTES)?;
        let mut bytes = Vec::new();
        let encoded = if self.animated {
            animation::write(&scene, layout, &mut bytes).map_err(Into::into)
        } else {
            still(&scene, layout, panels, &mut bytes)
        };
        encoded.context("cannot encode the picture")?;
        files::replace(&self.path, &bytes)
    }
}

/// The last moment. With two panels, the first has the route on the map as it was at first.
fn still(scene: &Scene<'_>, layout: PageLayout, panels: usize, out: impl Write) -> Encoded {
    let (moment, steps) = (scene.last_moment, scene.subject.route.steps());
    let last = Shot { moment, steps, shows_route: panels == 1, shows_walker: panels == 2 };
    let frames =
        &[Shot { moment: 0, steps, shows_route: true, shows_walker: false }, last][2 - panels..];
    let mut canvas = Canvas::new(scene, layout, frames);
    frames.iter().enumerate().for_each(|(panel, &frame)| canvas.draw(panel, frame));

    let mut encoder =
        png::Encoder::new(out, canvas.page.size.cols as u32, canvas.page.size.rows as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(bitmap::palette(&scene.palette));
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&canvas.page.pixels)?;
    Ok(writer.finish()?)
}
