//! ROS maps: a YAML file that names an image and says what it means. They are read as the map
//! server of Nav2 reads them.

mod greys;
mod keys;

use std::env;
use std::path::{Path, PathBuf};

use self::greys::{GreyMode, GreyRules};
use self::keys::YamlKeys;
use super::coordinates::{Coordinates, Point};
use super::grid::GridMap;
use super::input::{InputLines, MapInput};
use crate::plumbing::trouble::Result;
use crate::plumbing::words::file_name;

const KEYS: [&str; 7] =
    ["image", "resolution", "origin", "negate", "occupied_thresh", "free_thresh", "mode"];

const IMAGE_ENDINGS: [&str; 5] = ["pgm", "png", "bmp", "jpg", "jpeg"];

/// Whether `line` gives one of the keys that every such file has.
pub fn has_key(line: &str) -> bool {
    let is_key = |before: &str| {
        let word = before.rsplit([',', '{']).next().unwrap_or(before);
        KEYS[..6].contains(&word.trim_matches([' ', '\t', '"', '\'']))
    };
    line.rsplit(':').skip(1).any(is_key)
}

pub struct RosYaml {
    image: String,
    coordinates: Coordinates,
    greys: GreyRules,
}

impl RosYaml {
    pub fn read(lines: InputLines<'_>, warnings: &mut Vec<String>) -> Result<Self> {
        let input = lines.input;
        let keys = YamlKeys::read(lines, &KEYS, warnings)?;
        let image = keys.word("image", "the name of a file", |name| {
            Some(name.to_owned()).filter(|name| !name.is_empty())
        })?;
        let resolution = keys.word("resolution", "the metres a cell, such as 0.05", |word| {
            number(word).filter(|metres| (1e-6..=1e6).contains(metres))
        })?;
        let coordinates = keys.list("origin", "[x, y, yaw]", |words| {
            let [x, y, yaw] = words else { return None };
            // Savers write that for a map that has no orientation.
            let is_nan = yaw.trim_start_matches(['-', '+', '.']).eq_ignore_ascii_case("nan");
            let yaw = if is_nan { 0.0 } else { number(yaw)? };
            Some(Coordinates::Metric {
                resolution,
                origin: Point { x: number(x)?, y: number(y)? },
                yaw,
            })
        })?;
        let negate = keys.word("negate", "0 or 1", |word| match &*word.to_lowercase() {
            "true" | "y" | "yes" | "on" => Some(true),
            "false" | "n" | "no" | "off" => Some(false),
            word => number(word).map(|number| number != 0.0),
        })?;
        let mut threshold = |key| -> Result<f64> {
            let value = keys.word(key, "a number from 0 to 1", number)?;
            if !(0.0..=1.0).contains(&value) {
                warnings.push(format!("{key} is {value}, but occupancy goes from 0 to 1"));
            }
            Ok(value)
        };
        let (occupied_thresh, free_thresh) =
            (threshold("occupied_thresh")?, threshold("free_thresh")?);
        if free_thresh > occupied_thresh {
            return Err(input.fault(format_args!(
                "free_thresh is {free_thresh}, which is above the occupied_thresh of {occupied_thresh}"
            )));
        }
        if let Coordinates::Metric { yaw, .. } = coordinates
            && coordinates.is_turned()
        {
            warnings.push(format!(
                "its yaw of {yaw} turns the map here, but Nav2's costmap and AMCL ignore a yaw"
            ));
        }
        let mode = |word: &str| match &*word.to_lowercase() {
            "trinary" => Some(GreyMode::Trinary),
            "scale" => Some(GreyMode::Scale),
            "raw" => Some(GreyMode::Raw),
            _ => None,
        };
        let mode = if keys.has("mode") {
            keys.word("mode", "trinary, scale or raw", mode)?
        } else {
            GreyMode::Trinary
        };
        let greys = GreyRules { mode, negate, free_thresh, occupied_thresh };
        Ok(Self { image, coordinates, greys })
    }

    /// Savers often write a path that holds only on their own machine. Then the file of that name
    /// beside the `yaml` is meant.
    pub fn find_image(&self, yaml: MapInput<'_>) -> Result<PathBuf> {
        let folder = yaml.0.parent().unwrap_or(Path::new(""));
        let at_home = self.image.strip_prefix("~/").zip(env::home_dir());
        let written =
            at_home.map_or_else(|| folder.join(&self.image), |(rest, home)| home.join(rest));
        let beside = folder.join(self.image.rsplit(['/', '\\']).next().unwrap_or(&self.image));
        if !written.is_file() && beside.is_file() {
            return Ok(beside);
        }
        // Both files were renamed, perhaps. But it may as well be another map's image.
        let namesakes = IMAGE_ENDINGS.map(|ending| yaml.0.with_extension(ending));
        match namesakes.iter().find(|namesake| !written.exists() && namesake.is_file()) {
            None => Ok(written),
            Some(namesake) => Err(yaml.fault(format_args!(
                "its image {} is not there; if {} is meant, put that name after 'image:'",
                file_name(written),
                file_name(namesake.file_name().unwrap_or_default()),
            ))),
        }
    }

    pub fn read_image(&self, image: MapInput<'_>) -> Result<GridMap> {
        Ok(GridMap { coordinates: self.coordinates, ..self.greys.read(image)? })
    }
}

/// Beyond the bound, which is far more than the Earth measures, a cell's place would be lost in rounding.
fn number(word: &str) -> Option<f64> {
    word.trim().parse().ok().filter(|number: &f64| number.abs() <= 1e9)
}
