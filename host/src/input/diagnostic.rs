//! Points at a fault in the text, as a compiler does.

use gridtide_core::puzzle::ReadError;
use unicode_width::UnicodeWidthStr;

use super::Input;
use crate::trouble::Trouble;

/// How much of a long line is quoted on each side of the fault.
const CONTEXT_BYTES: usize = 36;

/// Quotes the line too, if it is in `chunk`, which is the text from `chunk_offset` on.
pub fn describe(input: Input<'_>, error: &ReadError, chunk: &[u8], chunk_offset: usize) -> Trouble {
    let (line, column) = (error.line(), error.column());
    let mut message = format!("{input}:{line}:{column}: error: {error:#}");
    let at = error.offset().wrapping_sub(chunk_offset);
    if let Some((before, after)) = line_around(chunk, at) {
        let margin = " ".repeat(line.to_string().len());
        let indent = " ".repeat(before.width());
        message += &format!("\n {line} | {before}{after}\n {margin} | {indent}^");
    }
    Trouble::Message(message)
}

/// The line that holds the byte `at`, cut at that character. `None` if there is nothing to see.
fn line_around(chunk: &[u8], at: usize) -> Option<(String, String)> {
    let inside_character = |&at: &usize| matches!(chunk.get(at), Some(0x80..=0xBF));
    let at = (at.saturating_sub(3)..=at).rfind(|at| !inside_character(at)).unwrap_or(at);
    let (before, after) = chunk.split_at_checked(at)?;
    let is_line_end = |byte: &u8| matches!(byte, b'\n' | b'\r');
    let (before, after) = (before.rsplit(is_line_end).next()?, after.split(is_line_end).next()?);

    let skipped = before.len().saturating_sub(CONTEXT_BYTES);
    let shown = after.len().min(CONTEXT_BYTES);
    let cut = |is_cut: bool| if is_cut { "[cut]" } else { "" };
    (!before.is_empty() || !after.is_empty()).then(|| {
        let before = format!("{}{}", cut(skipped > 0), printable(&before[skipped..]));
        (before, format!("{}{}", printable(&after[..shown]), cut(shown < after.len())))
    })
}

/// Control characters would move the cursor, or worse.
fn printable(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).replace(char::is_control, " ")
}
