//! Prim's algorithm with no weights: any room on the edge of the maze may join it next.

use super::{Carver, StepResult};
use crate::generate::CarveKind;
use crate::generate::room_grid::RoomGrid;
use crate::generate::work_grid::WorkGrid;
use crate::maze::Index;

pub(super) struct Prim {
    room_grid: RoomGrid,
    frontier: Vec<Index>,
    /// The rooms that are on the edge or have been.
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
        self.frontier.first()?;
        let room = rooms.cell(self.frontier.swap_remove(grid.rng.below(self.frontier.len())));
        if let Some((way, _)) = room_grid.pick(grid, room, true) {
            room_grid.set_joined(grid, room, way, true);
        }
        let around = room_grid.around(room).map(|(_, next)| rooms.index(next));
        self.frontier.extend(
            around.filter(|&next| !std::mem::replace(&mut self.discovered[next as usize], true)),
        );
        Some((CarveKind::Open, room_grid.set_open(grid, room, true)))
    }

    fn expected_steps(&self, _: &WorkGrid) -> usize {
        self.room_grid.rooms.cell_count()
    }
}
