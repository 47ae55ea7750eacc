//! All the shortest paths from the start, as a directed acyclic graph, for browsing and colouring.

use super::Field;
use super::paths::visit_path_cells;
use crate::maze::{Direction, Directions, Index, Maze, pages};
use crate::platform::Progress;

/// What is known of a cell that lies on a shortest path.
#[derive(Clone, Copy, Default)]
struct DagNode {
    /// The number of paths from here to a goal. It saturates at `u64::MAX`.
    path_count: u64,
    /// The share of all paths that cross here.
    share: f32,
    unavoidable: bool,
    /// The first moves of the paths from here with the fewest turns.
    straightest: Directions,
}

pub(crate) struct ShortestPathDag {
    /// The number of paths, in decimal.
    count: String,
    /// For each cell, its place in `nodes` plus one; or 0.
    node_numbers: Vec<u32>,
    nodes: Vec<DagNode>,
    unavoidable: Vec<Index>,
    fewest_turns: u32,
}

impl ShortestPathDag {
    /// `None` if it is cancelled.
    pub(crate) fn new(maze: &Maze, field: &Field, progress: &dyn Progress) -> Option<Self> {
        let is_cancelled = |done: usize| done.is_multiple_of(2048) && progress.is_cancelled();
        // First, list the cells in topological order, from the start to the goals.
        // A list that grew would be copied under the allocator's lock, for which a frame would wait.
        let (mut order, mut nodes) =
            (pages::reserved(field.reachable()), pages::reserved(field.reachable()));
        let mut unavoidable = Vec::new();
        let mut node_numbers = pages::zeroed(maze.size().cell_count());
        let count = visit_path_cells(maze, field, |index, is_on_every_path| {
            order.push(index);
            nodes.push(DagNode { unavoidable: is_on_every_path, ..DagNode::default() });
            if is_on_every_path {
                unavoidable.push(index);
            }
            node_numbers[index as usize] = order.len() as u32;
            !is_cancelled(order.len())
        })?;
        let successors = |at: usize| {
            let moves = field.downhill(maze, order[at]);
            moves.map(|(direction, next)| (direction, node_numbers[next as usize] as usize - 1))
        };
        // Second, from the goals back: each cell's number of paths to a goal, and their fewest turns.
        // The numbers outgrow any float, so their logarithms are kept too, and added by log-sum-exp.
        let (mut logs, mut turns) = (vec![0f64; order.len()], vec![0u32; order.len()]);
        for at in (0..order.len()).rev() {
            if is_cancelled(at) {
                return None;
            }
            if maze.goal_at(order[at]) {
                (nodes[at].path_count, nodes[at].straightest) = (1, Directions::ALL);
                continue;
            }
            let (mut node, mut log, mut fewest) = (nodes[at], f64::NEG_INFINITY, u32::MAX);
            for (direction, next) in successors(at) {
                node.path_count = node.path_count.saturating_add(nodes[next].path_count);
                log = log.max(logs[next]) + (-(log - logs[next]).abs()).exp().ln_1p();
                let through = turns[next] + u32::from(!nodes[next].straightest.has(direction));
                if through < fewest {
                    (fewest, node.straightest) = (through, Directions::NONE);
                }
                node.straightest |= Directions::when(through == fewest, direction);
            }
            (nodes[at], logs[at], turns[at]) = (node, log, fewest);
        }
        // Third, from the start on: a cell's share is split among its successors by their numbers of paths.
        for at in 0..order.len() {
            if is_cancelled(at) {
                return None;
            }
            if nodes[at].unavoidable {
                nodes[at].share = 1.0;
            }
            for (_, next) in successors(at) {
                nodes[next].share += nodes[at].share * (logs[next] - logs[at]).exp() as f32;
            }
        }
        Some(Self {
            count: count.to_string(),
            node_numbers,
            nodes,
            unavoidable,
            fewest_turns: turns.first().copied().unwrap_or(0),
        })
    }

    pub(crate) fn count(&self) -> &str {
        &self.count
    }

    /// How many paths can be asked for by number.
    pub(crate) fn browsable(&self) -> u64 {
        self.nodes.first().map_or(0, |start| start.path_count.min(1 << 32))
    }

    /// The share of the paths that cross a cell; `None` if none does.
    #[inline]
    pub(crate) fn share(&self, index: Index) -> Option<f32> {
        self.node(index).map(|node| node.share)
    }

    /// Whether every path crosses a cell. This is exact, and is not computed from the shares.
    pub(crate) fn is_unavoidable(&self, index: Index) -> bool {
        self.node(index).is_some_and(|node| node.unavoidable)
    }

    pub(crate) fn unavoidable(&self) -> &[Index] {
        &self.unavoidable
    }

    pub(crate) fn fewest_turns(&self) -> usize {
        self.fewest_turns as usize
    }

    /// The path that is `number` places after the first in neighbour order.
    pub(crate) fn path(&self, maze: &Maze, field: &Field, mut number: u64) -> Vec<Index> {
        self.walk(maze, |index| {
            // Skip each successor's paths until the one that holds `number`.
            for (_, next) in field.downhill(maze, index) {
                let path_count = self.node(next)?.path_count;
                if number < path_count {
                    return Some(next);
                }
                number -= path_count;
            }
            None
        })
    }

    /// The shortest path with the fewest turns.
    pub(crate) fn straightest(&self, maze: &Maze) -> Vec<Index> {
        let mut heading: Option<Direction> = None;
        self.walk(maze, |index| {
            if maze.goal_at(index) {
                return None;
            }
            let best = self.node(index)?.straightest;
            if heading.is_none_or(|heading| !best.has(heading)) {
                heading = best.into_iter().next();
            }
            Some(maze.step(index, heading?))
        })
    }

    fn walk(&self, maze: &Maze, mut successors: impl FnMut(Index) -> Option<Index>) -> Vec<Index> {
        let start = self.nodes.first().map(|_| maze.start_index());
        std::iter::successors(start, |&index| successors(index)).collect()
    }

    #[inline]
    fn node(&self, index: Index) -> Option<&DagNode> {
        self.nodes.get((self.node_numbers[index as usize] as usize).checked_sub(1)?)
    }
}
