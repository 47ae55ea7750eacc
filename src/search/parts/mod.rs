//! The data structures that solvers share. The loops are in the solvers' own files.

mod bounded_path;
mod dial_queue;
mod estimator;
mod filled_buckets;
mod heap;
mod jump_distances;
pub(super) mod jump_graph;
mod jump_table;
mod landmarks;
mod monotone_queue;
mod neighbour_order;
mod open_list;
mod open_states;
mod priority_queue;
mod sorted_queue;
mod visit_map;
mod walked_path;

pub(super) use bounded_path::BoundedPath;
pub(crate) use dial_queue::DialQueue;
pub(super) use estimator::Estimator;
use filled_buckets::FilledBuckets;
pub(super) use heap::HeapQueue;
pub(super) use jump_distances::JumpDistances;
pub(super) use jump_table::{JumpTable, Pruning};
pub(super) use landmarks::landmark_table;
pub(super) use monotone_queue::MonotoneBucketQueue;
pub(super) use neighbour_order::NeighbourOrder;
pub(super) use open_list::OpenList;
pub(super) use open_states::OpenStates;
pub(super) use priority_queue::{Priority, PriorityQueue};
pub(super) use sorted_queue::SortedQueue;
pub(super) use visit_map::{SparseVisitMap, VisitMap};
pub(super) use walked_path::WalkedPath;
