//! Moves bytes between a serial line and the core's console.
//!
//! Nothing here names a chip, so the tests run this very code against a model of a line that has
//! a real one's pace and faults, which no emulator has.

#![no_std]

mod buffer;
mod line;
mod ring;
mod uart;
mod usb;

pub use line::Line;
pub use ring::{ReceiveRing, Receiver, RingReader, RingWriter};
pub use uart::Uart;
pub use usb::FlowControlled;
