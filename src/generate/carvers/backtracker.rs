//! The recursive backtracker: a randomised depth-first search, with an explicit stack.

use super::{CarveKind, Carver, RoomGrid, StepResult};
use crate::generate::work_grid::WorkGrid;
use crate::maze::{Index, SOLID};

pub(super) struct Backtracker {
    room_grid: RoomGrid,
    /// The rooms from the first to the current one; `None` before the first step.
    path: Option<Vec<Index>>,
}

impl Backtracker {
    pub fn new(room_grid: RoomGrid) -> Self {
        Self { room_grid, path: None }
    }
}

impl Carver for Backtracker {
    fn step(&mut self, grid: &mut WorkGrid) -> StepResult {
        let (room_grid, rooms) = (&self.room_grid, self.room_grid.rooms);
        let Some(path) = &mut self.path else {
            self.path = Some(vec![0]);
            return Some((CarveKind::Open, room_grid.open(grid, rooms.cell(0))));
        };
        loop {
            let room = rooms.cell(*path.last()?);
            if let Some(way) = room_grid.pick(grid, room, SOLID) {
                path.push(rooms.index(room.moved(way, 1)));
                return Some((CarveKind::Open, room_grid.enter(grid, room, way)));
            }
            path.pop();
        }
    }

    fn expected_steps(&self, _: &WorkGrid) -> usize {
        self.room_grid.rooms.cell_count()
    }
}
