//! A program's score for each kind of maze.

use std::borrow::Cow;

use super::graph::{Graph, SearchFrom};
use crate::maze::{Cell, Maze};

/// A maze with more cells than this is large.
const MAX_SMALL_CELLS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Category {
    Small,
    NoPath,
    /// The start is the goal, or every shortest path needs the outermost open rows or columns.
    Edges,
    Large,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Score {
    pub right: usize,
    pub mazes: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Scores([Score; Category::ALL.len()]);

impl Category {
    pub(crate) const ALL: [Self; 4] = [Self::Small, Self::NoPath, Self::Edges, Self::Large];

    /// Its name in JSON and CSV.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Small => "small",
            Self::NoPath => "no_path",
            Self::Edges => "edges",
            Self::Large => "large",
        }
    }

    /// `border` is 1 if the program was promised a border of walls, and otherwise 0.
    pub(super) fn of(maze: &Maze, has_answer: bool, border: u32) -> Self {
        if !has_answer {
            Self::NoPath
        } else if maze.size().cell_count() > MAX_SMALL_CELLS {
            Self::Large
        } else if maze.is_goal(maze.start()) || needs_its_edges(maze, border) {
            Self::Edges
        } else {
            Self::Small
        }
    }
}

fn needs_its_edges(maze: &Maze, border: u32) -> bool {
    let (size, mut inner) = (maze.size(), maze.clone());
    let is_by_an_end = |cell: Cell| {
        let mut ends = maze.goals().iter().copied().chain([maze.start()]);
        ends.any(|end| end.x.abs_diff(cell.x) + end.y.abs_diff(cell.y) <= 1)
    };
    for cell in size.cells().filter(|&cell| !is_by_an_end(cell)) {
        let to_edge =
            cell.x.min(cell.y).min(size.width() - 1 - cell.x).min(size.height() - 1 - cell.y);
        if to_edge <= border {
            inner.set_solid(cell, true).ok();
        }
    }
    let least = |maze: &Maze| Graph::new(Cow::Borrowed(maze), false).least_cost(SearchFrom::Start);
    least(&inner) != least(maze)
}

impl Score {
    /// It is 100 only if every maze is right. `None` if there is no maze.
    pub(crate) fn percent(self) -> Option<usize> {
        (100 * self.right).checked_div(self.mazes)
    }
}

impl Scores {
    pub(super) fn add(&mut self, category: Category, is_right: bool) {
        self.0[category as usize].mazes += 1;
        self.0[category as usize].right += usize::from(is_right);
    }

    pub(crate) fn of(self, category: Category) -> Score {
        self.0[category as usize]
    }

    pub(crate) fn total(self) -> Score {
        let sum = |part: fn(&Score) -> usize| self.0.iter().map(part).sum();
        Score { right: sum(|score| score.right), mazes: sum(|score| score.mazes) }
    }
}
