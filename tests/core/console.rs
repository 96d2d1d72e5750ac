//! The serial dialogue, and what real terminals and lines do to it.

use fastrand::Rng;
use gridtide_core::Size;
use gridtide_core::console::Damage;
use gridtide_core::puzzle::Problem;
use gridtide_tests::puzzle::NaivePuzzle;
use gridtide_tests::seeded;
use gridtide_tests::terminal::Terminal;
use proptest::prelude::*;

const LAKE: &str = "2 5\rLXXXX\rXXXXL\r";
const ANSWER: [&str; 1] = ["answer: 2"];

fn terminal() -> Terminal {
    Terminal::new(100_000)
}

fn long_lake(rows: usize) -> String {
    NaivePuzzle::random(&mut Rng::with_seed(1), Problem::Swans, Size::new(rows, 30)).text()
}

#[track_caller]
fn assert_one_error(replies: &[String], words: &str) {
    assert!(
        matches!(replies, [error] if error.starts_with("error: ") && error.contains(words)),
        "{replies:?}"
    );
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn after_any_bytes_ctrl_c_brings_a_working_prompt(bytes: Vec<u8>, inside_a_puzzle: bool) {
        let mut terminal = terminal();
        terminal.send(&[if inside_a_puzzle { &b"3 3\r"[..] } else { b"" }, &bytes].concat());
        prop_assert!(terminal.send(b"\x03").ends_with(b"\r\n> "));
        prop_assert_eq!(terminal.paste(LAKE), ANSWER);
    }
}

#[test]
fn enter_is_cr_or_lf_or_both() {
    assert_eq!(terminal().type_in("\r\n\n\r"), "\r\n> ".repeat(3));
}

#[test]
fn editing_keys_edit_and_other_keys_do_no_harm() {
    let typings = [
        "2 6\x7f5\rLX..\x08\x08XXX\rXXXXL\r",
        "2 5\rLXé\x7fXXX\rXXXXLL\x1b[3~\r",
        "\x7f\x7f2 5\rgggg\x15LXXXX\rXXXXL\r",
        "\x1b[A2 5\rLX\x1b[D\x1bOCXXX\r\x1b[1;5CXXXXL\r",
        "\x1b[200~2 5\nLXXXX\nXXXXL\n\x1b[201~",
        "2 5\rLX\x1bOP\x1b[15~\x1b[[A\x1b[23$XX\x1bO2Q\x1b[11^\x1bbX\rXXXXL\r",
        "\x0c2 5\rLX\x13\x11XXX\rXXXXL\r",
    ];
    for typing in typings {
        assert_eq!(terminal().paste(typing), ANSWER, "{typing:?}");
    }
}

#[test]
fn the_end_of_a_long_line_can_be_erased_and_its_start_is_an_error() {
    let typed = |erased| {
        format!("1 302\rL{}{}{}L\r", "X".repeat(300), "\x7f".repeat(erased), "X".repeat(erased))
    };
    assert_eq!(terminal().paste(typed(32)), ["answer: 150"]);
    assert_one_error(&terminal().paste(typed(290)), "cannot be erased");
}

#[test]
fn a_title_gets_one_notice_and_does_no_harm() {
    let heard = terminal().type_in(format!("Sample 1\r```\r{LAKE}"));
    assert_eq!(heard.matches("not a size line").count(), 1);
    assert!(heard.ends_with("answer: 2\r\n> "), "{heard:?}");
}

#[test]
fn a_fault_in_a_long_paste_gets_one_error_even_if_the_paste_stalls() {
    let (mut terminal, lake) = (terminal(), long_lake(300).replacen('X', "?", 1));
    assert_one_error(&terminal.paste(&lake[..3000]), "found '?'");
    assert_eq!(terminal.paste(&lake[3000..]), [""; 0]);
    assert_eq!(terminal.paste(LAKE), ANSWER);
}

#[test]
fn an_error_does_not_wait_for_the_end_of_an_endless_paste() {
    let mut terminal = terminal();
    terminal.send(b"900 2\r?.\r");
    let heard: Vec<u8> =
        (0..30).flat_map(|_| [terminal.send(b"..\r"), terminal.wait(50)].concat()).collect();
    assert!(heard.starts_with(b"error: line 2, column 1") && heard.ends_with(b"\r\n"));
}

#[test]
fn damaged_input_gets_an_error_and_never_an_answer() {
    let causes = [
        (Damage::Overrun, "overrun"),
        (Damage::Framing, "framing"),
        (Damage::RingFull, "ring was full"),
        (Damage::Restart, "restarted"),
    ];
    for (damage, words) in causes {
        for at in 0..LAKE.len() {
            let mut terminal = terminal();
            terminal.send(&LAKE.as_bytes()[..at]);
            terminal.console.report(damage);
            assert_one_error(&terminal.paste(&LAKE[at..]), words);
            assert_eq!(terminal.paste(LAKE), ANSWER);
        }
    }
}

#[test]
fn a_puzzle_that_does_not_fit_says_what_it_needs_and_what_there_is() {
    let replies = Terminal::new(4000).paste("100 100 1\r1 1\r5 5 5\r");
    assert_one_error(&replies, "a 100x100 volcano puzzle needs ");
    assert_one_error(&replies, "only 4000 are available");
}

#[test]
fn echo_never_holds_up_a_paste_which_then_shows_its_progress() {
    let (mut terminal, lake) = (terminal(), long_lake(400));
    let (most, last_row) = lake.as_bytes().split_at(lake.len() - 31);
    assert_eq!(terminal.console.receive(most), most.len());
    assert!(terminal.console.is_busy());
    terminal.drain();
    assert!(terminal.wait(500).ends_with(b"\rread 399 of 400 lines"));
    assert_eq!(terminal.paste(last_row), [format!("answer: {}", crate::solve(&lake).unwrap())]);
    assert!(!terminal.console.is_busy());
}

#[test]
fn input_waits_for_a_long_reply_unless_it_is_ctrl_c_or_much_is_waiting() {
    let mut terminal = terminal();
    assert!(terminal.type_in(format!("help\r{LAKE}")).contains("abandons a puzzle.\r\n> 2 5"));
    assert_eq!(terminal.console.receive(b"help\r2"), 5);
    assert_eq!(terminal.send(b"2\x03"), b"^C\r\n> ");
    terminal.console.receive(b"help\r");
    terminal.console.make_way();
    assert_eq!(terminal.drain(), b"help\r\n(cut short, to keep up with the input)\r\n> ");
}

#[test]
fn a_computer_that_echoes_the_board_does_not_keep_it_talking() {
    let mut terminal = terminal();
    let mut output = terminal.send(b"help\r");
    for _ in 0..40 {
        let echoed = String::from_utf8_lossy(&output).replace('\r', "\n").replace('\n', "\r\n");
        output = [terminal.send(echoed.as_bytes()), terminal.wait(100)].concat();
    }
    assert_eq!(output, b"");
    assert_eq!(terminal.paste(LAKE), ANSWER);
}

#[test]
fn info_gives_limits_that_are_the_real_ones() {
    let mut terminal = Terminal::new(20_000);
    let info = terminal.type_in("INFO \r");
    assert!(info.contains("board: desk\r\n") && info.contains("stack: 1234 bytes"), "{info}");
    let widest: usize =
        info.split("swans: up to ").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap();
    let lake = |cols: usize| format!("1 {cols}\rLL{}\r", "X".repeat(cols - 2));
    assert_eq!(terminal.paste(lake(widest)), ["answer: 0"]);
    assert_one_error(&terminal.paste(lake(widest + 1)), "needs");
}

#[test]
fn show_draws_the_last_puzzle_or_says_why_not() {
    let mut terminal = terminal();
    assert!(terminal.type_in("show\r").contains("Nothing to show"));
    assert_eq!(terminal.paste("demo\r"), ["answer: 7 5"]);
    assert!(terminal.type_in("show\r").contains("S.V.V\r\n*....\r\n***F.\r\n"));
    terminal.paste("3 5\rLX.XX\rXXXXX\rXXXXL\rstray\r");
    for _ in 0..2 {
        assert!(terminal.type_in("show\r").contains("L+*++\r\nXXXX+\r\nXXXXL\r\n"));
    }
    terminal.paste("1 3\rSgF\r");
    assert!(terminal.type_in("show\r").contains("S#F\r\n"));
    terminal.paste(long_lake(400));
    assert!(terminal.type_in("show\r").contains("could not keep the 400x30 swans puzzle"));

    let mut small = Terminal::new(1500);
    small.paste(long_lake(90));
    assert!(small.type_in("show\r").contains("with its route it needs"));
}

#[test]
fn show_after_an_error_does_not_draw_the_puzzle_before() {
    for faulty in ["0 5\r", "2 2\r??\r", "2 5\rLXXX\r", "2,5\rLXXXX\rXXXXL\r"] {
        let mut terminal = terminal();
        assert_eq!(terminal.paste(LAKE), ANSWER);
        assert_one_error(&terminal.paste(faulty), "found");
        assert!(terminal.type_in("show\r").contains("the last puzzle had an error"), "{faulty:?}");
    }
}

#[test]
fn backspace_clears_as_many_columns_as_the_character_took() {
    for (character, columns) in [("x", 1), ("é", 1), ("한", 2), ("🦢", 2), ("\u{200b}", 0)] {
        let heard = terminal().type_in(format!("{character}\x7f"));
        assert_eq!(heard, format!("{character}{}", "\x08 \x08".repeat(columns)));
    }
}

#[test]
fn show_draws_the_named_puzzles_too() {
    for (paste, drawing) in [
        (
            "problem breach\r1 5\r00100\r",
            "+ route through a wall, 0 open, 1 wall\r\nThe route has 5 cells.",
        ),
        ("problem breach\r1 5\r00100\r", "S*+*F\r\n"),
        ("problem dig\r3 1\r010\r", "The route goes through 1 wall.\r\n"),
        ("1 3\rSgF\r", "The route has 1 cell of garbage and 0 cells beside garbage.\r\n"),
        (
            "problem maze\r1 3\r101\r",
            "S0F\r\nS start, F finish, * route, 1 open, 0 wall\r\nThere is no way: -1.\r\n",
        ),
        ("problem tomato\r5 1\r-1 0 0 1 1\r", "-F*S1\r\n"),
        ("problem flood\r1 5\rS.DX*\r", "SoDX*\r\n"),
        ("problem fire\r3 4\r####\r#J..\rF###\r", "#J*E\r\nF###\r\n"),
    ] {
        let heard = terminal().type_in(format!("{paste}show\r"));
        assert!(heard.contains(drawing), "{heard:?}");
    }
}
