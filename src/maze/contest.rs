//! The conventions of micromouse contests.

use super::{Cell, Direction, Maze, PLAIN, Rules, Size};
use crate::translation::tr;

impl Size {
    /// Why no micromouse can run in a maze of this size, if it has several floors.
    pub(crate) fn why_no_mouse(self) -> Option<&'static str> {
        (self.floors() > 1).then_some(tr("a mouse runs on one floor, and this maze has several"))
    }

    /// Where a micromouse starts.
    pub(crate) fn bottom_left(self) -> Cell {
        Cell::new(0, self.height() - 1)
    }

    /// The standard goal of a micromouse: four cells, or fewer if a side is odd.
    pub(crate) fn centre_cells(self) -> Vec<Cell> {
        let middle = |side: u32| (side - 1) / 2..=side / 2;
        let row = |y| middle(self.width()).map(move |x| Cell::new(x, y));
        middle(self.height()).flat_map(row).collect()
    }
}

impl Maze {
    /// Whether a micromouse meets a wall on one side of a cell: a thin wall, the maze's edge, or
    /// the face of a solid cell.
    pub(crate) fn has_wall_face(&self, cell: Cell, side: Direction) -> bool {
        match self.size.beside(cell, side) {
            Some(beside) => {
                self.has_thin_wall(cell, side) || self.is_open(cell) != self.is_open(beside)
            }
            None => true,
        }
    }

    /// Whether the goals are the centre cells, and no others.
    pub(crate) fn has_goal_in_centre(&self) -> bool {
        let centre = self.size.centre_cells();
        self.goals.len() == centre.len() && centre.into_iter().all(|cell| self.is_goal(cell))
    }

    /// A copy with the start and the goal where mms has them, unless a solid cell stands there.
    pub(crate) fn with_contest_endpoints(&self) -> Option<Self> {
        let mut copy = self.clone();
        copy.set_start(self.size.bottom_left()).ok()?;
        copy.set_goals(self.size.centre_cells()).ok()?;
        Some(copy)
    }

    /// A copy as a micromouse meets it: with four moves, and no terrain.
    pub(crate) fn with_unit_moves(&self) -> Self {
        let mut plain = self.clone();
        plain.set_rules(Rules::default());
        if plain.has_terrain() {
            plain.paint([self.size.indices()], |tile| tile.with_ground(tile.ground.min(PLAIN)));
        }
        plain
    }
}
