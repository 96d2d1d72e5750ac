//! Bytes on their way from a UART's interrupt handler to the console.

use core::sync::atomic::AtomicU16;
use core::sync::atomic::Ordering::{Acquire, Release};

use gridtide_core::console::Damage;
use heapless::spsc::{Consumer, Producer, Queue};

use crate::buffer::BATCH;

/// The receiving half of a UART. It is not `embedded_io::Read`, whose errors cannot tell an overrun
/// from a broken frame, and which no HAL here offers without DMA.
pub trait Receiver {
    /// The oldest byte or error that the UART holds, if it holds any.
    fn take(&self) -> Option<Result<u8, Damage>>;

    /// Whether the handler is to run while the UART holds a byte or an error.
    fn listen(&self, on: bool);
}

/// Why the handler has stopped listening. It stays so until the ring has drained, so that the
/// console hears of damage at the place where it happened.
#[derive(Clone, Copy)]
pub(crate) enum Pause {
    /// There was no room for this byte. If a later one is lost, the UART flags an overrun.
    Full(u8),
    Overrun,
    Framing,
}

/// An `Option<Pause>` that the handler and the main loop share.
pub(crate) struct SharedPause(AtomicU16);

impl SharedPause {
    #[inline(always)]
    pub fn get(&self) -> Option<Pause> {
        match self.0.load(Acquire).to_be_bytes() {
            [0, _] => None,
            [1, byte] => Some(Pause::Full(byte)),
            [2, _] => Some(Pause::Overrun),
            _ => Some(Pause::Framing),
        }
    }

    pub fn set(&self, pause: Option<Pause>) {
        let bytes = match pause {
            None => [0, 0],
            Some(Pause::Full(byte)) => [1, byte],
            Some(Pause::Overrun) => [2, 0],
            Some(Pause::Framing) => [3, 0],
        };
        self.0.store(u16::from_be_bytes(bytes), Release);
    }
}

/// Room for `N` bytes: one less in the queue, and one that found it full.
// The benchmark looks for the queue at the ring's address.
#[repr(C)]
pub struct ReceiveRing<const N: usize> {
    queue: Queue<u8, N>,
    pause: SharedPause,
}

impl<const N: usize> ReceiveRing<N> {
    /// An empty ring.
    #[allow(clippy::new_without_default, reason = "it is only ever made in a static")]
    pub const fn new() -> Self {
        Self { queue: Queue::new(), pause: SharedPause(AtomicU16::new(0)) }
    }

    /// The end for the interrupt handler, and the end for a [`Uart`](crate::Uart).
    pub fn split(&mut self) -> (RingWriter<'_>, RingReader<'_>) {
        let ((producer, consumer), pause) = (self.queue.split(), &self.pause);
        (RingWriter { producer, pause }, RingReader { consumer, pause })
    }
}

/// The interrupt handler's end of a [`ReceiveRing`].
pub struct RingWriter<'r> {
    producer: Producer<'r, u8>,
    pause: &'r SharedPause,
}

impl RingWriter<'_> {
    /// Takes a byte from the UART. This is all that its interrupt handler has to do.
    #[inline(always)]
    pub fn on_interrupt(&mut self, receiver: &impl Receiver) {
        let pause = match receiver.take().map(|taken| taken.map(|byte| self.producer.enqueue(byte)))
        {
            None | Some(Ok(Ok(()))) => return,
            Some(Ok(Err(byte))) => Pause::Full(byte),
            Some(Err(Damage::Overrun)) => Pause::Overrun,
            Some(Err(_)) => Pause::Framing,
        };
        receiver.listen(false);
        self.pause.set(Some(pause));
    }
}

/// The main loop's end of a [`ReceiveRing`].
pub struct RingReader<'r> {
    pub(crate) consumer: Consumer<'r, u8>,
    pub(crate) pause: &'r SharedPause,
}

impl RingReader<'_> {
    /// How many bytes wait. It is out of line so that the test after each interrupt is the only
    /// other user of the queue's `len`, and gets that inline.
    #[inline(never)]
    pub(crate) fn waiting(&self) -> usize {
        self.consumer.len()
    }

    /// Moves the oldest bytes into `room`, and says how many.
    #[inline(never)]
    pub(crate) fn read(&mut self, room: &mut [u8; BATCH]) -> usize {
        room.iter_mut().map_while(|slot| self.consumer.dequeue().map(|byte| *slot = byte)).count()
    }
}
