//! Prim's algorithm with no weights: any room on the edge of the maze may join it next.

use super::{Carver, Stroke};
use crate::generate::CarveKind;
use crate::generate::lattice::Lattice;
use crate::generate::plot::Plot;
use crate::maze::Index;

pub(super) struct Prim {
    lattice: Lattice,
    edge: Vec<Index>,
    /// The rooms that are on the edge or have been.
    listed: Vec<bool>,
}

impl Prim {
    pub fn new(lattice: Lattice) -> Self {
        let mut listed = vec![false; lattice.rooms.cell_count()];
        listed[0] = true;
        Self { lattice, edge: vec![0], listed }
    }
}

impl Carver for Prim {
    fn step(&mut self, plot: &mut Plot) -> Stroke {
        let (lattice, rooms) = (&self.lattice, self.lattice.rooms);
        self.edge.first()?;
        let room = rooms.cell(self.edge.swap_remove(plot.dice.below(self.edge.len())));
        if let Some((way, _)) = lattice.pick(plot, room, true) {
            lattice.set_joined(plot, room, way, true);
        }
        let around = lattice.around(room).map(|(_, next)| rooms.index(next));
        self.edge.extend(
            around.filter(|&next| !std::mem::replace(&mut self.listed[next as usize], true)),
        );
        Some((CarveKind::Open, lattice.set_open(plot, room, true)))
    }

    fn expected_steps(&self, _: &Plot) -> usize {
        self.lattice.rooms.cell_count()
    }
}
