//! The arguments that choose solvers and their settings.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};

use super::report::remark;
use crate::maze::{Direction, Maze, MazeError};
use crate::search::{Algorithm, Heuristic, Solver, Ties, Weight};

#[derive(clap::Args, Clone, Default)]
#[command(
    next_help_heading = "Solver settings (for one solver alone, write astar:weight=2:order=right+down)"
)]
pub(super) struct SolverOptions {
    /// The directions to look in first, such as right,down,left,up
    #[arg(long, value_name = "DIRECTIONS", value_delimiter = ',')]
    order: Vec<Direction>,
    /// manhattan, octile, euclidean, chebyshev or zero [default: the tightest that is safe]
    #[arg(long, value_name = "NAME")]
    heuristic: Option<Heuristic>,
    /// What astar and jps multiply their estimate by, from 0 to 10 [default: 1]
    #[arg(long, value_name = "NUMBER", allow_negative_numbers = true)]
    weight: Option<Weight>,
    /// Which of equally promising cells astar, greedy and jps take first [default: newest]
    #[arg(long, value_name = "newest|oldest|nearest")]
    ties: Option<Ties>,
}

/// An algorithm, with the settings that were written after its name.
#[derive(Clone)]
pub(super) struct Choice {
    algorithm: Algorithm,
    own: SolverOptions,
}

impl SolverOptions {
    /// The solver's own settings come before these.
    fn solver(&self, Choice { algorithm, own }: &Choice) -> Solver {
        Solver::new(*algorithm)
            .with_order(if own.order.is_empty() { &self.order } else { &own.order })
            .with_heuristic(own.heuristic.or(self.heuristic))
            .with_weight(own.weight.or(self.weight).unwrap_or(Weight::ONE))
            .with_ties(own.ties.or(self.ties).unwrap_or_default())
    }

    /// A solver for each choice or, if there is none, for each of the `usual` algorithms.
    ///
    /// # Errors
    /// If a setting was given that none of them has.
    pub fn solvers(&self, choices: &[Choice], usual: &[Algorithm]) -> Result<Vec<Solver>, String> {
        let usual: Vec<Choice> =
            usual.iter().map(|&algorithm| Choice { algorithm, own: Self::default() }).collect();
        let choices = if choices.is_empty() { &usual } else { choices };
        self.check(&choices.iter().map(|choice| choice.algorithm).collect::<Vec<_>>())?;
        Ok(choices.iter().map(|choice| self.solver(choice)).collect())
    }

    /// As [`SolverOptions::solvers`], for a command that runs one.
    pub fn only(&self, choice: &Choice) -> Result<Solver, String> {
        self.check(&[choice.algorithm]).map(|()| self.solver(choice))
    }

    fn check(&self, algorithms: &[Algorithm]) -> Result<(), String> {
        let unused = |has: fn(Algorithm) -> bool| !algorithms.iter().copied().any(has);
        if (self.heuristic.is_some() || self.ties.is_some()) && unused(Algorithm::has_heuristic) {
            Err("only astar, greedy and jps have a heuristic and a rule for ties; choose one with --algorithm".to_owned())
        } else if self.weight.is_some() && unused(Algorithm::has_weight) {
            Err("only astar and jps have a weight; choose one with --algorithm".to_owned())
        } else {
            Ok(())
        }
    }

    fn set(&mut self, setting: &str) -> Result<(), MazeError> {
        match setting.split_once('=') {
            Some(("order", order)) => {
                self.order = order.split('+').map(str::parse).collect::<Result<_, _>>()?
            }
            Some(("heuristic", name)) => self.heuristic = Some(name.parse()?),
            Some(("weight", number)) => self.weight = Some(number.parse()?),
            Some(("ties", name)) => self.ties = Some(name.parse()?),
            _ => {
                return Err(MazeError::unreadable(
                    setting,
                    "order=, heuristic=, weight= or ties=, and a value",
                ));
            }
        }
        Ok(())
    }
}

/// Says on standard error which of the solvers may overestimate.
pub(super) fn warn(solvers: &[Solver], maze: &Maze) {
    for solver in solvers {
        solver
            .warning(maze)
            .into_iter()
            .for_each(|warning| remark(format_args!("{}: {warning}", solver.title())));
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
        let parse = |text: String| -> Result<Choice, Box<dyn std::error::Error + Send + Sync>> {
            let mut parts = text.split(':');
            let (algorithm, mut own) =
                (parts.next().unwrap_or_default().parse()?, SolverOptions::default());
            parts.try_for_each(|setting| own.set(setting))?;
            own.check(&[algorithm])?;
            Ok(Choice { algorithm, own })
        };
        StringValueParser::new().try_map(parse).parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let named =
            |algorithm: &Algorithm| PossibleValue::new(algorithm.name()).help(algorithm.about());
        Some(Box::new(Algorithm::all().iter().map(named)))
    }
}
