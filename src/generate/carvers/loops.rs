//! Opens a share of a perfect maze's dead ends into loops.

use super::{Carver, Stroke};
use crate::generate::CarveKind;
use crate::generate::lattice::Lattice;
use crate::generate::plot::Plot;
use crate::maze::{Cell, Directions, Index};

pub(super) struct Loops {
    lattice: Lattice,
    percent: u8,
    rooms: std::ops::Range<Index>,
}

impl Loops {
    pub fn new(lattice: Lattice, percent: u8) -> Self {
        Self { lattice, percent, rooms: lattice.rooms.indices() }
    }

    fn ways(&self, plot: &Plot, room: Cell, joined: bool) -> Directions {
        let ways = self.lattice.around(room).map(|(way, _)| way);
        ways.filter(|&way| self.lattice.is_joined(plot, room, way) == joined).collect()
    }
}

impl Carver for Loops {
    fn step(&mut self, plot: &mut Plot) -> Stroke {
        loop {
            let room = self.lattice.rooms.cell(self.rooms.next()?);
            if self.ways(plot, room, true).bits().is_power_of_two()
                && plot.dice.chance(self.percent)
            {
                let walled = self.ways(plot, room, false);
                if let Some(way) = plot.dice.pick(walled) {
                    return Some((CarveKind::Open, self.lattice.enter(plot, room, way)));
                }
            }
        }
    }
}
