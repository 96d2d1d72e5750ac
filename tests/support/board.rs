//! A board in its emulator, and its serial port.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use object::read::elf::{ElfFile32, ProgramHeader};
use object::{LittleEndian, Object, ObjectSymbol};
use serial2::SerialPort;
use tempfile::TempDir;

use crate::program::Outcome;
use crate::root;
use crate::terminal::is_reply;

pub const BOARDS: [&str; 3] = ["nucleo-f401", "microbit-v1", "microbit-v2"];

/// How long a board may say and take nothing before a test gives up on it.
const PATIENCE: Duration = Duration::from_secs(60);

/// The ELF file that is flashed.
pub struct Image {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
}

impl Image {
    pub fn build(board: &str) -> Self {
        let built = Outcome::of(Command::new(root().join("firmware/build-image")).arg(board), b"")
            .success();
        let path = PathBuf::from(built.trim_end());
        Self { bytes: fs::read(&path).unwrap(), path }
    }

    fn elf(&self) -> ElfFile32<'_, LittleEndian> {
        ElfFile32::parse(&*self.bytes).unwrap()
    }

    /// The address and the size of the symbol whose name holds `name`.
    pub fn symbol(&self, name: &str) -> (u32, u32) {
        let elf = self.elf();
        let matching =
            elf.symbols().filter(|symbol| symbol.name().is_ok_and(|full| full.contains(name)));
        let symbol = matching
            .min_by_key(|symbol| symbol.name().unwrap().len())
            .unwrap_or_else(|| panic!("no {name}"));
        (symbol.address() as u32, symbol.size() as u32)
    }

    /// What is written to flash: each piece with its address, from the lowest.
    pub fn flash(&self) -> Vec<(u32, &[u8])> {
        let piece = |header: &object::elf::ProgramHeader32<LittleEndian>| {
            let bytes = header.data(LittleEndian, &*self.bytes).unwrap();
            let loaded = header.p_type(LittleEndian) == object::elf::PT_LOAD && !bytes.is_empty();
            loaded.then_some((header.p_paddr(LittleEndian), bytes))
        };
        let mut pieces: Vec<_> =
            self.elf().elf_program_headers().iter().filter_map(piece).collect();
        pieces.sort();
        pieces
    }
}

pub struct Board {
    pub image: Image,
    pub folder: TempDir,
    script: Child,
    port: SerialPort,
}

impl Board {
    pub fn boot(name: &str) -> Self {
        Self::boot_with(name, |_| Vec::new())
    }

    /// `options` for the emulator may name files in the board's folder.
    pub fn boot_with(name: &str, options: impl Fn(&Path) -> Vec<String>) -> Self {
        let (image, folder) = (Image::build(name), TempDir::new().unwrap());
        let link = folder.path().join("port");
        let mut command = Command::new(root().join("firmware/emulate"));
        command.arg(name).arg("--link").arg(&link).arg("--").args(options(folder.path()));
        let log = folder.path().join("log");
        let mut script =
            command.stdin(Stdio::null()).stderr(fs::File::create(&log).unwrap()).spawn().unwrap();
        while !link.exists() {
            assert_eq!(script.try_wait().unwrap(), None, "{}", fs::read_to_string(&log).unwrap());
            thread::sleep(Duration::from_millis(20));
        }
        assert!(
            fs::read_to_string(&log).unwrap().contains(&format!("elf: {}\n", image.path.display()))
        );
        let mut port = SerialPort::open(&link, 115_200).unwrap();
        port.set_read_timeout(Duration::from_millis(2)).unwrap();
        port.set_write_timeout(Duration::from_millis(2)).unwrap();
        Self { image, folder, script, port }
    }

    pub fn device(&self) -> String {
        self.folder.path().join("port").to_str().unwrap().to_owned()
    }

    /// Writes without pause, as a paste does, and reads until what was heard is `enough`.
    pub fn exchange(&self, text: &str, enough: impl Fn(&str) -> bool) -> String {
        let (mut unsent, mut heard, mut active) = (text.as_bytes(), String::new(), Instant::now());
        let timed_out = |error: std::io::Error| {
            assert!(matches!(error.kind(), ErrorKind::TimedOut | ErrorKind::WouldBlock), "{error}");
            0
        };
        while !unsent.is_empty() || !enough(&heard) {
            let mut buffer = [0; 4096];
            let read = self.port.read(&mut buffer).unwrap_or_else(timed_out);
            let written = if unsent.is_empty() {
                0
            } else {
                self.port.write(unsent).unwrap_or_else(timed_out)
            };
            heard += &String::from_utf8_lossy(&buffer[..read]);
            unsent = &unsent[written..];
            if read + written > 0 {
                active = Instant::now();
            }
            assert!(active.elapsed() < PATIENCE, "the board is silent after {heard:?}");
        }
        heard
    }

    /// All that the board says up to its next prompt.
    pub fn command(&self, command: &str) -> String {
        self.exchange(command, |heard| heard.ends_with("\n> "))
    }

    /// The one line of reply to a pasted puzzle.
    pub fn paste(&self, puzzle: &str) -> String {
        let heard =
            self.exchange(puzzle, |heard| heard.ends_with("\n> ") && heard.lines().any(is_reply));
        let replies: Vec<_> = heard.lines().filter(|line| is_reply(line)).collect();
        assert_eq!(replies.len(), 1, "{replies:?}");
        replies[0].to_owned()
    }

    /// The numbers on the line of `info` that begins with `label`.
    pub fn info(&self, label: &str) -> Vec<usize> {
        let info = self.command("info\r");
        let line = info.lines().find(|line| line.starts_with(label)).unwrap();
        line.split(|c: char| !c.is_ascii_digit()).filter_map(|number| number.parse().ok()).collect()
    }
}

impl Drop for Board {
    fn drop(&mut self) {
        _ = kill(Pid::from_raw(self.script.id() as i32), Signal::SIGTERM);
        _ = self.script.wait();
    }
}
