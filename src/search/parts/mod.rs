//! The pieces that solvers are built from.

mod best_first;
mod buckets;
mod marks;
mod order;
mod worklist;

pub(super) use best_first::{BestFirst, Entry, Frontier};
pub(super) use buckets::Buckets;
pub(super) use marks::Marks;
pub(super) use order::Order;
pub(super) use worklist::{Marching, Worklist};
