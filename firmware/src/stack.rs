//! The stack's extent, and how much of it has been used. Start-up code has painted all of it.

use core::ops::Range;

use cortex_m_rt::STACK_PAINT_VALUE;

// Only the addresses of these mean anything. They are set in `memory/layout.ld`.
unsafe extern "C" {
    static _stack_end: u32;
    static _stack_start: u32;
    static _ram_bytes: u32;
}

/// It fills from the end of this range towards its start.
fn extent() -> Range<usize> {
    (&raw const _stack_end).addr()..(&raw const _stack_start).addr()
}

pub fn bytes() -> usize {
    extent().len()
}

pub fn ram_bytes() -> usize {
    (&raw const _ram_bytes).addr()
}

/// The word at `address`, if that is one of the stack's.
pub fn read(address: usize) -> Option<u32> {
    // SAFETY: the address is aligned, and all the stack has been written since start-up.
    let read = || unsafe { (address as *const u32).read_volatile() };
    (extent().contains(&address) && address.is_multiple_of(4)).then(read)
}

/// The most bytes that have been in use at once.
pub fn deepest() -> usize {
    let is_painted = |&address: &usize| read(address) == Some(STACK_PAINT_VALUE);
    bytes() - 4 * extent().step_by(4).take_while(is_painted).count()
}
