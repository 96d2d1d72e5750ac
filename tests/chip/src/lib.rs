//! Measures on an emulated Cortex-M0, and reports to the computer, without any formatting code.

#![no_std]

use core::hint::black_box;
use core::panic::PanicInfo;

use cortex_m::peripheral::SYST;
use cortex_m::peripheral::syst::SystClkSource;
use cortex_m_semihosting::{debug, hio};

/// SysTick counts down through 24 bits.
const LAST_TICK: u32 = 0xFF_FFFF;

pub struct Stopwatch(());

impl Stopwatch {
    pub fn start() -> Self {
        let mut timer = cortex_m::Peripherals::take().unwrap().SYST;
        timer.set_clock_source(SystClkSource::Core);
        timer.set_reload(LAST_TICK);
        timer.enable_counter();
        Self(())
    }

    /// What `job` gives, and its instructions, which must be fewer than 16 million.
    pub fn count<T>(&self, job: impl FnOnce() -> T) -> (T, u32) {
        let before = SYST::get_current();
        let result = black_box(job());
        let ticks = before.wrapping_sub(SYST::get_current()) & LAST_TICK;
        // Under `-icount shift=6` an instruction takes 64 ns, and a tick at 16 MHz takes 62.5.
        (result, ticks * 125 / 128)
    }
}

/// The most bytes of stack that `job` uses. Nothing before it may have used more.
#[inline(always)]
pub fn deepest_stack(job: fn()) -> u32 {
    let top = cortex_m::register::msp::read();
    black_box(job)();
    let mut word = cortex_m_rt::heap_start();
    // SAFETY: From the end of the statics up to the stack's deepest word is RAM that nothing owns,
    // and the reset handler has painted it.
    while unsafe { word.read_volatile() } == cortex_m_rt::STACK_PAINT_VALUE {
        word = word.wrapping_add(1);
    }
    top - word as u32
}

/// Prints a line of numbers in hexadecimal.
pub fn report(numbers: &[u32]) {
    let Ok(mut out) = hio::hstdout() else { return };
    for number in numbers {
        for shift in (0..8).rev().map(|digit| 4 * digit) {
            _ = out.write_all(&[b"0123456789abcdef"[(number >> shift) as usize % 16]]);
        }
        _ = out.write_all(b" ");
    }
    _ = out.write_all(b"\n");
}

pub fn exit(status: debug::ExitStatus) -> ! {
    loop {
        debug::exit(status);
    }
}

/// It looks as if it read the message, so that a program links all that its panics would need.
#[panic_handler]
fn panic(info: &PanicInfo<'_>) -> ! {
    black_box(info);
    exit(Err(()))
}
