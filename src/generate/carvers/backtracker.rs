//! A random depth-first search, with a stack of its own.

use super::{Carver, Stroke};
use crate::generate::CarveKind;
use crate::generate::lattice::Lattice;
use crate::generate::plot::Plot;
use crate::maze::Index;

pub(super) struct Backtracker {
    lattice: Lattice,
    /// The rooms from the first to the current one; `None` before the first step.
    path: Option<Vec<Index>>,
}

impl Backtracker {
    pub fn new(lattice: Lattice) -> Self {
        Self { lattice, path: None }
    }
}

impl Carver for Backtracker {
    fn step(&mut self, plot: &mut Plot) -> Stroke {
        let (lattice, rooms) = (&self.lattice, self.lattice.rooms);
        let Some(path) = &mut self.path else {
            self.path = Some(vec![0]);
            return Some((CarveKind::Open, lattice.set_open(plot, rooms.cell(0), true)));
        };
        loop {
            let room = rooms.cell(*path.last()?);
            if let Some((way, next)) = lattice.pick(plot, room, false) {
                path.push(rooms.index(next));
                return Some((CarveKind::Open, lattice.enter(plot, room, way)));
            }
            path.pop();
        }
    }

    fn expected_steps(&self, _: &Plot) -> usize {
        self.lattice.rooms.cell_count()
    }
}
