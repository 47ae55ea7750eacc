//! What toggling one cell would do to the shortest path, worked out before the click.

use super::Shortest;
use super::derived::{Derived, Task};
use crate::document::Document;
use crate::maze::{Cell, Maze, Revision};

/// Up to this many cells, it is worked out within the frame.
const QUICK_CELLS: usize = 1 << 14;
/// A larger maze has no preview, since each takes a copy of it and a search.
const MAX_CELLS: usize = 1 << 22;

#[derive(Default)]
pub(crate) struct WallPreview {
    asked: Option<(Cell, Revision)>,
    /// `None` inside if the cell cannot be toggled.
    result: Derived<Option<Shortest>>,
}

impl WallPreview {
    /// `cell` is the one that a click would toggle, if any.
    pub fn update(&mut self, document: &Document, cell: Option<Cell>) {
        let size = document.maze().size();
        let asked = cell
            .filter(|_| size.cell_count() <= MAX_CELLS)
            .map(|cell| (cell, document.maze().revision()));
        if std::mem::replace(&mut self.asked, asked) != asked {
            self.result.invalidate(size);
        }
        let Some((cell, _)) = asked else { return };
        self.result.update(
            document,
            size.cell_count() <= QUICK_CELLS,
            move |Task { maze, wanted, .. }| {
                let mut toggled = Maze::clone(&maze);
                drop(maze);
                if toggled.toggle(cell).is_err() {
                    return Some(None);
                }
                Shortest::find(&toggled, wanted).map(Some)
            },
        );
    }

    pub fn after_toggling(&self) -> Option<(Cell, Shortest)> {
        Some((self.asked?.0, (**self.result.current()?)?))
    }

    pub fn is_busy(&self) -> bool {
        self.result.is_under_way()
    }
}
