//! Input as people bring it, in chunks of any length.

use fastrand::Rng;
use gridtide_tests::grid::{pick, random_size};
use gridtide_tests::puzzle::{PROBLEMS, Puzzle};
use gridtide_tests::seeded;
use proptest::prelude::*;

use crate::{ENGINES, solve, solve_chunks};

/// Each changes how a text is saved, and not what it means.
const FORMS: &[fn(&str) -> Vec<u8>] = &[
    |text| text.replace('\n', "\r\n").into(),
    |text| text.replace('\n', "\r").into(),
    |text| text.replace('\n', "\r\r\n").into(),
    |text| text.replace('\n', "\u{2028}").into(),
    |text| text.trim_end().into(),
    |text| format!("\n\n{}", text.replace('\n', "\n \t\n\n")).into(),
    |text| format!("    {}", text.replace('\n', "  \n    ")).into(),
    |text| text.replace(' ', "\t").into(),
    |text| text.replace(' ', "    ").into(),
    |text| text.replace(' ', " 00").into(),
    |text| text.replace(' ', "\u{a0}").replace('\n', "\u{3000}\u{2009}\n").into(),
    |text| text.bytes().map(|byte| if byte == b' ' { 0xA0 } else { byte }).collect(),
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
            .map(|c| if ".XLSFg".contains(c) { format!("{c} ") } else { c.into() })
            .collect::<String>()
            .into()
    },
    |text| format!("\u{feff}{text}\u{1a}").into(),
    |text| format!("```text\n{text}```\n").into(),
    |text| format!("# Sample 1\n3197\n2026-01-31\n예제 입력 1\n{text}\nSent from my phone.").into(),
    |text| [b"\xBF\xB9\xC1\xA6 \xC0\xD4\xB7\xC2 1\xE9\n", text.as_bytes()].concat(),
    |text| format!("\x1b[200~{}\x1b[201~", text.replace('\n', "\x1b[0m\n\x1b[1;32m")).into(),
];

fn random_puzzle(rng: &mut Rng) -> Puzzle {
    let (problem, size) = (pick(rng, &PROBLEMS), random_size(rng));
    Puzzle::random(rng, problem, size)
}

fn random_chunks<'a>(rng: &mut Rng, mut text: &'a [u8]) -> Vec<&'a [u8]> {
    let longest = pick(rng, &[1, 3, 17, 100, 700]);
    std::iter::from_fn(|| {
        text.split_off(..rng.usize(..=longest).min(text.len()))
            .filter(|chunk| chunk.len() + text.len() > 0)
    })
    .collect()
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_form_reads_like_the_clean_text(seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let puzzle = random_puzzle(rng);
        let expected = Ok(puzzle.answer());
        for (number, form) in FORMS.iter().enumerate() {
            prop_assert_eq!(&solve(form(&puzzle.text())), &expected, "form {}", number);
        }
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    /// Errors included, down to their line and column.
    #[test]
    fn where_a_chunk_ends_never_changes_the_result(seed: u64, damage in 0..4) {
        let rng = &mut Rng::with_seed(seed);
        let clean = random_puzzle(rng).text();
        let mut text = if rng.bool() { pick(rng, FORMS)(&clean) } else { clean.into_bytes() };
        for _ in 0..damage {
            let (at, byte) = (rng.usize(..text.len()), if rng.bool() { rng.u8(..) } else { pick(rng, b"0 9\n\r.XLgSF") });
            text.splice(at..at + rng.usize(..2), [byte].into_iter().take(rng.usize(..2)));
        }
        for engine in ENGINES {
            prop_assert_eq!(solve_chunks(engine, random_chunks(rng, &text)), solve_chunks(engine, [&text[..]]));
        }
    }

    #[test]
    fn arbitrary_bytes_get_an_answer_or_an_error_inside_the_text(
        head in proptest::sample::select(&["", "2 3\n", "1 70\nL", "3 3\nS", "2 2 1\n", "1 40 2\n1 1\n"][..]),
        bytes: Vec<u8>,
    ) {
        let text = [head.as_bytes(), &bytes].concat();
        for engine in ENGINES {
            let offset = solve_chunks(engine, [&text[..]]).err().map_or(0, |error| error.offset());
            prop_assert!(offset <= text.len());
        }
    }
}
