//! The frontier of a depth-first search, which is the path to its current cell.

use super::Ledger;
use super::history::{History, Lead};
use crate::maze::{Cost, Direction, Index, Maze, Strides, pages};

/// For each step, how many steps its cell stayed on the path; 0 means to the end.
///
/// That takes 26 bits. The low 16 are here, and the rest are the spare bits of the cell's stamp.
pub(super) struct Descent {
    stays: Vec<u16>,
    strides: Strides,
    start: Index,
}

impl Descent {
    pub(super) fn new(ledger: &mut Ledger, maze: &Maze) -> Self {
        ledger.forget_frontier();
        let mut stays = pages::zeroed(ledger.expansions() as usize);
        let mut path: Vec<u32> = Vec::new();
        for step in 1..=ledger.expansions() {
            let depth = ledger.stamp(ledger.cell(step)).moves() as usize;
            for left in path.drain(depth..) {
                let stay = step - left;
                stays[left as usize - 1] = stay as u16;
                if stay > u32::from(u16::MAX) {
                    ledger.set_spare(ledger.cell(left), (stay >> 16) as u16);
                }
            }
            path.push(step);
        }
        Self { stays, strides: maze.size().strides(), start: maze.start_index() }
    }

    fn parent(&self, ledger: &Ledger, index: Index) -> Option<Index> {
        let stamp = ledger.stamp(index);
        let depth = stamp.moves().checked_sub(1)?;
        let mut around =
            Direction::ALL.iter().map(|&direction| self.strides.back(index, direction));
        around.find(|&from| {
            ledger.stamp(from).moves() == depth && self.holds(ledger, from, stamp.taken())
        })
    }

    fn current(&self, ledger: &Ledger, step: u32) -> Index {
        if step == 0 { self.start } else { ledger.cell(step) }
    }
}

impl History for Descent {
    fn size(&self, ledger: &Ledger, step: u32) -> u32 {
        ledger.stamp(self.current(ledger, step)).moves() + 1
    }

    fn holds(&self, ledger: &Ledger, index: Index, step: u32) -> bool {
        let stamp = ledger.stamp(index);
        if !stamp.taken_by(step) {
            return index == self.start;
        }
        let stay =
            u32::from(self.stays[stamp.taken() as usize - 1]) | u32::from(stamp.spare()) << 16;
        stay == 0 || step - stamp.taken() < stay
    }

    fn lead(&self, ledger: &Ledger, _: &Maze, index: Index, step: u32) -> Option<Lead> {
        if index == self.start {
            return Some(Lead::ROOT);
        }
        let stamp = ledger.stamp(index);
        stamp.taken_by(step).then(|| Lead {
            parent: self.parent(ledger, index),
            distance: Cost::from(stamp.moves()),
            step: stamp.taken(),
        })
    }

    fn list(&self, ledger: &Ledger, step: u32, effort: usize) -> Option<Vec<(Index, u32)>> {
        if self.size(ledger, step) as usize > effort {
            return None;
        }
        self.front(ledger, step, effort, effort)
    }

    fn front(
        &self,
        ledger: &Ledger,
        step: u32,
        most: usize,
        _: usize,
    ) -> Option<Vec<(Index, u32)>> {
        let current = Some(self.current(ledger, step));
        let cells = std::iter::successors(current, |&index| self.parent(ledger, index)).take(most);
        let mut path: Vec<_> =
            cells.map(|index| (index, ledger.stamp(index).taken().min(step))).collect();
        path.reverse();
        Some(path)
    }

    fn bytes(&self) -> usize {
        2 * self.stays.len()
    }
}
