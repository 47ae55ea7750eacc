//! The pieces that solvers are built from.

mod best_first;
mod buckets;
mod guide;
mod heap;
mod ladder;
mod marks;
mod order;
mod seeker;
mod stacks;
mod stops;
mod worklist;

pub(super) use best_first::{BestFirst, Frontier, Priority};
pub(super) use buckets::Buckets;
pub(super) use guide::Guide;
pub(super) use heap::Heap;
pub(super) use ladder::Ladder;
pub(super) use marks::Marks;
pub(super) use order::Order;
pub(super) use seeker::Seeker;
pub(super) use stacks::Stacks;
pub(super) use stops::{Pruning, Stops};
pub(super) use worklist::{Marching, Worklist};
