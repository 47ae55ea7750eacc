//! The bytes of a recording: eight for each cell and four for each step.

use crate::maze::{Cost, Directions, Index, Size, pages};
use crate::search::step::{RawStep, StepKind};

const INDEX_BITS: u32 = 26;
const STEP_BITS: u32 = 27;
const STEP_MASK: u64 = (1 << STEP_BITS) - 1;
const BACKWARD: u32 = 1 << 31;
/// Frontier sizes are kept in full once in this many steps, and as differences in between.
const CHECKPOINT: usize = 64;

/// What happened to a cell: the step that took it, its distance in whole moves, and its offers.
#[derive(Clone, Copy)]
pub(super) struct CellRecord(u64);

impl CellRecord {
    /// The step that took the cell, from 1; or 0 if none did.
    #[inline]
    pub fn expanded_at(self) -> u32 {
        (self.0 & STEP_MASK) as u32
    }

    #[inline]
    pub fn is_expanded_by(self, step: u32) -> bool {
        self.expanded_at().wrapping_sub(1) < step
    }

    #[inline]
    pub fn moves(self) -> u32 {
        (self.0 >> STEP_BITS & STEP_MASK) as u32
    }

    #[inline]
    pub fn relaxed(self) -> Directions {
        Directions::from_bits(self.spare())
    }

    /// The ten bits that hold the offers. A search that makes none may keep something else there.
    #[inline]
    pub fn spare(self) -> u16 {
        (self.0 >> (2 * STEP_BITS)) as u16
    }
}

/// The expansions of one search, by cell and by step. No cell is expanded twice.
pub(in crate::search) struct ExpansionLog {
    cell_records: Vec<u64>,
    /// For each expansion: its cell, the change in the frontier's size plus one, and its side.
    steps: Vec<u32>,
    /// For each expansion, its exact distance; but only if distances are not whole moves.
    costs: Option<Vec<Cost>>,
    /// For a search that leaps, each cell that was offered a route, and the step that did it.
    jump_points: Vec<(Index, u32)>,
    checkpoints: Vec<u32>,
    frontier: u32,
    farthest: Cost,
}

impl ExpansionLog {
    pub(super) fn new(size: Size, first_frontier: usize, whole_moves: bool) -> Self {
        // Room that is reserved but never written takes no memory, and saves copying on growth.
        let cells = size.cell_count();
        Self {
            cell_records: pages::zeroed(cells),
            steps: pages::reserved(cells),
            costs: (!whole_moves).then(|| pages::reserved(cells)),
            jump_points: Vec::new(),
            checkpoints: vec![first_frontier as u32],
            frontier: first_frontier as u32,
            farthest: Cost::ZERO,
        }
    }

    #[inline(always)]
    pub(in crate::search) fn push(&mut self, step: RawStep, jump_points: &[Index]) {
        if step.kind == StepKind::Walk {
            return;
        }
        // Only depth-first search can shrink its frontier by more than one cell in a step, and
        // its frontier is read from its distances instead.
        let growth = (step.frontier + 1).wrapping_sub(self.frontier) & 0xf;
        let side = if step.kind == StepKind::Backward { BACKWARD } else { 0 };
        self.steps.push(step.index | growth << INDEX_BITS | side);
        self.cell_records[step.index as usize] = self.steps.len() as u64
            | (step.distance.whole() & STEP_MASK) << STEP_BITS
            | u64::from(step.relaxed.bits()) << (2 * STEP_BITS);
        if let Some(costs) = &mut self.costs {
            costs.push(step.distance);
        }
        for &landing in jump_points {
            self.jump_points.push((landing, self.steps.len() as u32));
        }
        if self.steps.len().is_multiple_of(CHECKPOINT) {
            self.checkpoints.push(step.frontier);
        }
        self.frontier = step.frontier;
        self.farthest = self.farthest.max(step.distance);
    }

    /// Gives back the room that was reserved for steps never taken.
    pub(super) fn close(&mut self) {
        self.steps.shrink_to_fit();
        self.costs.iter_mut().for_each(Vec::shrink_to_fit);
    }

    /// Frees the record of frontier sizes, after which [`ExpansionLog::frontier`] must not be asked.
    pub(super) fn forget_frontier(&mut self) {
        self.checkpoints = Vec::new();
    }

    pub(super) fn take_landings(&mut self) -> Vec<(Index, u32)> {
        std::mem::take(&mut self.jump_points)
    }

    pub(super) fn set_spare(&mut self, index: Index, bits: u16) {
        self.cell_records[index as usize] |= u64::from(bits) << (2 * STEP_BITS);
    }

    pub(super) fn expansions(&self) -> u32 {
        self.steps.len() as u32
    }

    pub(super) fn farthest(&self) -> Cost {
        self.farthest
    }

    /// A cell's stamp. An index outside the maze reads as a cell that was never taken.
    #[inline]
    pub(super) fn cell_record(&self, index: Index) -> CellRecord {
        CellRecord(self.cell_records.get(index as usize).copied().unwrap_or(0))
    }

    /// The exact distance of a cell that was taken.
    #[inline]
    pub(super) fn distance(&self, cell_record: CellRecord) -> Cost {
        match &self.costs {
            Some(costs) => costs[cell_record.expanded_at() as usize - 1],
            None => Cost::from(cell_record.moves()),
        }
    }

    /// The cell that an expansion took.
    #[inline]
    pub(super) fn cell(&self, step: u32) -> Index {
        self.steps[step as usize - 1] & ((1 << INDEX_BITS) - 1)
    }

    /// How many expansions at the beginning are the same in both.
    pub(super) fn steps_like(&self, other: &Self) -> usize {
        self.steps.iter().zip(&other.steps).take_while(|(own, theirs)| own == theirs).count()
    }

    pub(super) fn kind(&self, step: u32) -> StepKind {
        match self.steps[step as usize - 1] & BACKWARD {
            0 => StepKind::Forward,
            _ => StepKind::Backward,
        }
    }

    /// The frontier's size after `step`, for a search that loses at most one cell a step.
    pub(super) fn frontier(&self, step: u32) -> u32 {
        let block = step as usize / CHECKPOINT;
        let since = &self.steps[block * CHECKPOINT..step as usize];
        let grown: u32 = since.iter().map(|step| step >> INDEX_BITS & 0xf).sum();
        self.checkpoints[block] + grown - since.len() as u32
    }

    pub(super) fn bytes(&self) -> usize {
        let costs = self.costs.as_ref().map_or(0, Vec::capacity);
        8 * (self.cell_records.capacity() + costs)
            + 4 * (self.steps.capacity() + self.checkpoints.capacity())
    }
}
