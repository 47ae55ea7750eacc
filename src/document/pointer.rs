//! The pointer's place on a maze.

use super::shapes::Point;
use crate::maze::{Cell, Direction, Maze, Size};

/// Where the pointer is, in cells from the top left corner of a floor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pointer {
    pub x: f64,
    pub y: f64,
    pub floor: u32,
}

impl Pointer {
    /// The middle of a cell.
    pub(crate) fn over(cell: Cell) -> Self {
        Self { x: f64::from(cell.x) + 0.5, y: f64::from(cell.y) + 0.5, floor: cell.z }
    }

    pub(crate) fn cell(self, maze: &Maze) -> Option<Cell> {
        let [x, y] = self.point().map(|at| u32::try_from(at).ok());
        Some(Cell { x: x?, y: y?, z: self.floor }).filter(|&cell| maze.size().contains(cell))
    }

    pub(super) fn nearest_cell(self, size: Size) -> Cell {
        Cell {
            x: (self.x as u32).min(size.width() - 1),
            y: (self.y as u32).min(size.height() - 1),
            z: self.floor,
        }
    }

    /// The cell and the side of it that the pointer is nearest to.
    pub(crate) fn edge(self, maze: &Maze) -> Option<(Cell, Direction)> {
        let (dx, dy) = (self.x - self.x.floor() - 0.5, self.y - self.y.floor() - 0.5);
        let side = match (dx.abs() > dy.abs(), dx > 0.0, dy > 0.0) {
            (true, true, _) => Direction::Right,
            (true, false, _) => Direction::Left,
            (false, _, true) => Direction::Down,
            (false, _, false) => Direction::Up,
        };
        let cell = self.cell(maze)?;
        maze.wall_owner(cell, side).is_ok().then_some((cell, side))
    }

    /// Whether it is on the part of its cell that a marker covers, and clear of the edges.
    pub(crate) fn is_in_the_middle(self) -> bool {
        [self.x, self.y].iter().all(|at| (at - at.floor() - 0.5).abs() < 0.35)
    }

    pub(super) fn point(self) -> Point {
        [self.x.floor() as i64, self.y.floor() as i64]
    }

    /// The nearest point where four cells meet.
    pub(super) fn nearest_corner(self) -> Point {
        [self.x.round() as i64, self.y.round() as i64]
    }
}
