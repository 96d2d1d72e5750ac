//! Tells a map's format from its content, and has it read. Endings mislead: `.map` and `.maz` each
//! stand for several formats.

use std::io::Read;
use std::path::{Path, PathBuf};

use gridtide_core::maze;

use super::grid::GridMap;
use super::micromouse::{self, Maze};
use super::source::Source;
use super::{drawn, images, moving_ai, ros, scenarios};
use crate::plumbing::trouble::Result;

/// The format shows within this many bytes.
const HEAD_BYTES: u64 = 1 << 16;

pub enum Map {
    Grid(GridMap),
    Maze(Maze),
}

pub struct MapFile {
    pub map: Map,
    /// The image that the file names.
    pub image: Option<PathBuf>,
    /// What is odd about the file, though it can be read.
    pub warnings: Vec<String>,
}

impl MapFile {
    pub fn read(path: &Path) -> Result<Self> {
        let (source, mut head) = (Source(path), Vec::new());
        let mut bytes = source.open()?;
        source.reading(bytes.by_ref().take(HEAD_BYTES).read_to_end(&mut head))?;
        let format = Format::of(source, &head)?;
        let lines = source.lines(head.as_slice().chain(bytes));
        let (mut image, mut warnings) = (None, Vec::new());
        let map = match format {
            Format::Image => Map::Grid(images::read_plain(source, &mut warnings)?),
            Format::Ros => {
                let description = ros::Description::read(lines, &mut warnings)?;
                let image = image.insert(description.find_image(path));
                Map::Grid(description.read_image(Source(image), &mut warnings)?)
            }
            Format::MovingAi => Map::Grid(moving_ai::read(lines)?),
            Format::Drawn => Map::Grid(drawn::read(lines)?),
            Format::MazeText => Map::Maze(micromouse::read_text(lines)?),
            Format::MazeNumbers => Map::Maze(micromouse::read_numbers(lines, &mut warnings)?),
            Format::MazeBytes => Map::Maze(micromouse::read_bytes(source, &head, &mut warnings)?),
        };
        let warnings = warnings.iter().map(|warning| format!("{source}: {warning}")).collect();
        Ok(Self { map, image, warnings })
    }
}

#[derive(Clone, Copy)]
pub enum Format {
    Image,
    Ros,
    MovingAi,
    Drawn,
    MazeText,
    MazeNumbers,
    MazeBytes,
}

/// Whether a line of text points to a format.
type Sign<'a> = &'a dyn Fn(&str) -> bool;

impl Format {
    /// Of a file that begins with `head`.
    pub fn of(source: Source<'_>, head: &[u8]) -> Result<Self> {
        if micromouse::is_bytes(head) {
            return Ok(Self::MazeBytes);
        }
        if images::is_image(head) {
            return Ok(Self::Image);
        }
        let (mut lines, mut texts) = (source.lines(head), Vec::new());
        while let Some(line) = lines.next_filled()? {
            texts.push(line.text);
        }
        if texts.iter().any(|text| scenarios::is_query(text)) {
            return Err(
                source.fault("it is a scenario file: give its map, and then this with --scenarios")
            );
        }
        // The weakest signs come last: a line of `#` may be a comment, and `origin:` begin a note.
        let has_several_keys = texts.iter().filter(|text| ros::has_key(text)).count() > 2;
        let signs: [(Self, Sign<'_>); 6] = [
            (Self::MovingAi, &moving_ai::is_heading),
            (Self::MazeText, &|text| maze::is_top_wall(text.as_bytes())),
            (Self::Ros, &|_| has_several_keys),
            (Self::MazeNumbers, &micromouse::is_cell_line),
            (Self::Drawn, &drawn::is_row),
            (Self::Ros, &ros::has_key),
        ];
        let is_text = !texts.iter().any(|text| text.contains('\0'));
        match signs.iter().find(|(_, is_sign)| is_text && texts.iter().any(|text| is_sign(text))) {
            Some(&(format, _)) => Ok(format),
            None if head.is_empty() => Err(source.fault("it is empty")),
            None => Err(source.fault(
                "it is no map: expected a ROS map's YAML, a Moving AI map, a PGM, PNG or BMP \
                 image, rows of '.' and '#', or a micromouse maze as text, numbers or 256 bytes",
            )),
        }
    }
}
