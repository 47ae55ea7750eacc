//! A cellular automaton: from random noise, each cell takes the majority of its 3 × 3 block.

use super::{CarveKind, Carver, StepResult, WorkGrid, next_row, row_count};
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

fn is_inside(grid: &WorkGrid, cell: Cell) -> bool {
    (1..grid.size.width() - 1).contains(&cell.x) && (1..grid.size.height() - 1).contains(&cell.y)
}

impl Caves {
    pub fn new(grid: &mut WorkGrid) -> Self {
        let size = grid.size;
        for (cell, index) in size.cells().zip(0..) {
            if is_inside(grid, cell) && !grid.rng.chance(ROCK_PERCENT) {
                grid.set_ground(index, PLAIN);
            }
            if cell.z + 1 < size.floors() && grid.rng.chance(STAIR_PERCENT) {
                grid.set_wall([index, index + size.area()], Direction::Above, false);
            }
        }
        Self { before: grid.grounds().to_vec(), pass: 1, row: 0 }
    }
}

impl Carver for Caves {
    fn step(&mut self, grid: &mut WorkGrid) -> StepResult {
        let first = if let Some(first) = next_row(grid, &mut self.row) {
            first
        } else {
            self.pass += 1;
            if self.pass > PASSES {
                return None;
            }
            self.before.copy_from_slice(grid.grounds());
            self.row = 1;
            0
        };
        let width = grid.size.width();
        if is_inside(grid, grid.size.cell(first + 1)) {
            for index in first + 1..first + width - 1 {
                // `SOLID` is 0 and `PLAIN` is 1, so the sum counts the open cells.
                let three = |middle: u32| &self.before[middle as usize - 1..][..3];
                let open: u8 =
                    [index - width, index, index + width].into_iter().flat_map(three).sum();
                grid.set_ground(index, if open >= 5 { PLAIN } else { SOLID });
            }
        }
        Some((CarveKind::Row, first))
    }

    fn expected_steps(&self, grid: &WorkGrid) -> usize {
        row_count(grid) * PASSES as usize
    }
}
