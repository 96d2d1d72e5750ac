//! A solver for each puzzle, with the mistakes that people make in it. `stress` must catch them all.

mod races;
mod spreads;
mod walks;

pub struct PuzzleSolver {
    pub name: &'static str,
    pub mistakes: &'static [&'static str],
    pub solve: fn(&str, PlantedMistake<'_>) -> String,
}

#[derive(Clone, Copy)]
pub struct PlantedMistake<'a>(pub &'a str);

impl PlantedMistake<'_> {
    fn is(self, name: &str) -> bool {
        self.0 == name
    }
}

pub const SWANS: PuzzleSolver = spreads::SWANS;
pub const PUZZLES: [PuzzleSolver; 9] = [
    races::VOLCANO,
    SWANS,
    walks::FOREST,
    walks::MAZE,
    walks::BREACH,
    walks::DIG,
    spreads::TOMATO,
    races::FLOOD,
    races::FIRE,
];
