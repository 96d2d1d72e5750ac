//! No text panics, and neither the engine nor the length of the chunks changes an answer.
//!
//! The first byte names the puzzle, or leaves it to be recognised.

#![no_main]

use gridtide_core::puzzle::{Answer, Engine, ListReader, Problem, ReadError, Reader};

fn solve(
    engine: Engine,
    named: Option<Problem>,
    (text, chunk): (&[u8], usize),
    words: usize,
) -> Result<Answer, ReadError> {
    let mut memory = vec![usize::MAX / 3; words];
    let mut reader = match named {
        Some(problem) => Reader::for_problem(problem, engine, &mut memory[..]),
        None => Reader::new(engine, &mut memory[..]),
    };
    text.chunks(chunk).try_for_each(|chunk| reader.feed(chunk))?;
    let routed = reader
        .puzzle()
        .ok()
        .map(|puzzle| puzzle.route(&mut vec![1; puzzle.route_words()]).unwrap().0);
    reader.solve().inspect(|&answer| assert!(routed.is_none_or(|routed| routed == answer)))
}

/// Adds the answer to each puzzle of a text to `answers`, up to its first fault.
fn solve_list(
    named: Option<Problem>,
    (text, chunk): (&[u8], usize),
    answers: &mut Vec<Answer>,
) -> Result<(), ReadError> {
    let mut memory = vec![usize::MAX / 3; 2048];
    let mut reader = ListReader::new(named, Engine::Fast, &mut memory[..]);
    for mut chunk in text.chunks(chunk) {
        while let Some(entry) = reader.feed(&mut chunk)? {
            assert!(entry.span().end <= text.len());
            answers.push(entry.solve()?);
        }
    }
    loop {
        let entry = reader.finish()?;
        let is_last = entry.is_last();
        answers.push(entry.solve()?);
        if is_last {
            return Ok(());
        }
    }
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [name, text @ ..] = data else { return };
    let named = Problem::ALL.get(usize::from(name % 16)).copied();
    let whole = solve(Engine::Fast, named, (text, usize::MAX), 2048);
    assert_eq!(whole, solve(Engine::Fast, named, (text, 1 + text.len() % 5), 2048));
    // With so little memory, all but the smallest lakes are solved by rows.
    if let (Ok(fast), Ok(low_memory)) = (whole, solve(Engine::LowMemory, named, (text, 7), 80)) {
        assert_eq!(fast, low_memory);
    }
    let [list, in_chunks] = [usize::MAX, 1 + text.len() % 5].map(|chunk| {
        let mut answers = Vec::new();
        (solve_list(named, (text, chunk), &mut answers), answers)
    });
    assert_eq!(list, in_chunks);
    assert!(whole.is_err() || list.0.is_ok() && list.1.last() == whole.as_ref().ok());
    _ = whole.map_err(|error| error.to_string());
});
