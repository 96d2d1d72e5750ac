//! A line with no flow control: bytes arrive at its pace, whether or not there is room for them.

use embedded_io::{Write, WriteReady};
use gridtide_core::console::{Console, Damage};

use crate::buffer::{BATCH, Buffer};
use crate::line::Line;
use crate::ring::{Pause, Receiver, RingReader};

/// A UART whose interrupt handler calls [`crate::RingWriter::on_interrupt`].
pub struct Uart<'r, R, T> {
    ring: RingReader<'r>,
    input: Buffer,
    receiver: R,
    transmitter: T,
    /// Whether the last pause was for a full ring and no byte has come since. The ring is then to
    /// blame for an overrun.
    was_full: bool,
}

impl<'r, R: Receiver, T: Write + WriteReady> Uart<'r, R, T> {
    /// Starts listening.
    pub fn new(ring: RingReader<'r>, receiver: R, transmitter: T) -> Self {
        receiver.listen(true);
        Self { ring, input: Buffer::EMPTY, receiver, transmitter, was_full: false }
    }

    /// Offers the console a batch. Says whether that was all that had been waiting.
    #[inline(never)]
    fn deliver(&mut self, console: &mut Console<'_>) -> bool {
        // The pause is read first: once it is set, nothing more is written.
        let (pause, waiting) = (self.ring.pause.get(), self.ring.waiting());
        if waiting == 0 && self.input.is_empty() {
            if let Some(pause) = pause {
                self.end_pause(pause, console);
            }
            return self.input.is_empty();
        }
        self.was_full &= waiting == 0;
        let refills = self.input.is_empty();
        self.input.pass(|room| self.ring.read(room), |bytes| console.receive(bytes));
        if waiting > self.ring.consumer.capacity() / 2 {
            console.make_way();
        }
        self.input.is_empty() && waiting <= if refills { BATCH } else { 0 }
    }

    #[inline(never)]
    fn end_pause(&mut self, pause: Pause, console: &mut Console<'_>) {
        let mut report = |damage| {
            #[cfg(feature = "defmt")]
            defmt::warn!("input was damaged: {}", damage);
            console.report(damage);
        };
        match pause {
            Pause::Full(byte) => self.input = Buffer::holding(byte),
            Pause::Overrun if self.was_full => report(Damage::RingFull),
            Pause::Overrun => report(Damage::Overrun),
            Pause::Framing => report(Damage::Framing),
        }
        self.was_full = matches!(pause, Pause::Full(_));
        self.ring.pause.set(None);
        self.receiver.listen(true);
    }

    /// Sends what the UART takes without waiting, but only so much before input has its turn
    /// again. Says whether that was everything.
    fn transmit(&mut self, console: &mut Console<'_>) -> bool {
        for _ in 0..4 * BATCH {
            if !self.transmitter.write_ready().unwrap_or(false) {
                return false;
            }
            let Some(byte) = console.transmit() else { return true };
            // A UART that is ready takes a byte, and there is no other line to complain on.
            _ = self.transmitter.write(&[byte]);
        }
        false
    }
}

impl<R: Receiver, T: Write + WriteReady> Line for Uart<'_, R, T> {
    fn exchange(&mut self, console: &mut Console<'_>) -> bool {
        self.deliver(console) & self.transmit(console)
    }

    fn needs_attention(&self) -> bool {
        self.ring.consumer.len() >= BATCH || self.ring.pause.get().is_some()
    }
}
