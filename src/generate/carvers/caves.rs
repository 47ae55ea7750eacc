//! A cellular automaton: noise, in which each cell then goes with most of its neighbours.

use super::{Carver, Stroke, row, rows};
use crate::generate::CarveKind;
use crate::generate::plot::Plot;
use crate::maze::{Cell, Direction, PLAIN, SOLID};

const ROCK_PERCENT: u8 = 45;
const PASSES: u32 = 5;
const STAIR_PERCENT: u8 = 1;

pub(super) struct Caves {
    /// The ground as it was when this pass began.
    before: Vec<u8>,
    pass: u32,
    row: u32,
}

fn is_inside(plot: &Plot, cell: Cell) -> bool {
    (1..plot.size.width() - 1).contains(&cell.x) && (1..plot.size.height() - 1).contains(&cell.y)
}

impl Caves {
    pub fn new(plot: &mut Plot) -> Self {
        let size = plot.size;
        for (cell, index) in size.cells().zip(0..) {
            if is_inside(plot, cell) && !plot.dice.chance(ROCK_PERCENT) {
                plot.set_ground(index, PLAIN);
            }
            if cell.z + 1 < size.floors() && plot.dice.chance(STAIR_PERCENT) {
                plot.set_wall([index, index + size.area()], Direction::Above, false);
            }
        }
        Self { before: plot.grounds().to_vec(), pass: 1, row: 0 }
    }
}

impl Carver for Caves {
    fn step(&mut self, plot: &mut Plot) -> Stroke {
        let first = row(plot, &mut self.row).or_else(|| {
            (self.pass, self.row) = (self.pass + 1, 1);
            self.before.copy_from_slice(plot.grounds());
            (self.pass <= PASSES).then_some(0)
        })?;
        let width = plot.size.width();
        if is_inside(plot, plot.size.cell(first + 1)) {
            for index in first + 1..first + width - 1 {
                let three = |middle: u32| &self.before[middle as usize - 1..][..3];
                let open: u8 =
                    [index - width, index, index + width].into_iter().flat_map(three).sum();
                plot.set_ground(index, if open >= 5 { PLAIN } else { SOLID });
            }
        }
        Some((CarveKind::Row, first))
    }

    fn expected_steps(&self, plot: &Plot) -> usize {
        rows(plot) * PASSES as usize
    }
}
