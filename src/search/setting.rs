//! A solver's settings by name, so that commands, files and menus need no code for each.

use std::str::FromStr;

use super::{Algorithm, Heuristic, Solver};
use crate::maze::{Cost, Direction, MazeError, choose};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    Order,
    Heuristic,
    Weight,
    Ties,
    Memory,
    Reopen,
    GoalTest,
    TurnCost,
    Heading,
    Hand,
    MaxSteps,
}

/// A value of a setting as it is typed, its title in a menu, and what it means.
pub(crate) type SettingChoice = (&'static str, &'static str, &'static str);

impl Setting {
    pub(crate) const ALL: &[Self] = &[
        Self::Order,
        Self::Heuristic,
        Self::Weight,
        Self::Ties,
        Self::Memory,
        Self::Reopen,
        Self::GoalTest,
        Self::TurnCost,
        Self::Heading,
        Self::Hand,
        Self::MaxSteps,
    ];
    pub(crate) const MOST_TURN_COST: f64 = 1e6;
    pub(crate) const MOST_STEPS: u32 = 1_000_000_000;

    /// The name on the command line and in files.
    pub(crate) fn name(self) -> &'static str {
        self.names().0
    }

    /// The name in a menu.
    pub(crate) fn title(self) -> &'static str {
        self.names().1
    }

    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Order => ("order", "Neighbour order"),
            Self::Heuristic => ("heuristic", "Heuristic"),
            Self::Weight => ("weight", "Weight"),
            Self::Ties => ("ties", "Ties go to the"),
            Self::Memory => ("memory", "It remembers"),
            Self::Reopen => ("reopen", "A closed cell with a cheaper path is"),
            Self::GoalTest => ("goal-test", "Test for the goal on"),
            Self::TurnCost => ("turn-cost", "Cost of a quarter turn"),
            Self::Heading => ("heading", "First heading"),
            Self::Hand => ("hand", "Hand on the wall"),
            Self::MaxSteps => ("max-steps", "Step budget"),
        }
    }

    /// Its values, unless it is a number or a list.
    pub(crate) fn choices(self) -> &'static [SettingChoice] {
        match self {
            Self::Heuristic => &[
                ("auto", "To suit", "The tightest that is admissible for the moves"),
                ("manhattan", "Manhattan", "Columns plus rows"),
                ("octile", "Octile", "Diagonally, then straight"),
                ("euclidean", "Euclidean", "The length of a straight line"),
                ("chebyshev", "Chebyshev", "Columns or rows, whichever are more"),
                (
                    "landmarks",
                    "Landmarks",
                    "Bounds from the true distances to eight cells, which know about walls",
                ),
                ("zero", "Zero", "No estimate at all"),
                (
                    "inconsistent",
                    "Inconsistent",
                    "Admissible but not consistent: it is 0 in odd rows",
                ),
            ],
            Self::Ties => &[
                ("newest", "Newest", "The cell generated last"),
                ("oldest", "Oldest", "The cell generated first"),
                ("nearest", "Nearest", "The cell with the lowest estimate"),
            ],
            Self::Memory => &[
                (
                    "best",
                    "Best distances",
                    "Within a round, it enters a cell again only by a better path",
                ),
                ("path", "Only the path", "The textbook's tree search, which tries every path"),
            ],
            Self::Reopen => &[
                ("false", "Left closed", "Enough with a consistent heuristic"),
                ("true", "Reopened", "Needed with a heuristic that is only admissible"),
            ],
            Self::GoalTest => &[
                ("expand", "Expansion", "When a cell leaves the queue"),
                (
                    "generate",
                    "Generation",
                    "When a cell joins the queue, which saves a whole wavefront",
                ),
            ],
            Self::Heading => &[
                ("any", "Any", "The first move costs no turn"),
                ("up", "Up", "It starts facing up"),
                ("down", "Down", "It starts facing down"),
                ("left", "Left", "It starts facing left"),
                ("right", "Right", "It starts facing right"),
            ],
            Self::Hand => &[
                ("left", "Left", "It turns left whenever it can"),
                ("right", "Right", "It turns right whenever it can"),
            ],
            _ => &[],
        }
    }

    /// Says which algorithms have this setting, for an error message.
    pub(crate) fn only_for(self) -> String {
        let owners = Algorithm::catalogue().iter().filter(|algorithm| algorithm.has(self));
        let names: Vec<&str> = owners.map(|algorithm| algorithm.name()).collect();
        match names.split_last() {
            Some((last, others)) if !others.is_empty() => {
                format!("only {} and {last} have the setting {}", others.join(", "), self.name())
            }
            _ => format!("only {} has the setting {}", names.concat(), self.name()),
        }
    }
}

impl Solver {
    /// A setting's value, as it would be typed.
    pub(crate) fn get(&self, setting: Setting) -> String {
        match setting {
            Setting::Order => self.order.map(Direction::name).join("+"),
            Setting::Heuristic => self.heuristic.map_or("auto", Heuristic::name).to_owned(),
            Setting::Weight => self.weight.to_string(),
            Setting::Ties => self.ties.name().to_owned(),
            Setting::Memory => if self.remembers_only_path { "path" } else { "best" }.to_owned(),
            Setting::Reopen => self.reopens.to_string(),
            Setting::GoalTest => {
                if self.early_goal_test { "generate" } else { "expand" }.to_owned()
            }
            Setting::TurnCost => self.turn_cost.to_string(),
            Setting::Heading => self.heading.map_or("any", Direction::name).to_owned(),
            Setting::Hand => if self.uses_right_hand { "right" } else { "left" }.to_owned(),
            Setting::MaxSteps => self.max_steps.map_or(String::new(), |steps| steps.to_string()),
        }
    }

    /// With a setting changed. An algorithm that does not have the setting is left as it is.
    pub(crate) fn with(mut self, setting: Setting, mut value: &str) -> Result<Self, MazeError> {
        if !setting.choices().is_empty() {
            value = choose(value, setting.choices(), |choice| choice.0)?.0;
        }
        match setting {
            _ if !self.algorithm.has(setting) => {}
            Setting::Order => {
                let first: Result<Vec<Direction>, _> = value.split('+').map(str::parse).collect();
                self = self.with_order(&first?);
            }
            Setting::Heuristic => self.heuristic = value.parse().ok(),
            Setting::Weight => self.weight = value.parse()?,
            Setting::Ties => self.ties = value.parse()?,
            Setting::Memory => self.remembers_only_path = value == "path",
            Setting::Reopen => self.reopens = value == "true",
            Setting::GoalTest => self.early_goal_test = value == "generate",
            Setting::TurnCost => {
                let cost = value
                    .trim()
                    .parse()
                    .ok()
                    .filter(|cost| (0.0..=Setting::MOST_TURN_COST).contains(cost));
                let cost: f64 =
                    cost.ok_or_else(|| MazeError::unreadable(value, "a cost from 0 to 1000000"))?;
                // It is kept to hundredths, as it is written.
                self.turn_cost =
                    Cost::from_bits((cost * 100.0).round() as u64 * Cost::ONE.bits() / 100);
            }
            Setting::Heading => self.heading = value.parse().ok(),
            Setting::Hand => self.uses_right_hand = value == "right",
            Setting::MaxSteps => {
                let steps = value
                    .trim()
                    .parse()
                    .ok()
                    .filter(|steps| (1..=Setting::MOST_STEPS).contains(steps));
                let unreadable =
                    || MazeError::unreadable(value, "a number of steps from 1 to 1000000000");
                self.max_steps = Some(steps.ok_or_else(unreadable)?);
            }
        }
        Ok(self)
    }

    /// With the settings of `text`, such as `:weight=2:ties=oldest`, whose part before the first
    /// colon is passed over.
    pub(crate) fn with_settings_in(mut self, text: &str) -> Result<Self, MazeError> {
        for part in text.split(':').skip(1) {
            let (name, value) = part
                .split_once('=')
                .ok_or_else(|| MazeError::unreadable(part, "a setting, = and a value"))?;
            let setting = choose(name, Setting::ALL, Setting::name)?;
            if !self.algorithm.has(setting) {
                let expected = format!("a setting of {}: {}", self.algorithm, setting.only_for());
                return Err(MazeError::unreadable(part, expected));
            }
            self = self.with(setting, value)?;
        }
        Ok(self)
    }

    /// The settings that differ from the algorithm's defaults, with their values.
    pub(crate) fn changed_settings(&self) -> Vec<(Setting, String)> {
        let values = Setting::ALL.iter().map(|&setting| (setting, self.get(setting)));
        values
            .filter(|(setting, value)| *value != Self::new(self.algorithm).get(*setting))
            .collect()
    }

    /// Another algorithm, with those of these settings that it has, and its own step budget.
    pub(crate) fn with_algorithm(&self, algorithm: Algorithm) -> Self {
        let mut solver = Self::new(algorithm);
        for (setting, value) in self.changed_settings() {
            solver = solver.with(setting, &value).unwrap_or(solver);
        }
        Self { max_steps: None, ..solver }
    }

    /// The algorithm's title, with whatever sets this solver apart from the default one.
    pub(crate) fn title(&self) -> String {
        let mut parts = vec![self.algorithm.title().to_owned()];
        for (setting, value) in self.changed_settings() {
            parts.push(match setting {
                Setting::Order => continue,
                Setting::Heuristic => setting
                    .choices()
                    .iter()
                    .find(|choice| choice.0 == value)
                    .map_or("", |choice| choice.1)
                    .to_owned(),
                Setting::Memory => "tree search".to_owned(),
                Setting::Reopen => "reopening".to_owned(),
                Setting::GoalTest => "early goal test".to_owned(),
                Setting::Hand => "right hand".to_owned(),
                Setting::MaxSteps => format!("up to {value} steps"),
                Setting::Ties => format!("ties to {value}"),
                _ => format!("{} {value}", setting.name().replace('-', " ")),
            });
        }
        if self.order != Direction::ALL {
            parts.push(format!("{} first", self.order[0].name()));
        }
        parts.join(", ")
    }
}

impl FromStr for Solver {
    type Err = MazeError;

    /// Reads an algorithm's name and its settings as the commands do: `astar:weight=2:ties=oldest`.
    fn from_str(text: &str) -> Result<Self, MazeError> {
        Self::new(text.split(':').next().unwrap_or_default().parse()?).with_settings_in(text)
    }
}
