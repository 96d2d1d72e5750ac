//! Opens a serial port, or says in plain words why not.

use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::Duration;

use serial2::SerialPort;

use crate::trouble::{Result, Trouble};

/// How often a wait for the board looks at the clock.
const READ_TIMEOUT: Duration = Duration::from_millis(20);
const WRITE_TIMEOUT: Duration = Duration::from_secs(5);

pub struct Port {
    pub serial: SerialPort,
    #[cfg(unix)]
    _lock: nix::fcntl::Flock<std::fs::File>,
}

pub fn open(device: &Path, baud: u32) -> Result<Port> {
    try_open(device, baud).map_err(|error| {
        let advice = match error.kind() {
            ErrorKind::NotFound => {
                "there is no such port; `gridtide ports` lists those that there are"
            }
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
        Trouble::new(format_args!("{}: {advice}", device.display()))
    })
}

fn try_open(device: &Path, baud: u32) -> io::Result<Port> {
    #[cfg(unix)]
    let _lock = lock(device)?;
    let mut serial = SerialPort::open(device, baud)?;
    serial.set_read_timeout(READ_TIMEOUT)?;
    serial.set_write_timeout(WRITE_TIMEOUT)?;
    serial.discard_input_buffer()?;
    Ok(Port {
        serial,
        #[cfg(unix)]
        _lock,
    })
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
