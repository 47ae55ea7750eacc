//! Every setting of a solver. Its flag, help, control and saved form follow from its entry here.

use std::ops::RangeInclusive;
use std::str::FromStr;

use super::heuristic::{Heuristic, Ties, Weight};
use super::region_options::{RegionOptions, RegionsOf};
use crate::maze::{Cell, Cost, Direction, Maze, MazeError, Moves, choose};
use crate::translation::{Message, list_with_and, msg, msg_in, tr};

pub(crate) struct Declaration {
    /// The name on the command line and in files.
    pub name: &'static str,
    /// The name in the window.
    pub title: Message,
    /// For `--help` and the tooltip.
    pub help: Message,
    /// The names of the algorithms that have it. If there are none, every algorithm has it.
    pub algorithms: &'static [&'static str],
    pub control: Control,
    /// Its value, as it would be typed.
    pub(super) get: fn(&Settings) -> String,
    /// Reads a typed value. A choice has already been checked, and is in lower case.
    set: fn(Settings, &str) -> Result<Settings, MazeError>,
    /// What a value other than the default adds to the solver's title.
    pub(super) in_title: fn(&Settings) -> String,
}

/// A value as it is typed, its title in the window, and what it means.
type Choice = (&'static str, Message, Message);

/// The kind of value that a setting takes.
pub(crate) enum Control {
    Choices(&'static [Choice]),
    /// Choices between `false` and `true`. The flag alone means `true`.
    Switch(&'static [Choice]),
    /// A number from 0 to this.
    Slider(f64),
    /// A number from 0 to this, which is too large for a slider.
    Number(f64),
    /// A whole number from 1 to this, whose default depends on the maze.
    StepBudget(u32),
    /// A list of directions.
    Directions,
    /// A cell, which the window takes from a click.
    Cell,
}

/// From entries of the form `Variant(field: Type = default): Declaration`, makes the enum
/// [`Setting`] and the struct [`Settings`].
macro_rules! declare_settings {
    ($($variant:ident($field:ident: $type:ty = $default:expr): $declaration:expr,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Setting { $($variant,)+ }

        impl Setting {
            pub(crate) const ALL: &[Self] = &[$(Self::$variant,)+];

            pub(crate) fn declaration(self) -> &'static Declaration {
                match self { $(Self::$variant => &const { $declaration },)+ }
            }
        }

        /// The value of every setting.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(super) struct Settings { $(pub $field: $type,)+ }

        impl Settings {
            pub(super) const DEFAULT: Self = Self { $($field: $default,)+ };
        }
    };
}

const FILLS: &[&str] = &["queue", "recursive", "scanline"];
const MAX_TURN_COST: f64 = 1e6;
const MAX_STEPS: u32 = 1_000_000_000;

declare_settings! {
    Heuristic(heuristic: Option<Heuristic> = None): Declaration {
        name: "heuristic",
        title: msg("Heuristic"),
        help: msg("How to estimate the cost to the goal; auto is the tightest that is admissible"),
        algorithms: &["astar", "greedy", "jps", "idastar"],
        control: Control::Choices(&[
            ("auto", msg("Automatic"), msg("The tightest that is admissible for the moves")),
            ("manhattan", msg("Manhattan"), msg("Columns plus rows")),
            ("octile", msg("Octile"), msg("Diagonally, then straight")),
            ("euclidean", msg("Euclidean"), msg("The length of a straight line")),
            ("chebyshev", msg("Chebyshev"), msg("Columns or rows, whichever are more")),
            ("landmarks", msg("Landmarks"), msg("Bounds from the true distances to eight cells, which know about walls")),
            ("zero", msg_in("heuristic", "Zero"), msg("No estimate at all")),
            ("inconsistent", msg_in("heuristic", "Inconsistent"), msg("Admissible but not consistent: it is 0 in odd rows")),
        ]),
        get: |settings| settings.heuristic.map_or("auto", Heuristic::name).into(),
        set: |old, text| Ok(Settings { heuristic: text.parse().ok(), ..old }),
        in_title: |settings| Setting::Heuristic.choice_title(settings).into(),
    },
    Weight(weight: Weight = Weight::ONE): Declaration {
        name: "weight",
        title: msg("Weight"),
        help: msg("What the estimate is multiplied by, from 0 to 10"),
        algorithms: &["astar", "jps", "idastar"],
        control: Control::Slider(Weight::MAX),
        get: |settings| settings.weight.to_string(),
        set: |old, text| Ok(Settings { weight: text.parse()?, ..old }),
        in_title: |settings| tr!("weight {weight}", weight = settings.weight),
    },
    Ties(ties: Ties = Ties::Newest): Declaration {
        name: "ties",
        title: msg("Tie-breaking"),
        help: msg("Which of several equally promising cells goes first"),
        algorithms: &["astar", "greedy", "jps"],
        control: Control::Choices(&[
            ("newest", msg_in("ties", "Newest"), msg("The cell generated last")),
            ("oldest", msg_in("ties", "Oldest"), msg("The cell generated first")),
            ("nearest", msg_in("ties", "Nearest"), msg("The cell with the lowest estimate")),
        ]),
        get: |settings| settings.ties.name().into(),
        set: |old, text| Ok(Settings { ties: text.parse()?, ..old }),
        in_title: |settings| tr!("ties to {ties}", ties = settings.ties.label()),
    },
    Memory(remembers_only_path: bool = false): Declaration {
        name: "memory",
        title: msg("It remembers"),
        help: msg("What the search remembers within a round"),
        algorithms: &["iddfs", "idastar"],
        control: Control::Choices(&[
            ("best", msg("Best distances"), msg("Within a round, it enters a cell again only by a better path")),
            ("path", msg("Only the path"), msg("The textbook's tree search, which tries every path")),
        ]),
        get: |settings| if settings.remembers_only_path { "path" } else { "best" }.into(),
        set: |old, text| Ok(Settings { remembers_only_path: text == "path", ..old }),
        in_title: |_| tr("tree search").into(),
    },
    Reopen(reopens: bool = false): Declaration {
        name: "reopen",
        title: msg("Closed cells"),
        help: msg("Expand a cell again when a cheaper path to it is found"),
        algorithms: &["astar"],
        control: Control::Switch(&[
            ("false", msg("Left closed"), msg("Enough with a consistent heuristic")),
            ("true", msg_in("closed cells", "Reopened"), msg("Needed with a heuristic that is only admissible")),
        ]),
        get: |settings| settings.reopens.to_string(),
        set: |old, text| Ok(Settings { reopens: text == "true", ..old }),
        in_title: |_| tr("reopening").into(),
    },
    GoalTest(early_goal_test: bool = false): Declaration {
        name: "goal-test",
        title: msg("Goal test"),
        help: msg("When a cell is tested for being a goal"),
        algorithms: &["bfs"],
        control: Control::Choices(&[
            ("expand", msg_in("goal test", "Expansion"), msg("When a cell leaves the queue")),
            ("generate", msg_in("goal test", "Generation"), msg("When a cell joins the queue, which saves a whole wavefront")),
        ]),
        get: |settings| if settings.early_goal_test { "generate" } else { "expand" }.into(),
        set: |old, text| Ok(Settings { early_goal_test: text == "generate", ..old }),
        in_title: |_| tr("early goal test").into(),
    },
    Remember(remembers_only_cells: bool = false): Declaration {
        name: "remember",
        title: msg("It marks as visited"),
        help: msg("What a search of a puzzle marks as visited"),
        algorithms: &["bfs", "dfs", "dijkstra", "astar", "greedy"],
        control: Control::Choices(&[
            ("states", msg("States"), msg("A cell together with the keys, breaks and goals that it was reached with")),
            ("cells", msg("Cells only"), msg("The classic mistake: it cannot come back to a cell with a new key")),
        ]),
        get: |settings| if settings.remembers_only_cells { "cells" } else { "states" }.into(),
        set: |old, text| Ok(Settings { remembers_only_cells: text == "cells", ..old }),
        in_title: |_| tr("cells only").into(),
    },
    TurnCost(turn_cost: Cost = Cost::ONE): Declaration {
        name: "turn-cost",
        title: msg("Cost of a quarter turn"),
        help: msg("What each quarter turn costs, in the same units as a move"),
        algorithms: &["turns"],
        control: Control::Number(MAX_TURN_COST),
        get: |settings| settings.turn_cost.to_string(),
        set: |old, text| {
            let cost = number_in(text, 0.0..=MAX_TURN_COST, tr("a cost from 0 to 1000000"))?;
            // It is rounded to hundredths, so that it reads back as it is printed.
            let turn_cost = Cost::from_bits((cost * 100.0).round() as u64 * Cost::ONE.bits() / 100);
            Ok(Settings { turn_cost, ..old })
        },
        in_title: |settings| tr!("turn cost {cost}", cost = settings.turn_cost),
    },
    Heading(heading: Option<Direction> = None): Declaration {
        name: "heading",
        title: msg("First heading"),
        help: msg("The direction that it faces at the start"),
        algorithms: &["turns"],
        control: Control::Choices(&[
            ("any", msg_in("heading", "Any"), msg("The first move costs no turn")),
            ("up", msg_in("heading", "Up"), msg("It starts facing up")),
            ("down", msg_in("heading", "Down"), msg("It starts facing down")),
            ("left", msg_in("heading", "Left"), msg("It starts facing left")),
            ("right", msg_in("heading", "Right"), msg("It starts facing right")),
        ]),
        get: |settings| settings.heading.map_or("any", Direction::name).into(),
        set: |old, text| Ok(Settings { heading: text.parse().ok(), ..old }),
        in_title: |settings| tr!("heading {direction}", direction = settings.heading.map_or("", Direction::label)),
    },
    Hand(uses_right_hand: bool = false): Declaration {
        name: "hand",
        title: msg("Hand on the wall"),
        help: msg("Which hand stays on the wall"),
        algorithms: &["wall-follower"],
        control: Control::Choices(&[
            ("left", msg_in("hand", "Left"), msg("It turns left whenever it can")),
            ("right", msg_in("hand", "Right"), msg("It turns right whenever it can")),
        ]),
        get: |settings| if settings.uses_right_hand { "right" } else { "left" }.into(),
        set: |old, text| Ok(Settings { uses_right_hand: text == "right", ..old }),
        in_title: |_| tr("right hand").into(),
    },
    RegionsOf(regions_of: RegionsOf = RegionsOf::Floor): Declaration {
        name: "of",
        title: msg("Regions of"),
        help: msg("The cells that regions are made of"),
        algorithms: FILLS,
        control: Control::Choices(&[
            ("floor", msg_in("regions", "Floor"), msg_in("regions", "Open cells")),
            ("walls", msg_in("regions", "Walls"), msg("Solid cells: the islands of a 0/1 matrix")),
            ("equal", msg("One colour"), msg("Open cells of one value, as a paint bucket takes them")),
        ]),
        get: |settings| settings.regions_of.name().into(),
        set: |old, text| Ok(Settings { regions_of: choose(text, &RegionsOf::ALL, RegionsOf::name)?, ..old }),
        in_title: |_| String::new(),
    },
    Neighbours(neighbours: Option<Moves> = None): Declaration {
        name: "neighbours",
        title: msg_in("regions", "Neighbours"),
        help: msg("Which cells touch; auto is the maze's legal moves for floor, and else 4"),
        algorithms: FILLS,
        control: Control::Choices(&[
            ("auto", msg("Automatic"), msg("The maze's legal moves for floor, and else four")),
            ("4", msg_in("regions", "Four"), msg("Cells that share a side")),
            ("8", msg_in("regions", "Eight"), msg("Cells that share a side or a corner")),
        ]),
        get: |settings| settings.neighbours.map_or("auto", Moves::name).into(),
        set: |old, text| Ok(Settings { neighbours: text.parse().ok(), ..old }),
        in_title: |settings| match settings.neighbours {
            Some(Moves::Eight) => tr("8 neighbours").into(),
            _ => tr("4 neighbours").into(),
        },
    },
    At(at: Option<Cell> = None): Declaration {
        name: "at",
        title: msg("Only the region of"),
        help: msg("Fill only the region of this cell"),
        algorithms: FILLS,
        control: Control::Cell,
        get: |settings| settings.at.map_or(String::new(), |Cell { x, y, z }| format!("{x},{y},{z}")),
        set: |old, text| Ok(Settings { at: Some(text.parse()?), ..old }),
        in_title: |_| String::new(),
    },
    MaxSteps(max_steps: Option<u32> = None): Declaration {
        name: "max-steps",
        title: msg("Step budget"),
        help: msg("Give up after this many steps"),
        algorithms: &[],
        control: Control::StepBudget(MAX_STEPS),
        get: |settings| settings.max_steps.map_or(String::new(), |steps| steps.to_string()),
        set: |old, text| {
            let steps = number_in(text, 1..=MAX_STEPS, tr("a number of steps from 1 to 1000000000"))?;
            Ok(Settings { max_steps: Some(steps), ..old })
        },
        in_title: |settings| tr!("up to {n} steps", n = settings.max_steps.unwrap_or_default()),
    },
    Order(order: [Direction; 10] = Direction::ALL): Declaration {
        name: "order",
        title: msg("Neighbour order: click one to put it first"),
        help: msg("The directions to look in first, such as right,down,left,up"),
        algorithms: &[],
        control: Control::Directions,
        get: |settings| settings.order.map(Direction::name).join("+"),
        set: |old, text| {
            let first: Result<Vec<Direction>, _> = text.split('+').map(str::parse).collect();
            Ok(old.with_order(&first?))
        },
        in_title: |settings| tr!("{direction} first", direction = settings.order[0].label()),
    },
}

fn number_in<T: FromStr + PartialOrd>(
    text: &str,
    range: RangeInclusive<T>,
    expected: &'static str,
) -> Result<T, MazeError> {
    let number = text.trim().parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| MazeError::unreadable(text, expected))
}

impl Setting {
    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|setting| setting.name() == name)
    }

    pub(crate) fn name(self) -> &'static str {
        self.declaration().name
    }

    /// Its values, unless it is a number or a list.
    pub(crate) fn choices(self) -> &'static [Choice] {
        match self.declaration().control {
            Control::Choices(choices) | Control::Switch(choices) => choices,
            _ => &[],
        }
    }

    fn choice_title(self, settings: &Settings) -> &'static str {
        let value = (self.declaration().get)(settings);
        self.choices().iter().find(|choice| choice.0 == value).map_or("", |choice| choice.1.text())
    }

    pub(crate) fn default_value(self) -> String {
        (self.declaration().get)(&Settings::DEFAULT)
    }

    /// Fails unless `value` is one that the setting takes.
    pub(crate) fn check(self, value: &str) -> Result<(), MazeError> {
        Settings::DEFAULT.with(self, value).map(drop)
    }

    /// Says which algorithms have this setting, for an error message.
    pub(crate) fn only_for(self) -> String {
        let Declaration { name, algorithms, .. } = self.declaration();
        match algorithms {
            [] => tr!("every algorithm has the setting {name}", name),
            [only] => tr!("only {only} has the setting {name}", only, name),
            _ => tr!(
                "only {several} have the setting {name}",
                several = list_with_and(*algorithms),
                name
            ),
        }
    }
}

impl Settings {
    pub(super) fn with(self, setting: Setting, mut value: &str) -> Result<Self, MazeError> {
        if !setting.choices().is_empty() {
            value = choose(value, setting.choices(), |choice| choice.0)?.0;
        }
        (setting.declaration().set)(self, value)
    }

    pub(super) fn region_options(&self) -> RegionOptions {
        RegionOptions { of: self.regions_of, neighbours: self.neighbours, at: self.at }
    }

    pub(super) fn with_region_options(
        self,
        RegionOptions { of, neighbours, at }: RegionOptions,
    ) -> Self {
        Self { regions_of: of, neighbours, at, ..self }
    }

    pub(super) fn with_order(self, first: &[Direction]) -> Self {
        let rank = |direction| first.iter().position(|&other| other == direction);
        let mut order = Direction::ALL;
        order.sort_by_key(|&direction| rank(direction).unwrap_or(first.len()));
        Self { order, ..self }
    }

    /// The formula of the heuristic. `Landmarks` adds to the tightest one, and `Inconsistent` uses
    /// that in even rows.
    pub(super) fn formula(&self, maze: &Maze) -> Heuristic {
        match self.heuristic {
            None | Some(Heuristic::Inconsistent | Heuristic::Landmarks) => {
                Heuristic::tightest(maze.rules().moves())
            }
            Some(heuristic) => heuristic,
        }
    }

    pub(super) fn uses_landmarks(&self) -> bool {
        self.heuristic == Some(Heuristic::Landmarks)
    }

    /// Whether the heuristic is consistent, given that it is admissible.
    pub(super) fn is_consistent(&self) -> bool {
        self.heuristic != Some(Heuristic::Inconsistent)
    }

    pub(super) fn can_overestimate(&self, maze: &Maze) -> bool {
        let estimate = |across| self.weight.of(self.formula(maze).across(across));
        let has_diagonals = maze.rules().moves() == Moves::Eight;
        estimate([1, 0, 0]) > Cost::ONE || (has_diagonals && estimate([1, 1, 0]) > Cost::SQRT_2)
    }
}
