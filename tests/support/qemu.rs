//! Looks inside a board that runs in QEMU, as a probe would.

use std::io::{BufRead, BufReader, Write};
use std::os::unix::net::UnixStream;
use std::thread;
use std::time::Duration;

use crate::board::Board;

pub const STACK_POINTER: usize = 13;
pub const PROGRAM_COUNTER: usize = 15;

/// Boots `name` with sockets for [`Debugger`] and [`Counter`].
pub fn boot(name: &str, count_instructions: bool) -> Board {
    Board::boot_with(name, |folder| {
        let socket = |name: &str| format!("unix:{},server,nowait", folder.join(name).display());
        let mut options = vec!["-gdb".to_owned(), socket("gdb"), "-qmp".to_owned(), socket("qmp")];
        options.extend(
            ["-icount", "shift=0"]
                .iter()
                .filter(|_| count_instructions)
                .map(|&option| option.to_owned()),
        );
        options
    })
}

fn connect(board: &Board, socket: &str) -> BufReader<UnixStream> {
    let stream = UnixStream::connect(board.folder.path().join(socket)).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    BufReader::new(stream)
}

/// Speaks GDB's remote protocol. The CPU is stopped for as long as this exists.
pub struct Debugger(BufReader<UnixStream>);

impl Debugger {
    pub fn attach(board: &Board) -> Self {
        let mut debugger = Self(connect(board, "gdb"));
        debugger.packet();
        debugger
    }

    pub fn read(&mut self, address: u32, length: u32) -> Vec<u8> {
        let hex = self.ask(&format!("m{address:x},{length:x}"));
        (0..hex.len())
            .step_by(2)
            .map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap())
            .collect()
    }

    pub fn read_word(&mut self, address: u32) -> u32 {
        u32::from_le_bytes(self.read(address, 4).try_into().unwrap())
    }

    pub fn set_register(&mut self, register: usize, value: u32) {
        let mut registers = self.ask("g");
        registers
            .replace_range(register * 8..register * 8 + 8, &format!("{:08x}", value.swap_bytes()));
        assert_eq!(self.ask(&format!("G{registers}")), "OK");
    }

    /// Runs on until the CPU is about to execute `address`.
    pub fn run_to(&mut self, address: u32) {
        assert_eq!(self.ask(&format!("Z0,{:x},2", address & !1)), "OK");
        self.ask("c");
        assert_eq!(self.ask(&format!("z0,{:x},2", address & !1)), "OK");
    }

    fn ask(&mut self, command: &str) -> String {
        let checksum = command.bytes().fold(0, u8::wrapping_add);
        write!(self.0.get_mut(), "+${command}#{checksum:02x}").unwrap();
        self.packet()
    }

    fn packet(&mut self) -> String {
        let mut bytes = Vec::new();
        self.0.skip_until(b'$').unwrap();
        self.0.read_until(b'#', &mut bytes).unwrap();
        bytes.pop();
        String::from_utf8(bytes).unwrap()
    }
}

impl Drop for Debugger {
    fn drop(&mut self) {
        if !thread::panicking() {
            self.ask("D");
        }
    }
}

/// Counts the instructions that the CPU executes, interrupts included and sleep not.
pub struct Counter(BufReader<UnixStream>);

impl Counter {
    pub fn attach(board: &Board) -> Self {
        let mut counter = Self(connect(board, "qmp"));
        counter.ask("qmp_capabilities");
        counter
    }

    pub fn now(&mut self) -> u64 {
        self.ask("query-replay")["icount"].as_u64().unwrap()
    }

    /// The count, once the board does nothing but tick.
    pub fn when_idle(&mut self) -> u64 {
        loop {
            let before = self.now();
            thread::sleep(Duration::from_millis(25));
            let after = self.now();
            if after - before < 4000 {
                return after;
            }
        }
    }

    fn ask(&mut self, command: &str) -> serde_json::Value {
        writeln!(self.0.get_mut(), "{{\"execute\": \"{command}\"}}").unwrap();
        let messages = (&mut self.0)
            .lines()
            .map(|line| serde_json::from_str::<serde_json::Value>(&line.unwrap()).unwrap());
        messages.into_iter().find_map(|message| message.get("return").cloned()).unwrap()
    }
}
