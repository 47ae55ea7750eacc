//! One file for each generator, and for each thing that is done to its work afterwards.

mod backtracker;
mod caves;
mod division;
mod kruskal;
mod loops;
mod prim;
mod scatter;
mod terrain;
mod tunnel;
mod wilson;

use std::collections::VecDeque;

use super::lattice::Lattice;
use super::plot::Plot;
use super::{CarveKind, Generator, Recipe};
use crate::maze::Index;

/// What a step did, and where.
type Stroke = Option<(CarveKind, Index)>;

pub(super) trait Carver: Send {
    /// Takes one step, or returns `None` when there is no more to do.
    fn step(&mut self, plot: &mut Plot) -> Stroke;

    fn expected_steps(&self, _plot: &Plot) -> usize {
        0
    }
}

/// The carvers of a recipe, in the order in which they work.
pub(super) fn all(recipe: &Recipe, lattice: Lattice, plot: &mut Plot) -> VecDeque<Box<dyn Carver>> {
    let mut carvers = VecDeque::<Box<dyn Carver>>::new();
    carvers.push_back(match recipe.generator {
        Generator::Backtracker => Box::new(backtracker::Backtracker::new(lattice)),
        Generator::Prim => Box::new(prim::Prim::new(lattice)),
        Generator::Kruskal => Box::new(kruskal::Kruskal::new(lattice)),
        Generator::Wilson => Box::new(wilson::Wilson::new(lattice)),
        Generator::Division => Box::new(division::Division::new(lattice, plot)),
        Generator::Caves => Box::new(caves::Caves::new(plot)),
        Generator::Scatter => Box::new(scatter::Scatter::new(recipe)),
    });
    if !recipe.generator.is_perfect() {
        carvers.push_back(Box::new(tunnel::Tunnel::new(
            lattice.ends(),
            u32::from(!lattice.is_thin()),
        )));
    } else if recipe.loops > 0 {
        carvers.push_back(Box::new(loops::Loops::new(lattice, recipe.loops)));
    }
    if recipe.terrain {
        carvers.push_back(Box::new(terrain::Terrain::new(recipe.seed, lattice.ends())));
    }
    carvers
}

/// The first cell of row `number`, counted through all floors; and moves `number` on.
fn row(plot: &Plot, number: &mut u32) -> Option<Index> {
    let first = *number * plot.size.width();
    *number += 1;
    plot.size.indices().contains(&first).then_some(first)
}

fn rows(plot: &Plot) -> usize {
    (plot.size.height() * plot.size.floors()) as usize
}
