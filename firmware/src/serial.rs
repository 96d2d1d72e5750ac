//! embedded-io for half of a UART that has the word-at-a-time traits of embedded-hal-nb.
//!
//! The HALs differ in which version and which half of embedded-io they offer, and their versions
//! do not tell an overrun from a framing error. These traits do.

use core::fmt;

use embedded_hal_nb::nb;
use embedded_hal_nb::serial::{self, ErrorKind};
use embedded_io::{ErrorType, Read, ReadReady, Write, WriteReady};
use gridtide_core::console::Damage;

/// What went wrong on the line.
#[derive(Clone, Copy, Debug)]
pub struct LineError(pub Damage);

impl fmt::Display for LineError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the line damaged a byte")
    }
}

impl core::error::Error for LineError {}

impl embedded_io::Error for LineError {
    fn kind(&self) -> embedded_io::ErrorKind {
        embedded_io::ErrorKind::InvalidData
    }
}

/// The receiving or the sending half of a UART.
pub struct Serial<T> {
    half: T,
    /// A byte in passing. Only trying shows whether the UART is ready.
    held: Option<u8>,
}

impl<T> Serial<T> {
    /// Wraps `half`.
    pub const fn new(half: T) -> Self {
        Self { half, held: None }
    }
}

/// `None` if the UART was not ready.
#[inline(always)]
fn poll<T>(result: nb::Result<T, impl serial::Error>) -> Result<Option<T>, LineError> {
    match result.map_err(|error| error.map(|error| error.kind())) {
        Ok(value) => Ok(Some(value)),
        Err(nb::Error::WouldBlock) => Ok(None),
        Err(nb::Error::Other(ErrorKind::Overrun)) => Err(LineError(Damage::Overrun)),
        Err(nb::Error::Other(_)) => Err(LineError(Damage::Framing)),
    }
}

impl<T> ErrorType for Serial<T> {
    type Error = LineError;
}

impl<T: serial::Read> ReadReady for Serial<T> {
    #[inline(always)]
    fn read_ready(&mut self) -> Result<bool, LineError> {
        if self.held.is_none() {
            self.held = poll(self.half.read())?;
        }
        Ok(self.held.is_some())
    }
}

impl<T: serial::Read> Read for Serial<T> {
    #[inline(always)]
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, LineError> {
        let Some(slot) = buffer.first_mut() else { return Ok(0) };
        while !self.read_ready()? {}
        *slot = self.held.take().unwrap_or_default();
        Ok(1)
    }
}

impl<T: serial::Write> WriteReady for Serial<T> {
    fn write_ready(&mut self) -> Result<bool, LineError> {
        if let Some(byte) = self.held
            && poll(self.half.write(byte))?.is_some()
        {
            self.held = None;
        }
        Ok(self.held.is_none())
    }
}

impl<T: serial::Write> Write for Serial<T> {
    fn write(&mut self, bytes: &[u8]) -> Result<usize, LineError> {
        while !self.write_ready()? {}
        self.held = bytes.first().copied();
        Ok(bytes.len().min(1))
    }

    fn flush(&mut self) -> Result<(), LineError> {
        while !self.write_ready()? || poll(self.half.flush())?.is_none() {}
        Ok(())
    }
}
