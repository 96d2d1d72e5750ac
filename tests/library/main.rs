//! The core as other programs use it: its examples, firmware for a Cortex-M0, and C.

mod c;
mod cortex_m0;
mod examples;
