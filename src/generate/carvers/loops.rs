//! Opens a share of a perfect maze's dead ends into loops.

use super::{Carver, StepResult};
use crate::generate::CarveKind;
use crate::generate::room_grid::RoomGrid;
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

    fn ways(&self, grid: &WorkGrid, room: Cell, joined: bool) -> Directions {
        let ways = self.room_grid.around(room).map(|(way, _)| way);
        ways.filter(|&way| self.room_grid.is_joined(grid, room, way) == joined).collect()
    }
}

impl Carver for Loops {
    fn step(&mut self, grid: &mut WorkGrid) -> StepResult {
        loop {
            let room = self.room_grid.rooms.cell(self.rooms.next()?);
            if self.ways(grid, room, true).bits().is_power_of_two() && grid.rng.chance(self.percent)
            {
                let walled = self.ways(grid, room, false);
                if let Some(way) = grid.rng.pick(walled) {
                    return Some((CarveKind::Open, self.room_grid.enter(grid, room, way)));
                }
            }
        }
    }
}
