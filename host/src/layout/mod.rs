//! The layout of any grid problem's input.
