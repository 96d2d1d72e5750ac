//! The instruction sets that have vectors.

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2;
pub mod block;
#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
#[allow(unsafe_code)]
mod neon;

#[cfg(target_arch = "x86_64")]
pub use self::avx2::Avx2 as Native;
pub use self::block::Vectors;
#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
pub use self::neon::Neon as Native;

/// On other CPUs there is no such value, and so none of this code.
#[cfg(not(any(
    target_arch = "x86_64",
    all(target_arch = "aarch64", target_feature = "neon", target_endian = "little")
)))]
pub type Native = core::convert::Infallible;
