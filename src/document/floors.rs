//! Edits that change the maze's size.

use super::Document;
use crate::maze::{Cell, Maze, MazeError, Size, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FloorEdit {
    /// Puts open ground above the floor.
    Add,
    /// Puts a copy of the floor above it.
    Copy,
    Remove,
}

impl Document {
    /// Cuts the maze, or extends it with open ground.
    pub(crate) fn resize(&mut self, size: Size) {
        if size != self.maze.size() {
            let mut resized = self.maze.resized(size);
            for floor in self.maze.size().floors() - 1..size.floors() - 1 {
                set_stairs(&mut resized, floor, |_| false);
            }
            self.replace(resized);
        }
    }

    /// Returns the floor to look at afterwards.
    pub(crate) fn edit_floors(&mut self, floor: u32, edit: FloorEdit) -> Result<u32, MazeError> {
        let old = self.maze.size();
        let floors = if edit == FloorEdit::Remove { old.floors() - 1 } else { old.floors() + 1 };
        let source = |z: u32| match edit {
            FloorEdit::Remove => Some(z + u32::from(z >= floor)),
            FloorEdit::Add if z == floor + 1 => None,
            FloorEdit::Add | FloorEdit::Copy => Some(z - u32::from(z > floor)),
        };
        let mut maze =
            self.maze.rebuilt([0, 0], Size::new(old.width(), old.height(), floors)?, source);
        if edit != FloorEdit::Remove {
            // Stairs that led up from the floor now pass through the new one. A new top floor has none.
            let had_stairs = |cell: Cell| {
                floor + 1 < old.floors()
                    && self.maze.tile(old.index(cell.on_floor(floor))).walls & Tile::ABOVE == 0
            };
            for below in floor..(floor + 2).min(floors - 1) {
                set_stairs(&mut maze, below, had_stairs);
            }
        }
        self.replace(maze);
        Ok(if edit == FloorEdit::Remove { floor.min(floors - 1) } else { floor + 1 })
    }
}

/// Open ground. Several floors are joined by one flight of stairs, under the goal.
pub(crate) fn blank_maze(size: Size) -> Maze {
    let mut maze = Maze::new(size);
    let goal = maze.goals()[0];
    for floor in 0..size.floors() - 1 {
        set_stairs(&mut maze, floor, |cell| cell == goal.on_floor(floor));
    }
    maze
}

/// Opens the ceiling of a floor where `has_stairs`, and closes it elsewhere.
fn set_stairs(maze: &mut Maze, floor: u32, has_stairs: impl Fn(Cell) -> bool) {
    let (size, first) = (maze.size(), maze.size().area() * floor);
    maze.paint_by_index(std::iter::once(first..first + size.area()), |index, tile| {
        tile.with_wall(Tile::ABOVE, !has_stairs(size.cell(index)))
    });
}
