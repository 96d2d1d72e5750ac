//! Writes a map for firmware: the bytes of a `Grid`, and the numbers that turn points into its cells.

use std::fmt::{self, Write};
use std::path::Path;

use super::floor::Floor;
use crate::maps::{Coordinates, to_grid};
use crate::plumbing::trouble::{Result, remark};
use crate::plumbing::{files, room};

const BYTES_PER_LINE: usize = 16;
/// As in ` 0xFF,`, with its share of a line's indent and end.
const CHARACTERS_PER_BYTE: usize = 7;

/// In the names of [`Export::numbers`].
const TO_CELL: &str = "\
col = floor(((x - origin_x) * cos(yaw) + (y - origin_y) * sin(yaw)) / resolution)
row = rows - 1 - floor(((y - origin_y) * cos(yaw) - (x - origin_x) * sin(yaw)) / resolution)";
const TO_CELL_UNTURNED: &str = "\
col = floor((x - origin_x) / resolution)
row = rows - 1 - floor((y - origin_y) / resolution)";
const FROM_TOP: &str = "col = x\nrow = y";

/// What a program must know of a grid that was written.
pub struct Export {
    /// Each as C and JSON write it.
    numbers: Vec<(&'static str, String)>,
    rule: &'static str,
}

impl Export {
    /// The closed cells of `floor` become the grid's walls.
    pub fn write(floor: &Floor<'_>, path: &Path) -> Result<Self> {
        let (grid, coordinates) = (to_grid(&floor.closed)?, floor.map.coordinates);
        let (size, bytes) = (grid.size(), grid.as_bytes());
        let counts = [("cols", size.cols), ("rows", size.rows), ("bytes", bytes.len())];
        let mut lengths = vec![("radius", floor.mover.radius)];
        let mut rule = FROM_TOP;
        if let Coordinates::Metric { resolution, origin, yaw } = coordinates {
            lengths.extend([
                ("resolution", resolution),
                ("origin_x", origin.x),
                ("origin_y", origin.y),
                ("yaw", yaw),
            ]);
            rule = if coordinates.is_turned() { TO_CELL } else { TO_CELL_UNTURNED };
        }
        let counts = counts.into_iter().map(|(name, count)| (name, count.to_string()));
        let lengths = lengths.into_iter().map(|(name, length)| (name, format!("{length:?}")));
        let export = Self { numbers: counts.chain(lengths).collect(), rule };

        let is_header = |ending: &str| ["h", "hpp"].contains(&ending.to_lowercase().as_str());
        match path.extension().and_then(|ending| ending.to_str()).is_some_and(is_header) {
            true => files::replace(path, export.header(&c_name(path), bytes)?.as_bytes())?,
            false => files::replace(path, bytes)?,
        }
        if floor.map.zones.is_some() {
            remark(
                "gridtide: warning: a grid has no penalties, so the grey zones are plain floor in it",
            );
        }
        Ok(export)
    }

    /// A member of a JSON object.
    pub fn json(&self) -> String {
        let members = self.numbers.iter().map(|(name, number)| format!(r#""{name}":{number}"#));
        format!(r#""export":{{{}}}"#, Vec::from_iter(members).join(","))
    }

    fn header(&self, name: &str, bytes: &[u8]) -> Result<String> {
        room::ensure(bytes.len() * CHARACTERS_PER_BYTE)?;
        let mut text = String::with_capacity(bytes.len() * CHARACTERS_PER_BYTE);
        let (prefix, rule) = (name.to_uppercase(), self.rule.replace('\n', "\n *   "));
        _ = write!(
            text,
            "/* A grid from gridtide plan --export. Its walls are grown by the radius already.\n \
             * The cell of a point x, y is:\n *   {rule}\n */\n\
             #ifndef {prefix}_GRID_H\n#define {prefix}_GRID_H\n\n#include <stdint.h>\n\n"
        );
        for (key, number) in &self.numbers {
            let value =
                if number.starts_with('-') { format!("({number})") } else { number.clone() };
            _ = writeln!(text, "#define {prefix}_{} {value}", key.to_uppercase());
        }
        _ = write!(text, "\nstatic const uint8_t {name}_grid[{prefix}_BYTES] = {{");
        for line in bytes.chunks(BYTES_PER_LINE) {
            text += "\n   ";
            line.iter().for_each(|byte| _ = write!(text, " 0x{byte:02X},"));
        }
        Ok(text + "\n};\n\n#endif\n")
    }
}

impl fmt::Display for Export {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.numbers.iter().try_for_each(|(name, number)| writeln!(f, "{name} = {number}"))?;
        f.write_str(self.rule)
    }
}

/// The file's name, as the start of names in C.
fn c_name(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    let words = stem.split(|it: char| !it.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let mut words = Vec::from_iter(words);
    if !words.first().is_some_and(|first| first.starts_with(char::is_alphabetic)) {
        words.insert(0, "map");
    }
    words.join("_")
}
