//! Naming a puzzle at the console, before its paste or after it, and the help that says how.

use fastrand::Rng;
use gridtide_core::puzzle::Problem;
use gridtide_tests::grid::{pick, random_size};
use gridtide_tests::puzzle::NaivePuzzle;
use gridtide_tests::seeded;
use gridtide_tests::terminal::Terminal;
use proptest::prelude::*;

const MAP: &str = "2 3\r010\r010\r";
const LAKE: &str = "1 3\rLXL\r";
const REQUEST: [&str; 1] =
    ["error: type problem NAME to solve it: the text could be maze, breach or dig"];
const NO_REPLY: [&str; 0] = [];

fn terminal() -> Terminal {
    Terminal::new(400_000)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_map_of_digits_is_answered_once_it_is_named(seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let problem = pick(rng, &[Problem::Maze, Problem::Breach, Problem::Dig, Problem::Tomato]);
        let size = random_size(rng);
        let text = NaivePuzzle::random(rng, problem, size).text().replace('-', "");
        let mut terminal = terminal();
        let replies = terminal.paste(&text);
        prop_assert!(matches!(&replies[..], [it] if it.starts_with("error: type problem NAME to")));
        let answer = format!("answer: {}", NaivePuzzle::parse_as(problem, &text).answer());
        prop_assert_eq!(terminal.paste(format!("problem {problem}\r")), [answer]);
    }
}

#[test]
fn a_kept_map_outlasts_a_wrong_name_but_not_ctrl_c() {
    let mut terminal = terminal();
    assert_eq!(terminal.paste(MAP), REQUEST);
    assert!(terminal.type_in("show\r").contains("type problem NAME first"));
    assert!(terminal.paste("problem maze\r")[0].contains("line 2, column 1: found a wall in the"));
    assert!(terminal.paste("problem dig\r")[0].ends_with("with its two numbers swapped"));
    assert_eq!(terminal.paste("problem fire\r"), NO_REPLY);
    assert_eq!(terminal.paste("breach\r"), ["answer: 4"]);
    assert!(terminal.type_in("show\r").contains("The route has 4 cells."));
    let heard = terminal.paste(format!("problem auto\r{MAP}problem breach\r"));
    assert_eq!(heard, [REQUEST[0], "answer: 4"]);
    assert_eq!(terminal.paste(format!("problem auto\r{MAP}")), REQUEST);
    assert_eq!(terminal.paste("\x03problem breach\r"), NO_REPLY);
}

#[test]
fn a_large_flood_that_begins_as_a_lake_has_to_be_pasted_again() {
    let (mut terminal, flood) = (terminal(), format!("1 203\rX{}SD\r", ".".repeat(200)));
    let request = "error: type problem NAME and paste again: the text could be swans or flood";
    assert_eq!(terminal.paste(&flood), [request]);
    assert_eq!(terminal.paste(format!("problem flood\r{flood}")), ["answer: 1"]);
}

#[test]
fn a_name_holds_until_problem_auto_and_every_reply_shows_it() {
    let mut terminal = terminal();
    let named = "(reading breach, until problem auto)\r\n";
    assert!(terminal.type_in("Problem  2206\r").contains(named));
    assert_eq!(terminal.paste(format!("\x03demo\r{MAP}")), ["answer: 7 5", "answer: 4"]);
    assert!(terminal.type_in("problem sudoku\r").contains("no such puzzle"));
    assert!(terminal.type_in(MAP).ends_with(&format!("{named}answer: 4\r\n> ")));
    assert!(terminal.type_in(LAKE).contains(&format!("{named}error: ")));
    let heard = terminal.type_in("problem\r");
    assert!(heard.contains(named) && heard.contains("auto, volcano, swans, "), "{heard}");
    assert!(terminal.type_in(format!("problem auto\r{LAKE}")).ends_with("LXL\r\nanswer: 1\r\n> "));
}

#[test]
fn a_bare_name_is_a_command_unless_it_is_the_title_of_a_paste() {
    let mut terminal = terminal();
    assert_eq!(terminal.paste(format!("Forest\r{LAKE}")), ["answer: 1"]);
    assert_eq!(terminal.paste("1261\r"), NO_REPLY);
    assert_eq!(terminal.paste(LAKE), ["answer: 1"]);
    assert_eq!(terminal.paste(format!("Breach\r{MAP}")), ["answer: 4"]);
    assert_eq!(terminal.type_in("dig\r"), "dig\r\n(reading dig, until problem auto)\r\n> ");
}

#[test]
fn every_puzzle_has_help_a_limit_and_a_demo_within_80_columns() {
    let mut terminal = terminal();
    let mut say = |line: &str| {
        let heard = terminal.type_in(format!("{line}\r"));
        assert!(heard.lines().all(|line| line.len() <= 80), "{heard}");
        heard.replace('\r', "")
    };
    let (help, info, names) = (say("help"), say("info"), say("problem"));
    assert!(info.contains("micromouse maze: up to "), "{info}");
    assert_eq!(say("help lake").replacen("lake", "swans", 1), say("help swans"));
    for &problem in Problem::ALL {
        assert!(help.contains(&format!(" {problem} ")) && names.contains(&format!(", {problem}")));
        assert!(info.contains(&format!("\n{problem}: up to ")));
        let (format, demo) = (say(&format!("help {problem}")), say(&format!("demo {problem}")));
        assert_eq!(format.contains("is COLS ROWS"), problem.description().columns_first);
        let example = format.split_once("For example:\n").unwrap().1.trim_end_matches("> ");
        let answer = NaivePuzzle::parse_as(problem, example).answer();
        assert_eq!(demo, format!("demo {problem}\n{example}answer: {answer}\n> "));
        assert!(say("show").contains(" route"));
    }
}
