//! The frontier of a search whose steps offer routes to distant cells, kept as a log of offers.

use super::ExpansionLog;
use super::frontier_index::FrontierIndex;
use super::history::{History, Predecessor};
use crate::maze::{Index, Maze};
use crate::search::{Measure, StepKind};

pub(super) struct JumpHistory {
    start: Index,
    /// Each offer's cell and step, in the order in which they were made.
    by_step: Vec<(Index, u32)>,
    /// The same, sorted.
    by_cell: Vec<(Index, u32)>,
    frontier_index: FrontierIndex,
}

impl JumpHistory {
    pub(super) fn new(log: &mut ExpansionLog, maze: &Maze) -> Self {
        let mut by_step = log.take_landings();
        by_step.shrink_to_fit();
        let mut by_cell = by_step.clone();
        by_cell.sort_unstable();
        let frontier_index = FrontierIndex::new(log, |step| made_by(&by_step, step));
        Self { start: maze.start_index(), by_step, by_cell, frontier_index }
    }

    /// The last step up to `step` that offered a cell a route.
    fn latest(&self, index: Index, step: u32) -> Option<u32> {
        let earlier =
            &self.by_cell[..self.by_cell.partition_point(|&relax| relax <= (index, step))];
        earlier.last().filter(|relax| relax.0 == index).map(|relax| relax.1)
    }
}

fn made_by(log: &[(Index, u32)], step: u32) -> impl Iterator<Item = Index> {
    let onward = &log[log.partition_point(|relax| relax.1 < step)..];
    onward.iter().take_while(move |relax| relax.1 == step).map(|relax| relax.0)
}

impl History for JumpHistory {
    fn holds(&self, log: &ExpansionLog, index: Index, step: u32) -> bool {
        !log.cell_record(index).is_expanded_by(step)
            && (index == self.start || self.latest(index, step).is_some())
    }

    fn predecessor(
        &self,
        log: &ExpansionLog,
        maze: &Maze,
        index: Index,
        step: u32,
    ) -> Option<Predecessor> {
        if index == self.start {
            return Some(Predecessor::ROOT);
        }
        let step = self.latest(index, step)?;
        let parent = log.cell(step);
        let leap = Measure::Cost.of_leg(maze, StepKind::Forward, [parent, index]);
        Some(Predecessor {
            parent: Some(parent),
            distance: log.distance(log.cell_record(parent)) + leap,
            step,
        })
    }

    fn list(&self, log: &ExpansionLog, step: u32, effort: usize) -> Option<Vec<(Index, u32)>> {
        let offered = self
            .frontier_index
            .live(step, effort)?
            .flat_map(|step| made_by(&self.by_step, step).map(move |index| (index, step)));
        let relaxed = [(self.start, 0)].into_iter().chain(offered);
        Some(relaxed.filter(|&(index, _)| !log.cell_record(index).is_expanded_by(step)).collect())
    }

    fn offered(&self, _: &ExpansionLog, step: u32) -> Vec<Index> {
        made_by(&self.by_step, step).collect()
    }

    fn jumps(&self, step: u32) -> &[(Index, u32)] {
        &self.by_step[..self.by_step.partition_point(|relax| relax.1 <= step)]
    }

    fn bytes(&self) -> usize {
        16 * self.by_step.len() + self.frontier_index.bytes()
    }
}
