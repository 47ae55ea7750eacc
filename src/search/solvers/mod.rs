//! One file for each algorithm.

pub(super) mod bfs;
pub(super) mod dfs;
pub(super) mod dfs_stack;
pub(super) mod flood;
