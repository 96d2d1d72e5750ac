//! The BBC micro:bit v2. The console is its USB serial port.

#![no_std]
#![no_main]

use cortex_m_rt::entry;
use gridtide_core::Word;
use gridtide_firmware::{WORDS, nrf};
use nrf52833_hal::{gpio, pac};

#[entry]
fn main() -> ! {
    static mut MEMORY: [Word; WORDS] = [0; WORDS];

    let chip = defmt::unwrap!(pac::Peripherals::take());
    keep_debug_port_open(&chip);
    let (port0, port1) = (gpio::p0::Parts::new(chip.P0), gpio::p1::Parts::new(chip.P1));
    let parts = nrf::Parts {
        clock: chip.CLOCK,
        timer: chip.TIMER0,
        uart: chip.UART0,
        tx: port0.p0_06.degrade(),
        rx: port1.p1_08.degrade(),
        led_row: port0.p0_21.degrade(),
        led_column: port0.p0_28.degrade(),
    };
    nrf::run(parts, MEMORY)
}

/// From build code B on, the chip locks its debug port at every reset, unless both its
/// configuration in flash and its firmware say otherwise. A probe could then not show the log
/// without erasing the chip. On earlier chips the same value in flash would lock the port.
fn keep_debug_port_open(chip: &pac::Peripherals) {
    const OPEN: u32 = 0x5A;
    /// APPROTECT.DISABLE, which is newer than the crate that describes the registers.
    const FIRMWARE_SWITCH: *mut u32 = 0x4000_0558 as *mut u32;

    let [_, _, build_code, _] = chip.FICR.info.variant.read().bits().to_be_bytes();
    if !(b'B'..=b'Z').contains(&build_code) {
        return;
    }
    // Only an erased word is written, which happens once after each unlocking.
    if chip.UICR.approtect.read().bits() == u32::MAX {
        chip.NVMC.config.write(|w| w.wen().wen());
        // SAFETY: this is the value that the product specification calls HwDisabled.
        chip.UICR.approtect.write(|w| unsafe { w.bits(OPEN) });
        while chip.NVMC.ready.read().ready().is_busy() {}
        chip.NVMC.config.write(|w| w.wen().ren());
    }
    // SAFETY: these chips have the register, and nothing else uses it.
    unsafe { FIRMWARE_SWITCH.write_volatile(OPEN) }
}
