//! The arguments that choose solvers and their settings.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, PossibleValuesParser, StringValueParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches};

use super::Failure;
use super::report::print_note;
use crate::maze::{Maze, MazeError};
use crate::search::{Algorithm, Control, Question, Setting, Solver};
use crate::translation::tr;

const HEADING: &str =
    "Solver settings (for one solver alone, write astar:weight=2:order=right+down)";

/// A flag for each solver setting.
pub(super) struct SolverOptions {
    given: Vec<(Setting, String)>,
}

fn is_for_regions(setting: Setting) -> bool {
    !Algorithm::catalogue().iter().any(|algorithm| algorithm.has(setting))
}

/// For a command that takes `--find`: puts the settings of the fills into its help.
pub(super) fn show_region_settings(flag: Arg) -> Arg {
    if Setting::named(flag.get_id().as_str()).is_some() { flag.hide(false) } else { flag }
}

fn flag(setting: Setting) -> Arg {
    let declaration = setting.declaration();
    let mut help = declaration.help.english().to_owned();
    if !declaration.algorithms.is_empty() {
        help = format!("{help} [for: {}]", declaration.algorithms.join(", "));
        if !setting.default_value().is_empty() {
            help = format!("{help} [default: {}]", setting.default_value());
        }
    }
    let flag = Arg::new(declaration.name).long(declaration.name).help(help).help_heading(HEADING);
    let flag = flag.hide(is_for_regions(setting));
    let checked = move |text: &str| setting.check(text).map(|()| text.to_owned());
    let choices = PossibleValuesParser::new(setting.choices().iter().map(|choice| choice.0));
    match declaration.control {
        Control::Choices(_) => flag.value_name("NAME").value_parser(choices).ignore_case(true),
        Control::Switch(_) => flag
            .value_name("true|false")
            .value_parser(checked)
            .num_args(0..=1)
            .require_equals(true)
            .default_missing_value("true"),
        Control::Slider(_) | Control::Number(_) | Control::StepBudget(_) => {
            flag.value_name("NUMBER").value_parser(checked).allow_negative_numbers(true)
        }
        Control::Cell => flag.value_name("CELL").value_parser(checked),
        Control::Directions => flag
            .value_name("DIRECTIONS")
            .value_parser(checked)
            .value_delimiter(',')
            .action(ArgAction::Append),
    }
}

impl clap::Args for SolverOptions {
    fn augment_args(command: clap::Command) -> clap::Command {
        command.args(Setting::ALL.iter().copied().map(flag))
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for SolverOptions {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut given = Vec::new();
        for &setting in Setting::ALL {
            if let Some(values) = matches.get_many::<String>(setting.name()) {
                given.push((setting, values.cloned().collect::<Vec<_>>().join("+")));
            }
        }
        Ok(Self { given })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

/// A solver as it was written, such as `astar:weight=2`.
#[derive(Clone)]
pub(super) struct Choice {
    algorithm: Algorithm,
    text: String,
}

impl SolverOptions {
    pub fn is_empty(&self) -> bool {
        self.given.is_empty()
    }

    /// A solver for each choice or, if there is none, for each of the `defaults`.
    /// A choice's own settings override the flags.
    ///
    /// # Errors
    /// If a flag was given that none of them has.
    pub fn solvers(
        &self,
        choices: &[Choice],
        defaults: &[Algorithm],
    ) -> Result<Vec<Solver>, Failure> {
        let defaults: Vec<Choice> =
            defaults.iter().map(|&algorithm| Choice { algorithm, text: String::new() }).collect();
        let choices = if choices.is_empty() { &defaults } else { choices };
        let mut solvers = Vec::new();
        for choice in choices {
            let mut solver = Solver::new(choice.algorithm);
            for &(setting, ref value) in &self.given {
                if !choices.iter().any(|choice| choice.algorithm.has(setting)) {
                    return Err(tr!(
                        "{reason}; choose one with --algorithm",
                        reason = setting.only_for()
                    )
                    .into());
                }
                solver = solver.with(setting, value)?;
            }
            solvers.push(solver.with_settings_in(&choice.text)?);
        }
        Ok(solvers)
    }

    /// As [`SolverOptions::solvers`], for the question that is given or that the choices answer.
    pub fn answering(
        &self,
        question: Option<Question>,
        choices: &[Choice],
    ) -> Result<Vec<Solver>, Failure> {
        let has_region_settings = self.given.iter().any(|&(setting, _)| is_for_regions(setting));
        let question =
            question.or(choices.first().map(|choice| choice.algorithm.question())).unwrap_or(
                if has_region_settings { Question::Regions } else { Question::ShortestPath },
            );
        let mut choices = choices.to_vec();
        for choice in &mut choices {
            choice.algorithm = question.algorithm(choice.algorithm.name())?;
        }
        self.solvers(&choices, question.default_algorithms())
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
            print_note(tr!("{solver}: {warning}", solver = solver.title(), warning));
        }
    }
}

/// Parses `NAME[:SETTING=VALUE]…`, and lists the names in the help.
#[derive(Clone)]
pub(super) struct Choices(&'static [Question]);

impl Choices {
    pub const OF_PATHS: Self = Self(&[Question::ShortestPath]);
    pub const OF_ANY_QUESTION: Self = Self(&Question::ALL);
}

impl TypedValueParser for Choices {
    type Value = Choice;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Choice, clap::Error> {
        let takes_any = self.0.len() > 1;
        let parse = move |text: String| -> Result<Choice, MazeError> {
            let name = text.split(':').next().unwrap_or_default();
            let algorithm =
                if takes_any { Algorithm::of_any_question(name) } else { name.parse() }?;
            Solver::new(algorithm).with_settings_in(&text)?;
            Ok(Choice { algorithm, text })
        };
        StringValueParser::new().try_map(parse).parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let named = |algorithm: &Algorithm| {
            PossibleValue::new(algorithm.name()).help(algorithm.about().english())
        };
        Some(Box::new(self.0.iter().flat_map(|question| question.algorithms()).map(named)))
    }
}
