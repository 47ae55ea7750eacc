//! Kruskal's algorithm: walls in random order, each opened unless that would make a loop.

use super::{Carver, Stroke};
use crate::generate::CarveKind;
use crate::generate::lattice::Lattice;
use crate::generate::plot::Plot;
use crate::maze::{Direction, Index, pages};

const WAYS: [Direction; 3] = [Direction::Right, Direction::Down, Direction::Above];

pub(super) struct Kruskal {
    lattice: Lattice,
    /// Those not yet tried, each as a room × 4 + its place in [`WAYS`].
    walls: Vec<u32>,
    /// A forest of the joined rooms: each one's parent or, for a root, minus its set's size.
    sets: Vec<i32>,
    joins_left: usize,
}

impl Kruskal {
    pub fn new(lattice: Lattice) -> Self {
        let rooms = lattice.rooms;
        let mut walls = pages::reserved(2 * rooms.cell_count());
        for (room, number) in rooms.cells().zip(0..) {
            let ways = (0..3).filter(|&way| lattice.beside(room, WAYS[way as usize]).is_some());
            walls.extend(ways.map(|way| number * 4 + way));
        }
        Self {
            lattice,
            walls,
            sets: pages::filled(-1, rooms.cell_count()),
            joins_left: rooms.cell_count() - 1,
        }
    }

    fn root(&mut self, room: Index) -> usize {
        let mut room = room as usize;
        while let Ok(parent) = usize::try_from(self.sets[room]) {
            if self.sets[parent] >= 0 {
                self.sets[room] = self.sets[parent];
            }
            room = parent;
        }
        room
    }
}

impl Carver for Kruskal {
    fn step(&mut self, plot: &mut Plot) -> Stroke {
        self.joins_left = self.joins_left.checked_sub(1)?;
        let rooms = self.lattice.rooms;
        loop {
            let wall = self.walls.swap_remove(plot.dice.below(self.walls.len()));
            let (room, way) = (rooms.cell(wall / 4), WAYS[wall as usize % 4]);
            let [one, other] =
                [wall / 4, rooms.index(room.moved(way, 1))].map(|room| self.root(room));
            if one != other {
                let [larger, smaller] =
                    if self.sets[one] <= self.sets[other] { [one, other] } else { [other, one] };
                self.sets[larger] += self.sets[smaller];
                self.sets[smaller] = larger as i32;
                self.lattice.set_open(plot, room, true);
                return Some((CarveKind::Open, self.lattice.enter(plot, room, way)));
            }
        }
    }

    fn expected_steps(&self, _: &Plot) -> usize {
        self.lattice.rooms.cell_count()
    }
}
