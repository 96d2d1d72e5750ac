//! No `--format` or `--like` makes `stress` panic, or offer an input that breaks its layout.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| gridtide::fuzzing::layout(bytes));
