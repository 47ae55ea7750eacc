//! The commands, run as the real binary.

mod basics;
mod field;
mod program;
mod search;
