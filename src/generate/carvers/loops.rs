//! Opens a share of a perfect maze's dead ends into loops.

use super::{CarveKind, Carver, RoomGrid, StepResult};
use crate::generate::work_grid::WorkGrid;
use crate::maze::{Cell, Directions, Index};

pub(super) struct Loops {
    room_grid: RoomGrid,
    percent: u8,
    rooms: std::ops::Range<Index>,
}

impl Loops {
    pub fn new(room_grid: RoomGrid, percent: u8) -> Self {
        Self { room_grid, percent, rooms: room_grid.rooms.indices() }
    }

    fn open_ways(&self, grid: &WorkGrid, room: Cell) -> Directions {
        let ways = self.room_grid.around(room).map(|(way, _)| way);
        ways.filter(|&way| self.room_grid.is_joined(grid, room, way)).collect()
    }
}

impl Carver for Loops {
    fn step(&mut self, grid: &mut WorkGrid) -> StepResult {
        loop {
            let room = self.room_grid.rooms.cell(self.rooms.next()?);
            let open = self.open_ways(grid, room);
            let is_dead_end = open.bits().is_power_of_two();
            if is_dead_end && grid.rng.chance(self.percent) {
                let all: Directions = self.room_grid.around(room).map(|(way, _)| way).collect();
                if let Some(way) = grid.rng.pick(all.without(open)) {
                    return Some((CarveKind::Open, self.room_grid.enter(grid, room, way)));
                }
            }
        }
    }
}
