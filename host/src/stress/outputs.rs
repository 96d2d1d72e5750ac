//! Compares two outputs as a judge does, and shows where they first differ.

use std::fmt::Write;

use unicode_width::UnicodeWidthStr;

use super::visible;
use crate::plumbing::words::start_of_character;

/// What is shown of a long output: lines on each side of the difference, and bytes before it.
const LINES_AROUND: usize = 3;
const BYTES_BEFORE: usize = 60;
/// Fewer numbers are more likely answers of their own.
const FEWEST_NUMBERS_OF_A_ROUTE: usize = 3;

/// Without the white space at the end of each line, and without blank lines at the end of all.
pub fn lines(output: &[u8]) -> impl DoubleEndedIterator<Item = &[u8]> {
    let output = output.trim_ascii_end();
    output.split_inclusive(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end)
}

pub fn agree(output: &[u8], answer: &[u8]) -> bool {
    lines(output).eq(lines(answer))
}

/// Whether they could be two routes of one length: as lists of cells, as moves or as drawings.
pub fn are_equally_long_routes(output: &[u8], answer: &[u8]) -> bool {
    let texts = [output, answer].map(String::from_utf8_lossy);
    let [one, other] = texts.each_ref().map(|text| Vec::from_iter(text.split_whitespace()));
    let is_number = |word: &str| word.parse::<f64>().is_ok();
    let could_be_a_step = |(own, other): (&&str, &&str)| match is_number(own) && is_number(other) {
        true => one.len() >= FEWEST_NUMBERS_OF_A_ROUTE,
        false => own.len() == other.len(),
    };
    let mut differences = one.iter().zip(&other).filter(|(own, other)| own != other);
    one.len() == other.len() && differences.all(could_be_a_step)
}

/// The end of `output`, with as many lines as `answer` has, if there is more before it.
pub fn last_lines<'a>(output: &'a [u8], answer: &[u8]) -> Option<&'a [u8]> {
    let output = output.trim_ascii_end();
    let mut line_ends = (0..output.len()).rev().filter(|&at| output[at] == b'\n');
    Some(&output[line_ends.nth(lines(answer).count().checked_sub(1)?)? + 1..])
}

/// Both outputs under their labels, with a caret at the first difference.
pub fn side_by_side(expected: &[u8], received: &[u8]) -> String {
    let [want, got] = [expected, received].map(|output| lines(output).collect::<Vec<_>>());
    let line = common_length(&want, &got);
    if line == want.len().max(got.len()) {
        return labelled("expected", expected) + &labelled("received", received);
    }
    let [one, other] = [&want, &got].map(|lines| lines.get(line).copied().unwrap_or_default());
    let place = OutputPosition { line, byte: start_of_character(other, common_length(one, other)) };
    let is_numbered = want.len().max(got.len()) > 1;
    block("expected", &want, place, is_numbered, false)
        + &block("received", &got, place, is_numbered, true)
}

/// The start of one output under its label.
pub fn labelled(label: &str, output: &[u8]) -> String {
    let lines: Vec<_> = lines(output).collect();
    block(label, &lines, OutputPosition::default(), lines.len() > 1, false)
}

#[derive(Clone, Copy, Default)]
struct OutputPosition {
    line: usize,
    byte: usize,
}

fn common_length<T: PartialEq>(one: &[T], other: &[T]) -> usize {
    one.iter().zip(other).take_while(|(one, other)| one == other).count()
}

/// The lines around `place`.
fn block(
    label: &str,
    lines: &[&[u8]],
    place: OutputPosition,
    is_numbered: bool,
    has_caret: bool,
) -> String {
    if lines.is_empty() {
        return format!("{label}: (nothing)\n");
    }
    let skipped = place.byte.saturating_sub(BYTES_BEFORE);
    let cut = if skipped > 0 { "[...]" } else { "" };
    let show =
        |line: &[u8]| cut.to_owned() + &visible::line(line.get(skipped..).unwrap_or_default());
    let mut text = if is_numbered { format!("{label}:\n") } else { String::new() };
    let end = lines.len().min(place.line + LINES_AROUND + 1);
    for number in place.line.saturating_sub(LINES_AROUND)..end.max(place.line + 1) {
        let margin =
            if is_numbered { format!("{:6} | ", number + 1) } else { format!("{label}: ") };
        let Some(line) = lines.get(number) else {
            _ = writeln!(text, "{margin}(the output has ended)");
            break;
        };
        _ = writeln!(text, "{margin}{}", show(line));
        if has_caret && number == place.line {
            _ = writeln!(text, "{:1$}^", "", margin.len() + show(&line[..place.byte]).width());
        }
    }
    if end < lines.len() {
        _ = writeln!(text, "         (and {} more)", lines.len() - end);
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_white_space_at_the_ends_of_lines_is_ignored() {
        assert!(agree(b"1 2 \r\n3\t\n\n", b"1 2\n3"));
        for other in ["1  2\n3", " 1 2\n3", "1 2\n\n3", "1 2 3", "1 2", ""] {
            assert!(!agree(other.as_bytes(), b"1 2\n3"), "{other:?}");
        }
    }

    #[test]
    fn routes_are_told_from_other_answers() {
        let are_routes =
            |(one, other): (&str, &str)| are_equally_long_routes(one.as_bytes(), other.as_bytes());
        let routes = [("2\nRD", "2\nDR"), ("RRD", "DRR"), ("1 1\n1 2\n2 2", "1 1\n2 1\n2 2")];
        assert!(routes.into_iter().all(are_routes));
        let others = [("3", "4"), ("YES", "NO"), ("2\nRD", "4\nDRUD"), ("4 17", "4 12"), ("1", "")];
        assert!(!others.into_iter().any(are_routes));
    }

    #[test]
    fn the_caret_is_under_the_first_difference() {
        assert_eq!(
            side_by_side(b"4 17", b"4 12"),
            "expected: 4 17\nreceived: 4 12\n             ^\n"
        );
        let text = side_by_side(b"1\n2 3\n4", b"1\n2 5");
        assert!(text.ends_with("received:\n     1 | 1\n     2 | 2 5\n           ^\n"), "{text}");
        assert!(side_by_side(b"1\n2", b"1").ends_with("     2 | (the output has ended)\n"));
    }

    #[test]
    fn a_difference_far_into_a_large_table_is_shown_with_its_surroundings() {
        let table = |last: &str| format!("{}{}{last}", "0\n".repeat(5000), "7 ".repeat(5000));
        let text = side_by_side(table("8").as_bytes(), table("9").as_bytes());
        let [line, caret] = text.lines().collect::<Vec<_>>().last_chunk().copied().unwrap();
        assert!(line.starts_with("  5001 | [...]7") && line.len() == caret.len(), "{text}");
        assert!(text.len() < 1000, "{text}");
    }
}
