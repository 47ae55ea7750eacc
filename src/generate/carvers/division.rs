//! Recursive division, with a stack of its own: a wall with one door, then each side again.

use super::{Carver, Stroke};
use crate::generate::CarveKind;
use crate::generate::lattice::Lattice;
use crate::generate::plot::Plot;
use crate::maze::{Cell, Direction, PLAIN, SOLID};

pub(super) struct Division {
    lattice: Lattice,
    /// The first and the last room of each chamber that may yet be divided.
    chambers: Vec<[Cell; 2]>,
    /// The floors below this one have been begun.
    floor: u32,
}

impl Division {
    pub fn new(lattice: Lattice, plot: &mut Plot) -> Self {
        let size = plot.size;
        let [first, last] = lattice.ends().map(|end| size.cell(end));
        let inside = |cell: &Cell| {
            (first.x..=last.x).contains(&cell.x) && (first.y..=last.y).contains(&cell.y)
        };
        size.cells().filter(inside).for_each(|cell| plot.set_ground(size.index(cell), PLAIN));
        Self { lattice, chambers: Vec::new(), floor: 0 }
    }

    /// Walls off `way` of the rooms from `first` to `last`, which lie in a line.
    fn build(&self, plot: &mut Plot, [first, last]: [Cell; 2], way: Direction) {
        let (lattice, size) = (&self.lattice, plot.size);
        let (near, far) = (lattice.cell(first), lattice.cell(last.moved(way, 1)));
        let [low, high] = if lattice.is_thin() {
            [first, last]
        } else {
            [near.moved(way, 1), far.moved(way.opposite(), 1)]
        };
        for cell in
            (low.y..=high.y).flat_map(|y| (low.x..=high.x).map(move |x| Cell { x, y, z: first.z }))
        {
            if lattice.is_thin() {
                lattice.set_joined(plot, cell, way, false);
            } else {
                plot.set_ground(size.index(cell), SOLID);
            }
        }
    }
}

impl Carver for Division {
    fn step(&mut self, plot: &mut Plot) -> Stroke {
        let (lattice, rooms) = (self.lattice, self.lattice.rooms);
        loop {
            let Some([first, last]) = self.chambers.pop() else {
                let z = Some(self.floor).filter(|&floor| floor < rooms.floors())?;
                self.floor += 1;
                self.chambers.push([0, rooms.area() - 1].map(|room| rooms.cell(room).on_floor(z)));
                if z > 0 {
                    return Some((
                        CarveKind::Open,
                        lattice.enter(plot, lattice.sure_stair(z - 1), Direction::Above),
                    ));
                }
                continue;
            };
            let (wide, high) = (last.x - first.x, last.y - first.y);
            if wide == 0 || high == 0 {
                continue;
            }
            let mut within = |span: u32| plot.dice.below(span as usize) as u32;
            let (way, wall, door) = if wide > high || (wide == high && within(2) == 0) {
                let x = first.x + within(wide);
                (
                    Direction::Right,
                    [Cell { x, ..first }, Cell { x, ..last }],
                    Cell { x, y: first.y + within(high + 1), ..first },
                )
            } else {
                let y = first.y + within(high);
                (
                    Direction::Down,
                    [Cell { y, ..first }, Cell { y, ..last }],
                    Cell { x: first.x + within(wide + 1), y, ..first },
                )
            };
            self.build(plot, wall, way);
            lattice.set_joined(plot, door, way, true);
            self.chambers.extend([[wall[0].moved(way, 1), last], [first, wall[1]]]);
            return Some((CarveKind::Close, lattice.index(door)));
        }
    }

    fn expected_steps(&self, _: &Plot) -> usize {
        self.lattice.rooms.cell_count() / 4
    }
}
