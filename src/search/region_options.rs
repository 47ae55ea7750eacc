//! Which cells make up regions, and which of them touch.

use std::borrow::Cow;

use super::Unsupported;
use crate::maze::{Cell, CornerCutting, Draft, Maze, Moves, PLAIN, Rules, SOLID};
use crate::translation::msg;

/// The cells that regions are made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RegionsOf {
    /// Open cells.
    #[default]
    Floor,
    /// Solid cells: the islands of a 0/1 matrix.
    Walls,
    /// Open cells of one cost, as a paint bucket takes them.
    Equal,
}

/// Which regions to find. The default is all regions of floor, joined by the maze's legal moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[must_use]
pub struct RegionOptions {
    pub(crate) of: RegionsOf,
    pub(crate) neighbours: Option<Moves>,
    pub(crate) at: Option<Cell>,
}

impl RegionsOf {
    pub(crate) const ALL: [Self; 3] = [Self::Floor, Self::Walls, Self::Equal];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Floor => "floor",
            Self::Walls => "walls",
            Self::Equal => "equal",
        }
    }
}

impl RegionOptions {
    /// All regions of these cells.
    pub const fn new(of: RegionsOf) -> Self {
        Self { of, neighbours: None, at: None }
    }

    /// Says which cells touch, with no corner rule. Without this, floor is joined by the maze's legal
    /// moves, and other cells by their four sides.
    pub const fn neighbours(self, neighbours: Moves) -> Self {
        Self { neighbours: Some(neighbours), ..self }
    }

    /// Finds only the region of this cell.
    pub const fn at(self, cell: Cell) -> Self {
        Self { at: Some(cell), ..self }
    }

    /// Whether diagonal neighbours can touch in this maze.
    pub(crate) fn neighbours_in(self, maze: &Maze) -> Moves {
        self.rules(maze).moves()
    }

    fn rules(self, maze: &Maze) -> Rules {
        match (self.neighbours, self.of) {
            (None, RegionsOf::Floor) => maze.rules(),
            (Some(Moves::Eight), _) => Rules::new(Moves::Eight, CornerCutting::Always),
            _ => Rules::new(Moves::Four, maze.rules().corner_cutting()),
        }
    }

    /// Fails if the chosen cell lies in no region.
    pub(super) fn check(self, maze: &Maze) -> Result<(), Unsupported> {
        let Some(cell) = self.at else { return Ok(()) };
        match (maze.is_open(cell), self.of) {
            _ if !maze.size().contains(cell) => {
                Err(Unsupported::new(msg("The chosen cell is outside the maze.")))
            }
            (true, RegionsOf::Walls) => Err(Unsupported::new(msg(
                "The chosen cell is floor, so it is in no region of walls.",
            ))),
            (false, RegionsOf::Floor | RegionsOf::Equal) => Err(Unsupported::new(msg(
                "The chosen cell is a wall, so it is in no region of open cells.",
            ))),
            _ => Ok(()),
        }
    }

    /// A maze whose open cells are those to fill, and whose legal moves join those that touch. Its
    /// start and its goal mean nothing.
    pub(super) fn graph(self, maze: &Maze) -> Cow<'_, Maze> {
        let rules = self.rules(maze);
        if self.of == RegionsOf::Walls {
            let inverted = |&ground: &u8| if ground == SOLID { PLAIN } else { SOLID };
            let ground = maze.grounds(maze.size().indices()).iter().map(inverted).collect();
            return Cow::Owned(
                Draft { rules, ..Draft::new(maze.size(), ground) }.finish_between(0, 0),
            );
        }
        let mut graph = Cow::Borrowed(maze);
        if rules != maze.rules() {
            graph.to_mut().set_rules(rules);
        }
        graph
    }
}
