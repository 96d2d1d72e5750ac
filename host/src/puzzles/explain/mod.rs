//! Shows what the right answer to a small puzzle rests on, and why another cannot be.

mod sheet;

use gridtide_core::Cell;
use gridtide_core::puzzle::{Answer, Form, Problem, Puzzle, Tile};

use self::sheet::{NEVER, TextTable};
use super::contest::PuzzleCase;
use super::kinds;
use super::reasons::{ClaimedAnswer, Exhibit};
use super::slips::Searches;
use super::solution::SolvedPuzzle;
use crate::plumbing::trouble::Result;
use crate::plumbing::words;

const WIDTH: usize = 100;
/// Beyond these, no one would follow the tables, and the report would not fit a screen.
const MOST_ROWS: usize = 16;
const MOST_COLUMNS: usize = 16;

/// The map, the tables that decide it, and why `received`, a solution's output, cannot be its
/// answer. For a large puzzle, only the answer in words. Nothing of `received` is quoted.
pub fn why(puzzle: Puzzle<'_>, received: Option<&str>) -> Result<String> {
    let (solution, problem, size) = (SolvedPuzzle::of(puzzle)?, puzzle.problem(), puzzle.size());
    let kind = kinds::explaining(problem);
    let paragraph = |text: &str| words::paragraph(text, WIDTH).join("\n") + "\n";
    if size.rows > MOST_ROWS || size.cols > MOST_COLUMNS {
        return Ok(paragraph(&kind.caption(&solution)));
    }

    let route: Vec<Cell> = solution.route.cells().collect();
    let mut sheets = vec![map(&puzzle)?];
    for exhibit in kind.exhibits(&puzzle, Searches::faultless(size))? {
        let Exhibit { title, table, spell, stretch } = exhibit;
        let entry = |cell| table.get(cell).map_or(NEVER.to_owned(), spell);
        sheets.push(TextTable::new(title, size, entry, stretch(&puzzle, &route)));
    }
    let key =
        if route.is_empty() { "(- is never)" } else { "(* marks a best route, and - is never)" };
    let sentence = match received.map(|output| ClaimedAnswer::read(problem, output)) {
        Some(Some(claim)) if claim.0 != solution.answer.values() => {
            kind.refute(&solution, claim)?
        }
        Some(None) => format!("{} {}", form_of_answer(problem), kind.caption(&solution)),
        _ => kind.caption(&solution),
    };
    Ok(format!("{}{key}\n\n{}", sheet::side_by_side(&sheets, WIDTH), paragraph(&sentence)))
}

fn form_of_answer(problem: Problem) -> String {
    let description = problem.description();
    let fields = description.fields.join(" ").to_uppercase();
    let no_way = Answer::from_values(problem, None).map(|no_way| format!(", or {no_way}"));
    format!("The output must be just {fields}, from 0 up{}.", no_way.unwrap_or_default())
}

/// The map in the symbols of its text.
fn map(puzzle: &Puzzle<'_>) -> Result<TextTable> {
    let form = puzzle.problem().description().form;
    if form == Form::Island {
        let entry = |cell| match puzzle.tile(cell) {
            Some(Tile::Land { height }) if puzzle.ends()[0] == Some(cell) => format!("S{height}"),
            Some(Tile::Land { height }) => height.to_string(),
            _ => "V".to_owned(),
        };
        return Ok(TextTable::new("Heights (S start, V vent)", puzzle.size(), entry, &[]));
    }
    let text = PuzzleCase::of(puzzle)?.text();
    let rows: Vec<&str> = text.lines().skip(1).collect();
    let entry = |Cell { row, col }| match form {
        Form::Numbers => rows[row].split(' ').nth(col).unwrap_or_default().to_owned(),
        _ => rows[row][col..=col].to_owned(),
    };
    Ok(TextTable::new("Map", puzzle.size(), entry, &[]))
}
