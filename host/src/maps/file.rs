//! Tells a map's format from its content, and has it read. Endings mislead: `.map` and `.maz` each
//! stand for several formats.

use std::io::Read;
use std::path::{Path, PathBuf};

use super::grid::GridMap;
use super::input::MapInput;
use super::micromouse::{self, OwnedMaze};
use super::text::{self, WallList};
use super::{exported, images, moving_ai, ros, scenarios};
use crate::plumbing::trouble::{Result, Trouble};

/// The format shows within this many bytes.
const HEAD_BYTES: u64 = 1 << 16;

pub enum AnyMap {
    Grid(GridMap),
    Maze(OwnedMaze),
}

/// What the user says of a file that does not itself say what a wall is.
pub struct WallHints {
    pub walls: WallList,
    pub threshold: Option<u8>,
}

pub struct MapFile {
    pub map: AnyMap,
    /// The image that the file names.
    pub image: Option<PathBuf>,
    /// What is odd about the file, though it can be read.
    pub warnings: Vec<String>,
}

impl MapFile {
    pub fn read(path: &Path, hints: &WallHints) -> Result<Self> {
        let (input, mut head) = (MapInput(path), Vec::new());
        let mut bytes = input.open()?;
        input.reading(bytes.by_ref().take(HEAD_BYTES).read_to_end(&mut head))?;
        let format = MapFormat::of(input, &head, !hints.walls.is_empty())?;
        if !hints.walls.is_empty() && format != MapFormat::Text {
            return Err(input.fault("--walls is for a text map or a table, and this is neither"));
        }
        if hints.threshold.is_some() && format != MapFormat::Image {
            return Err(input.fault("--threshold is for a plain image, and this is none"));
        }
        let bytes = head.as_slice().chain(bytes);
        let lines = |bytes| input.lines(bytes);
        let (mut image, mut warnings) = (None, Vec::new());
        let map = match format {
            MapFormat::Image => {
                let threshold = hints.threshold.unwrap_or(images::USUAL_THRESHOLD);
                AnyMap::Grid(images::read_plain(input, threshold, &mut warnings)?)
            }
            MapFormat::Ros => {
                let yaml = ros::RosYaml::read(lines(bytes), &mut warnings)?;
                let image = image.insert(yaml.find_image(input)?);
                AnyMap::Grid(yaml.read_image(MapInput(image))?)
            }
            MapFormat::Exported => AnyMap::Grid(exported::read(input, bytes)?),
            MapFormat::MovingAi => AnyMap::Grid(moving_ai::read(lines(bytes))?),
            MapFormat::Text => {
                let map = text::read(lines(bytes), &hints.walls, &mut warnings)?;
                AnyMap::Grid(map.ok_or_else(|| no_map(input, ""))?)
            }
            MapFormat::MazeText => AnyMap::Maze(micromouse::read_text(lines(bytes))?),
            MapFormat::MazeNumbers => {
                AnyMap::Maze(micromouse::read_numbers(lines(bytes), &mut warnings)?)
            }
            MapFormat::MazeBytes => {
                AnyMap::Maze(micromouse::read_bytes(input, &head, &mut warnings)?)
            }
        };
        let warnings = warnings.iter().map(|warning| format!("{input}: {warning}")).collect();
        Ok(Self { map, image, warnings })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MapFormat {
    Image,
    Ros,
    Exported,
    MovingAi,
    Text,
    MazeText,
    MazeNumbers,
    MazeBytes,
}

/// Words that only the files of a level editor have, and what to do with those.
const EDITORS: [(&[&str], &str); 2] = [
    (
        &["\"LDtk", "\"layerInstances\"", "\"intGridCsv\""],
        "it is an LDtk file, which has layers: export the layer of the walls as CSV, as Tiled does, \
         and give that with --walls",
    ),
    (
        &["tiledversion", "tilewidth"],
        "it is a Tiled file, which has layers: export it as CSV, and give the file of the walls' \
         layer with --walls",
    ),
];

impl MapFormat {
    /// Of a file that begins with `head`. If the user `lists_walls`, a text is no micromouse maze.
    pub fn of(input: MapInput<'_>, head: &[u8], lists_walls: bool) -> Result<Self> {
        if head.is_empty() {
            return Err(input.fault("it is empty"));
        }
        if exported::is_grid(head) {
            return Ok(Self::Exported);
        }
        if micromouse::is_bytes(head) {
            return Ok(Self::MazeBytes);
        }
        if images::is_image(head) {
            return Ok(Self::Image);
        }
        let (mut lines, mut texts) = (input.lines(head), Vec::new());
        while let Some(line) = lines.next_filled()? {
            texts.push(line.text);
        }
        let any = |test: &dyn Fn(&str) -> bool| texts.iter().any(|text| test(text));
        if any(&|text| text.contains('\0')) {
            return Err(no_map(input, "; a text must be UTF-8, or UTF-16 with a byte-order mark"));
        }
        if any(&scenarios::is_query) {
            return Err(
                input.fault("it is a scenario file: give its map, and then this with --scenarios")
            );
        }
        // A line such as `origin: top left` may be a note on a text map.
        let keys = texts.iter().filter(|text| ros::has_key(text)).count();
        let has = |words: &[&str]| words.iter().any(|word| any(&|text| text.contains(word)));
        if let Some((_, advice)) = EDITORS.iter().find(|(words, _)| has(words)) {
            Err(input.fault(advice))
        } else if moving_ai::has_header(&texts) {
            Ok(Self::MovingAi)
        } else if !lists_walls && any(&micromouse::is_top_wall) {
            Ok(Self::MazeText)
        } else if keys > 2 || keys > 0 && !any(&text::could_be_row) {
            Ok(Self::Ros)
        } else if !lists_walls && micromouse::are_numbers(&texts) {
            Ok(Self::MazeNumbers)
        } else {
            Ok(Self::Text)
        }
    }
}

fn no_map(input: MapInput<'_>, hint: &str) -> Trouble {
    input.fault(format_args!(
        "it is no map: expected a ROS map's YAML, a Moving AI map, an image, rows of symbols or \
         numbers (or with --walls of words), a micromouse maze, or a grid that --export wrote{hint}"
    ))
}
