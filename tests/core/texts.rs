//! Random puzzles as people bring them, sound and damaged.

use fastrand::Rng;
use gridtide_core::puzzle::Problem;
use gridtide_tests::grid::{pick, random_size};
use gridtide_tests::puzzle::NaivePuzzle;

/// Each changes how a text is saved, and not what it means.
pub const FORMS: &[fn(&str) -> Vec<u8>] = &[
    |text| text.replace('\n', "\r\n").into(),
    |text| text.replace('\n', "\r").into(),
    |text| text.replace('\n', "\r\r\n").into(),
    |text| text.replace('\n', "\u{2028}").into(),
    |text| text.trim_end().into(),
    |text| format!("\n\n{}", text.replace('\n', "\n \t\n\n")).into(),
    |text| format!("    {}", text.replace('\n', "  \n    ")).into(),
    |text| text.replace(' ', "\t").into(),
    |text| text.replace(' ', "    ").into(),
    |text| text.replace(' ', "\u{a0}").replace('\n', "\u{3000}\u{2009}\n").into(),
    |text| text.chars().flat_map(|c| [c, '\u{200b}']).collect::<String>().into(),
    |text| {
        text.chars()
            .map(
                |c| {
                    if c.is_ascii_graphic() {
                        char::from_u32(c as u32 + 0xFEE0).unwrap()
                    } else {
                        c
                    }
                },
            )
            .collect::<String>()
            .into()
    },
    |text| text.replace("...", "…").into(),
    |text| text.to_lowercase().into(),
    |text| text.to_uppercase().into(),
    |text| {
        text.chars()
            .map(|c| if ".XLSFgDJ#*".contains(c) { format!("{c} ") } else { c.into() })
            .collect::<String>()
            .into()
    },
    |text| format!("\u{feff}{text}\u{1a}").into(),
    |text| format!("```text\n{text}```\n").into(),
    |text| format!("# Sample 1\n3197\n2026-01-31\n예제 입력 1\n{text}\nSent from my phone.").into(),
    |text| [b"\xBF\xB9\xC1\xA6 \xC0\xD4\xB7\xC2 1\xE9\n", text.as_bytes()].concat(),
    |text| format!("\x1b[200~{}\x1b[201~", text.replace('\n', "\x1b[0m\n\x1b[1;32m")).into(),
    |text| format!("\x1b]0;my 2 5 terminal\x07{text}").into(),
    |text| text.replace('-', "\u{2212}").into(),
    |text| text.bytes().flat_map(|byte| [byte, 0]).collect(),
    |text| behind("// ", text).into(),
    |text| format!("/*\n{} */\n", behind(" * ", text)).into(),
    |text| format!("A friend wrote:\n{}", behind("> > ", &text.replace('\n', "\n\n"))).into(),
    |text| behind("#", text).into(),
    |text| behind("> -- ", text).into(),
    |text| format!("// 2024 12 25\nA sketch:\n..XX. ...X.\n{text}").into(),
    |text| format!("{text}Saved 2024-12-25\nP.S.\n$ ls\n---\n").into(),
    |text| format!("// 1 3\n// LXL\n# 1 2\n# L?\n{text}// 1 2\n// SF\n").into(),
    |text| format!("{text}```\n\n### Output\n-1\n0\n# comment\n9 7\n*/\n").into(),
    |text| format!("{text}\nOutput\n46 3\n27\nKAKTUS\n").into(),
];

fn behind(mark: &str, text: &str) -> String {
    text.lines().map(|line| format!("{mark}{line}\n")).collect()
}

/// A puzzle, with its name if it needs one and now and then if it does not.
pub fn random_puzzle(rng: &mut Rng) -> (Option<Problem>, NaivePuzzle) {
    let (problem, size) = (pick(rng, Problem::ALL), random_size(rng));
    let puzzle = NaivePuzzle::random(rng, problem, size);
    ((needs_name(problem, &puzzle.text()) || rng.u8(..4) == 0).then_some(problem), puzzle)
}

/// A map of `0` and `1` does, and so may a flood that is too large for a board to keep as a lake.
pub fn needs_name(problem: Problem, text: &str) -> bool {
    match problem {
        Problem::Maze | Problem::Breach | Problem::Dig => true,
        Problem::Tomato => !text.contains('-'),
        Problem::Flood => text.lines().count() > 100 || text.lines().any(|row| row.len() > 100),
        _ => false,
    }
}

/// Drops, adds or changes a byte, or drops or repeats a line. `bytes` are those that may be added.
pub fn damage(rng: &mut Rng, text: &mut Vec<u8>, bytes: &[u8]) {
    let at = rng.usize(..text.len());
    let line_start = text[..at].iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
    let line = text[line_start..].split_inclusive(|&byte| byte == b'\n').next().unwrap().to_vec();
    match rng.u8(..6) {
        0 if line.len() < text.len() => _ = text.drain(line_start..line_start + line.len()),
        1 => _ = text.splice(line_start..line_start, line),
        2 => text.extend(line),
        3 => text.insert(at, pick(rng, bytes)),
        4 if text.len() > 1 => _ = text.remove(at),
        _ => text[at] = pick(rng, bytes),
    }
}
