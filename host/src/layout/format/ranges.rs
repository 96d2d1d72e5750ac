//! Parses what a number may be: `7`, `1..9`, `0..N-1`, `1..min(9,R*C)`.

use super::scanner::{Lexeme, Parsed};
use super::scope::FormatDraft;
use super::word::{Bound, NumberRole, NumberWord};

pub fn is_name(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_alphabetic())
        && text.chars().all(|it| it.is_ascii_alphanumeric() || it == '_')
}

pub fn number(
    draft: &FormatDraft,
    name: &str,
    role: NumberRole,
    range: Lexeme<'_>,
) -> Parsed<NumberWord> {
    let (low, high) = range.split_once("..").unwrap_or((range, range));
    let number =
        draft.number(name, role, [bounds(draft, low, "max(")?, bounds(draft, high, "min(")?]);
    let least = *number.span.start();
    match role {
        _ if number.span.is_empty() => {
            Err(range.mistake("this range is empty: the least comes first"))
        }
        NumberRole::Side { .. } if least < 1 => Err(range.mistake("a side is at least 1")),
        NumberRole::Count if least < 0 => Err(range.mistake("a count cannot be negative")),
        _ => Ok(number),
    }
}

/// One bound, or several inside `call`.
fn bounds(draft: &FormatDraft, lexeme: Lexeme<'_>, call: &str) -> Parsed<Vec<Bound>> {
    if lexeme.text.starts_with(call) && lexeme.text.ends_with(')') {
        let inside = lexeme.part(call.len(), lexeme.text.len() - 1);
        inside.split(",").map(|piece| bound(draft, piece)).collect()
    } else {
        Ok(vec![bound(draft, lexeme)?])
    }
}

fn bound(draft: &FormatDraft, lexeme: Lexeme<'_>) -> Parsed<Bound> {
    let end = lexeme.text.trim_end().len();
    let lexeme = lexeme.part(end - lexeme.text.trim().len(), end);
    if !lexeme.text.starts_with(|first: char| first.is_ascii_alphabetic()) {
        return constant(lexeme).map(Bound::constant);
    }
    let end = lexeme.text.len();
    let sign = lexeme.text.find(['+', '-']).unwrap_or(end);
    let factor = |name: Lexeme<'_>| {
        draft.named(name.text).ok_or_else(|| {
            name.mistake(format_args!("no number before this one is named `{}`", name.text))
        })
    };
    Ok(Bound {
        factors: lexeme.part(0, sign).split("*").map(factor).collect::<Parsed<_>>()?,
        offset: if sign < end { constant(lexeme.part(sign, end))? } else { 0 },
    })
}

fn constant(lexeme: Lexeme<'_>) -> Parsed<i64> {
    lexeme.text.parse().map_err(|_| {
        let digits = lexeme.text.trim_start_matches(['+', '-']);
        if digits.len() > 18 && digits.bytes().all(|it| it.is_ascii_digit()) {
            lexeme.mistake("this number does not fit in 64 bits")
        } else {
            lexeme.mistake("expected a whole number or a range, such as `5` or `1..30`")
        }
    })
}
