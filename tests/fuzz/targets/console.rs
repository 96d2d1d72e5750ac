//! No bytes, frames, damage or timing panic the console, or keep Ctrl-C from giving a prompt. And
//! the console answers a plain text exactly if the desktop does.

#![no_main]

use std::iter;

use crc::{CRC_32_ISO_HDLC, Crc};
use gridtide_core::Word;
use gridtide_core::console::{Board, Console, Damage};
use gridtide_core::puzzle::{Engine, ListReader, Problem, ReadError};

const WORDS: usize = 600;
/// With more puzzles behind comment marks, the console cannot wait to see whether they count.
const ANSWERS_HELD_BACK: usize = 4;

fn send(console: &mut Console<'_>, mut bytes: &[u8]) -> Vec<u8> {
    let mut sent = Vec::new();
    loop {
        bytes = &bytes[console.receive(bytes)..];
        sent.extend(iter::from_fn(|| console.transmit()));
        if bytes.is_empty() {
            return sent;
        }
    }
}

/// What the console says to `text` and to the quiet after it.
fn paste(console: &mut Console<'_>, text: &[u8]) -> String {
    let mut sent = send(console, text);
    (0..400 / Console::TICK_MS).for_each(|_| console.tick());
    sent.extend(send(console, b""));
    String::from_utf8_lossy(&sent).into_owned()
}

/// Chance would never get a checksum right.
fn frame(version: u8, kind: u8, numbers: &[u8], rest: &[u8]) -> Vec<u8> {
    let numbers = [&[1], numbers].concat().into_iter().flat_map(|number| [number, 0, 0, 0]);
    let mut content: Vec<u8> = [version, kind].into_iter().chain(numbers).collect();
    content.extend(rest);
    content.extend(Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(&content).to_le_bytes());
    let escape = |byte| if byte < b' ' { vec![0x10, byte ^ 0x40] } else { vec![byte] };
    [0x1E].into_iter().chain(content.into_iter().flat_map(escape)).chain([0x1F]).collect()
}

fn name(console: &mut Console<'_>, code: u8) -> Option<Problem> {
    let named = Problem::ALL.get(usize::from(code % 16)).copied();
    let name = named.map_or("auto", |problem| problem.description().name);
    send(console, format!("problem {name}\r").as_bytes());
    named
}

fn compare_with_the_desktop(console: &mut Console<'_>, code: u8, text: &[u8]) {
    // Keys, commands, names and micromouse mazes mean more to a console than to a file.
    let is_plain = |byte: &u8| matches!(byte, b'\n' | b' '..=b'~') && !b"eEoOaAiI+".contains(byte);
    let text: Vec<u8> = text.iter().copied().filter(is_plain).chain([b'\n']).collect();
    let mut memory = [0; WORDS];
    let mut reader = ListReader::new(name(console, code), Engine::LowMemory, &mut memory[..]);
    let mut solved = Vec::new();
    let verdict = solve_all(&mut reader, &text, &mut solved);
    if solved.iter().filter(|(is_commented, _)| *is_commented).count() > ANSWERS_HELD_BACK {
        return;
    }
    solved.retain(|(is_commented, _)| *is_commented == reader.is_all_commented());
    let expected: Vec<_> = solved.iter().map(|(_, answer)| answer.as_str()).collect();
    let said = paste(console, &text);
    let answers: Vec<_> = said.lines().filter_map(|line| line.strip_prefix("answer: ")).collect();
    match verdict {
        Ok(()) => assert!(answers == expected && !said.contains("error: "), "{said}"),
        // Answers are still held back if the last puzzle is only unfinished.
        Err(error) => assert!(expected.starts_with(&answers), "{said} for {error}"),
    }
}

/// Adds each answer to `solved`, with whether its puzzle is behind comment marks.
fn solve_all(
    reader: &mut ListReader<&mut [Word]>,
    mut text: &[u8],
    solved: &mut Vec<(bool, String)>,
) -> Result<(), ReadError> {
    while let Some(entry) = reader.feed(&mut text)? {
        solved.push((entry.is_commented(), entry.solve()?.to_string()));
    }
    let last = reader.finish()?;
    solved.push((last.is_commented(), last.solve()?.to_string()));
    Ok(())
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let board = Board { name: "fuzz", ram_bytes: 0, stack_bytes: 0, deepest_stack: || 0 };
    let mut memory = [usize::MAX / 3; WORDS];
    let console = &mut Console::new(board, &mut memory);
    if let [b'=', code, text @ ..] = data {
        return compare_with_the_desktop(console, *code, text);
    }
    for piece in data.split(|&byte| byte == 0xFF) {
        match *piece {
            [b'B', version, puzzle, rows, cols, ref alphabet @ ..] => {
                send(console, &frame(version % 4, b'B', &[puzzle % 16, rows, cols], alphabet));
            }
            [kind @ (b'P' | b'Z' | b'Q' | b'E'), offset, ref bytes @ ..] => {
                send(console, &frame(3, kind, &[offset], bytes));
            }
            [b'N', code] => _ = name(console, code),
            [b'T', ticks] => (0..u32::from(ticks) * 2).for_each(|_| console.tick()),
            [b'D'] => console.report(Damage::Overrun),
            [b'W'] => console.make_way(),
            [b'U', ref unread @ ..] => _ = console.receive(unread),
            _ => _ = send(console, piece),
        }
    }
    assert!(send(console, b"\x03").ends_with(b"> "));
    assert!(paste(console, b"problem auto\r1 3\rLXL\r").ends_with("answer: 1\r\n> "));
});
