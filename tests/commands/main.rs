//! The commands, run as the real binary.

mod advice;
mod basics;
mod check;
mod check_processes;
mod chinese;
mod contract;
mod field;
#[cfg(target_os = "linux")]
mod hardship;
mod help;
mod making;
mod mouse;
mod overwriting;
mod program;
mod puzzles;
mod questions;
mod reading;
mod search;
#[path = "../../src/process/testing.rs"]
mod solver;
mod teaching;
