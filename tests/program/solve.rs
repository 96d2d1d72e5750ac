//! `solve`, and what all commands share.

use std::process::Stdio;

use gridtide_core::Cell;
use gridtide_core::puzzle::Problem;
use gridtide_tests::program::{command, generate, run};
use gridtide_tests::puzzle::NaivePuzzle;
use gridtide_tests::root;
use tempfile::TempDir;

use crate::{LAKE, NAMES, write};

#[test]
fn json_carries_the_answer_and_a_route_that_earns_it() {
    let fields = |problem| match problem {
        Problem::Volcano => "height time",
        Problem::Swans => "day",
        Problem::Forest => "garbage beside_garbage",
        Problem::Maze | Problem::Breach => "cells",
        Problem::Dig => "walls",
        Problem::Tomato => "days",
        Problem::Flood | Problem::Fire => "minutes",
        _ => panic!("add the fields of {problem}"),
    };
    for (problem, fields) in Problem::ALL.iter().map(|&problem| (problem, fields(problem))) {
        let name = problem.to_string();
        let example = root().join(format!("docs/examples/{}.txt", name.replace("swans", "lake")));
        let text = std::fs::read_to_string(example).unwrap();
        let puzzle = NaivePuzzle::parse_as(problem, &text);
        let json = run(&["solve", "--json", "--problem", &name], &text).success();
        let json: serde_json::Value = serde_json::from_str(&json).unwrap();
        let said: Vec<String> = fields.split(' ').map(|field| json[field].to_string()).collect();
        let route: Vec<[usize; 2]> = serde_json::from_value(json["route"].clone()).unwrap();
        let route: Vec<Cell> = route.iter().map(|[row, col]| Cell::new(row - 1, col - 1)).collect();
        assert_eq!((json["problem"].as_str(), said.join(" ")), (Some(&*name), puzzle.answer()));
        assert_eq!(puzzle.earned_by(&route), puzzle.answer());
        for option in ["-", "--low-memory"] {
            let solved = run(&["solve", option, "--problem", &name], &text);
            assert_eq!(solved.success(), puzzle.answer() + "\n");
            if !matches!(problem, Problem::Maze | Problem::Breach | Problem::Dig) {
                assert_eq!(run(&["solve", option], &text).success(), puzzle.answer() + "\n");
            }
        }
    }
}

#[test]
fn a_map_of_digits_has_to_be_named_and_may_have_no_way() {
    let map = "2 2\n10\n01\n";
    let asked = run(&["solve"], map).trouble();
    let request = "error: add --problem NAME: the text could be maze, breach or dig\n";
    assert!(asked.contains(request), "{asked}");
    assert_eq!(run(&["solve", "--problem", "2178"], map).success(), "-1\n");
    let json = run(&["solve", "--problem", "maze", "--json"], map).success();
    assert_eq!(json, "{\"problem\":\"maze\",\"cells\":null}\n");
}

#[test]
fn a_line_is_quoted_whole_wherever_a_read_ends() {
    let quoted = " | LXXXXXXXXXXXXXXXXXXX?XXXXXXXXXXXXXXXXXXL\n";
    let folder = TempDir::new().unwrap();
    for title in (65_480..65_540).step_by(15).chain((66_500..66_570).step_by(15)) {
        let text = format!("{}\n1 40\n{}", "t".repeat(title), &quoted[3..]);
        let said = run(&["solve", &write(&folder, "lake", text)], "").trouble();
        assert!(said.contains(quoted), "{title}: {said}");
    }
}

#[test]
fn several_files_print_in_order_past_a_bad_one() {
    let folder = TempDir::new().unwrap();
    let large = write(&folder, "large", generate("swans", "solid", "1500x1500", 1));
    let (bad, small) = (write(&folder, "bad", "1 2\nL?\n"), write(&folder, "small", LAKE));
    let outcome = run(&["solve", &large, &bad, "missing", &small, &large], "");
    assert_eq!(
        (outcome.status, outcome.out),
        (Some(2), format!("{large}: 1499\n{small}: 2\n{large}: 1499\n"))
    );
    assert!(
        outcome.err.starts_with(&format!("{bad}:2:2: "))
            && outcome.err.contains("cannot read missing")
    );
}

#[test]
fn each_puzzle_of_a_text_gets_its_line_up_to_a_fault() {
    let notes = "1 3\nLXL\nanswer: 1\n\n1 2\nSF";
    for option in ["-", "--low-memory"] {
        assert_eq!(run(&["solve", option], notes).success(), "1\n0 0\n");
    }
    let json = run(&["solve", "--json"], notes).success();
    let routes: Vec<_> = json.lines().map(|line| line.split_once("route").unwrap().1).collect();
    assert_eq!(routes, ["\":[[1,1],[1,2],[1,3]]}", "\":[[1,1],[1,2]]}"]);
    let [first, second] =
        ["1 3\nLXL\n", "1 2\nSF\n"].map(|text| run(&["solve", "--show"], text).success());
    assert_eq!(run(&["solve", "--show"], notes).success(), first + &second);

    let folder = TempDir::new().unwrap();
    let large = generate("swans", "solid", "1500x1500", 1);
    let faulty = write(&folder, "faulty", format!("{LAKE}1 5\nLX?XL\n{LAKE}"));
    let sound = write(&folder, "sound", large + LAKE);
    let outcome = run(&["solve", &faulty, &sound], "");
    let answers = format!("{faulty}: 2\n{sound}: 1499\n{sound}: 2\n");
    assert_eq!((outcome.status, outcome.out), (Some(2), answers));
    assert!(outcome.err.contains(" | LX?XL\n"), "{}", outcome.err);
}

#[test]
fn puzzles_in_comments_count_only_where_there_is_no_other() {
    let comments = "// 1 3\n// LXL\n// 1 2\n// SF\n";
    assert_eq!(run(&["solve"], comments).success(), "1\n0 0\n");
    assert_eq!(run(&["solve"], format!("{comments}{LAKE}")).success(), "2\n");
    assert!(run(&["solve"], format!("{comments}1 3\nLX?\n")).trouble().starts_with("<stdin>:6:3"));
    let outcome = run(&["solve"], format!("{comments}// 1 3\n// LX?\n"));
    assert_eq!((outcome.status, &*outcome.out), (Some(2), "1\n0 0\n"));
}

#[test]
fn an_image_is_of_the_one_puzzle_that_counts() {
    let folder = TempDir::new().unwrap();
    let image = folder.path().join("a.png");
    let args = ["solve", "--image", image.to_str().unwrap()];
    let outcome = run(&args, LAKE.repeat(2));
    assert_eq!((outcome.status, &*outcome.out, image.exists()), (Some(2), "2\n2\n", false));
    assert!(outcome.err.contains("draws one puzzle"), "{}", outcome.err);
    assert_eq!(run(&args, format!("# 1 2\n# SF\n# 1 2\n# SF\n{LAKE}")).success(), "2\n");
    assert!(image.exists());
}

#[test]
fn a_code_page_may_have_a_title_and_no_break_spaces() {
    assert_eq!(run(&["solve"], b"\xBF\xB9\xC1\xA6 1\n1\xA03\nLXL\xA0\n").success(), "1\n");
    let late = [b"9001 2\n", &*b"..\n".repeat(9000), b"L\xA0L\n"].concat();
    assert_eq!(run(&["solve"], late).success(), "0\n");
}

#[test]
fn a_fault_is_pointed_at() {
    let expected =
        "<stdin>:3:3: error: found '?', expected '.', 'X' or 'L' in a lake\n 3 | XX?XL\n   |   ^\n";
    assert_eq!(run(&["solve"], "2 5\nLXXXX\nXX?XL\n").trouble(), expected);
    assert!(run(&["solve"], "9999999 9999999\nLL\n").trouble().starts_with("<stdin>:1:1: "));
    assert!(run(&["solve", "--problem", "1445"], LAKE).trouble().contains("in a forest"));
}

#[test]
fn wide_encodings_are_read_with_or_without_a_mark() {
    for text in [format!("\u{feff}{LAKE}"), LAKE.replace('\n', "\r\n"), format!("예제 🦢\n{LAKE}")]
    {
        for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_eq!(
                run(&["solve"], text.encode_utf16().flat_map(bytes).collect::<Vec<_>>()).success(),
                "2\n"
            );
        }
    }
    for text in
        [format!("\u{feff}예제\n{LAKE}"), format!("\u{feff}{LAKE}"), LAKE.replace(' ', "\u{a0}")]
    {
        for bytes in [u32::to_le_bytes, u32::to_be_bytes] {
            let utf32: Vec<u8> = text.chars().map(u32::from).flat_map(bytes).collect();
            assert_eq!(run(&["solve"], utf32).success(), "2\n");
        }
    }
}

#[test]
fn the_longest_sides_are_solved_and_one_more_is_refused() {
    for (name, side) in NAMES.into_iter().zip([4096, 16_384, 4096]) {
        for size in [format!("3x{side}"), format!("{side}x3")] {
            let text = generate(name, "sparse", &size, 1);
            assert_eq!(run(&["solve"], &text).success(), NaivePuzzle::parse(&text).answer() + "\n");
            let longer = text.replacen(&side.to_string(), &(side + 1).to_string(), 1);
            assert!(run(&["solve", "--problem", name], longer).trouble().starts_with("<stdin>:1:"));
        }
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut command = command(&["gen", "swans", "--size", "1500x1500"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn every_command_has_an_example_and_completions() {
    let completions = run(&["completions", "bash"], "").success();
    for name in ["solve", "validate", "gen", "stress", "ports", "completions"] {
        let help = run(&[name, "--help"], "").success();
        assert!(help.split_once("Example").unwrap().1.contains(&format!("gridtide {name}")));
        assert!(completions.contains(name));
    }
    assert!(run(&["solve", "--fast"], "").trouble().contains("--fast"));
}
