//! A UART with a real one's pace and faults, and a CPU that runs the boards' receive code on it.
//!
//! Time passes in byte times. A byte arrives in each, whether or not the last one has been read.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::convert::Infallible;
use std::ops::Range;

use embedded_io::{ErrorType, Write, WriteReady};
use gridtide_core::console::{Console, Damage};
use gridtide_line::{Line, ReceiveRing, Receiver, RingWriter, Uart};
use gridtide_tests::terminal::Terminal;

pub const RING_BYTES: usize = 1024;
pub const BYTES_PER_TICK: usize = 11_520 * Console::TICK_MS as usize / 1000;

/// What is special about one paste. Each range or place counts byte times from its start.
#[derive(Clone, Debug)]
pub struct Conditions {
    /// The bytes that the UART holds: 1 on an STM32, and 6 on an nRF.
    pub depth: usize,
    /// The main loop is in a long call.
    pub busy: Range<usize>,
    /// Interrupts are masked too.
    pub masked: Range<usize>,
    /// This byte has no stop bit, and arrives as ice.
    pub broken: Option<usize>,
}

impl Default for Conditions {
    fn default() -> Self {
        Self { depth: 1, busy: 0..0, masked: 0..0, broken: None }
    }
}

#[derive(Default)]
struct Registers {
    held: RefCell<VecDeque<u8>>,
    error: Cell<Option<Damage>>,
    listening: Cell<bool>,
    sending: Cell<Option<u8>>,
}

impl Registers {
    fn arrive(&self, byte: u8, broken: bool, depth: usize) {
        let mut held = self.held.borrow_mut();
        if held.len() == depth {
            self.error.set(Some(Damage::Overrun));
        } else if broken {
            held.push_back(b'X');
            self.error.set(self.error.get().or(Some(Damage::Framing)));
        } else {
            held.push_back(byte);
        }
    }

    fn interrupts(&self) -> bool {
        self.listening.get() && (self.error.get().is_some() || !self.held.borrow().is_empty())
    }
}

impl Receiver for &Registers {
    fn take(&self) -> Option<Result<u8, Damage>> {
        self.error.take().map(Err).or_else(|| self.held.borrow_mut().pop_front().map(Ok))
    }

    fn listen(&self, on: bool) {
        self.listening.set(on);
    }
}

impl ErrorType for &Registers {
    type Error = Infallible;
}

impl WriteReady for &Registers {
    fn write_ready(&mut self) -> Result<bool, Infallible> {
        Ok(self.sending.get().is_none())
    }
}

impl Write for &Registers {
    fn write(&mut self, bytes: &[u8]) -> Result<usize, Infallible> {
        assert_eq!(self.sending.replace(Some(bytes[0])), None, "a byte was overwritten");
        Ok(1)
    }

    fn flush(&mut self) -> Result<(), Infallible> {
        unreachable!("the main loop must never wait")
    }
}

pub struct Chip {
    registers: &'static Registers,
    writer: RingWriter<'static>,
    uart: Uart<'static, &'static Registers, &'static Registers>,
    console: Console<'static>,
}

impl Chip {
    pub fn new() -> Self {
        let registers = &*Box::leak(Box::default());
        let (writer, reader) = Box::leak(Box::new(ReceiveRing::<RING_BYTES>::new())).split();
        let uart = Uart::new(reader, registers, registers);
        Self { registers, writer, uart, console: Terminal::new(40_000).console }
    }

    /// All that the board sends during a paste of `text`, and the two seconds after it.
    pub fn paste(&mut self, text: &[u8], conditions: &Conditions) -> String {
        let (mut sent, mut ticked, mut asleep) = (Vec::new(), false, true);
        let end = text.len().max(conditions.busy.end).max(conditions.masked.end);
        for time in 0..end + 400 * BYTES_PER_TICK {
            sent.extend(self.registers.sending.take());
            if let Some(&byte) = text.get(time) {
                self.registers.arrive(byte, conditions.broken == Some(time), conditions.depth);
            }
            ticked |= time % BYTES_PER_TICK == 0;
            if conditions.masked.contains(&time) {
                continue;
            }
            while self.registers.interrupts() {
                self.writer.on_interrupt(&self.registers);
            }
            asleep &= !ticked && !self.uart.needs_attention();
            if !asleep && !conditions.busy.contains(&time) {
                if std::mem::take(&mut ticked) {
                    self.console.tick();
                }
                asleep = self.uart.exchange(&mut self.console);
            }
        }
        String::from_utf8_lossy(&sent).into_owned()
    }

    /// Whether a sleeping CPU would wake if this arrived, with no tick to wake it.
    pub fn wakes_for(&mut self, byte: u8, broken: bool) -> bool {
        self.registers.arrive(byte, broken, 1);
        self.writer.on_interrupt(&self.registers);
        self.uart.needs_attention()
    }
}
