//! What a board's main loop needs of its serial line.

use gridtide_core::console::Console;

/// A board's end of a serial line.
pub trait Line {
    /// Moves some bytes each way, and never waits. Says whether the CPU may now sleep.
    fn exchange(&mut self, console: &mut Console<'_>) -> bool;

    /// Whether something has happened that should not wait for the next tick. A sleeping CPU asks
    /// this after every interrupt, so a handler need not remember to wake it.
    fn needs_attention(&self) -> bool;

    /// Says that [`Console::TICK_MS`] have passed.
    fn tick(&mut self) {}
}
