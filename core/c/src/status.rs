//! What every call returns.

use core::ffi::{c_char, c_int};

use gridtide_core::Error;

pub use self::gridtide_status::*;

/// The outcome of a call. Only GRIDTIDE_OK is 0.
#[derive(Clone, Copy)]
#[repr(i32)]
pub enum gridtide_status {
    /// It is done.
    GRIDTIDE_OK = 0,
    /// A search in slices has more to do.
    GRIDTIDE_IN_PROGRESS = 1,
    /// No way leads to the goal.
    GRIDTIDE_UNREACHABLE = 2,
    /// The start is a wall.
    GRIDTIDE_BLOCKED_START = 3,
    /// There is no next cell to go to.
    GRIDTIDE_NO_STEP = 4,
    /// The planner holds no field.
    GRIDTIDE_NO_FIELD = 5,
    /// A cell is not on the grid, or not in the maze.
    GRIDTIDE_OUTSIDE_GRID = 6,
    /// The memory that the library works in is too small.
    GRIDTIDE_NOT_ENOUGH_MEMORY = 7,
    /// An array of results or of penalties is too short.
    GRIDTIDE_ARRAY_TOO_SHORT = 8,
    /// The bytes are not a whole grid.
    GRIDTIDE_NOT_A_GRID = 9,
    /// The grid is from a later version of gridtide.
    GRIDTIDE_NEWER_GRID = 10,
    /// The planner may only read its grid.
    GRIDTIDE_READ_ONLY = 11,
    /// A pointer is NULL.
    GRIDTIDE_NULL_POINTER = 12,
    /// A pointer is not aligned for its type.
    GRIDTIDE_MISALIGNED = 13,
    /// A number is out of range, or two arguments contradict each other.
    GRIDTIDE_BAD_ARGUMENT = 14,
    /// The struct's init function has not been called, or has failed.
    GRIDTIDE_NOT_INITIALIZED = 15,
    /// The struct is in the middle of another call, as when a penalty callback uses its planner.
    GRIDTIDE_BUSY = 16,
}

/// What a call does, up to its first failure.
pub type Outcome<T = ()> = Result<T, gridtide_status>;

/// Lets the body of a C function use `?`.
#[inline(always)]
pub fn status_of(call: impl FnOnce() -> Outcome) -> gridtide_status {
    call().err().unwrap_or(GRIDTIDE_OK)
}

impl From<Error> for gridtide_status {
    fn from(error: Error) -> Self {
        match error {
            Error::Unreachable => GRIDTIDE_UNREACHABLE,
            Error::BlockedStart => GRIDTIDE_BLOCKED_START,
            Error::OutsideGrid => GRIDTIDE_OUTSIDE_GRID,
            Error::NotEnoughMemory { .. } => GRIDTIDE_NOT_ENOUGH_MEMORY,
            Error::NotAGrid => GRIDTIDE_NOT_A_GRID,
            Error::NewerGrid => GRIDTIDE_NEWER_GRID,
            Error::SharedGrid => GRIDTIDE_READ_ONLY,
            // Of the rest, only `TooLarge` comes from a search that is offered here.
            _ => GRIDTIDE_BAD_ARGUMENT,
        }
    }
}

/// The name of a status, such as "GRIDTIDE_UNREACHABLE", or "?" for any other number. The text is a
/// constant.
#[unsafe(no_mangle)]
pub extern "C" fn gridtide_status_name(status: c_int) -> *const c_char {
    macro_rules! name_among {
        ($($name:ident),*) => {{
            // This does not compile if a status is left out.
            let ($($name)|*) = GRIDTIDE_OK;
            match status {
                $(_ if status == $name as c_int => concat!(stringify!($name), "\0"),)*
                _ => "?\0",
            }
        }};
    }
    let name = name_among! {
        GRIDTIDE_OK, GRIDTIDE_IN_PROGRESS, GRIDTIDE_UNREACHABLE, GRIDTIDE_BLOCKED_START,
        GRIDTIDE_NO_STEP, GRIDTIDE_NO_FIELD, GRIDTIDE_OUTSIDE_GRID, GRIDTIDE_NOT_ENOUGH_MEMORY,
        GRIDTIDE_ARRAY_TOO_SHORT, GRIDTIDE_NOT_A_GRID, GRIDTIDE_NEWER_GRID, GRIDTIDE_READ_ONLY,
        GRIDTIDE_NULL_POINTER, GRIDTIDE_MISALIGNED, GRIDTIDE_BAD_ARGUMENT, GRIDTIDE_NOT_INITIALIZED,
        GRIDTIDE_BUSY
    };
    name.as_ptr().cast()
}
