//! A board in its emulator, with its serial port on a pseudo-terminal.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use nix::fcntl::{FcntlArg, FdFlag, OFlag, fcntl};
use nix::pty::openpty;
use nix::unistd::ttyname;
use serial2::SerialPort;
use tempfile::TempDir;

use crate::{Board, Image, Model, Program, Tethered, firmware};

/// How long an emulator may take to start, or its board to boot, on a busy machine.
const BOOT_TIMEOUT: Duration = Duration::from_secs(120);

/// A running emulator. It ends when this is dropped.
pub struct Emulator {
    /// The path of the serial port.
    pub device: PathBuf,
    /// It stays open, because QEMU takes a second to notice each time that it is opened anew.
    pub port: SerialPort,
    process: Process,
}

struct Process {
    tethered: Tethered,
    folder: TempDir,
}

impl Emulator {
    /// Starts the emulator of `board` with `options`. Without an image, the chip is blank, and
    /// stands still until a debugger lets it go.
    pub fn start(board: &Board, image: Option<&Image>, options: &[OsString]) -> Result<Self> {
        let folder = TempDir::new()?;
        let mut command = match &board.emulator {
            Model::Qemu { machine, uart } => qemu(machine, *uart, image)?,
            Model::Renode { uart } => renode(board, uart, image, folder.path())?,
            Model::Rp2040js => rp2040js(board, image, folder.path())?,
        };
        let log = File::create(folder.path().join("log"))?;
        let tethered = Tethered::spawn(command.args(options).stdout(log.try_clone()?).stderr(log))?;
        let (mut process, began) = (Process { tethered, folder }, Instant::now());
        loop {
            if let Some(device) = process.device() {
                return Ok(Self { port: open_port(&device)?, device, process });
            }
            process.check_wait(began)?;
            thread::sleep(Duration::from_millis(20));
        }
    }

    /// Waits until Ctrl-C brings the console's prompt, and reads all that the board has said.
    pub fn await_prompt(&mut self) -> Result<()> {
        // A blank chip may have waited long for its program, so the clock starts here.
        let began = Instant::now();
        loop {
            self.process.check_wait(began)?;
            // An emulator that has stopped is reported by the next check, with its reason.
            _ = self.port.write(b"\x03");
            let mut heard = Vec::new();
            while let Ok(bytes @ [_, ..]) = read_some(&self.port).as_deref() {
                heard.extend(bytes);
            }
            if heard.ends_with(b"^C\r\n> ") {
                return Ok(());
            }
        }
    }

    /// Fails, with what the emulator has printed, if it is no longer running.
    pub fn check(&mut self) -> Result<()> {
        self.process.check()
    }
}

impl Process {
    fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap_or_default()
    }

    /// QEMU prints the name of its terminal. For the others there is a link to it.
    fn device(&self) -> Option<PathBuf> {
        fs::read_link(self.folder.path().join("pty")).ok().or_else(|| {
            let log = self.log();
            Some(log.split_once("char device redirected to ")?.1.split_once(' ')?.0.into())
        })
    }

    fn check(&mut self) -> Result<()> {
        ensure!(self.tethered.child.try_wait()?.is_none(), "the emulator stopped: {}", self.log());
        Ok(())
    }

    fn check_wait(&mut self, began: Instant) -> Result<()> {
        ensure!(began.elapsed() < BOOT_TIMEOUT, "the board did not come up: {}", self.log());
        self.check()
    }
}

/// Opens an emulator's serial port.
pub fn open_port(device: &Path) -> io::Result<SerialPort> {
    let mut port = SerialPort::open(device, 115_200)?;
    port.set_read_timeout(Duration::from_millis(300))?;
    Ok(port)
}

/// The next bytes from `port`, or none if it stays quiet until its time-out.
pub fn read_some(port: &SerialPort) -> io::Result<Vec<u8>> {
    let mut buffer = [0; 4096];
    match port.read(&mut buffer) {
        Ok(count) => Ok(buffer[..count].to_vec()),
        Err(error) if matches!(error.kind(), ErrorKind::TimedOut | ErrorKind::WouldBlock) => {
            Ok(Vec::new())
        }
        Err(error) => Err(error),
    }
}

fn qemu(machine: &str, uart: usize, image: Option<&Image>) -> Result<Command> {
    let mut qemu = Program::Qemu.command()?;
    qemu.args(["-M", machine, "-display", "none", "-monitor", "none"]).stdin(Stdio::null());
    qemu.args(["-serial", "null"].repeat(uart)).args(["-serial", "pty"]);
    match image {
        Some(image) => qemu.arg("-kernel").arg(&image.path),
        None => qemu.arg("-S"),
    };
    Ok(qemu)
}

fn renode(board: &Board, uart: &str, image: Option<&Image>, folder: &Path) -> Result<Command> {
    // Renode's scripts cannot name a path with spaces, so all that they need is copied.
    fs::copy(firmware().join(format!("emulators/{}.repl", board.name)), folder.join("repl"))?;
    let at = folder.display();
    let mut script = format!(
        "logLevel 3
        mach create
        machine LoadPlatformDescription @{at}/repl
        emulation CreateUartPtyTerminal \"console\" \"{at}/pty\" true
        connector Connect sysbus.{uart} console\n"
    );
    if let Some(image) = image {
        fs::write(folder.join("elf"), &image.bytes)?;
        script += &format!("macro reset \"sysbus LoadELF @{at}/elf\"\nrunMacro $reset\nstart\n");
    }
    fs::write(folder.join("script"), script)?;
    let mut renode = Program::Renode.command()?;
    renode.args(["--disable-gui", "--console", "--plain", "--config"]).arg(folder.join("config"));
    // It quits at the end of its input, so it gets a pipe that stays open.
    renode.arg(folder.join("script")).stdin(Stdio::piped());
    Ok(renode)
}

fn rp2040js(board: &Board, image: Option<&Image>, folder: &Path) -> Result<Command> {
    let image = image.context("rp2040js has no boot ROM, without which nothing can flash it")?;
    fs::write(folder.join("uf2"), image.uf2(board)?)?;
    let mut node = Program::Rp2040js.command()?;
    // Node cannot make a pseudo-terminal, so it is given one.
    let terminal = openpty(None, None)?;
    fcntl(&terminal.master, FcntlArg::F_SETFL(OFlag::O_NONBLOCK))?;
    fcntl(&terminal.master, FcntlArg::F_SETFD(FdFlag::FD_CLOEXEC))?;
    symlink(ttyname(&terminal.slave)?, folder.join("pty"))?;
    node.arg(firmware().join("emulators/rp2040js/main.js")).arg(folder.join("uf2"));
    node.stdin(terminal.master);
    Ok(node)
}
