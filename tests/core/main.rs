//! The core, through its public interface, against naive simulations.

mod console;
mod console_mazes;
mod console_names;
mod faults;
mod forms;
mod geometry;
mod lists;
mod maze;
mod planner;
mod puzzles;
mod searches;
mod texts;
mod vents;
mod verdicts;

use gridtide_core::Word;
use gridtide_core::puzzle::{Engine, Memory, Problem, ReadError, Reader};

const ENGINES: [Engine; 2] = [Engine::Fast, Engine::LowMemory];

/// Exactly so many words, none of them zero: the core may rely on neither slack nor cleared memory.
fn dirty(words: usize) -> Vec<Word> {
    (1..=words).map(|word| word.wrapping_mul(0x9E37_79B9) | 1 << (Word::BITS - 1)).collect()
}

#[derive(Default)]
struct Exact(Vec<Word>);

impl AsMut<[Word]> for Exact {
    fn as_mut(&mut self) -> &mut [Word] {
        &mut self.0
    }
}

impl Memory for Exact {
    fn grow(&mut self, words: usize) {
        self.0 = dirty(if words < 1 << 22 { words } else { 0 });
    }
}

fn reader(engine: Engine, named: Option<Problem>) -> Reader<Exact> {
    match named {
        Some(problem) => Reader::for_problem(problem, engine, Exact::default()),
        None => Reader::new(engine, Exact::default()),
    }
}

fn solve_chunks<'a>(
    engine: Engine,
    named: Option<Problem>,
    chunks: impl IntoIterator<Item = &'a [u8]>,
) -> Result<String, ReadError> {
    let mut reader = reader(engine, named);
    chunks.into_iter().try_for_each(|chunk| reader.feed(chunk))?;
    reader.solve().map(|answer| answer.to_string())
}

/// The result on which both engines agree.
#[track_caller]
fn solve_as(named: Option<Problem>, text: impl AsRef<[u8]>) -> Result<String, ReadError> {
    let [fast, low_memory] = ENGINES.map(|engine| solve_chunks(engine, named, [text.as_ref()]));
    // Only a lake's most rows differ, and an error in their number names them.
    let most_rows = format!("to {}", Engine::Fast.limit(Problem::Swans).rows);
    if !fast.as_ref().is_err_and(|error| error.to_string().contains(&most_rows)) {
        assert_eq!(fast, low_memory);
    }
    low_memory
}

#[track_caller]
fn solve(text: impl AsRef<[u8]>) -> Result<String, ReadError> {
    solve_as(None, text)
}
