//! ROS maps: a YAML file that names an image and says what it means. They are read as the map
//! server of Nav2 reads them.

mod keys;

use std::env;
use std::path::{Path, PathBuf};

use self::keys::Keys;
use super::frame::{Frame, Point};
use super::grid::GridMap;
use super::images::{self, Ground, UNMAPPED_GREY};
use super::source::{Lines, Source};
use crate::plumbing::trouble::Result;

const KEYS: [&str; 7] =
    ["image", "resolution", "origin", "negate", "occupied_thresh", "free_thresh", "mode"];

/// Whether `line` gives one of the keys that every such file has.
pub fn has_key(line: &str) -> bool {
    let is_key = |before: &str| {
        let word = before.rsplit([',', '{']).next().unwrap_or(before);
        KEYS[..6].contains(&word.trim_matches([' ', '\t', '"', '\'']))
    };
    line.rsplit(':').skip(1).any(is_key)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Trinary,
    Scale,
    Raw,
}

pub struct Description {
    image: String,
    frame: Frame,
    negate: bool,
    occupied_thresh: f64,
    free_thresh: f64,
    mode: Mode,
}

impl Description {
    pub fn read(lines: Lines<'_>, warnings: &mut Vec<String>) -> Result<Self> {
        let keys = Keys::read(lines, &KEYS, warnings)?;
        let image = keys.word("image", "the name of a file", |name| {
            Some(name.to_owned()).filter(|name| !name.is_empty())
        })?;
        let resolution = keys.word("resolution", "the metres a cell, such as 0.05", |word| {
            number(word).filter(|metres| (1e-6..=1e6).contains(metres))
        })?;
        let frame = keys.list("origin", "[x, y, yaw]", |words| {
            let [x, y, yaw] = words else { return None };
            // Savers write that for a map that has no orientation.
            let is_nan = yaw.trim_start_matches(['-', '+', '.']).eq_ignore_ascii_case("nan");
            let yaw = if is_nan { 0.0 } else { number(yaw)? };
            Some(Frame::Metric { resolution, origin: Point { x: number(x)?, y: number(y)? }, yaw })
        })?;
        let negate = keys.word("negate", "0 or 1", |word| match &*word.to_lowercase() {
            "true" | "yes" | "on" => Some(true),
            "false" | "no" | "off" => Some(false),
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
        let mode = |word: &str| match &*word.to_lowercase() {
            "trinary" => Some(Mode::Trinary),
            "scale" => Some(Mode::Scale),
            "raw" => Some(Mode::Raw),
            _ => None,
        };
        let mode = if keys.has("mode") {
            keys.word("mode", "trinary, scale or raw", mode)?
        } else {
            Mode::Trinary
        };
        Ok(Self { image, frame, negate, occupied_thresh, free_thresh, mode })
    }

    /// Savers often write a path that holds only on their own machine. Then the file of that name
    /// beside the `yaml` is meant.
    pub fn find_image(&self, yaml: &Path) -> PathBuf {
        let folder = yaml.parent().unwrap_or(Path::new(""));
        let at_home = self.image.strip_prefix("~/").zip(env::home_dir());
        let written =
            at_home.map_or_else(|| folder.join(&self.image), |(rest, home)| home.join(rest));
        let beside = folder.join(self.image.rsplit(['/', '\\']).next().unwrap_or(&self.image));
        if !written.is_file() && beside.is_file() { beside } else { written }
    }

    pub fn read_image(&self, image: Source<'_>, warnings: &mut Vec<String>) -> Result<GridMap> {
        let image = images::read(image, |grey| self.ground(grey))?;
        if image.opens_unmapped && self.occupancy(UNMAPPED_GREY) <= self.free_thresh {
            warnings.push(format!(
                "with free_thresh {}, the grey that savers write for unmapped cells \
                 ({UNMAPPED_GREY}) is free, so a path may leave the mapped area; 0.196 keeps it out",
                self.free_thresh
            ));
        }
        image.rows.finish(self.frame)
    }

    fn occupancy(&self, grey: u8) -> f64 {
        f64::from(if self.negate { grey } else { u8::MAX - grey }) / 255.0
    }

    fn ground(&self, grey: u8) -> Ground {
        match (self.mode, grey) {
            (Mode::Raw, ..100) => Ground::Open,
            (Mode::Raw, 100) => Ground::Wall,
            (Mode::Raw, _) => Ground::Unknown,
            _ if self.occupancy(grey) <= self.free_thresh => Ground::Open,
            _ if self.occupancy(grey) >= self.occupied_thresh => Ground::Wall,
            (Mode::Scale, _) => Ground::Open,
            (Mode::Trinary, _) => Ground::Unknown,
        }
    }
}

/// Beyond the bound, which is far more than the Earth measures, a cell's place would be lost in rounding.
fn number(word: &str) -> Option<f64> {
    word.trim().parse().ok().filter(|number: &f64| number.abs() <= 1e9)
}
