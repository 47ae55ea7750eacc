//! Checks a program on the user's own mazes. A few runs are a poor guide to its habits and its bug, so
//! it is also run on a sample of small seeded mazes.

use std::sync::Arc;

use super::running::{AfterRunaway, hangs};
use super::{Checker, MazeSequence, SAMPLE_SIZE, SampleKey, prints_the_same};
use crate::judge::habits::Habits;
use crate::judge::learning::are_of_their_mazes;
use crate::judge::report::check_coverage;
use crate::judge::{Assignment, CheckError, CheckSetup, InputFormat, Outcome, Report, Trial};
use crate::maze::{Maze, Rules};
use crate::platform::Progress;
use crate::process::{StartError, lock};

/// A program that hangs in a maze with fewer cells than this will hang in the sample too.
const SMALL_CELLS: usize = 50;
/// The number of a seeded maze that has a path and a detour.
const SHOWN_MAZE: usize = 3;

impl Checker {
    /// The maze as the program may be given it, or why it cannot be checked on this one.
    pub(crate) fn as_given(&self, maze: &Maze) -> Result<Maze, CheckError> {
        let CheckSetup { input, assignment, .. } = &self.setup;
        check_coverage(maze).map_err(CheckError::Unfit)?;
        assignment.check_coverage(maze).map_err(|cause| CheckError::Unfit(cause.to_owned()))?;
        if matches!(assignment, Assignment::RegionCount(_) | Assignment::Puzzle(..))
            && !maze.has_thin_walls()
        {
            return input
                .shape
                .misfit(maze)
                .map_or(Ok(maze.clone()), |cause| Err(CheckError::Unfit(cause)));
        }
        let with_costs = InputFormat { has_costs: true, ..input.clone() };
        if self.setup.tries_costs()
            && let Ok(given) = with_costs.as_given(maze)
        {
            return Ok(given);
        }
        input.as_given(maze).map_err(|cause| match self.fitting_maze(maze.rules()) {
            Some(fitting) => CheckError::OtherShape(cause, fitting),
            None => CheckError::Unfit(cause),
        })
    }

    /// Its own maze, or else a seeded one with a path.
    fn fitting_maze(&self, rules: Rules) -> Option<Arc<Maze>> {
        let kind = self.kind(rules).ok()?;
        let mut maze = match &self.setup.input.shape.own_maze {
            Some(own) => Maze::clone(own),
            None => kind.maze(&kind.generate(Self::DEFAULT_SEED, SHOWN_MAZE)),
        };
        maze.set_rules(rules);
        Some(Arc::new(maze))
    }

    /// Checks mazes that have come from [`Checker::as_given`]. There must be one or more.
    pub(crate) fn check_given(
        &self,
        mazes: &[Maze],
        progress: &dyn Progress,
    ) -> Result<Report, CheckError> {
        let mut key = SampleKey { rules: mazes[0].rules(), has_costs: self.setup.input.has_costs };
        if !key.has_costs && mazes.iter().any(Maze::has_terrain) {
            let habits = Habits::learn(&mut self.sample(key, progress)?, &self.setup);
            key.has_costs = self.reads_costs(
                &self.sample(SampleKey { has_costs: true, ..key }, progress)?,
                &habits,
            );
        }
        let input = InputFormat { has_costs: key.has_costs, ..self.setup.input.clone() };
        let make = |number: usize| {
            input.as_given(&mazes[number]).unwrap_or_else(|_| mazes[number].clone())
        };
        let mazes = MazeSequence { count: mazes.len(), make: &make, progress };
        let first = self.run_batch(mazes, AfterRunaway::Stop)?;
        let sample = if hangs(&first[0]) && first[0].maze.size().cell_count() < SMALL_CELLS {
            Vec::new()
        } else {
            self.sample(key, progress)?
        };

        // A program whose maze or size is written into it shows nothing on other mazes.
        let mut evidence = [first.clone(), sample].concat();
        let mut habits = Habits::learn(&mut evidence, &self.setup);
        let rules = self.setup.rules();
        let are_of_their_mazes = |trials: &[Trial]| {
            are_of_their_mazes(&Vec::from_iter(trials), &rules, self.setup.overrides)
        };
        let ignores_input =
            prints_the_same(&evidence[first.len()..]) && evidence[0].watched.is_none();
        if ignores_input || are_of_their_mazes(&evidence[first.len()..]) == Some(false) {
            evidence.truncate(first.len());
            habits = Habits::learn(&mut evidence, &self.setup);
        }

        let mut report = self.find_failure(mazes, &first, &evidence, &habits)?;
        if report.fault().is_some() && report.maze_number >= first.len() {
            evidence.push(report.trial.clone());
        }
        self.weigh(&mut report, &evidence, &habits);
        if ignores_input
            && are_of_their_mazes(&evidence) != Some(true)
            && report.outcome != Outcome::Right
        {
            let doubt = self.failures(&evidence, &habits, None).not_followed();
            (report.outcome, report.hint) = (Outcome::CannotTell(doubt), None);
        }
        self.confirm(&mut report, &habits, progress)?;
        if report.is_flaky() {
            report.hint = None;
        }
        let fails = |trial: &&Trial| trial.fault(&rules, habits.convention).is_some();
        report.other_failures = evidence[first.len()..].iter().filter(fails).count();
        if report.other_failures > 0 && report.outcome == Outcome::Right {
            let hint = habits.hint(&evidence, &self.setup);
            if self.failures(&evidence, &habits, hint).doubt().is_some() {
                report.other_failures = 0;
            }
        }
        Ok(report)
    }

    /// Its runs on small seeded mazes, which are made once.
    pub(super) fn sample(
        &self,
        key: SampleKey,
        progress: &dyn Progress,
    ) -> Result<Vec<Trial>, StartError> {
        if let Some((_, sample)) = lock(&self.samples).iter().find(|(known, _)| *known == key) {
            return Ok(sample.clone());
        }
        let Ok(mut kind) = self.kind(key.rules) else { return Ok(Vec::new()) };
        if key.has_costs {
            kind = kind.with_costs();
        }
        let make = |number| kind.maze(&kind.generate(Self::DEFAULT_SEED, number));
        let mazes = MazeSequence { count: SAMPLE_SIZE, make: &make, progress };
        let sample = self.run_batch(mazes, AfterRunaway::Hurry)?;
        lock(&self.samples).push((key, sample.clone()));
        Ok(sample)
    }
}
