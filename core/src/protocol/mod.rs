//! Has a board solve a puzzle or plan a path, over a serial line that may lose, damage or repeat
//! bytes.
//!
//! An [`Uploader`] is the desktop's end, and a [`Console`](crate::console::Console) the board's.
//! Neither does any I/O or reads a clock. The repository's `docs/protocol.md` lays out the bytes.
//!
//! ```
//! use std::time::Instant;
//!
//! use gridtide_core::Size;
//! use gridtide_core::console::{Board, Console};
//! use gridtide_core::protocol::{Step, Uploader};
//! use gridtide_core::puzzle::Problem;
//!
//! # let board = Board { name: "example", ram_bytes: 0, stack_bytes: 0, deepest_stack: || 0 };
//! # let mut memory = [0; 1024];
//! let mut board = Console::new(board, &mut memory);
//! let (text, session, start) = (b"1 3\nLXL\n", 0x5EED, Instant::now());
//! let mut uploader = Uploader::new(Problem::Swans, Size::new(1, 3), text, session, 115_200);
//! let answer = loop {
//!     match uploader.step(start.elapsed()) {
//!         Step::Send(bytes) => assert_eq!(board.receive(bytes), bytes.len()),
//!         Step::Listen => uploader.receive(board.transmit().as_slice()),
//!         Step::Done(outcome) => break outcome.unwrap(),
//!     }
//! };
//! assert_eq!(answer.to_string(), "1");
//! ```

mod exchange;
mod failure;
pub(crate) mod frame;
mod job;
pub(crate) mod message;
mod pack;
pub(crate) mod packed;
mod plan;
pub(crate) mod steps;
mod uploader;
mod window;

pub use failure::Failure;
pub(crate) use frame::FRAME_START;
pub use frame::INTERRUPT;
pub use job::{Job, Planning, Solving};
pub(crate) use plan::OutOfRoom;
pub use plan::{MapKind, Plan};
pub use uploader::{Step, Uploader};
