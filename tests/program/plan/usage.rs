//! Mistakes on the command line.

use gridtide_tests::program::{self, Outcome};

#[test]
fn control_characters_in_arguments_are_spelled_out() {
    let title = "\x1b]0;title\x07\r\u{9b}2J";
    let flag = format!("--{title}");
    for args in [
        &[title][..],
        &["ports", title],
        &["solve", &flag],
        &["solve", "--image", title],
        &["solve", "--problem", title],
        &["gen", "swans", "--seed", title],
    ] {
        // With colour, as on a terminal, nothing strips escapes on the way out.
        let said = Outcome::of(program::command(args).env("CLICOLOR_FORCE", "1"), b"").trouble();
        assert!(said.contains(r"\u{1b}]0;title\u{7}\r\u{9b}2J"), "{args:?}: {said:?}");
        assert!(!said.contains("\x1b]") && !said.contains(['\x07', '\r', '\u{9b}']), "{said:?}");
    }
}
