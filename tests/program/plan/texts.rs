//! Text maps and tables, as people type and export them.

use gridtide_tests::program;
use serde_json::json;

use super::{Folder, assert_says, disguises};

/// With `|` for a line end.
const LEVEL: &str = "#######|#S.#..#|#..#.G#|#.....#|#######";
const WAY: &str = "length 5.8284 cells\n1,1\n2,3\n4,3\n5,2\n";
const ENDS: &str = "--from 1,1 --to 5,2";

/// `symbols` are the wall, the floor, the start and the goal. `line` has `{}` for the cells.
fn spelled(symbols: [&str; 4], gap: &str, line: &str) -> String {
    let spell = |symbol| symbols["#.SG".find(symbol).unwrap()];
    let row = |row: &str| line.replace("{}", &Vec::from_iter(row.chars().map(spell)).join(gap));
    LEVEL.split('|').map(row).collect()
}

fn numbers(gap: &str, line: &str) -> String {
    spelled(["1", "0", "0", "0"], gap, line)
}

/// The walls that `plan` sees in `text`, with `|` for a line end in both.
fn seen(text: &str, options: &str) -> String {
    let folder = Folder::with("m", text.replace('|', "\n"));
    let shown = folder.plan(format!("m --show {options}").trim_end()).out;
    let rows = shown.lines().skip_while(|line| !line.starts_with("0 "));
    let rows = rows.take_while(|line| !line.contains('|'));
    let cell = |symbol| if symbol == '#' { '#' } else { '.' };
    let row = |line: &str| line.chars().skip(2).step_by(2).map(cell).collect::<String>();
    Vec::from_iter(rows.map(row)).join("|")
}

#[test]
fn usual_symbols_need_no_option() {
    let plain = spelled(["#", ".", "S", "G"], "", "{}\n");
    for text in [
        spelled(["#", " ", "A", "B"], "", "{}\n"),
        spelled(["#", " ", "S", "E"], " ", "    {}\n"),
        spelled(["█", " ", "S", "F"], "", "\t{}\n"),
        spelled(["%", ".", "s", "e"], "  ", "{}\n"),
        spelled(["x", ".", "S", "G"], ",", "{},\n"),
        spelled(["#", "", "S", "G"], ";", "{}\n"),
        spelled(["#", "", "S", "G"], "\t", "{}\n"),
        spelled(["#", " ", "S", "G"], "", "    \"{}\",\n"),
        format!("MAZE = \"\"\"\\\n{plain}\"\"\"\n"),
        format!(
            "maze = [\n{}]\nstart = (1, 1)\n",
            spelled(["#", " ", "S", "G"], "", "  '{}',  # 1\n")
        ),
        format!("const level = `\n{}`;\n", plain.trim_end()),
        spelled(["#", " ", "S", "G"], "", "{}\n\n"),
        format!("const char *maze =\n{};\n", spelled(["#", ".", "S", "G"], "", "  \"{}\\n\"\n")),
        format!("[{}]", spelled(["'#'", "' '", "'S'", "'G'"], " ", "[{}]\n")),
        format!("[{}]", spelled(["\"#\"", "\" \"", "\"S\"", "\"G\""], ",", "[{}],")),
        format!("#\n# Bob's yard (7 x 5)\n#\n{plain}"),
        format!("Level 1\n==========\n5\n7\n{plain}6\n# = wall\n...\n"),
        format!("迷宫\nN=7\n{plain}"),
    ] {
        assert_eq!(Folder::with("m", &text).plan("m").success(), WAY, "{text}");
    }
}

#[test]
fn numbers_and_other_symbols_need_a_list_of_walls() {
    let (csv, python) = (numbers(",", "{}\n"), numbers(", ", "  [{}],\n"));
    for (text, walls) in [
        (numbers("", "{}\n"), "1"),
        (format!("5 7\n{}", numbers("", "{}\n")), "1"),
        (format!("5\n{}", numbers(" ", "{}\n")), "1"),
        (format!("7,5,,,,,\nThe yard,,,,,,\n{csv},,,,,,\n"), "1"),
        (format!("sep=,\n{csv}"), "1"),
        (spelled(["\"1\"", "\"0\"", "\"0\"", "\"0\""], ",", "{}\n"), "1"),
        (spelled(["1,00", "0,00", "0,25", "0,5"], ";", "{}\n"), "1"),
        (spelled(["17", "-1", " 1", " 7"], " ", "{}\n"), "17"),
        (spelled(["-1", "1", "11", "0"], ",", "{}\n"), "-1"),
        (spelled(["1.000e+00", "0.000e+00", "0.0", "0"], " ", "{}\n"), "1,2"),
        (spelled(["0x0F", "0x00", "0x01", "0x02"], ", ", "{{}}, // a row\n"), "15"),
        (spelled(["1", " ", "S", "G"], "", "{}\n"), "1"),
        (spelled(["0", "1", "1", "1"], " | ", "| {} |\n"), "0"),
        (format!("grid = np.array([\n{python}], dtype=int)\n"), "1"),
        (format!("[{}]", spelled(["1.", "0.", "0.", "0."], " ", " [{}]\n")), "1"),
        (format!("int[][] m = new int[5][7] {{\n{}}};", numbers(",", "{{}},\n")), "1"),
        (format!("const M: [[u8; 7]; 5] = [\n{python}];\n"), "1"),
        (format!("uint8_t m[35] = {{ /* flat */\n{}}};\n", numbers(",", "{},\n")), "1"),
        (format!("m = [{}];", numbers(" ", "{};")), "1"),
        (
            format!(
                "{{\"size\": 7, \"start\": [1, 1], \"grid\": [{}]}}",
                numbers(",\n", "[\n{}\n],")
            ),
            "1",
        ),
        (format!("({})", spelled(["True", "False", "False", "False"], ", ", "({}),\n")), "True"),
        (spelled(["wall", "floor", "door", "key"], ",", "{}\n"), "wall"),
        (format!("[{}]", spelled(["'wall'", "'floor'", "'door'", "'key'"], ", ", "[{}],")), "wall"),
        (format!("[{}]", spelled(["'255'", "'0'", "'0'", "'0'"], ", ", "[{}],\n")), "255"),
        (spelled(["T", "~", "G", "G"], "", "{}\n"), "T@"),
        (spelled(["🌲", "⬜", "🙂", "🏁"], "", "{}\n"), "🌲"),
        (spelled(["W", "o", "p", "k"], "", "{}\n").replace("ooooo", "oasis"), "W"),
    ] {
        let folder = Folder::with("m", &text);
        assert_eq!(folder.plan(&format!("m {ENDS} --walls {walls}")).success(), WAY, "{text}");
        let said = folder.plan(&format!("m {ENDS}")).trouble();
        assert!(said.contains("--walls"), "{text}: {said}");
    }
}

#[test]
fn a_table_is_read_however_it_was_saved() {
    for text in [",", " ", "\t", ""].into_iter().flat_map(|gap| disguises(&numbers(gap, "{}\n"))) {
        let outcome = program::run(&["plan", "-", "--walls=1", "--from=1,1", "--to=5,2"], &text);
        assert_eq!(outcome.success(), WAY, "{text:?}");
    }
}

#[test]
fn blanks_are_cells_only_where_they_are_floor() {
    for (text, options, walls) in [
        ("#  #|  #| #  #", "", "#..#.|..#..|.#..#"),
        ("  ###|### #|#   #|#####", "", "..###|###.#|#...#|#####"),
        (" #   |  #  |   # ", "", ".#...|..#..|...#."),
        ("#  #|    |## #", "", "#..#|....|##.#"),
        ("\"  # \"|\" ## \"", "", "..#.|.##."),
        ("# # #|#|#   #", "", "###|#..|#.#"),
        ("#.. ..#|.#. .#.", "", "#....#|.#..#."),
        ("#  . #|. #  .", "", "#.#|.#."),
        (",#,|,,#", "", ".#.|..#"),
        ("%. .%|%%%%%", "", "#...#|#####"),
        ("o o o .|S . # .|. . . .", "--walls #", "....|..#.|...."),
        ("0 0 1 0 0 0|1 0 1 0 1 0", "--walls 1", "..#...|#.#.#."),
        ("1 S 0 0 0 0 1|1 1 0 0 0 0 0", "--walls 1", "#.....#|##....."),
    ] {
        assert_eq!(seen(text, options), walls, "{text}");
    }
}

#[test]
fn what_is_unclear_is_refused_with_its_cause() {
    for (text, options, words) in [
        ("S . # .|. . # G|. o o o", "", "line 3, column 3: found 'o', so give --walls"),
        ("o o o .|S . # .|. . . G", "", "line 1, column 1: found 'o'"),
        ("S.#|%.G", "", "line 2, column 1: found '%' as well as '#', so give --walls"),
        ("S.#|.EG", "", "line 2: with this 'G' the map has more than a start and a goal"),
        ("S.#|.EG", "--walls #", "has 'E' in line 2 and 'G' in line 2, so its goal is unclear"),
        ("####|#S.#|#..#|   #.G#|   ####", "", "line 4: the row is indented differently"),
        ("S#G|.#.||...|...", "", "line 4: a blank line parts some of the rows"),
        ("S#G|.#.|The next:|...|...", "", "line 3: found 'The next:', which is no row"),
        ("a = [[1,0],[0,0]]|b = [[0,0],[0,1]]", "--walls 1", "line 2: a blank line parts"),
        ("#", "", "it is no map"),
        ("#|####|#S #|# G#|####", "", "line 1: a lone '#'"),
        ("  S #|   #|    G", "", "could be floor or indentation"),
        ("Maze|S..#|...G", "", "line 1: 'Maze' is as wide as the map"),
        ("S..#|...G|Maze", "", "line 3: 'Maze' is as wide as the map"),
        ("0 0 1 0 0 0|1 0 1 0 1 0|1 1 0 0 0 0|0 1 1 1 1 0", "", "give --walls"),
        ("0,1,2,3|1,0,0,1|0,0,0,1", "--walls 1", "line 1: this line seems to have labels"),
        ("A,B,C|1,0,0|0,0,1", "--walls 1", "line 1: this line seems to have labels"),
        ("0,1,0|1,0,0|2,0,1|3,0,0", "--walls 1", "the first column seems to have labels"),
        (",0,1,2|0,1,1,1|1,0,0,1", "--walls 1", "line 1: this line seems to have labels"),
        ("012345678901|S..#........|.#.G........", "--walls #", "line 1: this line seems to have"),
        ("0 S.#|1 ...|2 .#.|3 ..G", "--walls #", "the first column seems to have labels"),
        ("> S.#|> ..G", "--walls #", "line 1: each row begins with '>'"),
        ("[[0 0 0 ... 0 0 1]| ...| [0 1 0 ... 0 0 0]]", "--walls 1", "cell 4: found '...'"),
        ("S  #||#  G", "", "the blank lines between its rows could be open rows"),
        ("S\0.\0G\0", "", "a text must be UTF-8"),
        ("1,0,0|0,0,1|0,1", "--walls 1", "line 3: the row is 2 wide, and the map 3"),
        ("1,1|0,0,1|0,1,0", "--walls 1", "line 1: it is neither a row nor the size"),
        ("4 3|0 0 1|0 1 0", "--walls 1", "the size of the map, which is 3 wide and 2 high"),
        ("1,0,0|0,NaN,1", "--walls 1", "line 2, cell 2: found 'NaN'"),
        ("[[1, 0],|[0, 0],", "--walls 1", "it is cut short"),
        (
            "{\"layers\": [], \"tilewidth\": 16}",
            "",
            "it is a Tiled file, which has layers: export it as CSV",
        ),
        ("<map version=\"1\" tiledversion=\"1.10\">", "", "it is a Tiled file"),
        ("{\"__header__\": {\"fileType\": \"LDtk Project JSON\"}}", "", "it is an LDtk file"),
    ] {
        let folder = Folder::with("m", text.replace('|', "\n"));
        assert_says(&folder.plan(format!("m {options}").trim_end()).trouble(), words);
    }
}

#[test]
fn the_rule_of_a_markdown_table_is_not_taken_for_cells() {
    let folder = Folder::with("m", "| 0 | 1 | 0 |\n|---|---|---|\n| 0 | 0 | 1 |\n");
    assert_says(&folder.plan("m --walls 1 --show").trouble(), "line 2");
}

#[test]
fn a_list_that_names_no_cell_gets_a_warning() {
    let outcome = Folder::with("m", "S#G\n").plan("m --walls 1");
    assert_says(&outcome.err, "warning: m: none of its cells is among those of --walls");
}

#[test]
fn a_large_array_may_stand_on_one_line() {
    let row = format!("[{}1]", "0, ".repeat(799));
    let folder = Folder::with("m", format!("[{}]", vec![row; 500].join(", ")));
    assert_eq!(folder.json("m --walls 1 --from 798,0 --to 798,499")["length"], json!(499));
    assert_says(&folder.no_way("m --walls 1 --from 0,0 --to 799,499"), "is in a wall");
}
