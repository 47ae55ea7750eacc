//! Prim's algorithm with no weights: any room on the edge of the maze may join it next.

use super::{Carver, StepResult};
use crate::generate::CarveKind;
use crate::generate::room_grid::RoomGrid;
use crate::generate::work_grid::WorkGrid;
use crate::maze::Index;

pub(super) struct Prim {
    room_grid: RoomGrid,
    edge: Vec<Index>,
    /// The rooms that are on the edge or have been.
    listed: Vec<bool>,
}

impl Prim {
    pub fn new(room_grid: RoomGrid) -> Self {
        let mut listed = vec![false; room_grid.rooms.cell_count()];
        listed[0] = true;
        Self { room_grid, edge: vec![0], listed }
    }
}

impl Carver for Prim {
    fn step(&mut self, grid: &mut WorkGrid) -> StepResult {
        let (room_grid, rooms) = (&self.room_grid, self.room_grid.rooms);
        self.edge.first()?;
        let room = rooms.cell(self.edge.swap_remove(grid.rng.below(self.edge.len())));
        if let Some((way, _)) = room_grid.pick(grid, room, true) {
            room_grid.set_joined(grid, room, way, true);
        }
        let around = room_grid.around(room).map(|(_, next)| rooms.index(next));
        self.edge.extend(
            around.filter(|&next| !std::mem::replace(&mut self.listed[next as usize], true)),
        );
        Some((CarveKind::Open, room_grid.set_open(grid, room, true)))
    }

    fn expected_steps(&self, _: &WorkGrid) -> usize {
        self.room_grid.rooms.cell_count()
    }
}
