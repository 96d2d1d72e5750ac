//! What all boards share: one loop that joins a UART and an LED to the core's console.
//!
//! A board's file sets up its clock, its pins and a tick, and calls [`run`].

#![no_std]

mod crash;
mod inbox;
#[cfg(any(feature = "microbit-v1", feature = "microbit-v2"))]
pub mod nrf;
mod serial;
mod stack;

use core::sync::atomic::{AtomicBool, Ordering};

use defmt_rtt as _;
use embedded_hal::digital::OutputPin;
use embedded_io::{Write, WriteReady};
use gridtide_core::console::{Board, Console, Damage};
use gridtide_core::puzzle::{Engine, Problem};
use gridtide_core::{Size, Word};
pub use inbox::{Inbox, Receiver};
pub use serial::{LineError, Serial};

/// How often a board calls [`tick`].
pub const TICKS_PER_SECOND: u32 = 1000 / Console::TICK_MS;

static TICKED: AtomicBool = AtomicBool::new(false);
static AWAKE: AtomicBool = AtomicBool::new(false);

/// To be called from a timer's interrupt.
pub fn tick() {
    TICKED.store(true, Ordering::Relaxed);
    wake();
}

#[inline(always)]
fn wake() {
    AWAKE.store(true, Ordering::Relaxed);
}

/// The words in `bytes`, which must be enough for a volcano and a forest with these sides and a
/// lake this wide. In a constant, too few fail the build.
pub const fn words_that_solve(bytes: usize, volcano: usize, forest: usize, lake: usize) -> usize {
    let words = bytes / size_of::<Word>();
    assert!(Engine::LowMemory.words(Problem::Volcano, Size::new(volcano, volcano)) <= words);
    assert!(Engine::LowMemory.words(Problem::Forest, Size::new(forest, forest)) <= words);
    assert!(Engine::LowMemory.words(Problem::Swans, Size::new(1, lake)) <= words);
    words
}

/// Serves the console for ever. The LED is high while the console is busy.
pub fn run(
    name: &'static str,
    mut inbox: Inbox,
    mut uart: impl Write + WriteReady,
    mut led: impl OutputPin,
    memory: &mut [Word],
) -> ! {
    defmt::info!("gridtide on {=str}, with {=usize} bytes for puzzles", name, size_of_val(memory));
    let (ram_bytes, stack_bytes) = (stack::ram_bytes(), stack::bytes());
    let board = Board { name, ram_bytes, stack_bytes, deepest_stack: stack::deepest };
    let mut console = Console::new(board, memory);
    if crash::log_last() {
        console.report(Damage::Restart);
    }

    let mut was_busy = false;
    loop {
        let starved = inbox.deliver(&mut console);
        if TICKED.load(Ordering::Relaxed) {
            TICKED.store(false, Ordering::Relaxed);
            console.tick();
        }
        let all_sent = transmit(&mut console, &mut uart);
        if was_busy != console.is_busy() {
            was_busy = !was_busy;
            // There is no one to tell that an LED has failed.
            _ = led.set_state(was_busy.into());
            if !was_busy {
                defmt::info!("ready; deepest stack {=usize} bytes", stack::deepest());
            }
        }
        if starved && all_sent {
            sleep();
        }
    }
}

/// Sends what the UART takes without waiting, but only so much before input has its turn again.
/// Says whether that was everything.
fn transmit(console: &mut Console<'_>, uart: &mut (impl Write + WriteReady)) -> bool {
    for _ in 0..256 {
        if !uart.write_ready().unwrap_or(false) {
            return false;
        }
        let Some(byte) = console.transmit() else { return true };
        if uart.write(&[byte]).is_err() {
            defmt::warn!("the UART refused a byte");
        }
    }
    false
}

/// Sleeps until an interrupt calls [`wake`].
#[inline(never)]
fn sleep() {
    // Interrupts are masked from the test to the sleep, so that none is missed. One still ends it.
    let sleep_once = || {
        let idle = !AWAKE.load(Ordering::Relaxed);
        if idle {
            cortex_m::asm::wfi();
        }
        idle
    };
    while critical_section::with(|_| sleep_once()) {}
    AWAKE.store(false, Ordering::Relaxed);
}
