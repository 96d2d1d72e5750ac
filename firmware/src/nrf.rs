//! What both micro:bits share: the clock, the tick and the UART without DMA.
//!
//! The nRF52's HAL drives only the DMA UART, and the nRF51's neither splits its UART into halves
//! nor reports its errors. So this works on the registers, which are alike on both chips.

use cortex_m::peripheral::NVIC;
use embedded_hal_nb::nb;
use embedded_hal_nb::serial::{self, ErrorKind};
use gridtide_core::Word;
use hal::gpio::{Disconnected, Level, Pin};
use hal::pac::{self, Interrupt, UART0, interrupt};
use heapless::spsc::QueueView;
#[cfg(feature = "microbit-v1")]
use nrf51_hal as hal;
#[cfg(feature = "microbit-v2")]
use nrf52833_hal as hal;

use crate::{Receiver, Serial, TICKS_PER_SECOND};

#[cfg(feature = "microbit-v1")]
const UART_INTERRUPT: Interrupt = Interrupt::UART0;
#[cfg(feature = "microbit-v2")]
const UART_INTERRUPT: Interrupt = Interrupt::UARTE0_UART0;

static RECEIVER: Receiver<Serial<Rx>> = Receiver::new();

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
pub fn run(
    name: &'static str,
    parts: Parts,
    ring: &'static mut QueueView<u8>,
    memory: &mut [Word],
) -> ! {
    hal::Clocks::new(parts.clock).enable_ext_hfosc();

    let mut timer = hal::Timer::periodic(parts.timer);
    timer.enable_interrupt();
    timer.start(1_000_000 / TICKS_PER_SECOND);
    // SAFETY: no critical section relies on this interrupt being masked in the NVIC.
    unsafe { NVIC::unmask(Interrupt::TIMER0) };

    let tx = parts.tx.into_push_pull_output(Level::High).psel_bits();
    let rx = parts.rx.into_pullup_input().psel_bits();
    start_uart(&parts.uart, tx, rx);
    let inbox = RECEIVER.start(Serial::new(Rx), UART_INTERRUPT, ring);

    parts.led_column.into_push_pull_output(Level::Low);
    let led = parts.led_row.into_push_pull_output(Level::Low);
    crate::run(name, inbox, Serial::new(Tx { uart: parts.uart, sending: false }), led, memory)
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
    uart.intenset.write(|w| w.rxdrdy().set());
}

#[cfg(feature = "microbit-v1")]
#[interrupt]
fn UART0() {
    // SAFETY: this is the UART's handler.
    unsafe { RECEIVER.on_interrupt() }
}

#[cfg(feature = "microbit-v2")]
#[interrupt]
fn UARTE0_UART0() {
    // SAFETY: this is the UART's handler.
    unsafe { RECEIVER.on_interrupt() }
}

#[interrupt]
fn TIMER0() {
    // SAFETY: once the timer runs, nothing but this handler touches it.
    let timer = unsafe { &*pac::TIMER0::ptr() };
    timer.events_compare[0].reset();
    // The chip has cleared the count by itself, but Renode's model of it has not.
    // SAFETY: writing 1 is how a task is started.
    timer.tasks_clear.write(|w| unsafe { w.bits(1) });
    crate::tick();
}

struct Rx;

impl serial::ErrorType for Rx {
    type Error = ErrorKind;
}

impl serial::Read for Rx {
    #[inline(always)]
    fn read(&mut self) -> nb::Result<u8, ErrorKind> {
        // SAFETY: this half touches only the receiver's registers, and `Tx` none of them.
        let uart = unsafe { &*UART0::ptr() };
        let errors = uart.errorsrc.read();
        if errors.bits() != 0 {
            // SAFETY: writing these flags back is how they are cleared.
            uart.errorsrc.write(|w| unsafe { w.bits(errors.bits()) });
            let overrun = errors.overrun().bit_is_set();
            return Err(if overrun { ErrorKind::Overrun } else { ErrorKind::FrameFormat }.into());
        }
        if uart.events_rxdrdy.read().bits() == 0 {
            return Err(nb::Error::WouldBlock);
        }
        // Reading the byte raises the event again if another is waiting, so it is cleared first.
        uart.events_rxdrdy.reset();
        Ok(uart.rxd.read().bits() as u8)
    }
}

struct Tx {
    uart: UART0,
    /// The ready event comes only after a byte, so there is none to wait for before the first.
    sending: bool,
}

impl serial::ErrorType for Tx {
    type Error = ErrorKind;
}

impl serial::Write for Tx {
    fn write(&mut self, byte: u8) -> nb::Result<(), ErrorKind> {
        self.flush()?;
        self.uart.events_txdrdy.reset();
        // SAFETY: the register takes any byte.
        self.uart.txd.write(|w| unsafe { w.bits(byte.into()) });
        self.sending = true;
        Ok(())
    }

    fn flush(&mut self) -> nb::Result<(), ErrorKind> {
        let busy = self.sending && self.uart.events_txdrdy.read().bits() == 0;
        if busy { Err(nb::Error::WouldBlock) } else { Ok(()) }
    }
}
