//! The frontier of a search whose steps offer routes to distant cells, kept as a log of offers.

use super::Ledger;
use super::history::{History, Lead};
use super::spans::Spans;
use crate::maze::{Index, Maze};
use crate::search::{Measure, StepKind};

pub(super) struct Leaps {
    start: Index,
    /// Each offer's cell and step, in the order in which they were made.
    by_step: Vec<(Index, u32)>,
    /// The same, sorted.
    by_cell: Vec<(Index, u32)>,
    spans: Spans,
}

impl Leaps {
    pub(super) fn new(ledger: &mut Ledger, maze: &Maze) -> Self {
        let mut by_step = ledger.take_landings();
        by_step.shrink_to_fit();
        let mut by_cell = by_step.clone();
        by_cell.sort_unstable();
        let spans = Spans::new(ledger, |step| made_by(&by_step, step));
        Self { start: maze.start_index(), by_step, by_cell, spans }
    }

    /// The last step up to `step` that offered a cell a route.
    fn latest(&self, index: Index, step: u32) -> Option<u32> {
        let earlier =
            &self.by_cell[..self.by_cell.partition_point(|&offer| offer <= (index, step))];
        earlier.last().filter(|offer| offer.0 == index).map(|offer| offer.1)
    }
}

fn made_by(log: &[(Index, u32)], step: u32) -> impl Iterator<Item = Index> {
    let onward = &log[log.partition_point(|offer| offer.1 < step)..];
    onward.iter().take_while(move |offer| offer.1 == step).map(|offer| offer.0)
}

impl History for Leaps {
    fn holds(&self, ledger: &Ledger, index: Index, step: u32) -> bool {
        !ledger.stamp(index).taken_by(step)
            && (index == self.start || self.latest(index, step).is_some())
    }

    fn lead(&self, ledger: &Ledger, maze: &Maze, index: Index, step: u32) -> Option<Lead> {
        if index == self.start {
            return Some(Lead::ROOT);
        }
        let step = self.latest(index, step)?;
        let parent = ledger.cell(step);
        let leap = Measure::Cost.of_leg(maze, StepKind::Forward, [parent, index]);
        Some(Lead {
            parent: Some(parent),
            distance: ledger.distance(ledger.stamp(parent)) + leap,
            step,
        })
    }

    fn list(&self, ledger: &Ledger, step: u32, effort: usize) -> Option<Vec<(Index, u32)>> {
        let offered = self
            .spans
            .live(step, effort)?
            .flat_map(|step| made_by(&self.by_step, step).map(move |index| (index, step)));
        let offers = [(self.start, 0)].into_iter().chain(offered);
        Some(offers.filter(|&(index, _)| !ledger.stamp(index).taken_by(step)).collect())
    }

    fn offered(&self, _: &Ledger, step: u32) -> Vec<Index> {
        made_by(&self.by_step, step).collect()
    }

    fn leaps(&self, step: u32) -> &[(Index, u32)] {
        &self.by_step[..self.by_step.partition_point(|offer| offer.1 <= step)]
    }

    fn bytes(&self) -> usize {
        16 * self.by_step.len() + self.spans.bytes()
    }
}
