//! Solid cells, or thin walls, each placed independently with the same probability.

use super::{Carver, StepResult, WorkGrid, next_row, row_count};
use crate::generate::{CarveKind, Recipe};
use crate::maze::{SOLID, Tile};

pub(super) struct Scatter {
    density: u8,
    thin: bool,
    row: u32,
}

impl Scatter {
    pub fn new(recipe: &Recipe) -> Self {
        Self { density: recipe.density, thin: recipe.thin_walls, row: 0 }
    }
}

impl Carver for Scatter {
    fn step(&mut self, grid: &mut WorkGrid) -> StepResult {
        let first = next_row(grid, &mut self.row)?;
        let size = grid.size;
        for index in first..first + size.width() {
            if self.thin {
                for (_, way) in Tile::SIDES {
                    if let Some(next) = size.beside(size.cell(index), way)
                        && grid.rng.chance(self.density)
                    {
                        grid.set_wall([index, size.index(next)], way, true);
                    }
                }
            } else if grid.rng.chance(self.density) {
                grid.set_ground(index, SOLID);
            }
        }
        Some((CarveKind::Row, first))
    }

    fn expected_steps(&self, grid: &WorkGrid) -> usize {
        row_count(grid)
    }
}
