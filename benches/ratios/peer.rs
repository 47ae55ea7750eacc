//! The `pathfinding` crate at its best, and the bare loop that no search can beat by much.
//!
//! Both get a padded grid built beforehand, `u32` nodes and successors that allocate nothing.

use mazescope::{Cell, Maze};
use pathfinding::prelude::{bfs, dfs};

pub struct Grid {
    open: Vec<bool>,
    stride: u32,
    pub start: u32,
    pub goal: u32,
}

impl Grid {
    pub fn new(maze: &Maze) -> Self {
        let stride = maze.size().width() + 2;
        let node = |cell: Cell| (cell.y + 1) * stride + cell.x + 1;
        let mut open = vec![false; (stride * (maze.size().height() + 2)) as usize];
        maze.size().cells().for_each(|cell| open[node(cell) as usize] = maze.is_open(cell));
        Self { open, stride, start: node(maze.start()), goal: node(maze.goals()[0]) }
    }

    fn around(&self, node: u32) -> [u32; 4] {
        [node - self.stride, node + self.stride, node - 1, node + 1]
    }

    fn sides(&self, node: u32) -> impl DoubleEndedIterator<Item = u32> {
        self.around(node).into_iter().filter(|&next| self.open[next as usize])
    }

    pub fn bfs(&self, from: u32, to: u32) -> Option<usize> {
        bfs(&from, |&node| self.sides(node), |&node| node == to).map(|path| path.len() - 1)
    }

    /// The crate tries successors first to last, so the reverse gives the order of `dfs-stack`.
    pub fn dfs(&self, reversed: bool) -> Option<usize> {
        let is_goal = |&node: &u32| node == self.goal;
        let path = if reversed {
            dfs(self.start, |&node| self.sides(node).rev(), is_goal)
        } else {
            dfs(self.start, |&node| self.sides(node), is_goal)
        };
        path.map(|path| path.len() - 1)
    }

    /// Fills an array of distances breadth-first until it takes the goal.
    pub fn bare_loop(&self) -> Option<usize> {
        let mut distances = vec![0u32; self.open.len()];
        let mut queue = std::collections::VecDeque::from([self.start]);
        distances[self.start as usize] = 1;
        while let Some(node) = queue.pop_front() {
            let distance = distances[node as usize];
            if node == self.goal {
                return Some(distance as usize - 1);
            }
            for next in self.around(node) {
                if self.open[next as usize] && distances[next as usize] == 0 {
                    distances[next as usize] = distance + 1;
                    queue.push_back(next);
                }
            }
        }
        None
    }
}
