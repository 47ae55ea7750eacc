//! Explore mode: a robot that finds the walls as it meets them.

mod expedition;

use std::sync::Arc;

pub(crate) use expedition::Expedition;

use super::activity::Activity;
use super::derived::Derived;
use super::{Shortest, Timeline};
use crate::document::{Document, News};
use crate::field::Deed;
use crate::maze::{Index, Size};

const QUICK_CELLS: usize = 1200;
/// Left to itself, a run plays in about this many seconds.
const SECONDS: f64 = 40.0;

pub(crate) struct Explore {
    timeline: Timeline,
    expedition: Derived<Expedition>,
    too_large: bool,
}

impl Explore {
    /// Each turn of the robot rewrites every distance, so a larger maze would fill the recording at once.
    pub(crate) const MOST_CELLS: usize = 1 << 21;

    pub(super) fn new(timeline: Timeline) -> Self {
        Self { timeline: timeline.paced(SECONDS), expedition: Derived::default(), too_large: false }
    }

    pub(crate) fn suits(size: Size) -> bool {
        size.cell_count() <= Self::MOST_CELLS
    }

    pub(crate) fn current(&self) -> Option<&Arc<Expedition>> {
        self.expedition.current()
    }

    /// It may be of an earlier maze, until the new one is ready.
    pub(crate) fn latest(&self) -> Option<&Arc<Expedition>> {
        self.expedition.latest()
    }
}

impl Activity for Explore {
    fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    fn timeline_mut(&mut self) -> &mut Timeline {
        &mut self.timeline
    }

    fn update(&mut self, document: &Document, news: &News, seconds: Option<f64>) {
        let size = document.maze().size();
        if !matches!(news, News::None) {
            self.expedition.outdate(size);
        }
        self.too_large = !Self::suits(size);
        if self.too_large {
            return self.timeline.set_last(0);
        }
        self.expedition.update(
            document,
            seconds.is_none() || size.cell_count() <= QUICK_CELLS,
            |task| Expedition::record(&task),
        );
        if let Some(expedition) = self.expedition.current() {
            self.timeline.set_last(expedition.last_step());
            self.timeline.advance(seconds.unwrap_or(0.0));
        }
    }

    fn is_current(&self) -> bool {
        self.too_large || self.current().is_some()
    }

    /// Jumps to a repair or a turn.
    fn jump(&mut self, forward: bool) {
        let Some(expedition) = self.expedition.current() else { return };
        self.timeline.jump(forward, |step| expedition.moment(step).deed != Some(Deed::Move));
    }

    fn shortest(&self, _: &Document) -> Option<Shortest> {
        let expedition = self.current().filter(|expedition| expedition.whole)?;
        Some(expedition.cost.map_or(Shortest::NoPath, Shortest::Path))
    }

    fn current_cell(&self) -> Option<Index> {
        Some(self.current()?.moment(self.timeline.step()).at)
    }
}
