//! A serial port with a board at its far end.

use std::io::{self, ErrorKind};
use std::mem;
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use gridtide_core::protocol::INTERRUPT;
use serial2::SerialPort;

use crate::plumbing::trouble::{Result, Trouble};
use crate::plumbing::words::file_name;
use crate::plumbing::{interrupt, threads};

/// How often a wait for the board looks at the clock.
const READ_TIMEOUT: Duration = Duration::from_millis(20);
const WRITE_TIMEOUT: Duration = Duration::from_secs(5);

pub struct Port {
    reader: SerialPort,
    /// Shared with the handler of Ctrl-C, whose byte must be the last to go out.
    writer: Arc<Mutex<SerialPort>>,
    has_lost_bytes: bool,
    #[cfg(unix)]
    _lock: nix::fcntl::Flock<std::fs::File>,
}

impl Port {
    /// From here on, Ctrl-C or a request to terminate first brings the board back to its prompt.
    pub fn open(device: &Path, baud: u32) -> Result<Self> {
        let port = Self::try_open(device, baud).map_err(|error| explain(&error, device, baud))?;
        let writer = Arc::clone(&port.writer);
        interrupt::before_exit(move || {
            let writer = threads::lock(&writer);
            _ = writer.write_all(&[INTERRUPT]);
            // The lock is never given back, so that nothing more is sent.
            mem::forget(writer);
        })?;
        Ok(port)
    }

    fn try_open(device: &Path, baud: u32) -> io::Result<Self> {
        #[cfg(unix)]
        let _lock = lock(device)?;
        let mut reader = SerialPort::open(device, baud)?;
        reader.set_read_timeout(READ_TIMEOUT)?;
        reader.set_write_timeout(WRITE_TIMEOUT)?;
        reader.discard_input_buffer()?;
        Ok(Self {
            writer: Arc::new(Mutex::new(reader.try_clone()?)),
            reader,
            has_lost_bytes: false,
            #[cfg(unix)]
            _lock,
        })
    }

    pub fn send(&self, bytes: &[u8]) -> io::Result<()> {
        threads::lock(&self.writer).write_all(bytes)
    }

    /// Brings the board to its prompt.
    pub fn interrupt(&self) -> io::Result<()> {
        self.send(&[INTERRUPT])
    }

    /// The bytes that come within a short wait, which may be none.
    pub fn listen<'a>(&mut self, buffer: &'a mut [u8]) -> io::Result<&'a [u8]> {
        match self.reader.read(buffer) {
            Ok(0) => Err(io::Error::other("the port has closed")),
            Ok(length) => Ok(&buffer[..length]),
            Err(error) => match error.kind() {
                ErrorKind::TimedOut | ErrorKind::Interrupted => Ok(&[]),
                // There were bytes, and someone else has read them. The upload may yet recover.
                ErrorKind::WouldBlock => {
                    self.has_lost_bytes = true;
                    Ok(&[])
                }
                _ => Err(error),
            },
        }
    }

    /// What to blame a failure on, if this program has not had the port to itself.
    pub fn contention(&self) -> Option<&'static str> {
        self.has_lost_bytes.then_some("another program is reading from the port; close it")
    }
}

/// Says in plain words why a port would not open.
fn explain(error: &io::Error, device: &Path, baud: u32) -> Trouble {
    let advice = match error.kind() {
        ErrorKind::NotFound => "there is no such port; `gridtide ports` lists those that there are",
        ErrorKind::ResourceBusy | ErrorKind::WouldBlock => {
            "the port is busy; close the program that has it open"
        }
        ErrorKind::PermissionDenied if cfg!(windows) => {
            "permission denied; another program may have the port open"
        }
        ErrorKind::PermissionDenied => {
            "permission denied; join the group that owns the port (often dialout)"
        }
        _ => &format!("it cannot be used as a serial port at {baud} baud: {error}"),
    };
    Trouble::new(format_args!("{}: {advice}", file_name(device)))
}

/// Unix lets many programs open one port. Terminals such as picocom agree on this lock, which is
/// taken before the port's settings are touched.
#[cfg(unix)]
fn lock(device: &Path) -> io::Result<nix::fcntl::Flock<std::fs::File>> {
    use std::os::unix::fs::OpenOptionsExt;

    use nix::fcntl::{Flock, FlockArg, OFlag};

    let flags = OFlag::O_NOCTTY | OFlag::O_NONBLOCK;
    let file =
        std::fs::File::options().read(true).write(true).custom_flags(flags.bits()).open(device)?;
    Flock::lock(file, FlockArg::LockExclusiveNonblock).map_err(|(_, error)| error.into())
}
