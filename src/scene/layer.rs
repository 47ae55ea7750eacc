//! What a mode paints over a maze.

use std::sync::Arc;

use super::{CellColours, Colour, Palette, Priorities, Structure};
use crate::maze::{Cell, Direction, HalfCellPoint, Index, Maze, MemoryShortage, Route};
use crate::translation::{sentences, tr};

/// One pane's contents at any step. It owns what it shows, so an export can take it to another
/// thread while editing goes on.
pub(crate) trait Layer: Send + Sync {
    /// The maze to draw at a step, if that is not the pane's own.
    fn maze(&self, _step: usize) -> Option<Arc<Maze>> {
        None
    }

    /// Whether to draw the start and the goals.
    fn shows_start_and_goals(&self, _step: usize) -> bool {
        true
    }

    /// Whether costs are marked. If not, the layer shows them in a way of its own.
    fn shows_terrain(&self) -> bool {
        true
    }

    /// Whether thin walls are drawn faintly, as something that is not known.
    fn fades_walls(&self) -> bool {
        false
    }

    /// A bit for each key that has been picked up, by its number. Its doors are drawn open.
    fn keys_held(&self) -> u8 {
        0
    }

    /// Colours the cells that are in view.
    fn colour(&self, _colours: &mut CellColours, _step: usize) {}

    /// What to write in an open cell that is large enough.
    fn label(&self, _maze: &Maze, _cell: Cell, _step: usize) -> CellLabel {
        CellLabel::default()
    }

    /// How many strokes to draw across the passage that leaves `cell` in `direction`.
    fn passage_marks(&self, _cell: Cell, _direction: Direction, _step: usize) -> usize {
        0
    }

    fn marks(&self, maze: &Maze, step: usize) -> Vec<Mark>;

    /// The step at which a whole path appears at once, if there is one.
    fn step_of_path(&self) -> Option<usize> {
        None
    }

    /// What to draw for an open cell under the pointer.
    fn pointer_mark(&self, _maze: &Maze, _cell: Cell, _step: usize) -> Option<Mark> {
        None
    }

    fn caption(&self, maze: &Maze, step: usize) -> Caption;

    /// The frontier's name and then its first cells, a word each, if the layer has one to list.
    fn listing(&self, _maze: &Maze, _step: usize, _priorities: Priorities) -> Vec<String> {
        Vec::new()
    }

    /// Its queue or its stack, to be drawn beside the maze.
    fn structures(&self, _maze: &Maze, _step: usize) -> Vec<Structure> {
        Vec::new()
    }

    /// What the step did, in a sentence or two.
    fn narration(&self, _maze: &Maze, _step: usize) -> String {
        String::new()
    }

    /// Each line, and whether the step ran it.
    fn pseudocode(&self, _maze: &Maze, _step: usize) -> Vec<(&'static str, bool)> {
        Vec::new()
    }

    /// The choices that a student must know to come to the same answer by hand.
    fn rules(&self, _maze: &Maze) -> String {
        String::new()
    }

    /// A few words on an open cell under the pointer.
    fn describe(&self, _maze: &Maze, _cell: Cell, _step: usize) -> Option<String> {
        None
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct CellLabel {
    pub number: Option<String>,
    /// Written under the number, in the same size.
    pub second_row: Option<String>,
    /// The cell to point towards.
    pub arrow: Option<Cell>,
    /// Written small in the top left and right corners, where there is room.
    pub corners: Option<[String; 2]>,
    /// Written small in the bottom right corner.
    pub count: Option<String>,
}

/// Something drawn over the cells, which stays visible at any zoom.
#[derive(Clone, Debug)]
pub(crate) enum Mark {
    /// A path, of which the given number of cells is drawn.
    Path(Arc<Route>, usize, Colour),
    /// The same in a thinner line, for a route that is not an answer.
    ThinPath(Arc<Route>, usize, Colour),
    /// Straight jumps, each with a dot where it lands.
    Jumps(Vec<[Cell; 2]>, Colour),
    Ring(Cell, Colour),
    /// The cell that the step worked on.
    Current(Cell),
    /// The robot or the player.
    Walker(Cell),
    /// A cell that the user points at from outside the pane. It can be found at any zoom.
    Highlight(Cell),
    Cross(Cell, Colour),
    /// A colour in a solid cell that a search has entered.
    Patch(Cell, Colour),
    /// A cross beside the maze, for a column and a row that lie outside it.
    Outside([i32; 2], Colour),
    /// A pin or a landmark.
    Disc(Cell, Colour),
    /// A move, as an arrowhead between its two cells.
    Arrow([Cell; 2], Colour),
    /// An arrowhead at the edge of a cell, for the way that a search faces there.
    Heading(Cell, Direction),
    Lattice(LatticeMark, Colour),
    /// Marks that would cover each other on small cells, and are left out there.
    Detail(Vec<Self>),
    /// A sentence across the pane.
    Notice(String),
}

/// A mark on the half-cell lattice of floor 0.
#[derive(Clone, Debug)]
pub(crate) enum LatticeMark {
    /// A line through these points.
    Track(Vec<HalfCellPoint>),
    /// Thin walls, by their middles.
    Walls(Vec<HalfCellPoint>),
    Crosses(Vec<HalfCellPoint>),
    /// A micromouse, with its heading.
    Mouse(HalfCellPoint, Direction),
}

impl Mark {
    /// The whole of a path.
    pub(super) fn path(route: &Arc<Route>, colour: Colour) -> Self {
        Self::Path(Arc::clone(route), route.cells().len(), colour)
    }

    pub(super) fn thin_path(maze: &Maze, cells: Vec<Index>, colour: Colour) -> Self {
        let length = cells.len();
        Self::ThinPath(Arc::new(Route::unthinned(maze.size(), cells)), length, colour)
    }

    /// A path that is built again in each frame.
    pub(super) fn path_through(maze: &Maze, cells: Vec<Index>, colour: Colour) -> Self {
        Self::path(&Arc::new(Route::unthinned(maze.size(), cells)), colour)
    }

    pub(super) fn memory_notice(shortage: MemoryShortage) -> Self {
        Self::Notice(sentences([shortage.sentence().as_str(), tr("Use a smaller maze.")]))
    }

    /// The route of a mark that is a line, how many of its cells show, and its colour.
    pub(super) fn line(&self) -> Option<(&Route, usize, Colour)> {
        match self {
            Self::Path(route, cells, colour) | Self::ThinPath(route, cells, colour) => {
                Some((route, *cells, *colour))
            }
            _ => None,
        }
    }
}

/// The line under a pane.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Caption {
    /// All of the counts, on one line.
    pub counts: String,
    /// The first of them, for a slide, which has room for only one.
    pub main_count: String,
    pub verdict: String,
    pub tone: Tone,
    /// The counts one by one, for a pane that has room to write them large.
    pub statistics: Vec<Statistic>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Statistic {
    pub value: String,
    /// It reads as a phrase after the value.
    pub name: &'static str,
    pub meaning: &'static str,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tone {
    #[default]
    Plain,
    Good,
    Warning,
    Bad,
}

impl Caption {
    pub(super) fn new(count: impl Into<String>, verdict: impl Into<String>, tone: Tone) -> Self {
        let main_count = count.into();
        let (counts, verdict) = (main_count.clone(), verdict.into());
        Self { counts, main_count, verdict, tone, statistics: Vec::new() }
    }

    pub(super) fn with_count(self, count: &str) -> Self {
        Self { counts: format!("{} · {count}", self.counts), ..self }
    }
}

impl Tone {
    pub(crate) fn colour(self, palette: &Palette) -> Colour {
        match self {
            Self::Plain => palette.faint,
            Self::Good => palette.good,
            Self::Warning => palette.warning,
            Self::Bad => palette.bad,
        }
    }
}
