//! Small pieces of English.

use std::fmt::Display;
use std::path::Path;

use gridtide_core::Cell;

/// "1 step", or "2 steps".
pub fn count(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// A cell as people count, from 1.
pub fn place(cell: Cell) -> String {
    format!("row {}, column {}", cell.row + 1, cell.col + 1)
}

/// A path or a word of a command that is safe to print: a control character would move the cursor,
/// or worse. Nothing else is changed, so that it can still be pasted.
pub fn file_name(path: impl AsRef<Path>) -> String {
    let escape =
        |c: char| if c.is_control() { c.escape_default().collect() } else { c.to_string() };
    path.as_ref().to_string_lossy().chars().map(escape).collect()
}

/// Where the UTF-8 character begins that has the byte `at` of `text`.
pub fn start_of_character(text: &[u8], at: usize) -> usize {
    const MOST_CONTINUING_BYTES: usize = 3;
    let continues_one = |&at: &usize| matches!(text.get(at), Some(0x80..=0xBF));
    (at.saturating_sub(MOST_CONTINUING_BYTES)..=at).rfind(|at| !continues_one(at)).unwrap_or(at)
}

/// "a, b and c", with any word for "and".
pub fn list(items: impl IntoIterator<Item = impl Display>, and: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, others @ [_, ..])) => format!("{} {and} {last}", others.join(", ")),
        _ => items.concat(),
    }
}

/// Fills lines with `items`, where `width` says how wide one is and `gap` stands between two.
pub fn wrap<T>(
    items: impl IntoIterator<Item = T>,
    width: impl Fn(&T) -> usize,
    gap: usize,
    most: usize,
) -> Vec<Vec<T>> {
    let (mut lines, mut used) = (Vec::<Vec<T>>::new(), 0);
    for item in items {
        used += gap + width(&item);
        match lines.last_mut() {
            Some(line) if used <= most => line.push(item),
            _ => {
                used = width(&item);
                lines.push(vec![item]);
            }
        }
    }
    lines
}

/// `text`, which is ASCII, in lines of `most` characters.
pub fn paragraph(text: &str, most: usize) -> Vec<String> {
    wrap(text.split(' '), |word| word.len(), 1, most).iter().map(|line| line.join(" ")).collect()
}
