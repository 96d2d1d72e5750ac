//! Writes a puzzle out in the contest's own form.
//!
//! The user's text is not what is sent: a board may be older than the forms of text that this
//! program reads, and plain text packs better.

use std::borrow::Cow;
use std::fmt::{self, Display, Formatter};
use std::io::Write;

use gridtide_core::puzzle::{Engine, Form, Problem, Puzzle, Role, Tile};
use gridtide_core::{Cell, Size};

use crate::plumbing::room;
use crate::plumbing::trouble::{Context, Result};
use crate::puzzles::input;

/// A lake that is too tall to be stored cannot be written out, and stays as it is.
pub fn plain_text<'t>(
    name: &str,
    problem: Problem,
    size: Size,
    text: &'t [u8],
) -> Result<Cow<'t, [u8]>> {
    if size.rows > Engine::Fast.limit(problem).rows {
        return Ok(text.into());
    }
    let mut reader = input::reader(Engine::Fast, Some(problem));
    reader.feed(text).context(name)?;
    // No text of a puzzle is shorter than the plain one, except by its last line end.
    let mut plain = room::for_values(text.len() + 1)?;
    write!(plain, "{}", PlainText(reader.puzzle().context(name)?)).context(name)?;
    Ok(plain.into())
}

struct PlainText<'m>(Puzzle<'m>);

impl Display for PlainText<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (description, Size { rows, cols }) = (self.0.problem().description(), self.0.size());
        let (first, second) = if description.columns_first { (cols, rows) } else { (rows, cols) };
        write!(f, "{first} {second}")?;
        match description.form {
            Form::Island => self.island(f),
            Form::Numbers => self.rows(f, " ", |cell| self.symbol(cell)),
            _ => self.rows(f, "", |cell| self.symbol(cell)),
        }
    }
}

impl PlainText<'_> {
    /// Ends the line, and writes the map.
    fn rows<Word: Display>(
        &self,
        f: &mut Formatter<'_>,
        gap: &str,
        word: impl Fn(Cell) -> Word,
    ) -> fmt::Result {
        for cell in self.cells() {
            f.write_str(if cell.col == 0 { "\n" } else { gap })?;
            word(cell).fmt(f)?;
        }
        writeln!(f)
    }

    fn symbol(&self, cell: Cell) -> &'static str {
        let [is_start, is_goal] = self.0.ends().map(|end| end == Some(cell));
        let symbols = self.0.problem().description().symbols;
        let end = symbols.iter().find(|symbol| match symbol.role {
            Role::Start => is_start,
            Role::Goal => is_goal,
            Role::BothEnds => is_start || is_goal,
            _ => false,
        });
        let tile = self.0.tile(cell);
        let plain = || symbols.iter().find(|s| s.role == Role::Plain && Some(s.tile) == tile);
        end.or_else(plain).expect("a cell was read from one of its puzzle's symbols").text
    }

    fn island(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let vents = self.cells().filter_map(|cell| match self.0.tile(cell) {
            Some(Tile::Vent { time }) => Some((cell, time)),
            _ => None,
        });
        let start = self.0.ends()[0].expect("an island has a start");
        write!(f, " {}\n{} {}", vents.clone().count(), start.row + 1, start.col + 1)?;
        // No one stands on a vent, so its height does not matter.
        self.rows(f, " ", |cell| match self.0.tile(cell) {
            Some(Tile::Land { height }) => height,
            _ => 0,
        })?;
        for (cell, time) in vents {
            writeln!(f, "{} {} {time}", cell.row + 1, cell.col + 1)?;
        }
        Ok(())
    }

    fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        let Size { rows, cols } = self.0.size();
        (0..rows).flat_map(move |row| (0..cols).map(move |col| Cell::new(row, col)))
    }
}
