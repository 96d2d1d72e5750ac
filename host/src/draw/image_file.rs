//! Writes a picture to a file, whole or not at all.

use std::error::Error;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use clap::builder::{PathBufValueParser, TypedValueParser};

use super::canvas::{Canvas, Frame};
use super::{Scene, animation};
use crate::trouble::{Context, Result};

const LONGEST_STILL_SIDE: usize = 2048;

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

    pub fn write(&self, scene: &Scene<'_>) -> Result<()> {
        self.encode(scene)
            .and_then(|bytes| replace(&self.path, &bytes))
            .context(format_args!("cannot write {}", self.path.display()))
    }

    fn encode(&self, scene: &Scene<'_>) -> std::result::Result<Vec<u8>, Box<dyn Error>> {
        let mut bytes = Vec::new();
        if self.animated {
            animation::write(scene, &mut bytes)?;
            return Ok(bytes);
        }
        let canvas = Canvas::new(scene, LONGEST_STILL_SIDE);
        let mut encoder =
            png::Encoder::new(&mut bytes, canvas.size.cols as u32, canvas.size.rows as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(Canvas::palette());
        encoder.set_filter(png::Filter::NoFilter);
        let mut writer = encoder.write_header()?;
        let last = Frame { moment: scene.last_moment(), steps: scene.route.len() - 1 };
        writer.write_image_data(&canvas.draw(last))?;
        writer.finish()?;
        Ok(bytes)
    }
}

/// Writes beside `path` and then renames, so that a failure leaves an existing file as it was.
fn replace(path: &Path, bytes: &[u8]) -> std::result::Result<(), Box<dyn Error>> {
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
    let mut draft =
        tempfile::Builder::new().make_in(folder, |draft| fs::File::create_new(draft))?;
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(&path)?;
    Ok(())
}
