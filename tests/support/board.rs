//! A board in its emulator, and its serial port.

use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

pub use gridtide_board::{Board as Entry, Image};
use gridtide_board::{Emulator, Model};
use object::{Object, ObjectSymbol};
use tempfile::TempDir;

use crate::terminal::is_reply;

/// How long a board may say and take nothing before a test gives up on it.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// Stack that must stay unused, for an interrupt at the deepest point.
pub const STACK_MARGIN: usize = 96;

/// Tries `attempt` until it gives something. What it waits for may have to be built first.
#[track_caller]
pub fn eventually<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + 5 * PATIENCE;
    loop {
        if let Some(outcome) = attempt() {
            return outcome;
        }
        assert!(Instant::now() < deadline);
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// The entries of the boards whose emulator is of a kind.
pub fn entries(kind: fn(&Model) -> bool) -> impl Iterator<Item = &'static Entry> {
    Entry::all().iter().filter(move |entry| kind(&entry.emulator))
}

/// The address and the size of the symbol of `image` whose name holds `name`.
pub fn symbol(image: &Image, name: &str) -> (u32, u32) {
    let elf = image.elf().unwrap();
    let matching =
        elf.symbols().filter(|symbol| symbol.name().is_ok_and(|full| full.contains(name)));
    let symbol = matching
        .min_by_key(|symbol| symbol.name().unwrap().len())
        .unwrap_or_else(|| panic!("no {name}"));
    (symbol.address() as u32, symbol.size() as u32)
}

pub struct Board {
    pub entry: &'static Entry,
    pub image: Image,
    pub emulator: Emulator,
    folder: TempDir,
}

impl Board {
    /// Builds the board's image, boots it and waits for its prompt.
    pub fn boot(name: &str) -> Self {
        Self::boot_with(name, |_| Vec::new())
    }

    /// `options` for the emulator may name files in the folder that they are given.
    pub fn boot_with(name: &str, options: impl Fn(&Path) -> Vec<String>) -> Self {
        Self::start(name, Image::build(Entry::named(name).unwrap()).unwrap(), options).at_prompt()
    }

    /// Starts any image on the board's chip, and waits for nothing.
    pub fn start(name: &str, image: Image, options: impl Fn(&Path) -> Vec<String>) -> Self {
        Self::new(Entry::named(name).unwrap(), image, true, options)
    }

    /// The board's chip with nothing in its flash. The image is built, for a probe to flash.
    pub fn blank(entry: &'static Entry, options: impl Fn(&Path) -> Vec<String>) -> Self {
        Self::new(entry, Image::build(entry).unwrap(), false, options)
    }

    fn new(
        entry: &'static Entry,
        image: Image,
        flashed: bool,
        options: impl Fn(&Path) -> Vec<String>,
    ) -> Self {
        let folder = TempDir::new().unwrap();
        let options: Vec<_> = options(folder.path()).into_iter().map(OsString::from).collect();
        let emulator = Emulator::start(entry, flashed.then_some(&image), &options).unwrap();
        Self { entry, image, emulator, folder }
    }

    pub fn at_prompt(mut self) -> Self {
        self.emulator.await_prompt().unwrap();
        self
    }

    pub fn device(&self) -> String {
        self.emulator.device.to_str().unwrap().to_owned()
    }

    /// A file in the folder that the emulator's options were given.
    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// The address of the image's symbol whose name holds `name`.
    pub fn address(&self, name: &str) -> u32 {
        symbol(&self.image, name).0
    }

    /// Writes without pause, as a paste does, and reads until what was heard is `enough`.
    pub fn exchange(&self, text: impl AsRef<[u8]>, enough: impl Fn(&str) -> bool) -> String {
        let mut port = self.emulator.port.try_clone().unwrap();
        port.set_read_timeout(Duration::from_millis(1)).unwrap();
        port.set_write_timeout(Duration::from_millis(1)).unwrap();
        let (mut unsent, mut heard, mut active) = (text.as_ref(), String::new(), Instant::now());
        let timed_out = |error: std::io::Error| {
            assert!(matches!(error.kind(), ErrorKind::TimedOut | ErrorKind::WouldBlock), "{error}");
            0
        };
        while !unsent.is_empty() || !enough(&heard) {
            let mut buffer = [0; 4096];
            let written =
                if unsent.is_empty() { 0 } else { port.write(unsent).unwrap_or_else(timed_out) };
            let read = port.read(&mut buffer).unwrap_or_else(timed_out);
            heard += &String::from_utf8_lossy(&buffer[..read]);
            unsent = &unsent[written..];
            if read + written > 0 {
                active = Instant::now();
            }
            let name = &self.entry.name;
            assert!(active.elapsed() < PATIENCE, "{name} is silent after {heard:?}");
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
        // A prompt that an upload has left unread may come first.
        let info =
            self.exchange("info\r", |heard| heard.contains("stack: ") && heard.ends_with("\n> "));
        let line = info.lines().find(|line| line.starts_with(label)).unwrap();
        line.split(|c: char| !c.is_ascii_digit()).filter_map(|number| number.parse().ok()).collect()
    }
}
