//! The viewer's choices about how things are shown. Settings files hold them.

use serde::{Deserialize, Serialize};

use super::Palette;
use super::words::brief;
use crate::maze::{Cell, Direction, Maze, MazeError, Notation, Size};
use crate::mode::LISTED;
use crate::search::{FrontierEntry, Recording, Solver, StateSpace};
use crate::translation::{Locale, tr, tr_in};

/// For each direction within a floor, in their default order. The font has no diagonal arrows.
const ARROWS: [&str; 8] = ["↑", "↓", "←", "→", "↑←", "↑→", "↓←", "↓→"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Theme {
    #[default]
    Dark,
    Light,
    /// Black on white, for paper
    Print,
}

/// What the colour of a visited cell says.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum ColourBy {
    #[default]
    Distance,
    Order,
    Flat,
    /// h, in the cells that are not expanded too
    Estimate,
}

/// What the number in a cell that a search has reached says.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum CellNumber {
    /// The distance; or h, for a search that goes by h alone.
    #[default]
    #[serde(rename = "usual")]
    Default,
    /// The distance, which is g.
    Distance,
    /// The step that expanded it.
    Order,
    H,
    F,
}

/// Whether a priority queue is listed with its keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Priorities {
    Shown,
    Hidden,
}

/// What the timeline of Compare mode plots.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum ChartOf {
    #[default]
    Frontier,
    Distance,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[expect(clippy::struct_excessive_bools, reason = "they are the switches of the View menu")]
pub(crate) struct Look {
    pub theme: Theme,
    pub colour_by: ColourBy,
    pub chart: ChartOf,
    /// Whether all states of a puzzle are drawn in one maze, and not in a copy for each memory.
    pub folds_copies: bool,
    /// Whether cells that are large enough show numbers.
    pub numbers: bool,
    pub number: CellNumber,
    /// Whether cells that are large enough point to their parents.
    pub arrows: bool,
    /// Whether cells are written as row, column instead of x, y.
    pub rows_first: bool,
    /// Whether they are written as x, y even in a language that writes the row first.
    pub columns_first: bool,
    /// Whether rows count from the bottom, as in the mms simulator. It overrides `rows_first`.
    pub from_bottom_left: bool,
}

impl CellNumber {
    /// What is shown for `solver`. It is never `Default`.
    pub(crate) fn for_solver(self, solver: Solver) -> Self {
        match self {
            Self::Default if solver.key_name() == Some("h") => Self::H,
            Self::Default => Self::Distance,
            chosen => chosen,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Default | Self::Distance => tr_in("a cell's number", "distance"),
            Self::Order => tr("order of expansion"),
            Self::H => "h",
            Self::F => "f",
        }
    }
}

impl Default for Look {
    fn default() -> Self {
        Self {
            theme: Theme::Dark,
            colour_by: ColourBy::Distance,
            chart: ChartOf::Frontier,
            folds_copies: false,
            numbers: true,
            number: CellNumber::Default,
            arrows: true,
            rows_first: false,
            columns_first: false,
            from_bottom_left: false,
        }
    }
}

impl Look {
    pub(crate) fn palette(self) -> &'static Palette {
        match self.theme {
            Theme::Dark => &Palette::DARK,
            Theme::Light => &Palette::LIGHT,
            Theme::Print => &Palette::PRINT,
        }
    }

    pub(crate) fn notation(self) -> Notation {
        if self.from_bottom_left {
            Notation::FromBottomLeft
        } else if self.rows_first || (Locale::current().writes_rows_first() && !self.columns_first)
        {
            Notation::RowColumn
        } else {
            Notation::ColumnRow
        }
    }

    /// Switches to `notation`, or from it back to the default one.
    pub(crate) fn toggled(self, notation: Notation) -> Self {
        let turns_on = |switch| switch == notation && notation != self.notation();
        let columns_first = if notation == Notation::RowColumn {
            Locale::current().writes_rows_first() && !turns_on(notation)
        } else {
            self.columns_first
        };
        Self {
            columns_first,
            rows_first: turns_on(Notation::RowColumn),
            from_bottom_left: turns_on(Notation::FromBottomLeft),
            ..self
        }
    }

    /// A cell as the viewer writes it, such as `(3, 1)`.
    pub(crate) fn cell(self, cell: Cell, size: Size) -> String {
        self.state(cell, None, size)
    }

    /// A cell with its heading, if it has one.
    pub(crate) fn state(self, cell: Cell, heading: Option<Direction>, size: Size) -> String {
        let numbers = self.notation().numbers(cell, size);
        match heading {
            Some(heading) => format!("({numbers} {})", heading.label()),
            None => format!("({numbers})"),
        }
    }

    /// The first entries of the frontier in order; of each side, if the search has two.
    pub(crate) fn frontier(
        self,
        recording: &Recording,
        maze: &Maze,
        step: usize,
        priorities: Priorities,
    ) -> Vec<Vec<String>> {
        let queues = recording.queues(maze, step, LISTED, usize::MAX / 2).unwrap_or_default();
        let solver = recording.solver();
        let text = |entry: &FrontierEntry| match priorities {
            Priorities::Hidden if solver.key_letter(maze).is_some() => self.state_of(entry, maze),
            _ => self.entry(entry, solver, maze),
        };
        queues.iter().map(|queue| queue.front.iter().map(text).collect()).collect()
    }

    fn state_of(self, entry: &FrontierEntry, maze: &Maze) -> String {
        let cell = self.state(entry.cell, entry.heading, maze.size());
        if maze.is_puzzle()
            && let Ok(space) = StateSpace::of(maze)
        {
            return with_memory(cell, &space.words(entry.memory).short);
        }
        cell
    }

    /// An entry of a frontier, with its key or its next direction if it has one.
    pub(crate) fn entry(self, entry: &FrontierEntry, solver: Solver, maze: &Maze) -> String {
        let size = maze.size();
        if solver.backtracks_step_by_step() {
            let arrow = entry.next_direction.map_or("–", |direction| {
                ARROWS.get(direction as usize).copied().unwrap_or(direction.label())
            });
            return format!("({}, {arrow})", self.notation().numbers(entry.cell, size));
        }
        let state = self.state_of(entry, maze);
        match solver.key_letter(maze) {
            Some(letter) => format!("{state} {letter}={}", brief(entry.key)),
            None => state,
        }
    }

    /// A refused edit, with its cell as the viewer writes it.
    pub(crate) fn refusal(self, error: &MazeError, size: Size) -> String {
        error.with_cell_as(|cell| self.cell(cell, size))
    }

    /// For a worksheet and its answer.
    pub(crate) fn on_paper(self) -> Self {
        let (theme, colour_by) = (Theme::Print, ColourBy::Flat);
        Self { theme, colour_by, numbers: true, arrows: false, folds_copies: true, ..self }
    }
}

/// A written cell with what its state remembers, if that is anything.
pub(crate) fn with_memory(cell: String, memory: &str) -> String {
    if memory.is_empty() { cell } else { format!("{cell}{memory}") }
}
