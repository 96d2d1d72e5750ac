//! The ring between a board's UART interrupt and its main loop.

use core::cell::Cell;

use critical_section::Mutex;
use gridtide_line::{ReceiveRing, Receiver, RingReader, RingWriter};

use crate::RING_BYTES;

/// The handler's end of the ring, until the handler first runs.
static WRITER: Mutex<Cell<Option<RingWriter<'static>>>> = Mutex::new(Cell::new(None));

/// Makes the ring, which can be done once, and gives the main loop's end of it.
#[inline(never)]
pub fn open() -> RingReader<'static> {
    let ring = cortex_m::singleton!(RING: ReceiveRing<RING_BYTES> = ReceiveRing::new());
    let (writer, reader) = defmt::unwrap!(ring).split();
    critical_section::with(|section| WRITER.borrow(section).set(Some(writer)));
    reader
}

/// The body of the UART's interrupt handler, which keeps `writer` in a static of its own.
#[inline(always)]
pub fn on_interrupt(writer: &mut Option<RingWriter<'static>>, receiver: &impl Receiver) {
    match writer {
        Some(writer) => writer.on_interrupt(receiver),
        // The byte stays in the UART, and so the handler runs again.
        None => *writer = critical_section::with(|section| WRITER.borrow(section).take()),
    }
}
