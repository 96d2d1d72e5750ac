//! Makes a failing input as small and as plain as it will go.

mod cut;
mod passes;
mod shrinker;
mod values;

pub use passes::shrink;
pub use shrinker::Trial;
