//! `gridtide plan`

mod usage;
