//! Edits that change the maze's size.

use super::Document;
use crate::maze::{MazeError, Size};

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
            self.replace(self.maze.resized(size));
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
        self.replace(self.maze.rebuilt(
            [0, 0],
            Size::new(old.width(), old.height(), floors)?,
            source,
        ));
        Ok(if edit == FloorEdit::Remove { floor.min(floors - 1) } else { floor + 1 })
    }
}
