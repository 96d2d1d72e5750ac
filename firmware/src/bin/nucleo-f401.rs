//! ST's Nucleo-F401RE, or its F411 twin. The console is the ST-LINK's serial port.

#![no_std]
#![no_main]

use cortex_m_rt::{entry, exception};
use embedded_io::{ErrorType, Write, WriteReady};
use gridtide_core::Word;
use gridtide_core::console::Damage;
use gridtide_firmware::{WORDS, ring};
use gridtide_line::{Receiver, RingWriter, Uart};
use stm32f4xx_hal::pac::{self, Interrupt, RCC, USART2, interrupt};
use stm32f4xx_hal::prelude::*;
use stm32f4xx_hal::rcc::{Config, Enable};
use stm32f4xx_hal::serial;

/// For QEMU alone: its model has no clock controller, and counts SysTick at this rate whatever
/// the firmware asks for. Without this the console's time-outs would be ten times too short there.
const QEMU_HZ: u32 = 168_000_000;

#[entry]
fn main() -> ! {
    static mut MEMORY: [Word; WORDS] = [0; WORDS];

    let (core, chip) = defmt::unwrap!(cortex_m::Peripherals::take().zip(pac::Peripherals::take()));
    // On a real chip, the oscillator that runs this code is ready.
    let in_qemu = chip.RCC.cr().read().hsirdy().bit_is_clear();
    // The internal 16 MHz keep up with a paste. A packed upload, of many cells a byte, needs more.
    let clock = if pll_locks(&chip.RCC) { Config::hsi().sysclk(84.MHz()) } else { Config::hsi() };
    let mut rcc = chip.RCC.freeze(clock);
    // With another bus master clocked, a probe can read the log while the CPU sleeps.
    pac::DMA1::enable(&mut rcc);
    let hz = if in_qemu { QEMU_HZ } else { rcc.clocks.sysclk().raw() };
    gridtide_firmware::start_systick(core.SYST, hz);

    let pins = chip.GPIOA.split(&mut rcc);
    gridtide_firmware::run(MEMORY, pins.pa5.into_push_pull_output(), || {
        let pins = (pins.pa2, pins.pa3.internal_pull_up(true));
        let (tx, mut rx) =
            defmt::unwrap!(chip.USART2.serial(pins, 115_200.bps(), &mut rcc).ok()).split();
        rx.listen();
        Uart::new(ring::open(), UsartRx, UsartTx(tx))
    })
}

/// Tries the PLL for a few milliseconds, where it needs 0.3. The HAL would wait for it for ever.
fn pll_locks(rcc: &RCC) -> bool {
    let comes_to_be = |on: bool| {
        rcc.cr().modify(|_, w| w.pllon().bit(on));
        (0..10_000).any(|_| rcc.cr().read().pllrdy().bit() == on)
    };
    // It has to be off again before the HAL sets it up.
    comes_to_be(true) & comes_to_be(false)
}

#[interrupt]
fn USART2() {
    static mut WRITER: Option<RingWriter<'static>> = None;
    ring::on_interrupt(WRITER, &UsartRx);
}

#[exception]
fn SysTick() {
    gridtide_firmware::tick();
}

struct UsartRx;

impl Receiver for UsartRx {
    #[inline(always)]
    fn take(&self) -> Option<Result<u8, Damage>> {
        // SAFETY: this only reads, and the sending half never reads the data register.
        let uart = unsafe { &*USART2::ptr() };
        let status = uart.sr().read();
        if status.rxne().bit_is_clear() && status.ore().bit_is_clear() {
            return None;
        }
        // Reading the status and then the data clears the errors too.
        let byte = uart.dr().read().bits() as u8;
        Some(if status.ore().bit_is_set() {
            Err(Damage::Overrun)
        } else if status.fe().bit_is_set() || status.nf().bit_is_set() {
            Err(Damage::Framing)
        } else {
            Ok(byte)
        })
    }

    #[inline(always)]
    fn listen(&self, on: bool) {
        gridtide_firmware::listen(Interrupt::USART2, on);
    }
}

/// The HAL's sending half, which has `Write` but not `WriteReady`.
struct UsartTx(serial::Tx<USART2>);

impl ErrorType for UsartTx {
    type Error = serial::Error;
}

impl WriteReady for UsartTx {
    fn write_ready(&mut self) -> Result<bool, serial::Error> {
        Ok(self.0.is_tx_empty())
    }
}

impl Write for UsartTx {
    fn write(&mut self, bytes: &[u8]) -> Result<usize, serial::Error> {
        Write::write(&mut self.0, bytes)
    }

    fn flush(&mut self) -> Result<(), serial::Error> {
        Write::flush(&mut self.0)
    }
}
