//! Penalties from an array or from a callback.

use core::ffi::c_void;

use gridtide_core::{Cell, Size};

use crate::cell::gridtide_cell;
use crate::pointers::{input, inputs};
use crate::status::*;

/// What makes some cells dearer than others. A step costs its length times one more than the penalty
/// of the cell that it enters. Set either `array` and `length` or `callback`, and leave the rest 0.
#[repr(C)]
pub struct gridtide_penalties {
    /// A penalty for each cell, row after row. It may lie in flash.
    pub array: *const u8,
    /// The length of `array`: at least rows times columns.
    pub length: usize,
    /// Gives the penalty of an open cell, and may be asked about one several times. It must return:
    /// no longjmp, and no exception. It must not write to the grid, or init the planner again.
    pub callback: Option<unsafe extern "C" fn(cell: gridtide_cell, context: *mut c_void) -> u8>,
    /// Is passed on to `callback`.
    pub context: *mut c_void,
}

/// The penalties of a grid of `size`, as the core takes them. A null pointer means none.
///
/// All three kinds are one closure, so that firmware holds one copy of each search. An array is no
/// slower for that: its bounds check is also the choice between the kinds.
///
/// It is unsafe for the reason that `pointers` gives, and since it calls the callback.
pub unsafe fn penalty(
    penalties: *const gridtide_penalties,
    size: Size,
) -> Outcome<impl Fn(Cell) -> u8> {
    let (mut array, mut callback): (&[u8], _) = (&[], None);
    if !penalties.is_null() {
        // SAFETY: The caller vouches for the struct.
        let given = unsafe { input(penalties)? };
        match (given.callback, given.array.is_null()) {
            (Some(function), true) => callback = Some((function, given.context)),
            (Some(_), false) => return Err(GRIDTIDE_BAD_ARGUMENT),
            (None, true) => return Err(GRIDTIDE_NULL_POINTER),
            (None, false) => {
                // SAFETY: The caller vouches for what the struct points to.
                let all = unsafe { inputs(given.array, given.length)? };
                array = all.get(..size.rows * size.cols).ok_or(GRIDTIDE_ARRAY_TOO_SHORT)?;
            }
        }
    }
    Ok(move |cell: Cell| match array.get(cell.row * size.cols + cell.col) {
        Some(&penalty) => penalty,
        // SAFETY: The caller vouches for the callback, which gets the context that came with it.
        None => callback.map_or(0, |(function, context)| unsafe { function(cell.into(), context) }),
    })
}
