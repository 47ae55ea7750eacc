//! The frontier of a search whose steps offer routes to adjacent cells.
//!
//! Nothing is stored for it. A cell is waiting if it has not been taken and a neighbour that has
//! been made it an offer; the latest such offer gives its parent and distance at that moment.

use std::sync::OnceLock;

use super::Ledger;
use super::history::{History, Lead};
use super::spans::Spans;
use crate::maze::{Directions, Index, Maze, Moves, Strides};
use crate::search::Measure;

pub(super) struct Offers {
    strides: Strides,
    /// The directions in which this maze can have moves at all.
    directions: Directions,
    measure: Measure,
    seeds: Vec<Index>,
    sorted_seeds: Vec<Index>,
    spans: OnceLock<Spans>,
}

impl Offers {
    pub(super) fn new(maze: &Maze, measure: Measure, seeds: Vec<Index>) -> Self {
        let flat = maze.rules().moves() == Moves::Four && maze.size().floors() == 1;
        let directions = if flat { Directions::SIDES } else { Directions::ALL };
        let mut sorted_seeds = seeds.clone();
        sorted_seeds.sort_unstable();
        let strides = maze.size().strides();
        Self { strides, directions, measure, seeds, sorted_seeds, spans: OnceLock::new() }
    }

    /// The cells that made offers to a cell up to `step`.
    #[inline]
    fn received<'a>(
        &'a self,
        ledger: &'a Ledger,
        index: Index,
        step: u32,
    ) -> impl Iterator<Item = Index> + 'a {
        self.directions.into_iter().filter_map(move |direction| {
            let from = self.strides.back(index, direction);
            let stamp = ledger.stamp(from);
            (stamp.taken_by(step) && stamp.offers().has(direction)).then_some(from)
        })
    }

    fn spans(&self, ledger: &Ledger) -> &Spans {
        self.spans.get_or_init(|| Spans::new(ledger, |step| self.made_by(ledger, step)))
    }

    fn made_by<'a>(&'a self, ledger: &Ledger, step: u32) -> impl Iterator<Item = Index> + 'a {
        let from = ledger.cell(step);
        let offers = ledger.stamp(from).offers().into_iter();
        offers.map(move |direction| self.strides.step(from, direction))
    }
}

impl History for Offers {
    fn holds(&self, ledger: &Ledger, index: Index, step: u32) -> bool {
        !ledger.stamp(index).taken_by(step)
            && (self.received(ledger, index, step).next().is_some()
                || self.sorted_seeds.binary_search(&index).is_ok())
    }

    fn lead(&self, ledger: &Ledger, maze: &Maze, index: Index, step: u32) -> Option<Lead> {
        if self.sorted_seeds.binary_search(&index).is_ok() {
            return Some(Lead::ROOT);
        }
        // A cell that both sides of a search have reached belongs to the side that took it.
        let own = ledger.stamp(index);
        let side = own.taken_by(step).then(|| ledger.kind(own.taken()));
        let leads = self.received(ledger, index, step).filter_map(|from| {
            let stamp = ledger.stamp(from);
            let kind = ledger.kind(stamp.taken());
            let distance = ledger.distance(stamp) + self.measure.of_leg(maze, kind, [from, index]);
            let lead = Lead { parent: Some(from), distance, step: stamp.taken() };
            side.is_none_or(|side| side == kind).then_some(lead)
        });
        leads.max_by_key(|lead| lead.step)
    }

    fn list(&self, ledger: &Ledger, step: u32, effort: usize) -> Option<Vec<(Index, u32)>> {
        let offered = self
            .spans(ledger)
            .live(step, effort)?
            .flat_map(|step| self.made_by(ledger, step).map(move |index| (index, step)));
        let offers = self.seeds.iter().map(|&seed| (seed, 0)).chain(offered);
        Some(offers.filter(|&(index, _)| !ledger.stamp(index).taken_by(step)).collect())
    }

    fn sketch(&self, ledger: &Ledger, step: u32, effort: usize) -> Vec<Index> {
        let offered =
            self.spans(ledger).some_live(step, effort).flat_map(|step| self.made_by(ledger, step));
        offered.filter(|&index| !ledger.stamp(index).taken_by(step)).collect()
    }

    fn offered(&self, ledger: &Ledger, step: u32) -> Vec<Index> {
        self.made_by(ledger, step).collect()
    }

    fn bytes(&self) -> usize {
        8 * self.seeds.len() + self.spans.get().map_or(0, Spans::bytes)
    }
}
