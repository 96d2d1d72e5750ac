//! Checks C's pointers, and turns them into references.
//!
//! The constructors are unsafe for one reason. A pointer that passes the checks must lead to as many
//! values as its length says, for as long as the result is used, and nothing else may use them
//! during a call unless both only read.

use core::mem::MaybeUninit;
use core::ptr::NonNull;
use core::slice;

use crate::status::*;

/// The unit of the memory that you lend to the library.
pub type gridtide_word = usize;

pub fn checked<T>(pointer: *const T) -> Outcome<NonNull<T>> {
    let pointer = NonNull::new(pointer.cast_mut()).ok_or(GRIDTIDE_NULL_POINTER)?;
    if pointer.is_aligned() { Ok(pointer) } else { Err(GRIDTIDE_MISALIGNED) }
}

fn checked_array<T>(first: *const T, length: usize) -> Outcome<NonNull<[T]>> {
    // No object is as large. It is what a negative length looks like.
    if length > isize::MAX as usize / size_of::<T>() {
        return Err(GRIDTIDE_BAD_ARGUMENT);
    }
    let first = if length == 0 { NonNull::dangling() } else { checked(first)? };
    Ok(NonNull::slice_from_raw_parts(first, length))
}

pub unsafe fn input<'a, T>(pointer: *const T) -> Outcome<&'a T> {
    // SAFETY: It has been checked, and the caller vouches for the rest.
    checked(pointer).map(|pointer| unsafe { pointer.as_ref() })
}

pub unsafe fn inputs<'a, T>(first: *const T, length: usize) -> Outcome<&'a [T]> {
    // SAFETY: As in `input`.
    checked_array(first, length).map(|array| unsafe { array.as_ref() })
}

pub unsafe fn output<'a, T>(pointer: *mut T) -> Outcome<&'a mut MaybeUninit<T>> {
    // SAFETY: As in `input`.
    checked(pointer).map(|pointer| unsafe { pointer.cast().as_mut() })
}

/// An array that C wants results in, and the place for their number.
pub struct Outputs<'a, T> {
    places: &'a mut [MaybeUninit<T>],
    count: &'a mut MaybeUninit<usize>,
}

impl<T> Outputs<'_, T> {
    /// The number is 0 until they are filled. Call this before any other check, so that C never
    /// reads results that a failure left out.
    pub unsafe fn new(first: *mut T, capacity: usize, count: *mut usize) -> Outcome<Self> {
        // SAFETY: As in `input`.
        let count = unsafe { output(count)? };
        count.write(0);
        // SAFETY: As in `input`.
        Ok(Self { places: unsafe { checked_array(first.cast(), capacity)?.as_mut() }, count })
    }

    /// Writes as many of `values` as fit, and counts them all.
    #[inline]
    pub fn fill(self, values: impl Iterator<Item = T>) -> Outcome {
        let mut count = 0;
        for value in values {
            if let Some(place) = self.places.get_mut(count) {
                place.write(value);
            }
            count += 1;
        }
        self.count.write(count);
        if count <= self.places.len() { Ok(()) } else { Err(GRIDTIDE_ARRAY_TOO_SHORT) }
    }
}

/// An array that C has lent for longer than a call. It is a pointer and not a reference, since C may
/// use the array between calls.
pub struct Lent<T> {
    first: NonNull<T>,
    length: usize,
    /// All of the length, or none. The core takes a grid with nothing to write for a shared one.
    writable: usize,
}

impl<T> Lent<T> {
    pub unsafe fn read_only(first: *const T, bytes: usize) -> Outcome<Self> {
        let array = checked_array(first, bytes / size_of::<T>())?;
        Ok(Self { first: array.cast(), length: array.len(), writable: 0 })
    }

    pub unsafe fn new(first: *mut T, bytes: usize) -> Outcome<Self> {
        // SAFETY: The caller vouches for reading as well as for writing.
        unsafe { Self::read_only(first, bytes) }.map(|lent| Self { writable: lent.length, ..lent })
    }

    /// The first `length` values, and the rest.
    pub fn split_at(self, length: usize) -> Outcome<[Self; 2]> {
        let rest = self.writable.checked_sub(length).ok_or(GRIDTIDE_NOT_ENOUGH_MEMORY)?;
        let part = |first, length| Self { first, length, writable: length };
        // SAFETY: The array has at least `length` values.
        Ok([part(self.first, length), part(unsafe { self.first.add(length) }, rest)])
    }
}

impl<T> AsRef<[T]> for Lent<T> {
    #[inline]
    fn as_ref(&self) -> &[T] {
        // SAFETY: The constructor's caller has vouched for it.
        unsafe { slice::from_raw_parts(self.first.as_ptr(), self.length) }
    }
}

impl<T> AsMut<[T]> for Lent<T> {
    #[inline]
    fn as_mut(&mut self) -> &mut [T] {
        // SAFETY: The constructor's caller has vouched for it.
        unsafe { slice::from_raw_parts_mut(self.first.as_ptr(), self.writable) }
    }
}
