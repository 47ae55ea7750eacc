//! The commands, run as the real binary.

mod basics;
mod field;
mod making;
mod program;
mod search;
mod teaching;
