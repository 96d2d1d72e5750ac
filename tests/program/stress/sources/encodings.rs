//! Source files as editors save them.

use tempfile::TempDir;

use super::{remarks, sample, tomato};
use crate::stress::{assert_says, outcome};
use crate::write;

/// With the words for "wall" and "way" in CP949, as Korean Windows saves them, and otherwise only ASCII.
fn in_cp949(text: &str) -> Vec<u8> {
    let mut bytes = Vec::new();
    for c in text.chars() {
        match c {
            '벽' => bytes.extend(b"\xBA\xAE"),
            '길' => bytes.extend(b"\xB1\xE6"),
            _ => bytes.push(if c.is_ascii() { c as u8 } else { b'_' }),
        }
    }
    bytes
}

#[test]
fn a_source_means_the_same_in_any_encoding() {
    let folder = TempDir::new().unwrap();
    let python = format!("길 = '벽'\nassert ord(길) == 0xBCBD\n{}", sample("py"));
    let utf16 = format!("\u{FEFF}{python}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin1 =
        [b"assert ord('\xE9') == 0xE9  # d\xE9j\xE0 vu\n", &in_cp949(&sample("py"))[..]].concat();
    let guessed = |encoding| format!("a.py: it is not in UTF-8, and is read as {encoding}.\n");
    for (bytes, remark) in [
        (python.clone().into_bytes(), String::new()),
        (utf16, String::new()),
        (in_cp949(&python), guessed("EUC-KR")),
        (in_cp949(&format!("# -*- coding: cp949 -*-\n{python}")), String::new()),
        (in_cp949(&format!("# coding=utf-8\n{python}")), guessed("EUC-KR")),
        (latin1, guessed("windows-1252")),
    ] {
        write(&folder, "a.py", bytes);
        assert_eq!(remarks(tomato(&folder, "a.py")), remark);
    }
    write(&folder, "a.java", in_cp949(&sample("java").replace("practice.bfs", "길")));
    assert_says(&remarks(tomato(&folder, "a.java")), &["EUC-KR", "running 길."]);
    write(&folder, "a.py", b"\xEF\xBB\xBFprint(0)\n# \xBA\xAE\n");
    assert_says(&outcome(tomato(&folder, "a.py")).trouble(), &["UTF-8, but line 2 is not"]);
}
