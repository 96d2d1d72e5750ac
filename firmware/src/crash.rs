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
    /// The line of a panic, or the address of the instruction that faulted.
    place: u32,
    /// The end of the name of the file that panicked, padded with spaces.
    file: [u8; 32],
}

/// Start-up code leaves this section alone.
#[unsafe(link_section = ".uninit.crash")]
static mut NOTE: MaybeUninit<Note> = MaybeUninit::uninit();

fn write(note: Note) {
    // SAFETY: no reference to the note is ever made, and no interrupt touches it but to crash.
    unsafe { (&raw mut NOTE).cast::<Note>().write_volatile(note) }
}

/// Logs the crash that this boot follows, and says whether there was one.
pub fn log_last() -> bool {
    // SAFETY: as in `write`. The RAM holds some bits, and any bits are a valid note.
    let Note { kind, place, file } = unsafe { (&raw const NOTE).cast::<Note>().read_volatile() };
    write(Note::default());
    match kind {
        PANIC => {
            let file = str::from_utf8(file.trim_ascii()).unwrap_or("?");
            defmt::error!("restarted after a panic at {=str}:{=u32}", file, place);
        }
        HARD_FAULT => defmt::error!("restarted after a hard fault at {=u32:#010x}", place),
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

#[panic_handler]
fn panic(info: &PanicInfo<'_>) -> ! {
    let mut note = Note { kind: PANIC, place: 0, file: [b' '; 32] };
    if let Some(location) = info.location() {
        note.place = location.line();
        let name = location.file().bytes().rev();
        note.file.iter_mut().rev().zip(name).for_each(|(slot, byte)| *slot = byte);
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
extern "C" fn hard_fault(frame: *const [u32; 8]) -> ! {
    const PROGRAM_COUNTER: usize = 6;
    if !stack::extent().contains(&frame.addr()) {
        restart(Note { kind: STACK_OVERFLOW, ..Note::default() });
    }
    // SAFETY: the frame is on the stack, so the CPU has written it.
    let place = unsafe { frame.cast::<u32>().add(PROGRAM_COUNTER).read_volatile() };
    restart(Note { kind: HARD_FAULT, place, ..Note::default() })
}
