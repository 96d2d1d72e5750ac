//! Puts into words why a text that can be read is not what the contest allows.

use super::limits::BrokenPromise;

/// Where and how `text` first departs from `exact`, which is ASCII, if it does.
pub fn first_difference(text: &[u8], exact: &[u8]) -> Option<String> {
    if text == exact {
        return None;
    }
    let shared = text.iter().zip(exact).take_while(|(one, other)| one == other).count();
    let before = &text[..shared];
    let line = 1 + before.iter().filter(|&&byte| byte == b'\n').count();
    let column = 1 + before.iter().rev().take_while(|&&byte| byte != b'\n').count();
    let found = match &text[shared..] {
        [b'\n', ..] => "the end of the line".to_owned(),
        [b'0', b'0'..=b'9', ..] => "a leading zero".to_owned(),
        rest => name_of_start(rest),
    };
    Some(format!(
        "line {line}, column {column}: found {found}, expected {}",
        name_of_start(&exact[shared..])
    ))
}

/// A broken promise, with its place in `text`, a map that is written exactly.
pub fn describe(&BrokenPromise { cell, found, expected }: &BrokenPromise, text: &[u8]) -> String {
    let Some(cell) = cell else { return format!("found {found}, expected {expected}") };
    // Lines count from 1, and the size line comes first.
    let line = cell.row + 2;
    let row = text.split(|&byte| byte == b'\n').nth(line - 1).unwrap_or_default();
    let before = if row.contains(&b' ') {
        row.split_inclusive(|&byte| byte == b' ').take(cell.col).map(<[u8]>::len).sum()
    } else {
        cell.col
    };
    format!("line {line}, column {}: found {found}, expected {expected}", before + 1)
}

fn name_of_start(bytes: &[u8]) -> String {
    match bytes {
        [] => "the end of the input".to_owned(),
        [b'\n', ..] => "a line feed".to_owned(),
        [b'\r', ..] => "a carriage return".to_owned(),
        [b'\t', ..] => "a tab".to_owned(),
        [b' ', ..] => "a space".to_owned(),
        [0xEF, 0xBB, 0xBF, ..] | [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => {
            "a byte-order mark".to_owned()
        }
        [ascii @ b'!'..=b'~', ..] => format!("'{}'", char::from(*ascii)),
        [byte, ..] => format!("the byte {byte:#04X}"),
    }
}
