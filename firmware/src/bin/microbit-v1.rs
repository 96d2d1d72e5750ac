//! The BBC micro:bit v1. The console is its USB serial port.

#![no_std]
#![no_main]

use cortex_m_rt::entry;
use gridtide_core::Word;
use gridtide_firmware::{nrf, words_that_solve};
use heapless::spsc::Queue;
use nrf51_hal::{gpio, pac};

const WORDS: usize = words_that_solve(11_600, 48, 50, 256);

#[entry]
fn main() -> ! {
    static mut RING: Queue<u8, 1024> = Queue::new();
    static mut MEMORY: [Word; WORDS] = [0; WORDS];

    let chip = defmt::unwrap!(pac::Peripherals::take());
    let pins = gpio::p0::Parts::new(chip.GPIO);
    let parts = nrf::Parts {
        clock: chip.CLOCK,
        timer: chip.TIMER0,
        uart: chip.UART0,
        tx: pins.p0_24.degrade(),
        rx: pins.p0_25.degrade(),
        led_row: pins.p0_13.degrade(),
        led_column: pins.p0_04.degrade(),
    };
    nrf::run("microbit-v1", parts, RING, MEMORY)
}
