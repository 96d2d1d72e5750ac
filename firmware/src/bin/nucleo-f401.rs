//! ST's Nucleo-F401RE, or its F411 twin. The console is the ST-LINK's serial port.

#![no_std]
#![no_main]

use cortex_m::peripheral::syst::SystClkSource;
use cortex_m_rt::{entry, exception};
use gridtide_core::Word;
use gridtide_firmware::{Receiver, Serial, TICKS_PER_SECOND, words_that_solve};
use heapless::spsc::Queue;
use stm32f4xx_hal::pac::{self, Interrupt, USART2, interrupt};
use stm32f4xx_hal::prelude::*;
use stm32f4xx_hal::rcc::{Config, Enable};
use stm32f4xx_hal::serial::Rx;

const WORDS: usize = words_that_solve(56_800, 100, 50, 1500);

/// QEMU's model of the chip has no clock controller, and counts SysTick at this rate.
const EMULATED_HZ: u32 = 168_000_000;

static RECEIVER: Receiver<Serial<Rx<USART2>>> = Receiver::new();

#[entry]
fn main() -> ! {
    static mut RING: Queue<u8, 4096> = Queue::new();
    static mut MEMORY: [Word; WORDS] = [0; WORDS];

    let (mut core, chip) =
        defmt::unwrap!(cortex_m::Peripherals::take().zip(pac::Peripherals::take()));
    let emulated = chip.RCC.cr().read().hsirdy().bit_is_clear();
    // The 16 MHz internal oscillator keeps up with the line, and needs no crystal.
    let mut rcc = chip.RCC.freeze(Config::hsi());
    // With another bus master clocked, a probe can read the log while the CPU sleeps.
    pac::DMA1::enable(&mut rcc);

    let hz = if emulated { EMULATED_HZ } else { rcc.clocks.sysclk().raw() };
    core.SYST.set_clock_source(SystClkSource::Core);
    core.SYST.set_reload(hz / TICKS_PER_SECOND - 1);
    core.SYST.clear_current();
    core.SYST.enable_interrupt();
    core.SYST.enable_counter();

    let pins = chip.GPIOA.split(&mut rcc);
    let uart =
        chip.USART2.serial((pins.pa2, pins.pa3.internal_pull_up(true)), 115_200.bps(), &mut rcc);
    let (tx, mut rx) = defmt::unwrap!(uart.ok()).split();
    rx.listen();
    let inbox = RECEIVER.start(Serial::new(rx), Interrupt::USART2, RING);
    let led = pins.pa5.into_push_pull_output();
    gridtide_firmware::run("nucleo-f401", inbox, Serial::new(tx), led, MEMORY)
}

#[interrupt]
fn USART2() {
    // SAFETY: this is the UART's handler.
    unsafe { RECEIVER.on_interrupt() }
}

#[exception]
fn SysTick() {
    gridtide_firmware::tick();
}
