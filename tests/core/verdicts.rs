//! A paste gets the verdict that its file would, however it is sent and whatever came before it.

use fastrand::Rng;
use gridtide_core::Size;
use gridtide_core::puzzle::Problem;
use gridtide_tests::grid::{pick, random_size};
use gridtide_tests::puzzle::NaivePuzzle;
use gridtide_tests::seeded;
use gridtide_tests::terminal::{Terminal, is_reply};
use proptest::prelude::*;

use crate::solve_as;
use crate::texts::{FORMS, damage, needs_name, random_puzzle};

const LAKE: &str = "2 5|L.X..|..XXL|";
const VOLCANO: &str = "1 4 1|1 1|1 2 9 0|1 4 9|";

fn terminal(named: Option<Problem>) -> Terminal {
    let mut terminal = Terminal::new(400_000);
    terminal.paste(format!("problem {}\r", named.map_or("auto", |it| it.description().name)));
    terminal
}

fn replies(heard: &[u8]) -> Vec<String> {
    let heard = String::from_utf8_lossy(heard);
    heard.lines().filter(|line| is_reply(line)).map(str::to_owned).collect()
}

/// All that the console says to `bursts`, with a pause after each. `|` is Enter.
fn converse(bursts: &[&str], pause: u32) -> Vec<u8> {
    let mut terminal = terminal(None);
    let exchange = |burst: &&str| {
        [terminal.send(burst.replace('|', "\r").as_bytes()), terminal.wait(pause)].concat()
    };
    bursts.iter().flat_map(exchange).collect()
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn the_console_and_the_desktop_agree_on_any_text(seed: u64, faults in 0..3) {
        let rng = &mut Rng::with_seed(seed);
        let (named, puzzle) = random_puzzle(rng);
        let mut text = if rng.bool() { pick(rng, FORMS)(&puzzle.text()) } else { puzzle.text().into() };
        (0..faults).for_each(|_| damage(rng, &mut text, b"0129 -\n.XLgSFJ#*/>?\xE9"));
        text.push(b'\r');
        let mut terminal = terminal(named);
        let heard = [terminal.send(&text), terminal.wait(2000)].concat();
        let (said, shown) = (replies(&heard), text.escape_ascii());
        match solve_as(named, &text).map_err(|error| error.to_string()) {
            Ok(answer) => prop_assert_eq!(said, [format!("answer: {answer}")], "{}", shown),
            Err(error) if error.contains("a second puzzle") => {}
            Err(error) if error.contains("the text could be") => {
                let is_request = matches!(&said[..], [it] if it.starts_with("error: type problem NAME"));
                prop_assert!(is_request, "{:?} for {}", said, shown);
            }
            // What may yet be completed, or was a mere title, gets a notice.
            Err(error) if said.is_empty() => {
                let is_open = ["found the end of the input", "expected a size line"];
                prop_assert!(is_open.iter().any(|it| error.contains(it)), "{} {}", error, shown);
                let may_be_typed = text.len() < 8;
                prop_assert!(may_be_typed || heard.windows(2).any(|it| it == b"\n("), "{}", shown);
            }
            // Only the board's memory can be too small, for a puzzle or for what it might be.
            Err(_) if said[0].contains("are available") || said[0].contains("paste again") => {}
            Err(error) => {
                let is_same = matches!(&said[..], [reply] if reply.starts_with(&format!("error: {error}")));
                prop_assert!(is_same, "{:?} for {} in {}", said, error, shown);
            }
        }
    }
}

#[test]
fn blank_lines_count_in_a_paste_that_is_past_its_echo() {
    let text = format!("300 3\r{}?\r", "X.X\r\r".repeat(299));
    let mut terminal = terminal(Some(Problem::Swans));
    let heard = [terminal.send(text.as_bytes()), terminal.wait(2000)].concat();
    assert!(replies(&heard)[0].starts_with("error: line 600, column 1"), "{:?}", replies(&heard));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn puzzles_pasted_back_to_back_each_get_their_answer(seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let named = rng.bool().then(|| pick(rng, Problem::ALL));
        let (mut text, mut expected) = (Vec::new(), Vec::new());
        for _ in 0..3 {
            let is_tall = rng.u8(..8) == 0;
            let size = if is_tall { Size::new(rng.usize(600..900), rng.usize(1..9)) } else { random_size(rng) };
            let problem = named.unwrap_or(pick(rng, Problem::ALL));
            let puzzle = NaivePuzzle::random(rng, problem, size).text();
            if named.is_none() && needs_name(problem, &puzzle) {
                continue;
            }
            expected.push(format!("answer: {}", solve_as(named, &puzzle).unwrap()));
            text.extend(puzzle.replace('\n', pick(rng, &["\n", "\r", "\r\n", "\n\n"])).bytes());
            text.extend(pick(rng, &["", "", "Next\n", "46 3\n"]).bytes());
        }
        prop_assume!(!expected.is_empty());
        prop_assert_eq!(terminal(named).paste(&text), expected, "{}", text.escape_ascii());
    }

    #[test]
    fn a_faulty_paste_gets_one_error_at_any_pace_and_spoils_nothing(seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let (named, puzzle) = random_puzzle(rng);
        let (clean, pause) = (puzzle.text(), pick(rng, &[0, 100, 800, 3000]));
        let mut lines: Vec<String> = clean.lines().map(|line| format!("{line}\r")).collect();
        let faulty = rng.usize(1..lines.len());
        lines[faulty].insert(0, '?');
        let mut terminal = terminal(named);
        let mut heard: Vec<u8> =
            lines.iter().flat_map(|line| [terminal.send(line.as_bytes()), terminal.wait(pause)].concat()).collect();
        heard.extend(terminal.wait(500));
        let said = replies(&heard);
        prop_assert!(matches!(&said[..], [error] if error.contains("found '?'")), "{:?} {}", said, clean);
        prop_assert_eq!(terminal.paste(&clean), [format!("answer: {}", puzzle.answer())], "{:?}", lines);
    }
}

#[test]
fn what_follows_a_puzzle_does_not_spoil_the_next() {
    let sessions: [&[&str]; 8] = [
        &[VOLCANO, "9 2|", LAKE],
        &[VOLCANO, "9 2|", "Sample 2|2 5|L.X..|..XXL|"],
        &[VOLCANO, "7 3|", LAKE],
        &[VOLCANO, "1 2 0|", LAKE],
        &[VOLCANO, "9 2|", "> 2 5|> L.X..|> ..XXL|"],
        &["1 4 1|1 1|1 2 9 0|1 4 9|9 2|", LAKE],
        &["1 4 1|1 1|1 2 9 0|1 4 9|```", LAKE],
        &["1 4 1|1 1|1 2 9 0|1 4 9|show|", LAKE],
    ];
    for bursts in sessions {
        assert_eq!(replies(&converse(bursts, 1500)), ["answer: 9 2", "answer: 1"], "{bursts:?}");
    }
    let square = format!("10 10|LL........|{}", "..........|".repeat(9));
    assert_eq!(replies(&converse(&["7 4|", &square], 1500)), ["answer: 0"]);
    assert_eq!(replies(&converse(&["1 3|SgF|", "1 0|", LAKE], 500)), ["answer: 1 0", "answer: 1"]);
}

#[test]
fn a_faulty_paste_behind_marks_gets_one_error_and_gives_way_to_the_next() {
    let bursts = ["// 4 2|", "// S|", "// .D|", "// .*|", "> 2 5|> L.X..|> ..XXL|"];
    let said = replies(&converse(&bursts, 800));
    let is_right =
        matches!(&said[..], [error, answer] if error.contains("line 2") && answer == "answer: 1");
    assert!(is_right, "{said:?}");
}

#[test]
fn a_puzzle_that_is_typed_in_place_of_a_faulty_ones_last_row_gets_its_answer() {
    for mark in ["", "// "] {
        let lines = ["2 3|", "L?L|", "1 3|", "LXL|"].map(|line| format!("{mark}{line}"));
        let said = replies(&converse(&lines.each_ref().map(String::as_str), 800));
        assert!(matches!(&said[..], [_, answer] if answer == "answer: 1"), "{said:?}");
    }
}

#[test]
fn a_puzzle_may_have_the_last_answer_as_its_size() {
    let heard = converse(&["1 2 0|1 1|0 2|", "2 1|", "L|", "L|"], 800);
    assert_eq!(replies(&heard), ["answer: 2 1", "answer: 0"]);
}

#[test]
fn what_was_left_at_the_prompt_does_not_spoil_a_paste() {
    for noise in ["~\0x\u{f0}~", "7", "7 7", "\x1b[", "\x04", "he", &"noise".repeat(99), "9 9|"] {
        assert_eq!(replies(&converse(&[noise, LAKE], 2500)), ["answer: 1"], "{noise:?}");
    }
}

#[test]
fn a_puzzle_pasted_into_an_unfinished_one_is_never_taken_for_its_end() {
    let unfinished = "1 4 2|1 1|1 2 3 0|1 4 9|";
    for bursts in [
        [unfinished, "1 3 1|1 1|5 7 0|1 3 9|"],
        [unfinished, "1 2 0|1 1|5 7|"],
        ["1 4 1|1 1|1 2 3 0|1 ", LAKE],
        ["2 5|L.X..|", LAKE],
    ] {
        let said = replies(&converse(&bursts, 2500));
        assert!(matches!(&said[..], [error] if error.starts_with("error")), "{bursts:?}: {said:?}");
    }
}

#[test]
fn a_paste_that_stops_short_is_told_what_is_awaited() {
    for (paste, notice) in [
        ("2 5|L.X..|..XXL", "(press Enter to end the line)\r\n..XXL"),
        ("2 5 L.X.. ..XXL", "(press Enter to end the line)\r\n> 2 5 L.X.. ..XXL"),
        ("2 5|L.X..|", "(waiting for one more line, or Ctrl-C)\r\n"),
        ("4 5|L.X..|", "(waiting for 3 more lines, or Ctrl-C)\r\n"),
    ] {
        let heard = String::from_utf8(converse(&[paste], 1900)).unwrap();
        assert!(heard.ends_with(notice), "{heard:?}");
    }
    assert_eq!(replies(&converse(&["2 5|L.X..|..XXL", "|"], 5000)), ["answer: 1"]);
}

#[test]
fn someone_who_types_is_never_hurried() {
    let typed = "1 12|LXXXXXXXXXXL|";
    let keys: Vec<&str> = typed.split("").collect();
    for pause in [60, 400, 20_000] {
        let heard = converse(&[&keys[..], &[""; 9]].concat(), pause);
        assert_eq!(heard, b"1 12\r\nLXXXXXXXXXXL\r\nanswer: 5\r\n> ");
    }
}
