//! Parses a cell's coordinates: `r c`, `c0 r0 @.`, `r+ c+`, `r c or r0 c0`.

use super::scanner::{Lexeme, Parsed, Scanner};
use super::scope::FormatDraft;
use super::word::{Bound, COLS, CellClaim, FormatWord, Holds, Id, NumberRole, ROWS};

struct Coordinate<'f> {
    lexeme: Lexeme<'f>,
    axis: usize,
    base: i64,
    /// It is no less than the coordinate before it along the same axis.
    is_onward: bool,
}

/// One way to read some numbers as a cell.
struct PlaceNotation<'f> {
    coordinates: Vec<Coordinate<'f>>,
    /// Each with its `@`.
    symbols: Vec<Lexeme<'f>>,
}

fn coordinate(lexeme: Lexeme<'_>) -> Option<Coordinate<'_>> {
    let axis = "hrc".find(lexeme.text.chars().next()?)?;
    let rest = &lexeme.text[1..];
    matches!(rest, "" | "0" | "+" | "0+").then(|| Coordinate {
        lexeme,
        axis,
        base: (!rest.starts_with('0')).into(),
        is_onward: rest.ends_with('+'),
    })
}

pub fn is_coordinate(lexeme: Lexeme<'_>) -> bool {
    coordinate(lexeme).is_some()
}

/// Adds the numbers of one place. Returns what its cell must hold, with the grid yet to be filled
/// in.
pub fn place(scanner: &mut Scanner<'_>, draft: &mut FormatDraft) -> Parsed<Option<Holds>> {
    let mut readings = vec![reading(scanner)];
    let length = readings[0].coordinates.len();
    while scanner.skip("or") {
        let (start, other) = (scanner.peek(), reading(scanner));
        if other.coordinates.len() != length {
            return Err(start.mistake("expected as many coordinates as before `or`"));
        }
        readings.push(other);
    }
    let first = draft.next_id();
    for index in 0..length {
        let alternatives: Vec<_> = readings.iter().map(|it| &it.coordinates[index]).collect();
        add_number(draft, &alternatives)?;
    }
    let claims = readings.iter().filter(|it| !it.symbols.is_empty()).map(|it| claim(it, first));
    let claims = claims.collect::<Parsed<Vec<_>>>()?;
    Ok((!claims.is_empty()).then_some(Holds { first, grid: first, claims }))
}

fn reading<'f>(scanner: &mut Scanner<'f>) -> PlaceNotation<'f> {
    let mut reading = PlaceNotation { coordinates: Vec::new(), symbols: Vec::new() };
    while let Some(next) = coordinate(scanner.peek())
        && reading.coordinates.iter().all(|earlier| earlier.axis != next.axis)
    {
        scanner.take();
        reading.coordinates.push(next);
    }
    while scanner.peek().text.starts_with('@') {
        reading.symbols.push(scanner.take());
    }
    reading
}

/// The number is on the grid in each of the readings.
fn add_number(draft: &mut FormatDraft, alternatives: &[&Coordinate<'_>]) -> Parsed<()> {
    let side = |it: &Coordinate<'_>| {
        let needs = ["`H`", "`R` or `N`", "`C` or `N`"][it.axis];
        draft.scope.sides[it.axis]
            .ok_or_else(|| it.lexeme.mistake(format_args!("this needs {needs} before it")))
    };
    let (mut lows, mut highs) = (Vec::new(), Vec::new());
    for it in alternatives {
        lows.push(Bound::constant(it.base));
        highs.push(Bound { factors: vec![side(it)?], offset: it.base - 1 });
    }
    let main @ &Coordinate { lexeme, axis, base, .. } = alternatives[0];
    if main.is_onward {
        let earlier = draft.scope.coordinates[axis];
        let earlier =
            earlier.ok_or_else(|| lexeme.mistake("`+` needs the same coordinate before it"))?;
        lows.push(Bound { factors: vec![earlier], offset: 0 });
    }
    let role = NumberRole::Coordinate { side: side(main)?, axis, base };
    let number = draft.number(["the layer", "the row", "the column"][axis], role, [lows, highs]);
    draft.scope.coordinates[axis] = Some(draft.push(FormatWord::Number(number)));
    Ok(())
}

fn claim(reading: &PlaceNotation<'_>, first: Id) -> Parsed<CellClaim> {
    let mut coordinates = [None; 3];
    for (id, coordinate) in (first..).zip(&reading.coordinates) {
        coordinates[coordinate.axis] = Some((id, coordinate.base));
    }
    let sign = reading.symbols[0];
    if coordinates[ROWS].is_none() || coordinates[COLS].is_none() {
        return Err(sign.mistake("`@` needs both a row and a column before it, as in `r c @.`"));
    }
    let symbols = reading.symbols.iter().map(|symbol| symbol.text[1..].to_owned()).collect();
    Ok(CellClaim { coordinates, symbols, at: sign.at })
}
