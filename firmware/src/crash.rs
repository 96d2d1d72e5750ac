//! A panic or a hard fault leaves a note in RAM and restarts the chip. The note is logged then.
//!
//! Logging at once would be no use: the restart clears the log before a probe has read it, and the
//! fault may have come in the middle of a message.

use core::mem::MaybeUninit;
use core::panic::PanicInfo;

use cortex_m::peripheral::SCB;

use crate::stack;

// RAM holds anything after power-up, so each kind of note is a number unlikely to be there.
const PANIC: u32 = 0x6774_C801;
const HARD_FAULT: u32 = 0x6774_C802;
const STACK_OVERFLOW: u32 = 0x6774_C803;

#[derive(Clone, Copy, Default)]
struct Note {
    kind: u32,
    /// The instruction that faulted, or the calls that led to a panic, innermost first.
    addresses: [u32; 4],
}

/// `memory/layout.ld` puts this section where it outlasts a restart.
#[unsafe(link_section = ".crash")]
static mut NOTE: MaybeUninit<Note> = MaybeUninit::uninit();

fn write(note: Note) {
    // SAFETY: no reference to the note is ever made, and no interrupt touches it but to crash.
    unsafe { (&raw mut NOTE).cast::<Note>().write_volatile(note) }
}

/// Logs the crash that this boot follows, and says whether there was one.
#[inline(never)]
pub fn log_last() -> bool {
    // SAFETY: as in `write`. The RAM holds some bits, and any bits are a valid note.
    let Note { kind, addresses } = unsafe { (&raw const NOTE).cast::<Note>().read_volatile() };
    write(Note::default());
    match kind {
        PANIC => defmt::error!("restarted after a panic, called from {=[?; 4]:#010x}", addresses),
        HARD_FAULT => defmt::error!("restarted after a hard fault at {=u32:#010x}", addresses[0]),
        STACK_OVERFLOW => defmt::error!("restarted after a stack overflow"),
        _ => return false,
    }
    true
}

fn restart(note: Note) -> ! {
    cortex_m::interrupt::disable();
    write(note);
    SCB::sys_reset()
}

/// File names and line numbers would take 5 KiB of flash. `addr2line` finds them from addresses.
#[panic_handler]
fn panic(_: &PanicInfo<'_>) -> ! {
    let mut note = Note { kind: PANIC, ..Note::default() };
    let mut frame: usize;
    // SAFETY: this only reads the frame pointer, which Rust keeps in r7 on these targets.
    unsafe { core::arch::asm!("mov {}, r7", out(reg) frame, options(nomem, nostack)) };
    for address in &mut note.addresses {
        // A frame begins with the caller's frame pointer, and then the return address.
        *address = stack::read(frame.wrapping_add(4)).unwrap_or(0);
        frame = stack::read(frame).unwrap_or(0) as usize;
    }
    restart(note)
}

// After an overflow the stack pointer is outside RAM, so it has to be reset before any Rust runs.
core::arch::global_asm!(
    ".section .HardFault.entry, \"ax\"",
    ".global HardFault",
    ".type HardFault, %function",
    ".thumb_func",
    "HardFault:",
    "mov r0, sp",
    "ldr r1, =_stack_start",
    "mov sp, r1",
    "bl {handler}",
    ".ltorg",
    handler = sym hard_fault,
);

/// `frame` is where the CPU has pushed eight registers, or has tried to.
extern "C" fn hard_fault(frame: usize) -> ! {
    const PROGRAM_COUNTER: usize = 6 * 4;
    restart(match stack::read(frame).and(stack::read(frame.wrapping_add(PROGRAM_COUNTER))) {
        Some(address) => Note { kind: HARD_FAULT, addresses: [address, 0, 0, 0] },
        None => Note { kind: STACK_OVERFLOW, ..Note::default() },
    })
}
