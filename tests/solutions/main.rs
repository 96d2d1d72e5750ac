//! Contest solutions with a choice of mistakes and bad manners, for `stress` to be tested on.
//!
//! `solution mistakes` lists the mistakes. `solution NAME MISTAKE` solves a puzzle with one, or with
//! none if it is not on that list. `solution MANNER [PATH]` solves a lake, and misbehaves.

mod manners;
mod map;
mod puzzles;

use std::{env, io};

use crate::puzzles::{PUZZLES, PlantedMistake};

fn main() {
    let words: Vec<String> = env::args().skip(1).collect();
    let (first, second) = (words[0].as_str(), words.get(1).map_or("", String::as_str));
    if first == "mistakes" {
        for puzzle in PUZZLES {
            puzzle.mistakes.iter().for_each(|mistake| println!("{} {mistake}", puzzle.name));
        }
    } else if let Some(puzzle) = PUZZLES.iter().find(|puzzle| puzzle.name == first) {
        // The judge ignores white space at the end.
        print!("{} \t\r\n\n", (puzzle.solve)(&input(), PlantedMistake(second)));
    } else {
        manners::misbehave(first, second);
    }
}

fn input() -> String {
    io::read_to_string(io::stdin()).unwrap()
}
