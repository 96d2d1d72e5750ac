//! Writes a picture to a file, whole or not at all.

use std::error::Error;
use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use clap::builder::{PathBufValueParser, TypedValueParser};

use super::canvas::{Canvas, Layout};
use super::panel::Frame;
use super::scene::Scene;
use super::{Walk, animation, bitmap};
use crate::plumbing::trouble::{Context, Result};
use crate::plumbing::{room, words};
use crate::puzzles;
use crate::puzzles::solution::Solution;

const LONGEST_STILL_SIDE: usize = 2048;
const LONGEST_ANIMATED_SIDE: usize = 750;

/// For the page, the route and the encoder's output.
const BYTES_PER_PIXEL: usize = 4;
/// For the encoder's tables, and an animation's further copies of the page.
const ENCODER_BYTES: usize = 4 << 20;

type Written = std::result::Result<(), Box<dyn Error>>;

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

    pub fn write(&self, solution: &Solution<'_>) -> Result<()> {
        // One picture of a race cannot show both the route and the hazard that has since covered it.
        let change = puzzles::kind(solution.answer.problem()).looks().change;
        let is_race = change.is_some_and(|change| change.walk == Walk::Ahead);
        let panels = if is_race && !self.animated && solution.route.steps() > 0 { 2 } else { 1 };
        let longest = if self.animated { LONGEST_ANIMATED_SIDE } else { LONGEST_STILL_SIDE };
        let layout = Layout::new(solution.puzzle.size(), panels, longest);
        let scene = Scene::new(solution, layout.panel)?;
        room::ensure(layout.pixels() * BYTES_PER_PIXEL + ENCODER_BYTES)?;
        let encode = |file: &mut File| {
            let mut out = BufWriter::new(file);
            if self.animated {
                animation::write(&scene, layout, &mut out)?;
            } else {
                still(&scene, layout, panels, &mut out)?;
            }
            Ok(out.flush()?)
        };
        replace(&self.path, encode)
            .context(format_args!("cannot write {}", words::file_name(&self.path)))
    }
}

/// The last moment. With two panels, the first has the route on the map as it was at first.
fn still(scene: &Scene<'_>, layout: Layout, panels: usize, out: impl Write) -> Written {
    let (moment, steps) = (scene.last_moment, scene.solution.route.steps());
    let last = Frame { moment, steps, shows_route: panels == 1, shows_walker: panels == 2 };
    let frames =
        &[Frame { moment: 0, steps, shows_route: true, shows_walker: false }, last][2 - panels..];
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

/// Writes beside `path` and then renames, so that a failure leaves an existing file as it was.
fn replace(path: &Path, encode: impl FnOnce(&mut File) -> Written) -> Written {
    // A link stays a link.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let existing = fs::metadata(&path).ok();
    if existing
        .as_ref()
        .is_some_and(|existing| !existing.is_file() || existing.permissions().readonly())
    {
        return Err("it is not a file that may be replaced".into());
    }
    let folder =
        path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // Opened as any new file is, it gets the usual permissions and not a secret's.
    let mut draft = tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft))?;
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    encode(draft.as_file_mut())?;
    draft.as_file().sync_all()?;
    draft.persist(&path)?;
    Ok(())
}
