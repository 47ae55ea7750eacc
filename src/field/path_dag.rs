//! All the shortest paths from the start at once, for browsing and colouring.

use super::Field;
use super::paths::visit_path_cells;
use crate::maze::{Direction, Directions, Index, Maze, pages};

/// What is known of a cell that lies on a shortest path.
#[derive(Clone, Copy, Default)]
struct DagNode {
    /// The paths from here to a goal, or the most that fits.
    path_count: u64,
    /// The share of all paths that cross here.
    share: f32,
    unavoidable: bool,
    /// The first moves of the paths from here with the fewest turns.
    straightest: Directions,
}

pub(crate) struct ShortestPathDag {
    /// In decimal.
    count: String,
    /// For each cell, its place in `stops` plus one; or 0.
    node_numbers: Vec<u32>,
    nodes: Vec<DagNode>,
    unavoidable: Vec<Index>,
    fewest_turns: u32,
}

impl ShortestPathDag {
    /// `None` if `should_continue` says to stop.
    pub(crate) fn new(
        maze: &Maze,
        field: &Field,
        should_continue: impl Fn() -> bool,
    ) -> Option<Self> {
        let wanted = |done: usize| !done.is_multiple_of(2048) || should_continue();
        let (mut order, mut nodes, mut unavoidable) = (Vec::new(), Vec::new(), Vec::new());
        let mut node_numbers = pages::zeroed(maze.size().cell_count());
        let count = visit_path_cells(maze, field, |index, alone| {
            order.push(index);
            nodes.push(DagNode { unavoidable: alone, ..DagNode::default() });
            unavoidable.extend(alone.then_some(index));
            node_numbers[index as usize] = order.len() as u32;
            wanted(order.len())
        })?;
        let successors = |at: usize| {
            field
                .downhill(maze, order[at])
                .map(|(direction, next)| (direction, node_numbers[next as usize] as usize - 1))
        };
        // Logarithms of the numbers of paths, which no float could hold.
        let (mut logs, mut turns) = (vec![0f64; order.len()], vec![0u32; order.len()]);
        for at in (0..order.len()).rev() {
            wanted(at).then_some(())?;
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
        for at in 0..order.len() {
            wanted(at).then_some(())?;
            let share = if nodes[at].unavoidable { 1.0 } else { nodes[at].share };
            nodes[at].share = share;
            successors(at).for_each(|(_, next)| {
                nodes[next].share += share * (logs[next] - logs[at]).exp() as f32
            });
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

    /// Whether every path crosses a cell. This is exact, and owes nothing to the shares.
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
            let mut successors = field.downhill(maze, index).map(|(_, next)| next);
            successors.find(|&next| {
                let passed = number.checked_sub(self.node(next).map_or(0, |node| node.path_count));
                number = passed.unwrap_or(number);
                passed.is_none()
            })
        })
    }

    /// The shortest path with the fewest turns.
    pub(crate) fn straightest(&self, maze: &Maze) -> Vec<Index> {
        let mut heading: Option<Direction> = None;
        self.walk(maze, |index| {
            let best = self.node(index).filter(|_| !maze.goal_at(index))?.straightest;
            heading =
                heading.filter(|&heading| best.has(heading)).or_else(|| best.into_iter().next());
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
