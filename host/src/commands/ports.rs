//! `gridtide ports`

use serial2::SerialPort;

use crate::plumbing::trouble::{Context, Result, Status, print, remark};
use crate::plumbing::words::file_name;

pub fn run() -> Result<Status> {
    let mut ports = SerialPort::available_ports().context("cannot list the serial ports")?;
    ports.sort();
    if ports.is_empty() {
        remark("No serial ports were found. Is the board plugged in?");
    }
    for port in ports {
        print(format!("{}\n", file_name(&port)))?;
    }
    Ok(Status::Fine)
}
