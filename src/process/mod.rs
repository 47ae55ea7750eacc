//! Work outside the calling thread.

mod threads;

pub(crate) use threads::{CORES, in_parallel};
