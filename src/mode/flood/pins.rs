//! Cells whose paths to the goal stay drawn, such as a game's spawn points.

use std::sync::Arc;

use crate::document::Document;
use crate::field::RepairRecording;
use crate::maze::{Cell, Route, Size};
use crate::mode::derived::Derived;

#[derive(Default)]
pub(crate) struct Pins {
    cells: Vec<Cell>,
    /// One for each cell. It is empty where there is no path.
    pub routes: Derived<Vec<Arc<Route>>>,
}

impl Pins {
    pub const MOST: usize = 24;

    pub(super) fn new(cells: &[[u32; 3]]) -> Self {
        Self {
            cells: cells.iter().take(Self::MOST).map(|&cell| cell.into()).collect(),
            ..Self::default()
        }
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// Pins a cell, or takes its pin away. Returns false if there are too many.
    pub fn toggle(&mut self, cell: Cell, size: Size) -> bool {
        if self.cells.contains(&cell) {
            self.cells.retain(|&other| other != cell);
        } else if self.cells.len() < Self::MOST {
            self.cells.push(cell);
        } else {
            return false;
        }
        self.routes.invalidate(size);
        true
    }

    /// Keeps the pins on their cells when the maze is cropped to begin at `corner`.
    pub fn follow_crop(&mut self, corner: Cell) {
        self.cells.retain(|cell| cell.x >= corner.x && cell.y >= corner.y);
        for cell in &mut self.cells {
            (cell.x, cell.y) = (cell.x - corner.x, cell.y - corner.y);
        }
    }

    pub(super) fn update(
        &mut self,
        document: &Document,
        recording: &Arc<RepairRecording>,
        quick: bool,
    ) {
        self.cells.retain(|&cell| document.maze().size().contains(cell));
        let (cells, recording) = (self.cells.clone(), Arc::clone(recording));
        self.routes.update(document, quick || cells.is_empty(), move |task| {
            let (size, mut routes) = (task.maze.size(), Vec::new());
            for cell in cells {
                let path = recording.field().downhill_path(&task.maze, size.index(cell));
                routes.push(Arc::new(Route::new(size, path.collect())));
                if !(task.wanted)() {
                    return None;
                }
            }
            Some(routes)
        });
    }
}
