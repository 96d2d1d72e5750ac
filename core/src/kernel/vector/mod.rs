//! The kernels for CPUs with vectors.
//!
//! They all work in one way. A few comparisons turn a *block* of 64 bytes into *masks*, with a bit
//! for each byte, and the rest is arithmetic on masks. So each kernel is written once, and an
//! instruction set brings only the steps in [`Vectors`].

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2;
mod block;
mod letters;
#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
#[allow(unsafe_code)]
mod neon;
mod numbers;
mod signs;
mod triples;

#[cfg(target_arch = "x86_64")]
pub use self::avx2::Avx2 as Native;
pub use self::block::Vectors;
pub use self::letters::{pack_letters, pack_marked_letters};
#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
pub use self::neon::Neon as Native;
pub use self::numbers::read_numbers;
pub use self::signs::pack_signs;
pub use self::triples::read_triples;

/// On other CPUs there is no such value, and so none of this code.
#[cfg(not(any(
    target_arch = "x86_64",
    all(target_arch = "aarch64", target_feature = "neon", target_endian = "little")
)))]
pub type Native = core::convert::Infallible;
