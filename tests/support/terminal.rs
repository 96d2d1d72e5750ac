//! The core's console on the desktop, with simulated time.

use gridtide_core::Word;
use gridtide_core::console::{Board, Console};

pub struct Terminal {
    pub console: Console<'static>,
}

impl Terminal {
    /// A console with this much memory, whose greeting has been read.
    pub fn new(bytes: usize) -> Self {
        let board =
            Board { name: "desk", ram_bytes: 65_536, stack_bytes: 4096, deepest_stack: || 1234 };
        let memory = vec![Word::MAX / 3; bytes / size_of::<Word>()].leak();
        let mut terminal = Self { console: Console::new(board, memory) };
        terminal.drain();
        terminal
    }

    pub fn drain(&mut self) -> Vec<u8> {
        std::iter::from_fn(|| self.console.transmit()).collect()
    }

    /// What the console sends back, if no time passes.
    pub fn send(&mut self, bytes: &[u8]) -> Vec<u8> {
        let mut sent = Vec::new();
        for mut batch in bytes.chunks(61) {
            while !batch.is_empty() {
                batch = &batch[self.console.receive(batch)..];
                sent.extend(self.drain());
            }
        }
        sent
    }

    /// What the console sends while the line is quiet.
    pub fn wait(&mut self, milliseconds: u32) -> Vec<u8> {
        let tick = |_| {
            self.console.tick();
            self.drain()
        };
        (0..milliseconds / Console::TICK_MS).flat_map(tick).collect()
    }

    /// All that follows from `bytes` and half a second of quiet.
    pub fn type_in(&mut self, bytes: impl AsRef<[u8]>) -> String {
        String::from_utf8_lossy(&[self.send(bytes.as_ref()), self.wait(500)].concat()).into_owned()
    }

    /// The replies among that, after which there must be a prompt.
    #[track_caller]
    pub fn paste(&mut self, bytes: impl AsRef<[u8]>) -> Vec<String> {
        let heard = self.type_in(bytes);
        assert!(heard.ends_with("\r\n> "), "{heard:?}");
        heard.lines().filter(|line| is_reply(line)).map(str::to_owned).collect()
    }
}

pub fn is_reply(line: &str) -> bool {
    line.starts_with("answer: ") || line.starts_with("error: ")
}
