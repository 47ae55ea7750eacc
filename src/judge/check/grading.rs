//! Scores a program on every maze, and makes a class keep to one convention.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::running::MAX_RUNAWAYS;
use super::{Checker, SampleKey};
use crate::judge::habits::Habits;
use crate::judge::{
    Assignment, Category, CheckError, InputFormat, InputOrigin, LengthUnit, Promise, Scores, Trial,
};
use crate::maze::{Maze, Rules};
use crate::platform::{CancelWhen, Progress};
use crate::process::{StartError, lock, map_in_parallel};

impl Checker {
    /// Runs every maze, with no stop at a failure. Once many have met a limit, the rest count as wrong.
    pub(crate) fn score(
        &self,
        mazes: &[Maze],
        progress: &dyn Progress,
    ) -> Result<Scores, CheckError> {
        let (sample, habits) = self.habits(mazes[0].rules(), progress)?;
        let (rules, runaways) = (self.setup.rules(), AtomicUsize::new(0));
        let is_right = |maze: &Maze| {
            let time = match runaways.load(Ordering::Relaxed) {
                0 => self.setup.timeout,
                MAX_RUNAWAYS.. => return Ok(false),
                _ => self.short_timeout(&sample),
            };
            let trial = habits.read(self.run(maze.clone(), time, progress)?, &self.setup);
            runaways.fetch_add(usize::from(trial.ran_away()), Ordering::Relaxed);
            Ok::<_, StartError>(
                trial.fault(&rules, habits.convention).is_none() && trial.doubt(&rules).is_none(),
            )
        };
        self.scores(mazes, map_in_parallel(mazes, is_right))
    }

    /// The scores of a program that is known to be right on every maze.
    pub(crate) fn full_scores(&self, mazes: &[Maze]) -> Result<Scores, CheckError> {
        self.scores(mazes, vec![Ok(true); mazes.len()])
    }

    fn scores(
        &self,
        mazes: &[Maze],
        results: Vec<Result<bool, StartError>>,
    ) -> Result<Scores, CheckError> {
        let border = u32::from(self.setup.input.promises.contains(&Promise::Border));
        let mut scores = Scores::default();
        for (maze, is_right) in mazes.iter().zip(results) {
            let has_answer = match self.setup.assignment {
                Assignment::Path => maze.has_path(),
                Assignment::SameOutput => true,
                other => other.right_number(maze).is_some(),
            };
            scores.add(Category::of(maze, has_answer, border), is_right?);
        }
        Ok(scores)
    }

    /// Its runs on the small seeded mazes, and what they show.
    fn habits(
        &self,
        rules: Rules,
        progress: &dyn Progress,
    ) -> Result<(Vec<Trial>, Habits), StartError> {
        let key = SampleKey { rules, has_costs: self.setup.input.has_costs };
        let mut sample = self.sample(key, &CancelWhen(|| progress.is_cancelled()))?;
        let habits = Habits::learn(&mut sample, &self.setup);
        Ok((sample, habits))
    }

    /// Makes every program read the sample, and count a length, as most of them do. Returns that unit, if
    /// the user has not given one and some program gives a length. A tie goes to moves.
    pub(crate) fn agree_on_conventions(
        class: &mut [&mut Self],
        rules: Rules,
        progress: &dyn Progress,
    ) -> Option<LengthUnit> {
        let reading = |input: &InputFormat| {
            (input.origin == InputOrigin::Sample)
                .then(|| (input.template.clone(), input.symbols.clone()))
        };
        let readings: Vec<_> = class.iter().map(|checker| reading(&checker.setup.input)).collect();
        let votes = |at: &usize| {
            readings.iter().filter(|other| other.is_some() && **other == readings[*at]).count()
        };
        if let Some(most) = (0..class.len()).rev().max_by_key(votes).filter(|most| votes(most) > 0)
        {
            let common = class[most].setup.input.clone();
            for (checker, own) in class.iter_mut().zip(&readings) {
                if own.is_some() && *own != readings[most] {
                    let max_side = checker.setup.input.shape.max_side;
                    checker.setup.input = common.clone();
                    checker.setup.input.shape.max_side = max_side;
                    lock(&checker.unused_runs).clear();
                }
            }
        }

        let mut units = Vec::new();
        for checker in class.iter().filter(|checker| checker.setup.overrides.count.is_none()) {
            if let Ok((sample, habits)) = checker.habits(rules, progress)
                && sample.iter().any(|trial| trial.answer.length.is_some())
                && !checker.setup.assignment.is_a_count()
            {
                units.push(habits.convention.count);
            }
        }
        let cells = units.iter().filter(|&&unit| unit == LengthUnit::Cells).count();
        let unit = if 2 * cells > units.len() { LengthUnit::Cells } else { LengthUnit::Moves };
        for checker in class {
            checker.setup.overrides.count.get_or_insert(unit);
        }
        (!units.is_empty()).then_some(unit)
    }
}
