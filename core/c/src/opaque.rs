//! Keeps a Rust value inside a struct that C has declared, and knows only the size of.

use core::mem::{MaybeUninit, needs_drop};
use core::ops::{Deref, DerefMut};
use core::ptr::NonNull;

use crate::pointers::checked;
use crate::status::*;

/// What such a struct really holds.
#[repr(C)]
struct Slot<T> {
    /// [`Opaque::READY`] or [`BUSY`] once there is a value.
    state: u32,
    value: MaybeUninit<T>,
}

/// The state of a static struct at first, and of any whose initialisation has failed.
const EMPTY: u32 = 0;
const BUSY: u32 = u32::from_be_bytes(*b"busy");

/// The functions are unsafe for the reason that `pointers` gives.
pub trait Opaque: Sized {
    type Value;

    /// Marks a struct of this type that holds a value.
    const READY: u32;

    /// Puts what `make` gives into the struct, which is left empty if that fails.
    #[inline(always)]
    unsafe fn init(this: *mut Self, make: impl FnOnce() -> Outcome<Self::Value>) -> Outcome {
        // SAFETY: The caller vouches for the struct, and a slot fits into it.
        let slot = unsafe { slot_in(this)?.as_mut() };
        slot.state = EMPTY;
        slot.value.write(make()?);
        slot.state = Self::READY;
        Ok(())
    }

    unsafe fn read<'a>(this: *const Self) -> Outcome<&'a Self::Value> {
        // SAFETY: The slot is ready, so it holds a value that no other call has borrowed.
        unsafe { ready_slot_in(this).map(|slot| slot.as_ref().value.assume_init_ref()) }
    }

    /// Other calls get `GRIDTIDE_BUSY` until the result is dropped.
    unsafe fn borrow(this: *mut Self) -> Outcome<Borrowed<Self>> {
        // SAFETY: The caller vouches for the struct.
        unsafe {
            let slot = ready_slot_in(this)?;
            (*slot.as_ptr()).state = BUSY;
            Ok(Borrowed(slot))
        }
    }
}

fn slot_in<O: Opaque>(outer: *const O) -> Outcome<NonNull<Slot<O::Value>>> {
    const {
        assert!(size_of::<Slot<O::Value>>() <= size_of::<O>(), "the C struct must grow");
        assert!(align_of::<Slot<O::Value>>() <= align_of::<O>());
        assert!(!needs_drop::<O::Value>(), "C has no function to end it with");
    }
    checked(outer).map(NonNull::cast)
}

unsafe fn ready_slot_in<O: Opaque>(outer: *const O) -> Outcome<NonNull<Slot<O::Value>>> {
    let slot = slot_in(outer)?;
    // SAFETY: This reads only the state, to which no call in progress holds a reference.
    match unsafe { (*slot.as_ptr()).state } {
        state if state == O::READY => Ok(slot),
        BUSY => Err(GRIDTIDE_BUSY),
        _ => Err(GRIDTIDE_NOT_INITIALIZED),
    }
}

/// The sole access to a struct's value.
pub struct Borrowed<O: Opaque>(NonNull<Slot<O::Value>>);

impl<O: Opaque> Deref for Borrowed<O> {
    type Target = O::Value;

    fn deref(&self) -> &O::Value {
        // SAFETY: The slot was ready, and has been busy since.
        unsafe { (*self.0.as_ptr()).value.assume_init_ref() }
    }
}

impl<O: Opaque> DerefMut for Borrowed<O> {
    fn deref_mut(&mut self) -> &mut O::Value {
        // SAFETY: As in `deref`.
        unsafe { (*self.0.as_ptr()).value.assume_init_mut() }
    }
}

impl<O: Opaque> Drop for Borrowed<O> {
    fn drop(&mut self) {
        // SAFETY: The struct outlives the call that borrowed it.
        unsafe { (*self.0.as_ptr()).state = O::READY };
    }
}
