//! Shows what the right answer to a small puzzle rests on, and why another cannot be.

mod sheet;

use gridtide_core::Cell;
use gridtide_core::puzzle::{Answer, Form, Problem, Puzzle, Tile};

use self::sheet::Sheet;
use crate::grid::{Table, cells};
use crate::plumbing::trouble::{Context, Result};
use crate::plumbing::words;
use crate::puzzles;
use crate::puzzles::contest::Case;
use crate::puzzles::solution::Solution;

const WIDTH: usize = 100;
/// Beyond these, no one would follow the tables, and the report would not fit a screen.
const MOST_ROWS: usize = 16;
const MOST_COLUMNS: usize = 16;

/// The numbers that a solution printed, or `None` if it said that there is no way.
#[derive(Clone, Copy)]
pub struct Claim(pub Option<[u32; 2]>);

impl Claim {
    /// `None` if `output` is no answer to any puzzle of this kind.
    fn read(problem: Problem, output: &str) -> Option<Self> {
        let description = problem.description();
        if output.trim() == description.no_way {
            return Answer::from_values(problem, None).map(|_| Self(None));
        }
        let numbers = output.split_whitespace().map(|word| word.parse().ok());
        let numbers: Vec<u32> = numbers.take(3).collect::<Option<_>>()?;
        (numbers.len() == description.fields.len())
            .then(|| Self(Some([numbers[0], numbers.get(1).copied().unwrap_or(0)])))
    }

    /// Its first number, or `None` for no way.
    pub fn number(self) -> Option<u32> {
        self.0.map(|[first, _]| first)
    }
}

/// A table with a title, which says what its numbers are.
pub struct Exhibit {
    title: &'static str,
    table: Table,
    spell: fn(u32) -> String,
}

impl Exhibit {
    pub fn new(title: &'static str, table: Table) -> Self {
        Self { title, table, spell: |number| number.to_string() }
    }

    /// For costs that are not plain numbers.
    pub fn spelled(self, spell: fn(u32) -> String) -> Self {
        Self { spell, ..self }
    }

    pub fn entry(&self, cell: Cell) -> String {
        self.table.get(cell).map_or(sheet::NEVER.to_owned(), self.spell)
    }
}

/// The start (0) or the goal (1) of a puzzle that is known to have one.
pub fn end(puzzle: &Puzzle<'_>, which: usize) -> Cell {
    puzzle.ends()[which].unwrap_or_default()
}

/// The cells that hold `tile`.
pub fn tiles(puzzle: &Puzzle<'_>, tile: Tile) -> impl Iterator<Item = Cell> + Clone {
    cells(puzzle.size()).filter(move |&cell| puzzle.tile(cell) == Some(tile))
}

/// The map, the tables that decide it, and why `received`, a solution's output, cannot be its
/// answer. For a large puzzle, only the answer in words. Nothing of `received` is quoted.
pub fn why(case: &Case, received: Option<&str>) -> Result<String> {
    let mut reader = case.read()?;
    let solution = Solution::of(reader.puzzle().context("cannot read a generated puzzle")?)?;
    let kind = puzzles::kind(case.problem());
    let paragraph = |text: &str| words::paragraph(text, WIDTH).join("\n") + "\n";
    if case.size.rows > MOST_ROWS || case.size.cols > MOST_COLUMNS {
        return Ok(paragraph(&kind.caption(&solution)));
    }

    let route: Vec<Cell> = solution.route.cells().collect();
    let mut sheets = vec![map(case)];
    for exhibit in kind.exhibits(&solution.puzzle)? {
        sheets.push(Sheet::new(exhibit.title, case.size, |cell| exhibit.entry(cell), &route));
    }
    let key =
        if route.is_empty() { "(- is never)" } else { "(* marks a best route, and - is never)" };
    let sentence = match received.map(|output| Claim::read(case.problem(), output)) {
        Some(Some(claim)) if claim.0 != solution.answer.values() => {
            kind.refute(&solution, claim)?
        }
        Some(None) => format!("{} {}", form_of_answer(case.problem()), kind.caption(&solution)),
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
fn map(case: &Case) -> Sheet {
    let form = case.problem().description().form;
    if form == Form::Island {
        let entry = |cell| {
            let is_vent = case.vents.iter().any(|vent| vent.cell() == cell);
            let mark = if is_vent {
                "V"
            } else if case.ends[0] == cell {
                "S"
            } else {
                ""
            };
            format!("{mark}{}", case.cells.get(cell))
        };
        return Sheet::new("Heights (S start, V vent)", case.size, entry, &[]);
    }
    let text = case.text();
    let rows: Vec<&str> = text.lines().skip(1).collect();
    let entry = |Cell { row, col }| match form {
        Form::Numbers => rows[row].split(' ').nth(col).unwrap_or_default().to_owned(),
        _ => rows[row][col..=col].to_owned(),
    };
    Sheet::new("Map", case.size, entry, &[])
}
