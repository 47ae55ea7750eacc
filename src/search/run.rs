//! A search in progress.

use std::fmt;

use super::expansion_log::ExpansionLog;
use super::outcome::{Ending, SearchCounts};
use super::stepper::Stepper;
use super::{Outcome, Solver, Step, Unsupported};
use crate::maze::{Checksum, Maze, Revision};
use crate::platform::Effort;

/// A search in progress.
///
/// It holds its own state and is handed the maze at each step, so it can be kept between frames.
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
    /// What remains of the step budget.
    steps_left: usize,
    is_out_of_steps: bool,
    revision: Revision,
    checksum: Checksum,
    /// The walls, costs and rules that the stepper was built for.
    layout: Revision,
}

impl Solver {
    /// Starts a search that can be taken a step at a time.
    ///
    /// # Errors
    /// If the algorithm does not suit the maze.
    pub fn search(&self, maze: &Maze) -> Result<Search, Unsupported> {
        let solver = self.on(maze);
        let mut search = Search {
            solver,
            stepper: solver.build(maze)?,
            counts: SearchCounts::default(),
            steps_left: 0,
            is_out_of_steps: false,
            revision: maze.revision(),
            checksum: maze.checksum(),
            layout: maze.layout_revision(),
        };
        search.begin(maze);
        Ok(search)
    }

    /// Searches to the end.
    ///
    /// # Errors
    /// If the algorithm does not suit the maze. Finding no path is not an error.
    pub fn solve(&self, maze: &Maze) -> Result<Outcome, Unsupported> {
        Ok(self.search(maze)?.finish(maze))
    }

    /// Whether its run is known to take no longer than a plain search of this maze, or a moment.
    pub(crate) fn is_quick_on(&self, maze: &Maze) -> bool {
        if self.uses_landmarks()
            && maze.landmarks().is_none()
            && maze.size().cell_count() > Effort::Search.max_per_frame()
        {
            return false;
        }
        !self.on(maze).spec().reports_events
            || self
                .search(maze)
                .map_or(true, |mut search| search.run_for(maze, Effort::Search.max_per_frame()))
    }
}

impl Search {
    /// Begins again, on the maze as it is now.
    ///
    /// If only the start and the goals have moved, the search keeps its memory and whatever it has
    /// learnt of the walls. A short search then costs little, however large the maze.
    ///
    /// # Errors
    /// If the algorithm does not suit the maze any more.
    pub fn restart(&mut self, maze: &Maze) -> Result<(), Unsupported> {
        // In a puzzle, the number of states may depend on the goals.
        if self.layout == maze.layout_revision() && !self.solver.searches_states() {
            self.begin(maze);
        } else {
            *self = self.solver.search(maze)?;
        }
        Ok(())
    }

    /// Says that it will be restarted about so many times with the same walls. No step changes by that.
    pub(crate) fn expect_restarts(&mut self, count: usize) {
        self.stepper.expect_searches(count);
    }

    fn begin(&mut self, maze: &Maze) {
        self.steps_left = self.solver.step_budget(maze);
        self.is_out_of_steps = false;
        (self.revision, self.checksum) = (maze.revision(), maze.checksum());
        self.stepper.begin(maze);
        let spec = self.solver.spec();
        // The events of step 0 generate the first frontier, a cell each.
        let first_frontier = if spec.reports_events {
            self.stepper.events().len()
        } else {
            spec.sources.cells(maze).len()
        };
        self.counts = SearchCounts { expanded: 0, peak_frontier: first_frontier as u32 };
    }

    /// Whether `maze` is as it was when the search began, its start and its goals included.
    #[inline]
    pub fn is_current(&self, maze: &Maze) -> bool {
        self.revision == maze.revision() || self.checksum == maze.checksum()
    }

    /// Takes one step, or returns `None` if the search is over.
    ///
    /// # Panics
    /// Unless [`Search::is_current`].
    #[inline]
    pub fn step(&mut self, maze: &Maze) -> Option<Step> {
        self.check(maze);
        if self.steps_left == 0 {
            self.stop(maze);
            return None;
        }
        let raw = self.stepper.step(maze)?;
        self.steps_left -= 1;
        self.counts.count(raw);
        Some(Step { raw, size: maze.size() })
    }

    /// The steps that are still to come.
    ///
    /// # Panics
    /// Unless [`Search::is_current`].
    pub fn steps<'a>(&'a mut self, maze: &'a Maze) -> impl Iterator<Item = Step> + 'a {
        std::iter::from_fn(move || self.step(maze))
    }

    /// Takes whatever steps remain, and returns the result.
    ///
    /// # Panics
    /// Unless [`Search::is_current`].
    pub fn finish(&mut self, maze: &Maze) -> Outcome {
        self.run_for(maze, usize::MAX);
        let ending = if self.is_out_of_steps { Ending::GaveUp } else { self.stepper.ending(maze) };
        Outcome::new(maze, ending, self.counts)
    }

    /// Takes up to `steps` steps, and returns whether the search is over.
    pub(crate) fn run_for(&mut self, maze: &Maze, steps: usize) -> bool {
        self.check(maze);
        let steps = steps.min(self.steps_left);
        self.stepper.run_for(maze, &mut self.counts, steps) || self.spend(maze, steps)
    }

    pub(super) fn record(&mut self, maze: &Maze, log: &mut ExpansionLog, steps: usize) -> bool {
        self.check(maze);
        let steps = steps.min(self.steps_left);
        self.stepper.record(maze, &mut self.counts, log, steps) || self.spend(maze, steps)
    }

    /// Takes `steps` off the budget, and returns whether that ends the search.
    fn spend(&mut self, maze: &Maze, steps: usize) -> bool {
        self.steps_left -= steps;
        if self.steps_left == 0 {
            self.stop(maze);
        }
        self.steps_left == 0
    }

    /// A search that ends on the very last step of its budget has not given up, so one more is tried.
    fn stop(&mut self, maze: &Maze) {
        self.is_out_of_steps = self.is_out_of_steps || self.stepper.step(maze).is_some();
    }

    #[inline]
    fn check(&self, maze: &Maze) {
        assert!(self.is_current(maze), "the maze has changed since the search began");
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").field("solver", &self.solver).finish_non_exhaustive()
    }
}
