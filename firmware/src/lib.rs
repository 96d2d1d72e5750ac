//! What all boards share: one loop that joins a serial line and an LED to the core's console.
//!
//! A board's file sets up its clock, its pins and a tick, and calls [`run`].

#![no_std]

mod crash;
#[cfg(feature = "nrf")]
pub mod nrf;
#[cfg(not(feature = "pico"))]
pub mod ring;
mod stack;

use core::sync::atomic::{AtomicBool, Ordering};

use cortex_m::interrupt::InterruptNumber;
use cortex_m::peripheral::syst::SystClkSource;
use cortex_m::peripheral::{NVIC, SYST};
use defmt_rtt as _;
use embedded_hal::digital::OutputPin;
use gridtide_core::console::{Board, Console, Damage};
use gridtide_core::protocol::MapKind;
use gridtide_core::puzzle::{Engine, Problem};
use gridtide_core::{Size, Word};
use gridtide_line::Line;

// The board's entry in `boards.toml`, with an assertion for each size that it must solve.
include!(concat!(env!("OUT_DIR"), "/board.rs"));

/// The length of the memory that [`run`] takes.
pub const WORDS: usize = PUZZLE_BYTES / size_of::<Word>();

/// How often a board calls [`tick`].
pub const TICKS_PER_SECOND: u32 = 1000 / Console::TICK_MS;

static TICKED: AtomicBool = AtomicBool::new(false);

const fn fits(problem: Problem, side: usize) -> bool {
    Engine::LowMemory.words(problem, Size::new(side, side)) <= WORDS
}

const fn fits_plan(kind: MapKind, side: usize) -> bool {
    kind.fits(Size::new(side, side), WORDS)
}

/// To be called from a timer's interrupt.
pub fn tick() {
    TICKED.store(true, Ordering::Relaxed);
}

/// Has SysTick's handler called as often as [`tick`] should be, where the CPU runs at `hz`.
pub fn start_systick(mut systick: SYST, hz: u32) {
    systick.set_clock_source(SystClkSource::Core);
    systick.set_reload(hz / TICKS_PER_SECOND - 1);
    systick.clear_current();
    systick.enable_interrupt();
    systick.enable_counter();
}

/// Lets an interrupt through to its handler, or holds it back.
#[inline(always)]
pub fn listen(interrupt: impl InterruptNumber, on: bool) {
    if on {
        // SAFETY: no critical section relies on an interrupt being masked in the NVIC.
        unsafe { NVIC::unmask(interrupt) }
    } else {
        NVIC::mask(interrupt);
    }
}

/// Serves the console for ever, on the line that `open` starts. The LED is high while it is busy.
pub fn run<L: Line>(
    memory: &mut [Word; WORDS],
    mut led: impl OutputPin,
    open: impl FnOnce() -> L,
) -> ! {
    // Interrupts are masked while a message is logged, and these two last longer than a byte does.
    // So they come before the line is opened.
    defmt::info!("gridtide on {=str}, with {=usize} bytes for puzzles", NAME, PUZZLE_BYTES);
    let crashed = crash::log_last();

    let (ram_bytes, stack_bytes) = (stack::ram_bytes(), stack::bytes());
    let board = Board { name: NAME, ram_bytes, stack_bytes, deepest_stack: stack::deepest };
    let mut console = Console::new(board, memory);
    if crashed {
        console.report(Damage::Restart);
    }

    let (mut line, mut was_busy) = (open(), false);
    loop {
        if TICKED.load(Ordering::Relaxed) {
            TICKED.store(false, Ordering::Relaxed);
            console.tick();
            line.tick();
        }
        let idle = line.exchange(&mut console);
        if was_busy != console.is_busy() {
            was_busy = !was_busy;
            // There is no one to tell that an LED has failed.
            _ = led.set_state(was_busy.into());
            if !was_busy {
                defmt::info!("ready; deepest stack {=usize} bytes", stack::deepest());
            }
        }
        if idle {
            sleep(&line);
        }
    }
}

/// Sleeps until the next tick, or until the line needs attention.
#[inline(never)]
fn sleep(line: &impl Line) {
    // Interrupts are masked from the test to the sleep, so that none is missed. One still ends it.
    let sleep_once = || {
        let idle = !TICKED.load(Ordering::Relaxed) && !line.needs_attention();
        if idle {
            cortex_m::asm::wfi();
        }
        idle
    };
    while critical_section::with(|_| sleep_once()) {}
}
