//! Micromouse mazes that are pasted at the console.

use gridtide_tests::terminal::Terminal;

const MAZE: &str = "\
o---o---o---o
|       | G |
o   o   o   o
| S |       |
o---o---o---o
";

fn terminal() -> Terminal {
    Terminal::new(10_848)
}

#[test]
fn a_maze_gets_its_length_however_it_is_pasted() {
    for text in [
        MAZE.to_owned(),
        MAZE.replace('o', "+").replace('\n', "\r\n"),
        MAZE.replace(' ', "\u{a0}").replace('\n', "\n\n"),
        format!("\u{feff}{}", MAZE.replace('\n', "  \n    ")),
        format!("Final 2019\n```\n{MAZE}```\nThe end\n"),
        format!("problem dig\n{MAZE}"),
    ] {
        assert_eq!(terminal().paste(&text), ["answer: 5"], "{text}");
    }
}

#[test]
fn show_draws_the_route_or_says_that_there_is_none() {
    let mut terminal = terminal();
    let heard = terminal.type_in(format!("{MAZE}show\n")).replace('\r', "");
    assert!(heard.contains("answer: 5\n"), "{heard}");
    assert!(heard.contains(&MAZE.replace("|       |", "| *   * |")), "{heard}");
    assert!(heard.ends_with("The route has 5 moves.\n> "), "{heard}");

    let unknown = MAZE.replace("o   o   o   o", "o   o . o   o");
    assert_eq!(terminal.paste(&unknown), ["answer: no way"]);
    let heard = terminal.type_in("show\r").replace('\r', "");
    assert!(heard.contains(&unknown) && heard.ends_with("There is no way.\n> "), "{heard}");
}

#[test]
fn mazes_and_puzzles_follow_one_another() {
    let text = format!("{MAZE}{MAZE}\n1 3\nLXL\n");
    assert_eq!(terminal().paste(text), ["answer: 5", "answer: 5", "answer: 1"]);
}

#[test]
fn a_faulty_maze_gets_one_error_at_any_pace_and_spoils_nothing() {
    for pause in [0, 800] {
        let (mut terminal, faulty) = (terminal(), MAZE.replace('G', "?"));
        let mut send = |line| [terminal.send(line), terminal.wait(pause)].concat();
        let mut heard: Vec<u8> =
            faulty.split_inclusive('\n').map(str::as_bytes).flat_map(&mut send).collect();
        heard.extend(terminal.wait(2500));
        let heard = String::from_utf8(heard).unwrap();
        assert_eq!(heard.matches("error: ").count(), 1, "{heard}");
        assert!(heard.contains("line 2, column 11: found '?'"), "{heard}");
        assert_eq!(terminal.paste("1 3\rLXL\r"), ["answer: 1"]);
    }
}

#[test]
fn a_maze_that_stops_short_is_waited_for() {
    let (mut terminal, (top, rest)) = (terminal(), MAZE.split_at(28));
    terminal.send(top.as_bytes());
    assert!(terminal.wait(3000).ends_with(b"(waiting for the rest of the maze, or Ctrl-C)\r\n"));
    assert_eq!(terminal.paste(rest), ["answer: 5"]);
}

#[test]
fn a_long_maze_is_solved_if_it_fits_and_drawn_if_a_line_can_hold_it() {
    let corridor = |cols: usize| {
        let wall = "o---".repeat(cols) + "o\r";
        format!("{wall}|{} G |\r{wall}", "    ".repeat(cols - 1))
    };
    let mut terminal = terminal();
    assert_eq!(terminal.paste(corridor(60)), ["answer: 59"]);
    assert!(terminal.type_in("show\r").contains("| S   *   * "));
    assert_eq!(terminal.paste(corridor(200)), ["answer: 199"]);
    assert!(terminal.type_in("show\r").contains("too large to draw"));
    assert!(Terminal::new(1000).paste(corridor(200))[0].contains("the maze is too large"));
}
