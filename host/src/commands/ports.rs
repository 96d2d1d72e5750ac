//! `gridtide ports`

use serial2::SerialPort;

use crate::plumbing::trouble::{Context, Result, Status, print, remark};

pub fn run() -> Result<Status> {
    let mut ports = SerialPort::available_ports().context("cannot list the serial ports")?;
    ports.sort();
    if ports.is_empty() {
        remark("No serial ports were found. Is the board plugged in?");
    }
    for port in ports {
        print(format!("{}\n", port.display()))?;
    }
    Ok(Status::Fine)
}
