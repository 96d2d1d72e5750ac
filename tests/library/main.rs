//! The core as other programs use it: its examples, and firmware for a Cortex-M0.

mod cortex_m0;
mod examples;
