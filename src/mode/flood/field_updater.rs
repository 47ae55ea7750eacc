//! Keeps a recorded field up to date with a document, a slice of work each frame.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::edit::Edit;
use crate::document::{Document, DocumentChange};
use crate::field::RepairRecording;
use crate::maze::{Change, Cost, Maze, Size};
use crate::mode::job::{BATCH, discard};

/// How long a frame may spend on a repair. It always gets as far as [`LEAST_BATCHES`].
const SLICE: Duration = Duration::from_millis(12);
const LEAST_BATCHES: usize = 4;
/// A stroke is shown as one repair until that takes more steps than this.
const LONGEST_REDONE: usize = 1 << 17;

#[derive(Default)]
pub(super) struct FieldUpdater {
    replay: Option<(Arc<RepairRecording>, Size)>,
    /// The maze that the unfinished repair is for.
    repairing: Option<Arc<Maze>>,
    /// The edits that no repair has begun on.
    pending: Option<Change>,
    /// The edits that the replay is of, while their stroke goes on.
    stroke: Option<Change>,
    pub edit: Edit,
    /// The start's distance before the edit.
    pub cost_before: Option<Cost>,
}

/// What an update finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Finished {
    Flood,
    Repair,
    /// A repair that takes in more of the same stroke.
    LongerRepair,
}

impl FieldUpdater {
    pub fn latest(&self) -> Option<&Arc<RepairRecording>> {
        self.replay.as_ref().map(|(replay, _)| replay)
    }

    pub fn current(&self) -> Option<&Arc<RepairRecording>> {
        self.latest().filter(|_| self.repairing.is_none() && self.pending.is_none())
    }

    pub fn queue_change(&mut self, latest_change: &DocumentChange) {
        match (latest_change, &mut self.pending) {
            (DocumentChange::None, _) => {}
            (DocumentChange::Edited(change), Some(pending)) => pending.merge(change.clone()),
            (DocumentChange::Edited(change), None) => self.pending = Some(change.clone()),
            (DocumentChange::Replaced, _) => *self = Self::default(),
        }
    }

    /// Works until all is done or, if `sliced`, until the frame's time is up.
    pub fn update(&mut self, document: &Document, sliced: bool) -> Option<Finished> {
        let (maze, began) = (document.maze(), Instant::now());
        if self.replay.is_none() {
            (self.replay, self.repairing, self.pending) = (
                Some((Arc::new(RepairRecording::new(maze)), maze.size())),
                Some(Arc::clone(maze)),
                None,
            );
        }
        let mut finished = None;
        while self.repairing.is_some() || self.pending.is_some() {
            // A worker that has been told to stop lets go within a frame or two.
            let replay = Arc::get_mut(&mut self.replay.as_mut()?.0)?;
            let mut kind = if replay.is_first() { Finished::Flood } else { Finished::Repair };
            if let Some(mut change) = self.pending.take_if(|_| self.repairing.is_none()) {
                if !change.affects_distances() && self.stroke.is_none() {
                    replay.pass_over(maze, &change);
                    self.cost_before = replay.before(maze.start_index()).finite();
                    break;
                }
                kind =
                    if self.stroke.is_some() { Finished::LongerRepair } else { Finished::Repair };
                if let Some(mut earlier) = self.stroke.take()
                    && replay.rewind(LONGEST_REDONE)
                {
                    earlier.merge(change);
                    change = earlier;
                }
                (self.edit, self.cost_before) =
                    (Edit::of(&change, maze), replay.field().distance(maze.start()));
                replay.begin(maze, &change);
                (self.repairing, self.stroke) = (Some(Arc::clone(maze)), Some(change));
            }
            let repairing = self.repairing.as_ref()?;
            let in_time =
                |batch: &usize| !sliced || *batch < LEAST_BATCHES || began.elapsed() < SLICE;
            (0..usize::MAX).take_while(in_time).find(|_| replay.advance(repairing, BATCH))?;
            (self.repairing, finished) = (None, Some(kind));
        }
        if !document.is_mid_stroke() {
            self.stroke = None;
        }
        finished
    }
}

impl Drop for FieldUpdater {
    fn drop(&mut self) {
        if let Some((replay, size)) = self.replay.take() {
            discard(replay, size.cell_count());
        }
    }
}
