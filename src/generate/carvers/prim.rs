//! Randomised Prim's algorithm: any room of the frontier, next to the maze, may join it next.

use super::{CarveKind, Carver, RoomGrid, StepResult};
use crate::generate::work_grid::WorkGrid;
use crate::maze::{Index, PLAIN};

pub(super) struct Prim {
    room_grid: RoomGrid,
    frontier: Vec<Index>,
    /// The rooms that are in the frontier or have been.
    discovered: Vec<bool>,
}

impl Prim {
    pub fn new(room_grid: RoomGrid) -> Self {
        let mut discovered = vec![false; room_grid.rooms.cell_count()];
        discovered[0] = true;
        Self { room_grid, frontier: vec![0], discovered }
    }
}

impl Carver for Prim {
    fn step(&mut self, grid: &mut WorkGrid) -> StepResult {
        let (room_grid, rooms) = (&self.room_grid, self.room_grid.rooms);
        if self.frontier.is_empty() {
            return None;
        }
        let room = rooms.cell(self.frontier.swap_remove(grid.rng.below(self.frontier.len())));
        if let Some(way) = room_grid.pick(grid, room, PLAIN) {
            room_grid.set_passage(grid, room, way, PLAIN);
        }
        for next in room_grid.around(room).map(|(_, next)| rooms.index(next)) {
            if !std::mem::replace(&mut self.discovered[next as usize], true) {
                self.frontier.push(next);
            }
        }
        Some((CarveKind::Open, room_grid.open(grid, room)))
    }

    fn expected_steps(&self, _: &WorkGrid) -> usize {
        self.room_grid.rooms.cell_count()
    }
}
