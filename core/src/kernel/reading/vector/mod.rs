//! The kernels for CPUs with vectors.
//!
//! They all work in one way. A few comparisons turn a *block* of 64 bytes into *masks*, with a bit
//! for each byte, and the rest is arithmetic on masks. So each kernel is written once, and an
//! instruction set brings only the steps in [`Vectors`](crate::kernel::vector::Vectors).

mod letters;
mod numbers;
mod signs;
mod triples;

pub use self::letters::{pack_letters, pack_marked_letters};
pub use self::numbers::read_numbers;
pub use self::signs::pack_signs;
pub use self::triples::read_triples;
