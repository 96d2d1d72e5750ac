//! Bytes on their way from the UART's interrupt to the console.
//!
//! When the ring is full or the UART flags an error, the interrupt masks itself until the ring has
//! drained. So the console hears of damage at the place where it happened. A full ring loses
//! nothing by itself; if a byte is lost meanwhile, the UART flags an overrun.

use core::cell::{Cell, UnsafeCell};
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
    /// The ring had no room for this byte.
    Full(u8),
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
///
/// A lock here would add a third to the cost of each interrupt, so it has none.
pub struct Receiver<R>(UnsafeCell<Option<Line<R>>>);

// SAFETY: `start` writes the line with interrupts off, and otherwise only one handler touches it.
unsafe impl<R: Send> Sync for Receiver<R> {}

struct Line<R> {
    uart: R,
    irq: Irq,
    ring: Producer<'static, u8>,
    until_batch: usize,
}

impl<R: Read<Error = LineError> + ReadReady> Receiver<R> {
    /// A receiver that has not been started.
    #[allow(clippy::new_without_default, reason = "it is only ever made in a static")]
    pub const fn new() -> Self {
        Self(UnsafeCell::new(None))
    }

    /// Starts receiving from `uart`, which raises `irq` while it holds a byte.
    pub fn start(
        &self,
        uart: R,
        irq: impl InterruptNumber,
        ring: &'static mut QueueView<u8>,
    ) -> Inbox {
        let (irq, (producer, consumer)) = (Irq(irq.number()), ring.split());
        let line = Line { uart, irq, ring: producer, until_batch: BATCH };
        // SAFETY: the handler cannot run now, and is never interrupted by this.
        critical_section::with(|_| unsafe { *self.0.get() = Some(line) });
        irq.unmask();
        Inbox { ring: consumer, irq, batch: [0; BATCH], undelivered: 0..0, was_full: false }
    }

    /// Takes a byte from the UART.
    ///
    /// # Safety
    ///
    /// Only the UART's interrupt handler may call this, and nothing that interrupts that handler
    /// may call [`Receiver::start`].
    #[inline(always)]
    pub unsafe fn on_interrupt(&self) {
        // SAFETY: a handler does not interrupt itself, so this is the only reference.
        let Some(Line { uart, irq, ring, until_batch }) = (unsafe { &mut *self.0.get() }) else {
            return;
        };
        let mut byte = [0];
        let pause = match uart
            .read_ready()
            .and_then(|ready| if ready { uart.read(&mut byte) } else { Ok(0) })
        {
            Ok(0) => return,
            Ok(_) if ring.enqueue(byte[0]).is_ok() => {
                *until_batch -= 1;
                if *until_batch == 0 {
                    *until_batch = BATCH;
                    crate::wake();
                }
                return;
            }
            Ok(_) => Pause::Full(byte[0]),
            Err(LineError(damage)) => Pause::Damaged(damage),
        };
        critical_section::with(|cs| PAUSE.borrow(cs).set(Some(pause)));
        NVIC::mask(*irq);
    }
}

/// The main loop's end.
pub struct Inbox {
    ring: Consumer<'static, u8>,
    irq: Irq,
    batch: [u8; BATCH],
    undelivered: Range<usize>,
    /// Whether the last byte found the ring full, which is then to blame for an overrun.
    was_full: bool,
}

impl Inbox {
    /// Offers the console a batch. Says whether that was all that had been waiting.
    #[inline(never)]
    pub(crate) fn deliver(&mut self, console: &mut Console<'_>) -> bool {
        let drained = self.undelivered.is_empty() && self.refill(console);
        self.undelivered.start += console.receive(&self.batch[self.undelivered.clone()]);
        if self.ring.len() > self.ring.capacity() / 2 {
            console.make_way();
        }
        drained && self.undelivered.is_empty()
    }

    /// Takes the next batch, or what comes after the ring's last byte. Says whether that is all.
    #[inline(never)]
    fn refill(&mut self, console: &mut Console<'_>) -> bool {
        let pause = critical_section::with(|cs| PAUSE.borrow(cs).get());
        let slots =
            self.batch.iter_mut().map_while(|slot| self.ring.dequeue().map(|byte| *slot = byte));
        self.undelivered = 0..slots.count();
        let Some(pause) = pause.filter(|_| self.undelivered.is_empty()) else {
            self.was_full &= self.undelivered.is_empty();
            return self.undelivered.len() < BATCH;
        };
        match pause {
            Pause::Full(byte) => {
                (self.batch[0], self.undelivered, self.was_full) = (byte, 0..1, true)
            }
            Pause::Damaged(damage) => {
                let damage = if self.was_full { Damage::RingFull } else { damage };
                defmt::warn!("input was damaged: {}", damage);
                console.report(damage);
            }
        }
        critical_section::with(|cs| PAUSE.borrow(cs).set(None));
        self.irq.unmask();
        false
    }
}
