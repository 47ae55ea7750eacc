//! The frontier of a depth-first search, which is the path to its current cell.

use super::ExpansionLog;
use super::history::{History, Predecessor};
use crate::maze::{Cost, Direction, Index, Maze, Strides, pages};

/// For each step, how many steps its cell stayed on the path; 0 means to the end.
///
/// That takes 26 bits. The low 16 are here, and the rest are the spare bits of the cell's stamp.
pub(super) struct DfsHistory {
    stays: Vec<u16>,
    strides: Strides,
    start: Index,
}

impl DfsHistory {
    pub(super) fn new(log: &mut ExpansionLog, maze: &Maze) -> Self {
        log.forget_frontier();
        let mut stays = pages::zeroed(log.expansions() as usize);
        let mut path: Vec<u32> = Vec::new();
        for step in 1..=log.expansions() {
            let depth = log.cell_record(log.cell(step)).moves() as usize;
            for left in path.drain(depth..) {
                let stay = step - left;
                stays[left as usize - 1] = stay as u16;
                if stay > u32::from(u16::MAX) {
                    log.set_spare(log.cell(left), (stay >> 16) as u16);
                }
            }
            path.push(step);
        }
        Self { stays, strides: maze.size().strides(), start: maze.start_index() }
    }

    fn parent(&self, log: &ExpansionLog, index: Index) -> Option<Index> {
        let cell_record = log.cell_record(index);
        let depth = cell_record.moves().checked_sub(1)?;
        let mut around =
            Direction::ALL.iter().map(|&direction| self.strides.back(index, direction));
        around.find(|&from| {
            log.cell_record(from).moves() == depth
                && self.holds(log, from, cell_record.expanded_at())
        })
    }

    fn current(&self, log: &ExpansionLog, step: u32) -> Index {
        if step == 0 { self.start } else { log.cell(step) }
    }
}

impl History for DfsHistory {
    fn size(&self, log: &ExpansionLog, step: u32) -> u32 {
        log.cell_record(self.current(log, step)).moves() + 1
    }

    fn holds(&self, log: &ExpansionLog, index: Index, step: u32) -> bool {
        let cell_record = log.cell_record(index);
        if !cell_record.is_expanded_by(step) {
            return index == self.start;
        }
        let stay = u32::from(self.stays[cell_record.expanded_at() as usize - 1])
            | u32::from(cell_record.spare()) << 16;
        stay == 0 || step - cell_record.expanded_at() < stay
    }

    fn predecessor(
        &self,
        log: &ExpansionLog,
        _: &Maze,
        index: Index,
        step: u32,
    ) -> Option<Predecessor> {
        if index == self.start {
            return Some(Predecessor::ROOT);
        }
        let cell_record = log.cell_record(index);
        cell_record.is_expanded_by(step).then(|| Predecessor {
            parent: self.parent(log, index),
            distance: Cost::from(cell_record.moves()),
            step: cell_record.expanded_at(),
        })
    }

    fn list(&self, log: &ExpansionLog, step: u32, effort: usize) -> Option<Vec<(Index, u32)>> {
        if self.size(log, step) as usize > effort {
            return None;
        }
        self.front(log, step, effort, effort)
    }

    fn front(
        &self,
        log: &ExpansionLog,
        step: u32,
        most: usize,
        _: usize,
    ) -> Option<Vec<(Index, u32)>> {
        let current = Some(self.current(log, step));
        let cells = std::iter::successors(current, |&index| self.parent(log, index)).take(most);
        let mut path: Vec<_> =
            cells.map(|index| (index, log.cell_record(index).expanded_at().min(step))).collect();
        path.reverse();
        Some(path)
    }

    fn bytes(&self) -> usize {
        2 * self.stays.len()
    }
}
