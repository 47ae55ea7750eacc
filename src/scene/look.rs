//! The viewer's choices about how things are shown. Settings files hold them.

use serde::{Deserialize, Serialize};

use super::Palette;
use crate::maze::{Cell, Direction, Maze, MazeError};
use crate::mode::LISTED;
use crate::search::{FrontierEntry, Recording};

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
pub(crate) struct Look {
    pub theme: Theme,
    pub colour_by: ColourBy,
    pub chart: ChartOf,
    /// Whether cells that are large enough show their distances.
    pub numbers: bool,
    /// Whether cells that are large enough point to their parents.
    pub arrows: bool,
    /// Whether cells are written as row, column instead of x, y.
    pub rows_first: bool,
}

impl Default for Look {
    fn default() -> Self {
        Self {
            theme: Theme::Dark,
            colour_by: ColourBy::Distance,
            chart: ChartOf::Frontier,
            numbers: true,
            arrows: true,
            rows_first: false,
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

    /// A cell as the viewer writes it.
    pub(crate) fn cell(self, cell: Cell) -> String {
        cell.in_display_order(self.rows_first).to_string()
    }

    /// A cell with its heading, if it has one. The brackets keep a spreadsheet from taking it for a
    /// number or a date.
    pub(crate) fn state(self, cell: Cell, heading: Option<Direction>) -> String {
        match heading {
            Some(heading) => format!("({} {})", self.cell(cell), heading.name()),
            None => format!("({})", self.cell(cell)),
        }
    }

    /// The first entries of the frontier in order; of each side, if the search has two.
    pub(crate) fn frontier(
        self,
        recording: &Recording,
        maze: &Maze,
        step: usize,
    ) -> Vec<Vec<String>> {
        let queues = recording.queues(maze, step, LISTED, usize::MAX / 2).unwrap_or_default();
        let state = |entry: &FrontierEntry| self.state(entry.cell, entry.heading);
        queues.iter().map(|queue| queue.front.iter().map(state).collect()).collect()
    }

    /// A refused edit, with its cell as the viewer writes it.
    pub(crate) fn refusal(self, error: MazeError) -> MazeError {
        let written = |cell: Cell| cell.in_display_order(self.rows_first);
        match error {
            MazeError::MarkerOnWall(cell) => MazeError::MarkerOnWall(written(cell)),
            MazeError::WallOnStart(cell) => MazeError::WallOnStart(written(cell)),
            MazeError::WallOnGoal(cell) => MazeError::WallOnGoal(written(cell)),
            other => other,
        }
    }

    /// For a worksheet and its answer.
    pub(crate) fn on_paper(self) -> Self {
        let (theme, colour_by) = (Theme::Print, ColourBy::Flat);
        Self { theme, colour_by, numbers: true, arrows: false, ..self }
    }
}
