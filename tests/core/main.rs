//! The core, through its public interface, against naive simulations.

mod console;
mod faults;
mod forms;
mod puzzles;
mod searches;

use gridtide_core::Word;
use gridtide_core::puzzle::{Engine, Memory, ReadError, Reader};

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

fn solve_chunks<'a>(
    engine: Engine,
    chunks: impl IntoIterator<Item = &'a [u8]>,
) -> Result<String, ReadError> {
    let mut reader = Reader::new(engine, Exact::default());
    chunks.into_iter().try_for_each(|chunk| reader.feed(chunk))?;
    reader.solve().map(|answer| answer.to_string())
}

/// The result on which both engines agree.
#[track_caller]
fn solve(text: impl AsRef<[u8]>) -> Result<String, ReadError> {
    let [fast, low_memory] = ENGINES.map(|engine| solve_chunks(engine, [text.as_ref()]));
    assert_eq!(fast, low_memory);
    fast
}
