//! The pieces that solvers are built from.

mod best_first;
mod dial_queue;
mod estimator;
mod heap;
mod jump_table;
mod monotone_queue;
mod neighbour_order;
mod seeker;
mod stacks;
mod visit_map;
mod worklist;

pub(super) use best_first::{BestFirst, Priority, PriorityQueue};
pub(crate) use dial_queue::DialQueue;
pub(super) use estimator::Estimator;
pub(super) use heap::HeapQueue;
pub(super) use jump_table::{JumpTable, Pruning};
pub(super) use monotone_queue::MonotoneBucketQueue;
pub(super) use neighbour_order::NeighbourOrder;
pub(super) use seeker::Seeker;
pub(super) use stacks::UnitCostAStar;
pub(super) use visit_map::VisitMap;
pub(super) use worklist::{Marching, Worklist};
