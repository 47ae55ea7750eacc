//! The commands, run as the real binary.

mod basics;
mod contract;
mod field;
#[cfg(target_os = "linux")]
mod hardship;
mod help;
mod making;
mod overwriting;
mod program;
mod search;
mod teaching;
