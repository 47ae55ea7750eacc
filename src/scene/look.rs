//! The viewer's choices about how things are shown. Settings files hold them.

use serde::{Deserialize, Serialize};

use super::Palette;
use crate::maze::Cell;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Theme {
    #[default]
    Dark,
    Light,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Look {
    pub theme: Theme,
    pub colour_by: ColourBy,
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
        }
    }

    /// A cell as the viewer writes it.
    pub(crate) fn cell(self, cell: Cell) -> String {
        if self.rows_first { Cell { x: cell.y, y: cell.x, ..cell } } else { cell }.to_string()
    }
}
