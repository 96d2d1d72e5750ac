//! What both micro:bits share: the clock, the tick and the UART without DMA.
//!
//! The nRF52's HAL drives only the DMA UART, and the nRF51's neither splits its UART into halves
//! nor reports its errors. So this works on the registers, which are alike on both chips.

use core::convert::Infallible;

use embedded_io::{ErrorType, Write, WriteReady};
use gridtide_core::Word;
use gridtide_core::console::Damage;
use gridtide_line::{Receiver, RingWriter, Uart};
use hal::gpio::{Disconnected, Level, Pin};
use hal::pac::{self, Interrupt, UART0, interrupt};
#[cfg(feature = "microbit-v1")]
use nrf51_hal as hal;
#[cfg(feature = "microbit-v2")]
use nrf52833_hal as hal;

use crate::{TICKS_PER_SECOND, WORDS, ring};

#[cfg(feature = "microbit-v1")]
const UART_INTERRUPT: Interrupt = Interrupt::UART0;
#[cfg(feature = "microbit-v2")]
const UART_INTERRUPT: Interrupt = Interrupt::UARTE0_UART0;

/// What a micro:bit's console needs of its chip.
pub struct Parts {
    /// Switched to the crystal, since the internal oscillator is too loose for a UART.
    pub clock: pac::CLOCK,
    /// For the tick. The nRF51 has no SysTick, and the nRF52's stops in sleep.
    pub timer: pac::TIMER0,
    /// For the console.
    pub uart: UART0,
    /// To the interface chip.
    pub tx: Pin<Disconnected>,
    /// From the interface chip.
    pub rx: Pin<Disconnected>,
    /// The row of the busy LED in the display.
    pub led_row: Pin<Disconnected>,
    /// Its column.
    pub led_column: Pin<Disconnected>,
}

/// Sets up the chip, and serves the console for ever.
pub fn run(parts: Parts, memory: &mut [Word; WORDS]) -> ! {
    hal::Clocks::new(parts.clock).enable_ext_hfosc();

    let mut timer = hal::Timer::periodic(parts.timer);
    timer.enable_interrupt();
    timer.start(1_000_000 / TICKS_PER_SECOND);
    crate::listen(Interrupt::TIMER0, true);

    parts.led_column.into_push_pull_output(Level::Low);
    let led = parts.led_row.into_push_pull_output(Level::Low);
    let tx = parts.tx.into_push_pull_output(Level::High).psel_bits();
    let rx = parts.rx.into_pullup_input().psel_bits();
    crate::run(memory, led, || {
        start_uart(&parts.uart, tx, rx);
        Uart::new(ring::open(), UartRx, UartTx { uart: parts.uart, sending: false })
    })
}

fn start_uart(uart: &UART0, tx: u32, rx: u32) {
    #[cfg(feature = "microbit-v1")]
    let (select_tx, select_rx) = (&uart.pseltxd, &uart.pselrxd);
    #[cfg(feature = "microbit-v2")]
    let (select_tx, select_rx) = (&uart.psel.txd, &uart.psel.rxd);
    uart.baudrate.write(|w| w.baudrate().baud115200());
    // SAFETY: the pins' numbers come from the HAL, and writing 1 is how a task is started.
    unsafe {
        select_tx.write(|w| w.bits(tx));
        select_rx.write(|w| w.bits(rx));
        uart.enable.write(|w| w.enable().enabled());
        uart.tasks_starttx.write(|w| w.bits(1));
        uart.tasks_startrx.write(|w| w.bits(1));
    }
    uart.intenset.write(|w| w.rxdrdy().set().error().set());
}

#[cfg(feature = "microbit-v1")]
#[interrupt]
fn UART0() {
    static mut WRITER: Option<RingWriter<'static>> = None;
    ring::on_interrupt(WRITER, &UartRx);
}

#[cfg(feature = "microbit-v2")]
#[interrupt]
fn UARTE0_UART0() {
    static mut WRITER: Option<RingWriter<'static>> = None;
    ring::on_interrupt(WRITER, &UartRx);
}

#[interrupt]
fn TIMER0() {
    // SAFETY: once the timer runs, nothing but this handler touches it.
    let timer = unsafe { &*pac::TIMER0::ptr() };
    timer.events_compare[0].reset();
    // For Renode alone: the chip has cleared the count by itself, but the model has not, and the
    // next tick would never come.
    // SAFETY: writing 1 is how a task is started.
    timer.tasks_clear.write(|w| unsafe { w.bits(1) });
    crate::tick();
}

struct UartRx;

impl Receiver for UartRx {
    #[inline(always)]
    fn take(&self) -> Option<Result<u8, Damage>> {
        // SAFETY: this half touches only the receiver's registers, and `UartTx` none of them.
        let uart = unsafe { &*UART0::ptr() };
        if uart.events_error.read().bits() != 0 {
            uart.events_error.reset();
            let errors = uart.errorsrc.read();
            // SAFETY: writing these flags back is how they are cleared.
            uart.errorsrc.write(|w| unsafe { w.bits(errors.bits()) });
            let overrun = errors.overrun().bit_is_set();
            return Some(Err(if overrun { Damage::Overrun } else { Damage::Framing }));
        }
        if uart.events_rxdrdy.read().bits() == 0 {
            return None;
        }
        // Reading the byte raises the event again if another is waiting, so it is cleared first.
        uart.events_rxdrdy.reset();
        Some(Ok(uart.rxd.read().bits() as u8))
    }

    #[inline(always)]
    fn listen(&self, on: bool) {
        crate::listen(UART_INTERRUPT, on);
    }
}

struct UartTx {
    uart: UART0,
    /// The ready event comes only after a byte, so there is none to wait for before the first.
    sending: bool,
}

impl ErrorType for UartTx {
    type Error = Infallible;
}

impl WriteReady for UartTx {
    fn write_ready(&mut self) -> Result<bool, Infallible> {
        Ok(!self.sending || self.uart.events_txdrdy.read().bits() != 0)
    }
}

impl Write for UartTx {
    fn write(&mut self, bytes: &[u8]) -> Result<usize, Infallible> {
        let Some(&byte) = bytes.first() else { return Ok(0) };
        self.flush()?;
        self.uart.events_txdrdy.reset();
        // SAFETY: the register takes any byte.
        self.uart.txd.write(|w| unsafe { w.bits(byte.into()) });
        self.sending = true;
        Ok(1)
    }

    fn flush(&mut self) -> Result<(), Infallible> {
        while !self.write_ready()? {}
        Ok(())
    }
}
