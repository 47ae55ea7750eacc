//! Finds how a program gets its mazes, by running it along each route and in each format.
//!
//! A format is chosen by how many of 30 runs it explains, and never because it makes one run pass.

use std::time::Duration;

use super::runner::{self, Builder, Copies, Request, Runner};
use super::{Checker, SAMPLE_SIZE, UserProgram};
use crate::code::{MazeEntry, SourceCode};
use crate::judge::habits::Habits;
use crate::judge::order::ExpansionOrder;
use crate::judge::routes::{Route, routes};
use crate::judge::trial::RunRules;
use crate::judge::{
    Assignment, CheckError, CheckSetup, ExpectedAlgorithm, InputFormat, InputOrigin, MazeKind,
    Trial,
};
use crate::maze::Rules;
use crate::platform::{CancelWhen, Progress};
use crate::process::{Exit, Limits, ProgramResult, StartError, lock, map_in_parallel, read_source};
use crate::translation::tr;

/// A format that explains little of this many runs is given up.
const FIRST_RUNS: usize = 10;
/// A later format must explain this much more, from 0 to 2, since the earlier is more likely.
const MARGIN: f64 = 0.12;
/// The time limits while formats are tried, before and after one run has met the first.
const TIMEOUTS: [Duration; 2] = [Duration::from_secs(2), Duration::from_millis(400)];
/// Once its runs have taken this long in all, no further format or route is tried.
const MAX_RUNNING_TIME: Duration = Duration::from_secs(40);
/// A copy must behave as the original does on this many mazes.
const COMPARED_RUNS: usize = 4;

/// How much of a program's behaviour a format explains.
#[derive(Clone, Copy, Default)]
struct Fit {
    /// The share of the runs whose answer is right.
    answers: f64,
    /// The share whose steps go from the start, by legal moves, as far as they must.
    steps: f64,
    is_complete: bool,
}

impl Fit {
    fn total(self) -> f64 {
        self.answers + self.steps + if self.is_complete { 2.0 * MARGIN } else { 0.0 }
    }

    fn is_convincing(self) -> bool {
        self.answers >= 0.5 || self.steps >= 0.5
    }
}

/// What stays the same while the formats are tried.
struct Detector<'a> {
    setup: CheckSetup,
    rules: Rules,
    code: Option<&'a SourceCode>,
    timeout: Duration,
    running_time: Duration,
    progress: &'a dyn Progress,
}

impl Checker {
    /// Builds the program, and finds how it gets its mazes unless `setup` says so.
    pub(crate) fn new(
        program: &UserProgram,
        mut setup: CheckSetup,
        rules: Rules,
        progress: &dyn Progress,
    ) -> Result<Self, CheckError> {
        let (code, arguments) = match program {
            UserProgram::Code(code) => (Some(code.clone()), &[][..]),
            UserProgram::Command(command) => {
                (command.source_file().map(read_source).transpose()?, command.arguments())
            }
        };
        let mut seems_to_be = setup.expected;
        if let (ExpectedAlgorithm::Any, Some(code)) = (setup.expected, &code) {
            seems_to_be = ExpectedAlgorithm::of_code(code);
            setup.counts_moves =
                seems_to_be.counts_moves() && !code.has_diagonal_length() && !setup.input.has_costs;
        }
        // Backtracking may try every path, which on open ground takes years.
        let may_backtrack = seems_to_be == ExpectedAlgorithm::Dfs;
        setup.input.shape.has_few_paths = setup.assignment == Assignment::PathCount
            || (may_backtrack
                && matches!(setup.assignment, Assignment::Path | Assignment::SameOutput));
        if setup.sample.is_none() {
            setup.sample = code.as_ref().and_then(SourceCode::input_file_text);
        }
        let routes = routes(code.as_ref(), &setup).map_err(CheckError::Unfit)?;
        let typed_input = setup.sample.clone();
        let timeout = setup.timeout.min(TIMEOUTS[0]);
        let running_time = Duration::ZERO;
        let mut detector =
            Detector { setup, rules, code: code.as_ref(), timeout, running_time, progress };
        match (program, &code) {
            (_, Some(code)) => detector.best_route(
                routes,
                &Builder { code, arguments, typed_input: typed_input.as_deref() },
            ),
            (UserProgram::Command(command), None) => {
                let runner = runner::of_command(command, progress)?;
                Ok(detector.best_format(&routes[0].formats, &runner, routes.len())?.1)
            }
            (UserProgram::Code(_), None) => unreachable!("code was just taken from there"),
        }
    }
}

impl Detector<'_> {
    /// The first route that is convincing; or else the one that explains most.
    fn best_route(&mut self, routes: Vec<Route>, builder: &Builder) -> Result<Checker, CheckError> {
        let (count, mut best, mut first_error) = (routes.len(), None::<(Fit, Checker)>, None);
        for route in routes {
            if best.is_some() && self.running_time > MAX_RUNNING_TIME {
                break;
            }
            let found = match self.try_route(&route, builder, count) {
                Ok(found) => found,
                Err(error @ CheckError::Start(StartError::DoesNotCompile(..)))
                    if route.is_doubtful || best.is_some() =>
                {
                    first_error.get_or_insert(error);
                    continue;
                }
                Err(error) => return Err(error),
            };
            let Some((fit, checker)) =
                found.filter(|(fit, _)| fit.is_complete || !route.is_doubtful)
            else {
                continue;
            };
            if fit.is_convincing() {
                return Ok(checker);
            }
            if best.as_ref().is_none_or(|(best, _)| fit.total() > best.total() + MARGIN) {
                best = Some((fit, checker));
            }
        }
        let no_route = || CheckError::Unfit(tr("no way was found to give it a maze").to_owned());
        best.map(|(_, checker)| checker).ok_or_else(|| first_error.unwrap_or_else(no_route))
    }

    /// `None` if no copy of the program can take this route.
    fn try_route(
        &mut self,
        route: &Route,
        builder: &Builder,
        routes: usize,
    ) -> Result<Option<(Fit, Checker)>, CheckError> {
        let Copies { watched, entry, plain } = builder.copies(&route.entry, self.progress)?;
        let mut formats = route.formats.clone();
        if let MazeEntry::WrittenGrid(grid, numbers) = &route.entry {
            let (MazeEntry::WrittenGrid(_, replaced), Some(plain)) = (&entry, &plain) else {
                return Ok(None);
            };
            if replaced != numbers {
                formats.retain(|format| format.template.starts_with('\n'));
            }
            if formats.is_empty()
                || !self.behave_alike(
                    (plain, builder.typed_input()),
                    (&watched, &grid.own_input()),
                    None,
                )?
            {
                return Ok(None);
            }
            return self.best_format(&formats, &watched, routes).map(Some);
        }
        let (fit, mut checker) = self.best_format(&formats, &watched, routes)?;
        let Some(plain) = plain else { return Ok(Some((fit, checker))) };
        let (kind, file) = (checker.kind(self.rules)?, checker.setup.input.file.clone());
        for number in (0..COMPARED_RUNS).map(|at| 2 + at) {
            let input =
                checker.setup.input.text(&kind.maze(&kind.generate(Checker::DEFAULT_SEED, number)));
            if !self.behave_alike((&plain, &input), (&watched, &input), file.as_deref())? {
                checker = self.checker(checker.setup.input.clone(), &plain);
                break;
            }
        }
        Ok(Some((fit, checker)))
    }

    /// Whether a copy prints what the original does, each with its input. An original that crashes, or
    /// that differs from one run to the next, shows nothing.
    fn behave_alike(
        &self,
        original: (&Runner, &str),
        copy: (&Runner, &str),
        file: Option<&str>,
    ) -> Result<bool, StartError> {
        let run = |(runner, input): &(&Runner, &str)| {
            let limits = Limits { time: self.timeout, output_bytes: 1 << 20 };
            let result = runner(
                &Request { input, file, limits, max_events: 1000, max_lines: 0 },
                self.progress,
            )?;
            Ok::<_, StartError>(without_times(&result))
        };
        let results: Result<Vec<_>, _> =
            map_in_parallel(&[original, copy], run).into_iter().collect();
        let results = results?;
        Ok(results[0].is_none() || results[0] == results[1] || results[0] != run(&original)?)
    }

    fn checker(&self, input: InputFormat, runner: &Runner) -> Checker {
        let setup = CheckSetup { input, ..self.setup.clone() };
        Checker { code: self.code.cloned(), ..Checker::with_runner(setup, runner.clone()) }
    }

    /// There must be one format or more. `routes` is how many routes there are in all.
    fn best_format(
        &mut self,
        formats: &[InputFormat],
        runner: &Runner,
        routes: usize,
    ) -> Result<(Fit, Checker), CheckError> {
        let mut best = (Fit::default(), self.checker(formats[0].clone(), runner));
        if formats.len() == 1 && routes == 1 {
            return Ok(best);
        }
        for (at, format) in formats.iter().enumerate() {
            let checker = self.checker(format.clone(), runner);
            let Ok(kind) = checker.kind(self.rules) else { continue };
            let to_beat = if at == 0 { -1.0 } else { best.0.total() + MARGIN };
            let fit = self.fit(&checker, &kind, to_beat)?;
            if fit.total() > to_beat {
                best = (fit, checker);
            }
            if best.0.is_complete || self.running_time > MAX_RUNNING_TIME {
                break;
            }
        }
        Ok(best)
    }

    /// Runs the seeded mazes, and stops early if the fit will not come near `to_beat`.
    fn fit(&mut self, checker: &Checker, kind: &MazeKind, to_beat: f64) -> Result<Fit, StartError> {
        let (mut trials, mut fit) = (Vec::new(), Fit::default());
        let numbers: Vec<usize> = (0..SAMPLE_SIZE).collect();
        let progress = CancelWhen(|| self.progress.is_cancelled());
        for pair in numbers.chunks(2) {
            let run = |&number: &usize| {
                checker.run(
                    kind.maze(&kind.generate(Checker::DEFAULT_SEED, number)),
                    self.timeout,
                    &progress,
                )
            };
            for trial in map_in_parallel(pair, run) {
                trials.push(trial?);
            }
            let runaways = trials.iter().filter(|trial| trial.ran_away()).count();
            if runaways > 0 {
                self.timeout = checker.short_timeout(&trials).max(TIMEOUTS[1]).min(self.timeout);
            }
            if [FIRST_RUNS, SAMPLE_SIZE].contains(&trials.len()) || runaways >= FIRST_RUNS / 2 {
                fit = fit_of(&mut trials, &checker.setup);
                let is_hopeless = fit.total() < 0.25 || fit.total() + 0.25 < to_beat;
                if (is_hopeless && !fit.is_complete) || runaways >= FIRST_RUNS / 2 {
                    break;
                }
            }
        }
        for finished in trials.iter().filter_map(Trial::finished) {
            self.running_time += finished.time;
        }
        trials.retain(|trial| !trial.ran_away());
        *lock(&checker.unused_runs) = trials;
        Ok(fit)
    }
}

fn fit_of(trials: &mut [Trial], setup: &CheckSetup) -> Fit {
    let share = |trials: &[Trial], holds: &dyn Fn(&Trial) -> bool| {
        trials.iter().filter(|trial| holds(trial)).count() as f64 / trials.len() as f64
    };
    if setup.assignment == Assignment::SameOutput {
        let varies = trials.iter().any(|trial| trial.output() != trials[0].output());
        let answers = share(trials, &|trial| varies && trial.has_exited_by_choice());
        return Fit { answers, steps: 0.0, is_complete: answers >= 1.0 };
    }
    let (convention, rules) =
        (Habits::learn_without_trust(trials, setup).convention, setup.rules());
    let any_order = RunRules {
        orders: vec![ExpansionOrder::Any],
        is_shortest: false,
        limits_repeats: false,
        ..rules.clone()
    };
    let has_legal_steps = |trial: &Trial| {
        let is_over_at_once = trial.maze.is_goal(trial.maze.start());
        (is_over_at_once || !trial.printed.steps.is_empty())
            && trial.fault_in_steps(&trial.graph(&rules), &any_order, convention).is_none()
    };
    let says_something = trials.iter().any(|trial| {
        trial.answer.claim != trials[0].answer.claim || trial.answer.describes_a_path()
    });
    let answers =
        share(trials, &|trial| says_something && trial.has_right_answer(&rules, convention));
    let steps = share(trials, &has_legal_steps);
    // A program that prints its steps was written for the default format.
    let is_default = setup.input.origin == InputOrigin::Preset
        && setup.input.name == InputFormat::default().name;
    let begins_in_the_maze = |trial: &Trial| {
        let first =
            trial.positions(convention).next().and_then(|first| first.index(trial.maze.size()));
        trial.prints_steps() && first.is_some()
    };
    let is_complete = answers >= 1.0 || (is_default && share(trials, &begins_in_the_maze) >= 0.5);
    Fit { answers, steps, is_complete }
}

/// What a run printed, without the lines that say how long it took. `None` if it did not end well.
fn without_times(result: &ProgramResult) -> Option<Vec<String>> {
    const TIME_WORDS: [&str; 6] = ["time", "second", " ms", "秒", "耗时", "用时"];
    let is_about_time =
        |line: &str| TIME_WORDS.iter().any(|word| line.to_lowercase().contains(word));
    let lines = result.stdout.lines().filter(|line| !is_about_time(line)).map(str::to_owned);
    (result.exit == Exit::Code(0)).then(|| lines.collect())
}
