//! The expansions of a search, in eight bytes for each cell and four for each step.
//!
//! ```text
//!  A cell's record:  | directions relaxed | distance in moves | step that expanded it |
//!                          63-54                53-27                  26-0
//!
//!  A step's word:    | backward | unused | change in frontier size + 1 | cell |
//!                         31        30               29-26               25-0
//! ```

use super::step::{RawStep, StepKind};
use crate::maze::{CellArray, Cost, Directions, Index, Size, pages};

const INDEX_BITS: u32 = 26;
const STEP_BITS: u32 = 27;
const STEP_MASK: u64 = (1 << STEP_BITS) - 1;
const BACKWARD: u32 = 1 << 31;
/// Frontier sizes are kept in full once in this many steps, and as differences in between.
const CHECKPOINT: usize = 64;

#[derive(Clone, Copy)]
pub(super) struct CellRecord(u64);

impl CellRecord {
    /// The step that expanded the cell, from 1; or 0 if none did.
    #[inline]
    pub fn expanded_at(self) -> u32 {
        (self.0 & STEP_MASK) as u32
    }

    #[inline]
    pub fn is_expanded_by(self, step: u32) -> bool {
        // The 0 of a cell that was never expanded wraps round to more than any step.
        self.expanded_at().wrapping_sub(1) < step
    }

    #[inline]
    pub fn moves(self) -> u32 {
        (self.0 >> STEP_BITS & STEP_MASK) as u32
    }

    #[inline]
    pub fn relaxed(self) -> Directions {
        Directions::from_bits(self.spare_bits())
    }

    /// The top ten bits. Depth-first search relaxes nothing, and keeps something else there.
    #[inline]
    pub fn spare_bits(self) -> u16 {
        (self.0 >> (2 * STEP_BITS)) as u16
    }
}

/// The expansions of one search, by cell and by step. No cell is expanded twice.
pub(super) struct ExpansionLog {
    records: CellArray<u64>,
    steps: Vec<u32>,
    /// For each expansion, its exact distance; but only if distances are not whole moves.
    costs: Option<Vec<Cost>>,
    /// For jump point search, each jump's end and step.
    jump_points: Vec<(Index, u32)>,
    checkpoints: Vec<u32>,
    frontier: u32,
    farthest: Cost,
}

impl ExpansionLog {
    pub(super) fn new(size: Size, first_frontier: usize, whole_moves: bool) -> Self {
        // Space that is reserved but never written takes no memory, and saves copying on growth.
        let cells = size.cell_count();
        Self {
            records: CellArray::new(cells),
            steps: pages::reserved(cells),
            costs: (!whole_moves).then(|| pages::reserved(cells)),
            jump_points: Vec::new(),
            checkpoints: vec![first_frontier as u32],
            frontier: first_frontier as u32,
            farthest: Cost::ZERO,
        }
    }

    #[inline(always)]
    pub(super) fn push(&mut self, step: RawStep, jump_points: &[Index]) {
        if step.kind == StepKind::Walk {
            return;
        }
        // Only depth-first search can shrink its frontier by more than one cell in a step, and
        // its frontier is read from its distances instead.
        let growth = (step.frontier + 1).wrapping_sub(self.frontier) & 0xf;
        let side = if step.kind == StepKind::Backward { BACKWARD } else { 0 };
        self.steps.push(step.index | growth << INDEX_BITS | side);
        let record = self.steps.len() as u64
            | (step.distance.whole() & STEP_MASK) << STEP_BITS
            | u64::from(step.relaxed.bits()) << (2 * STEP_BITS);
        self.records.set(step.index, record);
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

    /// Frees the memory that was reserved for steps never taken.
    pub(super) fn shrink_to_fit(&mut self) {
        self.steps.shrink_to_fit();
        self.costs.iter_mut().for_each(Vec::shrink_to_fit);
    }

    /// Frees the record of frontier sizes, after which [`ExpansionLog::frontier`] must not be called.
    pub(super) fn forget_frontier(&mut self) {
        self.checkpoints = Vec::new();
    }

    pub(super) fn take_jump_points(&mut self) -> Vec<(Index, u32)> {
        std::mem::take(&mut self.jump_points)
    }

    pub(super) fn set_spare_bits(&mut self, index: Index, bits: u16) {
        self.records.set(index, self.records.get(index) | u64::from(bits) << (2 * STEP_BITS));
    }

    pub(super) fn expansions(&self) -> u32 {
        self.steps.len() as u32
    }

    pub(super) fn farthest(&self) -> Cost {
        self.farthest
    }

    /// An index outside the maze reads as a cell that was never expanded.
    #[inline]
    pub(super) fn cell_record(&self, index: Index) -> CellRecord {
        CellRecord(self.records.get(index))
    }

    /// The exact distance of a cell that was expanded.
    #[inline]
    pub(super) fn distance(&self, record: CellRecord) -> Cost {
        match &self.costs {
            Some(costs) => costs[record.expanded_at() as usize - 1],
            None => Cost::from(record.moves()),
        }
    }

    /// The cell that `step` expanded.
    #[inline]
    pub(super) fn cell(&self, step: u32) -> Index {
        self.steps[step as usize - 1] & ((1 << INDEX_BITS) - 1)
    }

    /// How many expansions at the beginning are the same in both.
    pub(super) fn common_prefix(&self, other: &Self) -> usize {
        self.steps.iter().zip(&other.steps).take_while(|(own, theirs)| own == theirs).count()
    }

    #[inline]
    pub(super) fn kind(&self, step: u32) -> StepKind {
        // With no bounds check to keep, this read is dropped where the kind is not used.
        let word = self.steps.get(step as usize - 1).copied().unwrap_or(0);
        if word & BACKWARD == 0 { StepKind::Forward } else { StepKind::Backward }
    }

    /// The frontier's size after `step`, for a search that loses at most one cell a step.
    pub(super) fn frontier(&self, step: u32) -> u32 {
        let block = step as usize / CHECKPOINT;
        let since = &self.steps[block * CHECKPOINT..step as usize];
        let grown: u32 = since.iter().map(|step| step >> INDEX_BITS & 0xf).sum();
        self.checkpoints[block] + grown - since.len() as u32
    }
}
