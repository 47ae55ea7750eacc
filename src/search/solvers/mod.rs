//! One file for each algorithm.

pub(super) mod astar;
pub(super) mod bfs;
pub(super) mod bidirectional;
pub(super) mod dfs;
pub(super) mod dfs_stack;
pub(super) mod dijkstra;
pub(super) mod flood;
pub(super) mod greedy;
pub(super) mod jps;
