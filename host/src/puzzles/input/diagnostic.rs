//! Points at a fault in the text, as a compiler does.

use gridtide_core::puzzle::ReadError;
use unicode_width::UnicodeWidthStr;

use super::source::Input;
use crate::plumbing::trouble::Trouble;
use crate::plumbing::words::start_of_character;

/// How many characters of a long line are quoted on each side of the fault.
const CONTEXT: usize = 36;
/// More bytes than that many characters have in any encoding.
pub const CONTEXT_BYTES: usize = 5 * CONTEXT;

/// What goes before the message of `error`, if the cure is on the command line.
pub const fn advice(error: &ReadError) -> &'static str {
    if error.asks_for_a_name() { "add --problem NAME: " } else { "" }
}

/// Quotes the line too, given its bytes before the fault's offset and from there on.
pub fn describe(input: Input<'_>, error: &ReadError, quote: Option<[&[u8]; 2]>) -> Trouble {
    let (line, column) = (error.line(), error.column());
    let mut message = format!("{input}:{line}:{column}: error: {}{error:#}", advice(error));
    if let Some([before, after]) = quote.filter(|sides| sides.iter().any(|side| !side.is_empty())) {
        let (before, after) = shorten(&[before, after].concat(), before.len());
        let margin = " ".repeat(line.to_string().len());
        let indent = " ".repeat(before.width());
        message += &format!("\n {line} | {before}{after}\n {margin} | {indent}^");
    }
    Trouble::Message(message)
}

/// What is shown of `line` before the character that has the byte `at`, and from it on.
fn shorten(line: &[u8], at: usize) -> (String, String) {
    let at = start_of_character(line, at);
    let [before, after] = [&line[..at], &line[at..]].map(printable);
    let (skipped, shown) = (before.len().saturating_sub(CONTEXT), after.len().min(CONTEXT));
    let cut = |is_cut: bool| if is_cut { "[cut]" } else { "" }.chars();
    (
        cut(skipped > 0).chain(before[skipped..].iter().copied()).collect(),
        after[..shown].iter().copied().chain(cut(shown < after.len())).collect(),
    )
}

/// Control characters would move the cursor, or worse. NUL is only padding.
fn printable(bytes: &[u8]) -> Vec<char> {
    let text = String::from_utf8_lossy(bytes);
    text.chars().filter(|&it| it != '\0').map(|it| if it.is_control() { ' ' } else { it }).collect()
}
