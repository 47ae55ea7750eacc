//! Kruskal's algorithm: walls in random order, each opened unless that would make a loop.

use super::{CarveKind, Carver, RoomGrid, StepResult};
use crate::generate::work_grid::WorkGrid;
use crate::maze::{Direction, DisjointSets, pages};

const WAYS: [Direction; 3] = [Direction::Right, Direction::Down, Direction::Above];

pub(super) struct Kruskal {
    room_grid: RoomGrid,
    /// The walls not yet tried, each as its room's index × 4 + its position in [`WAYS`].
    walls: Vec<u32>,
    joined_rooms: DisjointSets,
    joins_left: usize,
}

impl Kruskal {
    pub fn new(room_grid: RoomGrid) -> Self {
        let rooms = room_grid.rooms;
        let mut walls = pages::reserved(2 * rooms.cell_count());
        for (room, number) in rooms.cells().zip(0..) {
            let ways = (0..3).filter(|&way| room_grid.beside(room, WAYS[way as usize]).is_some());
            walls.extend(ways.map(|way| number * 4 + way));
        }
        let joined_rooms = DisjointSets::new(rooms.cell_count());
        Self { room_grid, walls, joined_rooms, joins_left: rooms.cell_count() - 1 }
    }
}

impl Carver for Kruskal {
    fn step(&mut self, grid: &mut WorkGrid) -> StepResult {
        self.joins_left = self.joins_left.checked_sub(1)?;
        let rooms = self.room_grid.rooms;
        loop {
            let wall = self.walls.swap_remove(grid.rng.below(self.walls.len()));
            let (room, way) = (rooms.cell(wall / 4), WAYS[wall as usize % 4]);
            if self.joined_rooms.union(wall / 4, rooms.index(room.moved(way, 1))) {
                self.room_grid.open(grid, room);
                return Some((CarveKind::Open, self.room_grid.enter(grid, room, way)));
            }
        }
    }

    fn expected_steps(&self, _: &WorkGrid) -> usize {
        self.room_grid.rooms.cell_count()
    }
}
