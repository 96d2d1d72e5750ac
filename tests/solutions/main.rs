//! A contest solution with a choice of mistakes and bad manners, for `stress` to be tested on.

use std::io::{self, Write};
use std::process::{self, Command};
use std::time::Duration;
use std::{env, fs, thread};

use gridtide_tests::grid::{Grid, cells};
use gridtide_tests::puzzle::Puzzle;

fn main() {
    let words: Vec<String> = env::args().skip(1).collect();
    match words[0].as_str() {
        "sleeps" => thread::sleep(Duration::from_secs(600)),
        "floods" => while io::stdout().write_all(&[b'7'; 4096]).is_ok() {},
        "leaves-a-child" => leave_a_child(&words[1]),
        mistake => println!("{} \t\n", solve(mistake, &io::read_to_string(io::stdin()).unwrap())),
    }
}

/// Starts a child outside our process group, notes both ids in the file `record`, and hangs.
fn leave_a_child(record: &str) {
    let mut command = Command::new(env::current_exe().unwrap());
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    let mut child = command.arg("sleeps").spawn().unwrap();
    let mut record = fs::File::options().create(true).append(true).open(record).unwrap();
    record.write_all(format!("{}\n{}\n", process::id(), child.id()).as_bytes()).unwrap();
    child.wait().unwrap();
}

fn solve(mistake: &str, text: &str) -> String {
    let mut puzzle = Puzzle::parse(text);
    match (mistake, &mut puzzle) {
        ("arrives-with-the-flow", Puzzle::Volcano { vents, .. }) => {
            vents.iter_mut().for_each(|vent| vent.time += 1)
        }
        ("heeds-one-vent", Puzzle::Volcano { vents, .. }) => {
            vents[1..].iter_mut().for_each(|vent| vent.time = 999)
        }
        ("ignores-pools", Puzzle::Map(map)) => {
            *map = Grid::from_fn(map.size, |cell| if map[cell] == '.' { 'X' } else { map[cell] })
        }
        ("counts-the-flower", Puzzle::Map(map)) => {
            let flower = map.find(|&symbol| symbol == 'F')[0];
            if map.around(flower).any(|next| map[next] == 'g') {
                let (garbage, beside) = puzzle
                    .answer()
                    .split_once(' ')
                    .map(|(a, b)| (a.to_owned(), b.parse::<u32>().unwrap()))
                    .unwrap();
                return format!("{garbage} {}", beside + 1);
            }
        }
        ("crashes-on-one-row", Puzzle::Map(map)) => {
            assert!(map.size.rows > 1, "there is no second row")
        }
        ("has-a-small-array", Puzzle::Map(map)) if cells(map.size).count() > 2000 => {
            return "0 -1".to_owned();
        }
        _ => {}
    }
    puzzle.answer()
}
