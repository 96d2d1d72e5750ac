//! `board emulate`: joins an emulated board to this terminal, or to a link.

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::os::unix::fs::symlink;
use std::path::{self, Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::{Context, Result, ensure};
use gridtide_board::{Board, Emulator, Image, read_some};
use nix::sys::termios::{self, LocalFlags, SetArg, SpecialCharacterIndices as Key, Termios};

/// After piped input has ended, the board is done once it has been quiet for this long.
const QUIET: Duration = Duration::from_secs(2);

static SIGNALLED: AtomicBool = AtomicBool::new(false);

#[derive(clap::Args)]
pub struct Options {
    #[arg(value_parser = Board::named)]
    board: &'static Board,
    /// Make PATH a link to the serial port instead, and run until signalled
    #[arg(long, value_name = "PATH")]
    link: Option<PathBuf>,
    /// Options for the emulator
    #[arg(last = true)]
    options: Vec<OsString>,
}

pub fn run(Options { board, link, options }: &Options) -> Result<()> {
    if let Some(link) = link {
        ensure!(
            link.is_symlink() || !link.exists(),
            "{} exists, and is not a link",
            link.display()
        );
    }
    let image = Image::build(board)?;
    let mut emulator = Emulator::start(board, Some(&image), options)?;
    emulator.await_prompt()?;
    ctrlc::set_handler(|| SIGNALLED.store(true, Ordering::Relaxed))?;
    eprintln!("elf: {}", image.path.display());
    match link {
        Some(link) => serve_link(&mut emulator, board, link),
        None => serve_terminal(&mut emulator, board),
    }
}

fn serve_link(emulator: &mut Emulator, board: &Board, link: &Path) -> Result<()> {
    if link.is_symlink() {
        fs::remove_file(link)?;
    }
    symlink(&emulator.device, link).with_context(|| format!("cannot make {}", link.display()))?;
    // The commands are for another terminal, which may be in another folder.
    let port = shlex::try_quote(&path::absolute(link)?.to_string_lossy())?.into_owned();
    eprintln!(
        "{} is ready. In another terminal, run one of:
  picocom --baud 115200 {port}
  gridtide solve --port {port} PUZZLE
  gridtide plan --port {port} MAP
Ctrl-C here stops the board.",
        board.name
    );
    while !SIGNALLED.load(Ordering::Relaxed) && emulator.check().is_ok() {
        thread::sleep(Duration::from_millis(50));
    }
    // By now the link may be another emulator's.
    if fs::read_link(link).is_ok_and(|device| device == emulator.device) {
        fs::remove_file(link)?;
    }
    emulator.check()
}

fn serve_terminal(emulator: &mut Emulator, board: &Board) -> Result<()> {
    let mut raw = None;
    if io::stdin().is_terminal() {
        eprintln!("This is {}. Paste a puzzle, or type help. Ctrl-] quits.", board.name);
        raw = Some(RawMode::enter()?);
    }
    let mut port = emulator.port.try_clone()?;
    port.set_write_timeout(Duration::from_secs(600))?;
    let typist = thread::spawn(move || io::copy(&mut io::stdin(), &mut port));
    let (mut heard, mut active) = (b"> ".to_vec(), Instant::now());
    while !SIGNALLED.load(Ordering::Relaxed) && active.elapsed() < QUIET {
        if !heard.is_empty() || !typist.is_finished() {
            active = Instant::now();
        }
        match io::stdout().write_all(&heard).and_then(|()| io::stdout().flush()) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => return Ok(()),
            shown => shown?,
        }
        let read = read_some(&emulator.port);
        emulator.check()?;
        heard = read?;
    }
    drop(raw);
    _ = writeln!(io::stdout());
    Ok(())
}

/// While this exists every key goes to the board, Ctrl-C too, except that Ctrl-] interrupts.
struct RawMode(Termios);

impl RawMode {
    fn enter() -> Result<Self> {
        let before = termios::tcgetattr(io::stdin())?;
        let mut raw = before.clone();
        termios::cfmakeraw(&mut raw);
        raw.local_flags |= LocalFlags::ISIG;
        raw.control_chars[Key::VINTR as usize] = b']' & 0x1F;
        raw.control_chars[Key::VQUIT as usize] = termios::_POSIX_VDISABLE;
        raw.control_chars[Key::VSUSP as usize] = termios::_POSIX_VDISABLE;
        termios::tcsetattr(io::stdin(), SetArg::TCSANOW, &raw)?;
        Ok(Self(before))
    }
}

impl Drop for RawMode {
    fn drop(&mut self) {
        _ = termios::tcsetattr(io::stdin(), SetArg::TCSANOW, &self.0);
    }
}
