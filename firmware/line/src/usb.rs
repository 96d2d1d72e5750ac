//! A line that holds its sender back, as USB does: what is not read is not sent, so nothing is lost.
//!
//! It holds the board back too, for as long as no terminal reads. The console takes no input while
//! its replies have nowhere to go, so a program that only writes would wait for ever.

use embedded_io::{Read, ReadReady, Write, WriteReady};
use gridtide_core::console::Console;

use crate::buffer::Buffer;

/// When nobody has read for this long, output that keeps input waiting is dropped.
const UNREAD_TIMEOUT_TICKS: u32 = 1000 / Console::TICK_MS;

/// Joins the console to a serial port that has flow control.
pub struct FlowControlled<P> {
    /// A USB stack has to be given it at each poll.
    pub port: P,
    input: Buffer,
    output: Buffer,
    unread_ticks: u32,
}

impl<P: Read + ReadReady + Write + WriteReady> FlowControlled<P> {
    /// Wraps `port`.
    pub const fn new(port: P) -> Self {
        Self { port, input: Buffer::EMPTY, output: Buffer::EMPTY, unread_ticks: 0 }
    }

    /// As [`Line::exchange`](crate::Line::exchange). A port that fails is one that is not ready.
    pub fn exchange(&mut self, console: &mut Console<'_>) -> bool {
        let port = &mut self.port;
        let received = self.input.pass(
            |room| {
                if port.read_ready().unwrap_or(false) { port.read(room).unwrap_or(0) } else { 0 }
            },
            |bytes| console.receive(bytes),
        );
        let sent = self.output.pass(
            |room| {
                room.iter_mut()
                    .map_while(|slot| console.transmit().map(|byte| *slot = byte))
                    .count()
            },
            |bytes| {
                if port.write_ready().unwrap_or(false) { port.write(bytes).unwrap_or(0) } else { 0 }
            },
        );
        if sent {
            self.unread_ticks = 0;
        } else if self.unread_ticks >= UNREAD_TIMEOUT_TICKS && !self.input.is_empty() {
            while console.transmit().is_some() {}
            return false;
        }
        !received && !sent
    }

    /// As [`Line::tick`](crate::Line::tick).
    pub fn tick(&mut self) {
        self.unread_ticks = self.unread_ticks.saturating_add((!self.output.is_empty()).into());
    }
}
