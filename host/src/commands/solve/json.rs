//! An answer as `--json` prints it.

use std::io::{self, Write};

use gridtide_core::puzzle::Answer;
use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::grid::Trail;

pub struct JsonLine<'a> {
    pub file: Option<String>,
    pub answer: Answer,
    pub route: Option<&'a Trail>,
}

impl JsonLine<'_> {
    /// A route may have millions of cells, so its text is never held whole.
    pub fn write(&self, mut out: impl Write) -> io::Result<()> {
        self.serialize(&mut serde_json::Serializer::with_formatter(&mut out, EscapeControls))?;
        writeln!(out)
    }
}

/// JSON lets DEL and the C1 controls stand as they are, but a terminal obeys them.
struct EscapeControls;

impl serde_json::ser::Formatter for EscapeControls {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        text.chars().try_for_each(|character| match character.is_control() {
            true => write!(out, "\\u{:04x}", u32::from(character)),
            false => write!(out, "{character}"),
        })
    }
}

impl Serialize for JsonLine<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let description = self.answer.problem().description();
        let mut object = serializer.serialize_map(None)?;
        if let Some(file) = &self.file {
            object.serialize_entry("file", file)?;
        }
        object.serialize_entry("problem", description.name)?;
        for (index, field) in description.fields.iter().enumerate() {
            object.serialize_entry(field, &self.answer.values().map(|values| values[index]))?;
        }
        if let Some(route) = self.route.filter(|route| route.ends().is_some()) {
            object.serialize_entry("route", &JsonRoute(route))?;
        }
        object.end()
    }
}

struct JsonRoute<'a>(&'a Trail);

impl Serialize for JsonRoute<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.cells().map(|cell| [cell.row + 1, cell.col + 1]))
    }
}
