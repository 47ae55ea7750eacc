//! A search in progress, and what it comes to.

use std::fmt;

use super::recording::ExpansionLog;
use super::stepper::{SearchCounts, Stepper};
use super::{Declined, Solver, Step};
use crate::maze::{Cell, Cost, Direction, Index, Maze, Revision, Size};

/// A search in progress.
///
/// It holds its own state and is handed the maze at each step, so it can be kept between frames.
/// The maze must stay as it was when the search began: the methods that take one panic otherwise.
///
/// ```
/// use mazescope::{Algorithm, Maze, Solver};
///
/// let maze: Maze = "S..G".parse()?;
/// let mut search = Solver::new(Algorithm::BFS).search(&maze)?;
/// let columns: Vec<u32> = search.steps(&maze).take(2).map(|step| step.cell().x).collect();
/// assert_eq!(columns, [0, 1]);
/// assert_eq!(search.finish(&maze).expanded(), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Search {
    solver: Solver,
    pub(super) stepper: Box<dyn Stepper>,
    counts: SearchCounts,
    revision: Revision,
    /// The walls, costs and rules that the walker was built for.
    layout: Revision,
}

impl Search {
    pub(super) fn new(solver: Solver, maze: &Maze) -> Result<Self, Declined> {
        let stepper = (solver.spec().build)(&solver, maze)?;
        let mut search = Self {
            solver,
            stepper,
            counts: SearchCounts::default(),
            revision: maze.revision(),
            layout: maze.layout_revision(),
        };
        search.begin(maze);
        Ok(search)
    }

    /// Begins again, on the maze as it is now.
    ///
    /// If only the start and the goals have moved, the search keeps its memory and whatever it has
    /// learnt of the walls. A short search then costs little, however large the maze.
    ///
    /// # Errors
    /// If the algorithm does not suit the maze any more.
    pub fn restart(&mut self, maze: &Maze) -> Result<(), Declined> {
        if self.layout == maze.layout_revision() {
            self.begin(maze);
        } else {
            *self = Self::new(self.solver, maze)?;
        }
        Ok(())
    }

    fn begin(&mut self, maze: &Maze) {
        let sources = self.solver.spec().sources.cells(maze);
        self.counts = SearchCounts { expanded: 0, peak_frontier: sources.len() as u32 };
        self.revision = maze.revision();
        self.stepper.begin(maze);
    }

    /// Takes one step, or returns `None` if the search is over.
    #[inline]
    pub fn step(&mut self, maze: &Maze) -> Option<Step> {
        self.check(maze);
        let raw = self.stepper.step(maze)?;
        self.counts.count(raw);
        Some(Step { raw, size: maze.size() })
    }

    /// The steps that are still to come.
    pub fn steps<'a>(&'a mut self, maze: &'a Maze) -> impl Iterator<Item = Step> + 'a {
        std::iter::from_fn(move || self.step(maze))
    }

    /// Takes whatever steps remain, and returns the result.
    pub fn finish(&mut self, maze: &Maze) -> Outcome {
        self.run_for(maze, usize::MAX);
        Outcome::new(maze, self.stepper.path(maze), self.counts)
    }

    /// Takes up to `budget` steps, and returns whether the search is over.
    pub(crate) fn run_for(&mut self, maze: &Maze, budget: usize) -> bool {
        self.check(maze);
        self.stepper.run_for(maze, &mut self.counts, budget)
    }

    pub(super) fn record(&mut self, maze: &Maze, log: &mut ExpansionLog, budget: usize) -> bool {
        self.check(maze);
        self.stepper.record(maze, &mut self.counts, log, budget)
    }

    #[inline]
    fn check(&self, maze: &Maze) {
        assert!(self.revision == maze.revision(), "the maze has changed since the search began");
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").field("solver", &self.solver).finish_non_exhaustive()
    }
}

/// What a finished search found, and how much work it took.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    size: Size,
    path: Vec<Index>,
    cost: Cost,
    expanded: u32,
    peak_frontier: u32,
}

impl Outcome {
    fn new(maze: &Maze, path: Vec<Index>, counts: SearchCounts) -> Self {
        let size = maze.size();
        let cost = if maze.has_unit_moves() {
            Cost::from(path.len().saturating_sub(1) as u32)
        } else {
            let legs = path.windows(2).map(|leg| {
                let direction = if size.is_diagonal(leg[0], leg[1]) {
                    Direction::UpLeft
                } else {
                    Direction::Up
                };
                maze.cost_into(leg[1], direction)
            });
            legs.sum()
        };
        Self { size, path, cost, expanded: counts.expanded, peak_frontier: counts.peak_frontier }
    }

    /// Whether a goal was reached.
    pub fn found(&self) -> bool {
        !self.path.is_empty()
    }

    /// Every cell of the path, the start and the goal included. It is empty if there is no path.
    pub fn path(&self) -> impl ExactSizeIterator<Item = Cell> + DoubleEndedIterator + '_ {
        self.path.iter().map(|&index| self.size.cell(index))
    }

    /// The number of moves on the path, which is one less than its cells.
    pub fn moves(&self) -> Option<usize> {
        self.path.len().checked_sub(1)
    }

    /// What the path costs, terrain and diagonals counted, even if the search ignored them.
    pub fn cost(&self) -> Option<Cost> {
        self.found().then_some(self.cost)
    }

    /// How many cells were taken from the frontier, the target included.
    pub fn expanded(&self) -> usize {
        self.expanded as usize
    }

    /// The most distinct cells that the frontier held at once.
    pub fn peak_frontier(&self) -> usize {
        self.peak_frontier as usize
    }

    pub(crate) fn indices(&self) -> &[Index] {
        &self.path
    }
}
