//! Bytes on their way from the UART's interrupt to the console.
//!
//! When the ring is full, the interrupt masks itself and leaves the next byte in the UART. Nothing
//! is lost yet; if a byte is, the UART flags an overrun. After any such flag the interrupt stays
//! masked until the ring has drained, so the console hears of the damage where it happened.

use core::cell::{Cell, RefCell};
use core::ops::Range;

use cortex_m::interrupt::InterruptNumber;
use cortex_m::peripheral::NVIC;
use critical_section::Mutex;
use embedded_io::{Read, ReadReady};
use gridtide_core::console::{Console, Damage};
use heapless::spsc::{Consumer, Producer, QueueView};

use crate::LineError;

/// The console is woken for this many bytes, or by the next tick. Waking it for each byte would
/// cost more than the byte does.
const BATCH: usize = 64;

/// Why the interrupt has masked itself.
#[derive(Clone, Copy)]
enum Pause {
    Full,
    Damaged(Damage),
}

static PAUSE: Mutex<Cell<Option<Pause>>> = Mutex::new(Cell::new(None));

#[derive(Clone, Copy)]
struct Irq(u16);

// SAFETY: the number comes from another `InterruptNumber`, and never changes.
unsafe impl InterruptNumber for Irq {
    fn number(self) -> u16 {
        self.0
    }
}

impl Irq {
    fn unmask(self) {
        // SAFETY: no critical section relies on this interrupt being masked in the NVIC.
        unsafe { NVIC::unmask(self) }
    }
}

/// The interrupt's end. A board keeps it in a static.
pub struct Receiver<R>(Mutex<RefCell<Option<Line<R>>>>);

struct Line<R> {
    uart: R,
    irq: Irq,
    ring: Producer<'static, u8>,
    /// Whether the ring was full at the last interrupt, and so is to blame for an overrun.
    was_full: bool,
}

impl<R: Read<Error = LineError> + ReadReady> Receiver<R> {
    /// A receiver that has not been started.
    #[allow(clippy::new_without_default, reason = "it is only ever made in a static")]
    pub const fn new() -> Self {
        Self(Mutex::new(RefCell::new(None)))
    }

    /// Starts receiving from `uart`, which raises `irq` while it holds a byte.
    pub fn start(
        &self,
        uart: R,
        irq: impl InterruptNumber,
        ring: &'static mut QueueView<u8>,
    ) -> Inbox {
        let (irq, (producer, consumer)) = (Irq(irq.number()), ring.split());
        let line = Line { uart, irq, ring: producer, was_full: false };
        critical_section::with(|cs| self.0.replace(cs, Some(line)));
        irq.unmask();
        Inbox { ring: consumer, irq, batch: [0; BATCH], undelivered: 0..0 }
    }

    /// To be called from the UART's interrupt.
    #[inline(always)]
    pub fn on_interrupt(&self) {
        critical_section::with(|cs| {
            if let Some(line) = self.0.borrow_ref_mut(cs).as_mut()
                && let Err(pause) = line.receive()
            {
                PAUSE.borrow(cs).set(Some(pause));
                NVIC::mask(line.irq);
            }
        });
    }
}

impl<R: Read<Error = LineError> + ReadReady> Line<R> {
    #[inline(always)]
    fn receive(&mut self) -> Result<(), Pause> {
        let was_full = core::mem::replace(&mut self.was_full, !self.ring.ready());
        if self.was_full {
            return Err(Pause::Full);
        }
        let damaged = |LineError(damage)| {
            Pause::Damaged(if was_full && damage == Damage::Overrun {
                Damage::RingFull
            } else {
                damage
            })
        };
        let mut byte = [0];
        if self.uart.read_ready().map_err(damaged)?
            && self.uart.read(&mut byte).map_err(damaged)? == 1
        {
            self.ring.enqueue(byte[0]).map_err(|_| Pause::Damaged(Damage::RingFull))?;
        }
        Ok(())
    }
}

/// The main loop's end.
pub struct Inbox {
    ring: Consumer<'static, u8>,
    irq: Irq,
    batch: [u8; BATCH],
    undelivered: Range<usize>,
}

impl Inbox {
    #[inline(always)]
    pub(crate) fn has_a_batch(&self) -> bool {
        self.ring.len() >= BATCH
    }

    /// Offers the console a batch. Says whether that was all that had been waiting.
    #[inline(never)]
    pub(crate) fn deliver(&mut self, console: &mut Console<'_>) -> bool {
        let pause = critical_section::with(|cs| PAUSE.borrow(cs).get());
        let mut drained = false;
        if self.undelivered.is_empty() {
            let mut length = 0;
            while length < BATCH
                && let Some(byte) = self.ring.dequeue()
            {
                self.batch[length] = byte;
                length += 1;
            }
            (self.undelivered, drained) = (0..length, length < BATCH);
        }
        self.undelivered.start += console.receive(&self.batch[self.undelivered.clone()]);
        if self.ring.len() > self.ring.capacity() / 2 {
            console.make_way();
        }

        let drained = drained && self.undelivered.is_empty();
        match pause {
            Some(Pause::Full) if self.ring.len() < self.ring.capacity() => self.resume(),
            Some(Pause::Damaged(damage)) if drained => {
                defmt::warn!("input was damaged: {}", damage);
                console.report(damage);
                self.resume();
            }
            _ => {}
        }
        drained
    }

    fn resume(&self) {
        critical_section::with(|cs| PAUSE.borrow(cs).set(None));
        self.irq.unmask();
    }
}
