//! An algorithm with its settings.

mod limits;
mod words;

use std::str::FromStr;

use super::puzzle::{self, StateSpace};
use super::setting::Settings;
use super::solvers::{astar_reopening, bfs};
use super::spec::{Family, FrontierKind, FrontierOrder, Measure, Sources, Spec};
use super::stepper::Stepper;
use super::teaching::Pseudocode;
use super::{Algorithm, Heuristic, Question, RegionOptions, Setting, Ties, Unsupported, Weight};
use crate::maze::{Direction, Maze, MazeError, choose};
use crate::platform::Progress;
use crate::translation::tr;

/// An algorithm with its settings. The same solver on the same maze always takes the same steps.
///
/// It parses from the text that the commands take, such as `astar:weight=2:ties=oldest`.
///
/// ```
/// use mazescope::{Algorithm, Maze, Solver};
///
/// let maze: Maze = "S.#\n..G".parse()?;
/// let outcome = Solver::new(Algorithm::BFS).solve(&maze)?;
/// assert_eq!(outcome.moves(), Some(3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Solver {
    algorithm: Algorithm,
    settings: Settings,
    /// Whether it has been set up for a puzzle, by [`Solver::on`].
    searches_states: bool,
}

impl Solver {
    /// The algorithm with its default settings.
    pub const fn new(algorithm: Algorithm) -> Self {
        Self { algorithm, settings: Settings::DEFAULT, searches_states: false }
    }

    /// The solver as it runs on this maze: in a puzzle, its version for states. Fills ignore a puzzle.
    pub(crate) fn on(self, maze: &Maze) -> Self {
        Self { searches_states: maze.is_puzzle() && self.question() != Question::Regions, ..self }
    }

    pub(crate) fn searches_states(&self) -> bool {
        self.searches_states
    }

    /// The same solver with the classic mistake. It must be one that can search a puzzle.
    pub(crate) fn marking_only_cells(self) -> Self {
        Self { settings: Settings { remembers_only_cells: true, ..self.settings }, ..self }
    }

    pub(crate) fn marks_only_cells(&self) -> bool {
        self.settings.remembers_only_cells
    }

    /// Whether it makes the classic mistake in this maze, and marks cells where states differ.
    pub(crate) fn forgets_states(&self, maze: &Maze) -> bool {
        self.marks_only_cells() && StateSpace::has_memory_in(maze)
    }

    /// Makes its stepper. It must be [`Solver::on`] this maze.
    pub(super) fn build(&self, maze: &Maze) -> Result<Box<dyn Stepper>, Unsupported> {
        if self.searches_states
            && let Some(reason) = puzzle::why_unsupported(self.algorithm.name(), &self.settings)
        {
            return Err(reason);
        }
        (self.spec().build)(&self.settings_in_effect(), maze)
    }

    /// Which algorithm this is.
    pub const fn algorithm(&self) -> Algorithm {
        self.algorithm
    }

    /// Looks at neighbours in the order of `first`, and then at the rest in the default order.
    #[must_use]
    pub fn with_order(self, first: &[Direction]) -> Self {
        Self { settings: self.settings.with_order(first), ..self }
    }

    /// Every direction, in the order in which neighbours are looked at.
    pub fn order(&self) -> &[Direction] {
        &self.settings.order
    }

    /// The heuristic that was chosen, if one was.
    pub const fn heuristic(&self) -> Option<Heuristic> {
        self.settings.heuristic
    }

    /// What the estimate is multiplied by.
    pub const fn weight(&self) -> Weight {
        self.settings.weight
    }

    /// Whether the estimate can exceed the true cost under the maze's rules, so that A* or jump
    /// point search may miss the shortest path.
    pub fn can_overestimate(&self, maze: &Maze) -> bool {
        self.algorithm.has(Setting::Weight) && self.settings.can_overestimate(maze)
    }

    /// Whether its path on this maze is sure to be a cheapest one.
    pub(crate) fn is_optimal(&self, maze: &Maze) -> bool {
        let spec = self.spec();
        spec.shortest
            && (spec.measure == Measure::Cost || maze.has_unit_moves())
            && self.warning(maze).is_none()
    }

    /// Whether its distances on this maze are whole numbers of moves.
    pub(super) fn counts_moves(&self, maze: &Maze) -> bool {
        self.spec().measure == Measure::Moves || maze.has_unit_moves()
    }

    /// The formula that it estimates with.
    pub(crate) fn heuristic_on(&self, maze: &Maze) -> Heuristic {
        self.settings_in_effect().formula(maze)
    }

    /// The settings that its search is built with. An any-angle search always estimates by a straight line.
    pub(super) fn settings_in_effect(&self) -> Settings {
        if self.is_any_angle() {
            return Settings { heuristic: Some(Heuristic::Euclidean), ..self.settings };
        }
        self.settings
    }

    pub(crate) fn uses_landmarks(&self) -> bool {
        self.settings.uses_landmarks()
    }

    /// Whether it could close a cell permanently before it has found the cheapest path there.
    fn may_close_too_early(&self) -> bool {
        let never_reopens =
            matches!(self.spec().frontier_order, FrontierOrder::MinF | FrontierOrder::MinFOfJumps)
                && !self.settings.reopens;
        never_reopens && !self.settings.is_consistent()
    }

    /// Builds the tables that its searches of `maze` share, as the first search otherwise would.
    /// `None` if it is cancelled.
    pub(crate) fn prepare(&self, maze: &Maze, progress: &dyn Progress) -> Option<()> {
        if self.uses_landmarks() && !maze.is_puzzle() {
            super::parts::landmark_table(maze, progress)?;
        }
        Some(())
    }

    /// Whether it starts again and again under a rising bound.
    pub(crate) fn works_in_rounds(&self) -> bool {
        self.algorithm.has(Setting::Memory)
    }

    /// Whether its costs include turns.
    pub(crate) fn counts_turns(&self) -> bool {
        self.algorithm.has(Setting::TurnCost)
    }

    /// Which hand a wall follower keeps on the wall.
    pub(crate) fn uses_right_hand(&self) -> bool {
        self.settings.uses_right_hand
    }

    /// Whether its paths are straight lines between waypoints.
    pub(crate) fn is_any_angle(&self) -> bool {
        self.spec().measure == Measure::StraightLine
    }

    pub(crate) fn uses_h(&self) -> bool {
        self.spec().family == Family::Informed
    }

    pub(crate) fn pseudocode(&self) -> &'static Pseudocode {
        &self.spec().pseudocode
    }

    /// Flood fill needs a priority queue only where moves differ in cost.
    fn frontier_order(&self, maze: &Maze) -> FrontierOrder {
        if self.algorithm == Algorithm::FLOOD && maze.has_unit_moves() {
            return FrontierOrder::Queue;
        }
        self.spec().frontier_order
    }

    pub(crate) fn frontier_kind(&self, maze: &Maze) -> FrontierKind {
        match self.frontier_order(maze) {
            FrontierOrder::Queue => FrontierKind::Queue,
            order if order.is_stack() => FrontierKind::Stack,
            _ => FrontierKind::PriorityQueue,
        }
    }

    pub(crate) fn question(&self) -> Question {
        self.algorithm.question()
    }

    /// Whether a pop is a step of its own, and each entry of its stack has a direction to try.
    pub(crate) fn backtracks_step_by_step(&self) -> bool {
        self.spec().frontier_order == FrontierOrder::Backtracking
    }

    pub(crate) fn region_options(&self) -> RegionOptions {
        self.settings.region_options()
    }

    /// A solver that fills no regions is left as it is.
    pub(crate) fn with_region_options(self, options: RegionOptions) -> Self {
        if self.question() != Question::Regions {
            return self;
        }
        Self { settings: self.settings.with_region_options(options), ..self }
    }

    pub(crate) fn starts_from_goals(&self) -> bool {
        self.spec().sources == Sources::Goals
    }

    /// Whether the frontier is the path from the start to the current cell.
    pub(crate) fn frontier_is_path(&self) -> bool {
        self.spec().frontier_order.is_path()
    }

    pub(crate) fn ties_in_effect(&self) -> Ties {
        if self.uses_h() { self.settings.ties } else { Ties::Oldest }
    }

    pub(super) fn spec(&self) -> &'static Spec {
        if self.searches_states
            && let Some(spec) = puzzle::spec_of(self.algorithm.name())
        {
            spec
        } else if self.settings.reopens {
            &astar_reopening::SPEC
        } else if self.settings.early_goal_test {
            &bfs::EARLY_GOAL_TEST
        } else {
            self.algorithm.0
        }
    }
}

/// The settings by name, so that commands, files and menus need no code for each.
impl Solver {
    /// A setting's value, as it would be typed.
    pub(crate) fn get(&self, setting: Setting) -> String {
        (setting.declaration().get)(&self.settings)
    }

    /// With a setting changed. An algorithm that does not have the setting is left as it is.
    pub(crate) fn with(self, setting: Setting, value: &str) -> Result<Self, MazeError> {
        let settings = self.settings.with(setting, value)?;
        Ok(if self.algorithm.has(setting) { Self { settings, ..self } } else { self })
    }

    /// With the settings of `text`, such as `:weight=2:ties=oldest`, whose part before the first
    /// colon is skipped.
    pub(crate) fn with_settings_in(mut self, text: &str) -> Result<Self, MazeError> {
        for part in text.split(':').skip(1) {
            let (name, value) = part
                .split_once('=')
                .ok_or_else(|| MazeError::unreadable(part, tr("a setting, = and a value")))?;
            let setting = choose(name, Setting::ALL, Setting::name)?;
            if !self.algorithm.has(setting) {
                let expected = tr!(
                    "a setting of {algorithm}: {reason}",
                    algorithm = self.algorithm,
                    reason = setting.only_for()
                );
                return Err(MazeError::unreadable(part, expected));
            }
            self = self.with(setting, value)?;
        }
        Ok(self)
    }

    /// The settings that differ from their defaults.
    pub(crate) fn changed_settings(&self) -> impl Iterator<Item = Setting> {
        Setting::ALL.iter().copied().filter(|&setting| self.get(setting) != setting.default_value())
    }

    /// Another algorithm, with those of these settings that it has, and its own step budget.
    pub(crate) fn with_algorithm(&self, algorithm: Algorithm) -> Self {
        let mut solver = Self::new(algorithm);
        for setting in self.changed_settings().filter(|&setting| setting != Setting::MaxSteps) {
            solver = solver.with(setting, &self.get(setting)).unwrap_or(solver);
        }
        solver
    }
}

impl FromStr for Solver {
    type Err = MazeError;

    fn from_str(text: &str) -> Result<Self, MazeError> {
        Self::new(text.split(':').next().unwrap_or_default().parse()?).with_settings_in(text)
    }
}

impl From<Algorithm> for Solver {
    fn from(algorithm: Algorithm) -> Self {
        Self::new(algorithm)
    }
}
