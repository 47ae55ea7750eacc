//! The arguments that choose solvers and their settings.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};

use super::Failure;
use super::report::remark;
use crate::maze::{Direction, Maze, MazeError};
use crate::search::{Algorithm, Heuristic, Setting, Solver, Ties, Weight};

#[derive(clap::Args, Clone, Default)]
#[command(
    next_help_heading = "Solver settings (for one solver alone, write astar:weight=2:order=right+down)"
)]
pub(super) struct SolverOptions {
    /// The directions to look in first, such as right,down,left,up
    #[arg(long, value_name = "DIRECTIONS", value_delimiter = ',')]
    order: Vec<Direction>,
    /// manhattan, octile, euclidean, chebyshev, zero or inconsistent [default: the tightest that is safe]
    #[arg(long, value_name = "NAME")]
    heuristic: Option<Heuristic>,
    /// What astar, idastar and jps multiply their estimate by, from 0 to 10 [default: 1]
    #[arg(long, value_name = "NUMBER", allow_negative_numbers = true)]
    weight: Option<Weight>,
    /// Which of equally promising cells astar, greedy and jps take first [default: newest]
    #[arg(long, value_name = "newest|oldest|nearest")]
    ties: Option<Ties>,
    /// What iddfs and idastar remember within a round [default: best]
    #[arg(long, value_name = "best|path")]
    memory: Option<String>,
    /// Let astar expand a cell again when it finds a cheaper path to it
    #[arg(long, value_name = "true|false", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    reopen: Option<String>,
    /// When bfs tests a cell for being a goal [default: expand]
    #[arg(long, value_name = "expand|generate")]
    goal_test: Option<String>,
    /// What turns adds for each quarter turn [default: 1]
    #[arg(long, value_name = "NUMBER", allow_negative_numbers = true)]
    turn_cost: Option<String>,
    /// The way that turns faces at the start [default: any]
    #[arg(long, value_name = "any|up|down|left|right")]
    heading: Option<String>,
    /// Which hand wall-follower keeps on the wall [default: left]
    #[arg(long, value_name = "left|right")]
    hand: Option<String>,
    /// Give up after this many steps
    #[arg(long, value_name = "N")]
    max_steps: Option<String>,
}

/// A solver as it was written, such as `astar:weight=2`.
#[derive(Clone)]
pub(super) struct Choice {
    algorithm: Algorithm,
    text: String,
}

impl SolverOptions {
    /// The settings that were given as flags.
    fn given(&self) -> Vec<(Setting, String)> {
        let order: Vec<&str> = self.order.iter().map(|direction| direction.name()).collect();
        let flags = [
            (Setting::Order, (!order.is_empty()).then(|| order.join("+"))),
            (Setting::Heuristic, self.heuristic.map(|heuristic| heuristic.name().to_owned())),
            (Setting::Weight, self.weight.map(|weight| weight.to_string())),
            (Setting::Ties, self.ties.map(|ties| ties.name().to_owned())),
            (Setting::Memory, self.memory.clone()),
            (Setting::Reopen, self.reopen.clone()),
            (Setting::GoalTest, self.goal_test.clone()),
            (Setting::TurnCost, self.turn_cost.clone()),
            (Setting::Heading, self.heading.clone()),
            (Setting::Hand, self.hand.clone()),
            (Setting::MaxSteps, self.max_steps.clone()),
        ];
        flags.into_iter().filter_map(|(setting, value)| Some((setting, value?))).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.given().is_empty()
    }

    /// A solver for each choice or, if there is none, for each of the `usual` algorithms.
    /// A choice's own settings override the flags.
    ///
    /// # Errors
    /// If a flag was given that none of them has, or with a bad value.
    pub fn solvers(&self, choices: &[Choice], usual: &[Algorithm]) -> Result<Vec<Solver>, Failure> {
        let usual: Vec<Choice> =
            usual.iter().map(|&algorithm| Choice { algorithm, text: String::new() }).collect();
        let choices = if choices.is_empty() { &usual } else { choices };
        let algorithms: Vec<Algorithm> = choices.iter().map(|choice| choice.algorithm).collect();
        let mut solvers = Vec::new();
        for choice in choices {
            let mut solver = Solver::new(choice.algorithm);
            for (setting, value) in self.given() {
                if !algorithms.iter().any(|algorithm| algorithm.has(setting)) {
                    return Err(
                        format!("{}; choose one with --algorithm", setting.only_for()).into()
                    );
                }
                solver = solver
                    .with(setting, &value)
                    .map_err(|error| format!("--{}: {error}", setting.name()))?;
            }
            solvers.push(solver.with_settings_in(&choice.text)?);
        }
        Ok(solvers)
    }

    /// As [`SolverOptions::solvers`], for a command that runs one.
    pub fn only(&self, choice: &Choice) -> Result<Solver, Failure> {
        Ok(self.solvers(std::slice::from_ref(choice), &[])?[0])
    }
}

/// Says on standard error which of the solvers may overestimate.
pub(super) fn warn(solvers: &[Solver], maze: &Maze) {
    for solver in solvers {
        if let Some(warning) = solver.warning(maze) {
            remark(format_args!("{}: {warning}", solver.title()));
        }
    }
}

/// Parses `NAME[:SETTING=VALUE]…`, and lists the names in the help.
#[derive(Clone)]
pub(super) struct Choices;

impl TypedValueParser for Choices {
    type Value = Choice;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Choice, clap::Error> {
        let parse = |text: String| -> Result<Choice, MazeError> {
            Ok(Choice { algorithm: text.parse::<Solver>()?.algorithm(), text })
        };
        StringValueParser::new().try_map(parse).parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let named =
            |algorithm: &Algorithm| PossibleValue::new(algorithm.name()).help(algorithm.about());
        Some(Box::new(Algorithm::catalogue().iter().map(named)))
    }
}
