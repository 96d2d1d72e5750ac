//! Where a puzzle ends, in texts that hold several of them and other things between.

use fastrand::Rng;
use gridtide_core::puzzle::{Engine, Entry, ListReader, Problem};
use gridtide_tests::grid::{pick, random_size};
use gridtide_tests::puzzle::NaivePuzzle;
use gridtide_tests::seeded;
use gridtide_tests::terminal::Terminal;
use proptest::prelude::*;

use crate::Exact;
use crate::texts::needs_name;

/// The answers that count, and the place of the fault that ends the text, with commas between.
fn read(named: Option<Problem>, text: &str, chunk: usize) -> String {
    let mut reader = ListReader::new(named, Engine::Fast, Exact::default());
    let mut said = Vec::new();
    let mut note = |entry: Entry<'_>| {
        let (is_last, is_commented) = (entry.is_last(), entry.is_commented());
        said.push((is_commented, entry.solve().unwrap().to_string()));
        is_last
    };
    let mut read = || {
        for mut chunk in text.as_bytes().chunks(chunk) {
            while let Some(entry) = reader.feed(&mut chunk)? {
                note(entry);
            }
        }
        while !note(reader.finish()?) {}
        Ok::<(), gridtide_core::puzzle::ReadError>(())
    };
    let fault = read().err().map(|error| format!("{}:{}", error.line(), error.column()));
    said.retain(|&(is_commented, _)| is_commented == reader.is_all_commented());
    said.into_iter().map(|(_, answer)| answer).chain(fault).collect::<Vec<_>>().join(", ")
}

/// A name, a text with `|` for its line ends, and what [`read`] makes of it.
const NOTES: &[(&str, &str, &str)] = &[
    // The first line after a puzzle.
    ("dig", "3 2|001|100|0|", "0"),
    ("dig", "3 2|001|100|000|", "4:1"),
    ("dig", "3 2|001|100|output|000|", "0"),
    ("maze", "2 3|110|011|11|", "4"),
    ("tomato", "3 2|1 -1 0|0 -1 0|-1|", "-1"),
    ("tomato", "1 2|1|0|10|", "1"),
    ("tomato", "2 2|1 0|0 0|1 1|0|", "4:1"),
    ("auto", "1 4|#J.F|### Output|1|# done|", "1"),
    ("auto", "2 1|S|F|Saved|", "0 0"),
    ("auto", "1 2 0|1 1|3 4|4 1|", "4 1"),
    ("auto", "1 2 0|1 1|3 4|1 2 5|4 1|", "4:1"),
    ("auto", "1 2 0|1 1|3 4|// 1 2 5|", "4 1"),
    // Later size lines.
    ("auto", "1 3|LXL|1 5|LXXXL", "1, 2"),
    ("auto", "1 2 0|1 1|3 4|1 2 0|1 2|7 4|", "4 1, 7 1"),
    ("auto", "1 2 0|1 1|3 4|4 1|1 3|SgF|1 0|10 1|L|L|.|.|.|.|.|.|.|.|", "4 1, 1 0, 0"),
    ("auto", "1 2 0|1 1|3 4|2 2|*/|2 2|## Input 2|9 9|Sample 2|", "4 1"),
    ("auto", "1 3|LXL|2 2||  1 -1|0 0|", "1, 2"),
    ("auto", "1 3|LXL||Sample 2|1 5|LX?XL|1 2|LL|", "1, 6:3"),
    ("auto", "1 3|LXL|1 2|L?|", "1, 4:2"),
    ("auto", "1 3|LXL|1 5|LXL|", "1, 4:4"),
    ("auto", "1 3|LXL|1 3|LXL and a note|", "1, 4:5"),
    ("auto", "1 3|LXL|2 3|LXL|", "1, 5:1"),
    ("auto", "1 3|LXL|2 2 0|3 1|", "1, 4:1"),
    ("auto", "1 3|LXL|2024 12 25|# 2 2|", "1"),
    ("auto", "1 3|LXL|1 2|11|", "1, 4:1"),
    ("auto", "1 3|LXL|46 3|--------------------|", "1"),
    // A size line that may be the output of the puzzle before.
    ("auto", "3 3|S..|.F.|...|2 4|LXL|....|", "0 0, 6:4"),
    ("auto", "1 3|SgF|1 4|LXL|", "1 0, 4:4"),
    ("auto", "1 3|SgF|3 4|###|#J..|####|", "1 0, 4:4"),
    ("auto", "1 3|SgF|2 3|1 0 -1|0 0 0|", "1 0, 4:5"),
    ("auto", "1 3|SgF|4 1|1 0 -1|", "1 0, 4:7"),
    ("auto", "1 2 0|1 1|3 4|2 5|...|L..?L|", "4 1, 5:4"),
    ("auto", "1 2 0|1 1|3 4|4 3|#####|Next|1 2|LL|", "4 1, 0"),
    ("auto", "1 2 0|1 1|3 4|46 3|0|1|-1|10|", "4 1"),
    ("auto", "1 2 0|1 1|3 4|46 3|1 1|J|", "4 1, 1"),
    // Comment marks.
    ("auto", "// 1 3|// LXL|// 1|// 1 2|// SF|int main() {}|", "1, 0 0"),
    ("auto", "// 1 3|// LXL|1 2|SF|# 1 3|# LXL|", "0 0"),
    ("auto", "// 1 3|// LXL|// 1 2|// LL|// 1 2|// LL|1 2|SF|", "0 0"),
    (
        "auto",
        "# 1 2|# LL|# 1 2|# SF|# 1 2|# LL|# 1 2|# LL|# 1 1|# J|# 1 2|# LL|",
        "0, 0 0, 0, 0, 1, 0",
    ),
    ("auto", "// 1 3|// L?L|1 2|SF|", "0 0"),
    ("auto", "// 2 3|// LXL|1 2|SF|", "0 0"),
    ("auto", "// 1 3|// LXL|// ...|1 2|SF|", "0 0"),
    ("auto", "// 1 2|// 11|1 2|SF|", "0 0"),
    ("auto", "// 1 2|// 11|// 1 2|// LL|1 2|SF|", "0 0"),
    ("auto", "// 1 3|// LXL|1 3|SF?|", "4:3"),
    ("auto", "// 1 3|// LXL|// 1 3|// L?L|code|", "1, 4:5"),
    ("auto", "// 1 3|// LXL 1 2|SF|", "2:8"),
    ("auto", "# 1 2|# SF|# 1 2|# 1L|# 1 1|#|1 2|LL|", "0"),
    ("auto", "# 1 1|# 1|# 15 1|# 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1|#|1 2|LL|", "0"),
    ("auto", "// 2 2|// LL|/ 8 1|L|1 2|SF|", "0 0"),
    ("auto", "// 0 3|// 1 2|SF|", "1:4"),
    ("auto", "> 1 3|> LXL|1 2|SF|", "1, 0 0"),
];

#[test]
fn notes_are_read_by_the_three_rules_on_the_desktop_and_at_the_console() {
    for &(name, text, expected) in NOTES {
        for (line_end, chunk) in [("\n", 1), ("\r\n", 1000)] {
            let text = text.replace('|', line_end);
            assert_eq!(read(Problem::named(name), &text, chunk), expected, "{text:?}");
        }
        let paste = format!("problem {name}|{text}|").replace('|', "\r");
        let mut terminal = Terminal::new(10_000);
        let heard = terminal.type_in(paste);
        let answers: Vec<_> = heard.lines().filter_map(|it| it.strip_prefix("answer: ")).collect();
        let expected: Vec<_> = expected.split(", ").filter(|it| !it.contains(':')).collect();
        assert_eq!(answers, expected, "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn each_case_of_a_list_gets_its_answer(seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let named = rng.bool().then(|| pick(rng, Problem::ALL));
        let (mut text, mut answers) = (String::new(), Vec::new());
        while answers.len() < 4 {
            let (problem, size) = (named.unwrap_or(pick(rng, Problem::ALL)), random_size(rng));
            let puzzle = NaivePuzzle::random(rng, problem, size);
            if named.is_none() && needs_name(problem, &puzzle.text()) {
                continue;
            }
            let label = pick(rng, &["Output\n", "```\n\n### Output\n```\n", "ans: "]);
            let next = pick(rng, &["", "\n", "Sample input\n", "```\n## Next case\n", "---\n"]);
            text += &format!("{}{label}{}\n{next}", puzzle.text(), puzzle.answer());
            answers.push(puzzle.answer());
        }
        let mark = pick(rng, &["", "", "// ", " * ", "# ", "> "]);
        let text: String = text.lines().map(|line| format!("{mark}{line}\n")).collect();
        prop_assert_eq!(read(named, &text, rng.usize(1..200)), answers.join(", "), "{}", text);
    }
}
