//! No map file or scenario file makes `plan`'s own readers panic.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| gridtide::fuzzing::maps(bytes));
