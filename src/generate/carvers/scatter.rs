//! Solid cells, or thin walls, each by its own throw of the dice.

use super::{Carver, Stroke, row, rows};
use crate::generate::plot::Plot;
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
    fn step(&mut self, plot: &mut Plot) -> Stroke {
        let (first, size) = (row(plot, &mut self.row)?, plot.size);
        for index in first..first + size.width() {
            if self.thin {
                for (_, way) in Tile::SIDES {
                    if let Some(next) = size
                        .beside(size.cell(index), way)
                        .filter(|_| plot.dice.chance(self.density))
                    {
                        plot.set_wall([index, size.index(next)], way, true);
                    }
                }
            } else if plot.dice.chance(self.density) {
                plot.set_ground(index, SOLID);
            }
        }
        Some((CarveKind::Row, first))
    }

    fn expected_steps(&self, plot: &Plot) -> usize {
        rows(plot)
    }
}
