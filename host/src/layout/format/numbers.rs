//! Parses the words that stand for a number: sides, counts and the rest.

use std::ops::RangeInclusive;

use super::ranges::{self, is_name};
use super::scanner::{Lexeme, Parsed};
use super::scope::{FormatDraft, axes};
use super::word::{Bound, COLS, FormatWord, Id, NumberRole, NumberWord, ROWS};

/// Takes `R`, `R=3..50`, `K=0..30`, `1..9`, or an earlier name for the same number once more.
pub fn declare(
    draft: &mut FormatDraft,
    lexeme: Lexeme<'_>,
    line_start: Id,
    usual_sides: &[RangeInclusive<i64>; 3],
) -> Parsed<()> {
    let (name, range) = lexeme.split_once("=").unwrap_or((lexeme, lexeme));
    let (has_range, name) = (name.text != range.text || range.at != name.at, name.text);
    let earlier = draft.named(range.text);
    let same_side =
        earlier.filter(|&id| matches!(draft.format.number(id).role, NumberRole::Side { .. }));
    let number = match axes(name).first() {
        // In `N N` the second is the first once more. On a later line it begins a new size.
        Some(&axis) if !has_range && earlier.is_none_or(|id| id < line_start) => {
            let ends = [usual_sides[axis].start(), usual_sides[axis].end()];
            draft.number(
                name,
                NumberRole::Side { axis },
                ends.map(|&end| vec![Bound::constant(end)]),
            )
        }
        Some(&axis) if same_side.is_none() => {
            ranges::number(draft, name, NumberRole::Side { axis }, range)?
        }
        _ if has_range
            && (!is_name(name) || matches!(name, "r" | "c" | "h" | "r0" | "c0" | "h0")) =>
        {
            return Err(lexeme.mistake("expected a name such as `R` or `K` before `=`"));
        }
        _ if !has_range && is_name(name) && earlier.is_none() => {
            return Err(lexeme.mistake(format_args!(
                "`{name}` is not R, C, N, H, r, c, grid or table. If it is a number, give \
                 its range: `{name}=1..10`"
            )));
        }
        _ => ranges::number(
            draft,
            if is_name(name) { name } else { "the number" },
            NumberRole::Plain,
            range,
        )?,
    };
    let is_side = number.role != NumberRole::Plain;
    let id = draft.push(FormatWord::Number(number));
    match same_side {
        Some(side) if has_range && !axes(name).is_empty() => draft.name(name, side),
        _ if has_range || is_side => draft.name(name, id),
        _ => {}
    }
    Ok(())
}

/// The number that stands before a `*`. Unless that is a name, the input does not print it.
pub fn count(draft: &mut FormatDraft, lexeme: Lexeme<'_>) -> Parsed<Id> {
    if let Some(id) = draft.named(lexeme.text)
        && let FormatWord::Number(number) = &mut draft.format.words[id]
    {
        if *number.span.start() < 0 {
            return Err(lexeme.mistake("a count cannot be negative"));
        } else if number.role == NumberRole::Plain {
            number.role = NumberRole::Count;
        }
        return Ok(id);
    }
    let name = "the number of repeats";
    let number = match lexeme.text {
        "" => draft.number(name, NumberRole::Count, [vec![Bound::constant(1)], Vec::new()]),
        _ => ranges::number(draft, name, NumberRole::Count, lexeme)?,
    };
    Ok(draft.push(FormatWord::Number(NumberWord { is_printed: false, ..number })))
}

/// Takes `8x8`, `2xC` or `Rx3`. Says whether the lexeme is of that kind.
pub fn unsaid_size(draft: &mut FormatDraft, lexeme: Lexeme<'_>) -> Parsed<bool> {
    let Some((rows, cols)) = lexeme.split_once("x") else { return Ok(false) };
    let is_fixed = |side: Lexeme<'_>| side.text.parse::<u64>().is_ok();
    if !((is_fixed(rows) || rows.text == "R") && (is_fixed(cols) || cols.text == "C")) {
        return Ok(false);
    }
    for (axis, name, side) in [(ROWS, "R", rows), (COLS, "C", cols)] {
        if is_fixed(side) {
            let number = ranges::number(draft, name, NumberRole::Side { axis }, side)?;
            let id = draft.push(FormatWord::Number(NumberWord { is_printed: false, ..number }));
            draft.name(name, id);
        }
    }
    Ok(true)
}
