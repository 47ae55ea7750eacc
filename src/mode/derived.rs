//! The cache of a value that is computed from the maze, perhaps on another thread.

use std::sync::Arc;

use super::job::{Control, Job, drop_in_background};
use crate::document::Document;
use crate::maze::{Maze, Revision, Size};
use crate::platform::Progress;

/// Its key is the maze's revision and an `Input`, which is whatever else the value depends on. When
/// the key changes, the old value stays, marked as old, until the new one is ready.
pub(crate) struct Derived<T: Send + Sync + 'static, Input = ()> {
    key: Option<(Revision, Input)>,
    value: Option<(Arc<T>, Size)>,
    is_current: bool,
    job: Option<Job<Option<T>>>,
}

/// When to compute a value that is missing or old.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Schedule {
    Now,
    InBackground,
    /// In the background too, but at full priority, since a user's program has a time limit.
    ForAProgram,
    NotYet,
}

/// What a worker is given.
pub(super) struct Task<'a> {
    pub maze: Arc<Maze>,
    pub progress: &'a dyn Progress,
}

impl Schedule {
    pub(super) fn now_if(is_quick: bool) -> Self {
        if is_quick { Self::Now } else { Self::InBackground }
    }

    pub(super) fn only_if(self, is_due: bool) -> Self {
        if is_due { self } else { Self::NotYet }
    }
}

impl<T: Send + Sync + 'static, Input> Derived<T, Input> {
    pub(crate) fn current(&self) -> Option<&Arc<T>> {
        if self.is_current { self.latest() } else { None }
    }

    /// The newest value. It may be of an earlier maze, but never of one with another size.
    pub(crate) fn latest(&self) -> Option<&Arc<T>> {
        self.value.as_ref().map(|(value, _)| value)
    }

    /// The progress from 0 to 1, or `None` if the value is current.
    pub(crate) fn progress(&self) -> Option<f32> {
        (!self.is_current).then(|| self.job.as_ref().map_or(0.0, Job::progress))
    }

    pub(super) fn is_running(&self) -> bool {
        self.job.is_some()
    }

    /// Frees an old value at once, because its memory is needed.
    pub(super) fn free_if_old(&mut self) {
        if !self.is_current {
            self.value = None;
        }
    }

    /// If the key has changed, cancels the work and marks the value as old.
    pub(super) fn set_key(&mut self, maze: &Maze, input: Input)
    where
        Input: PartialEq,
    {
        let key = Some((maze.revision(), input));
        if key == self.key {
            return;
        }
        (self.key, self.is_current, self.job) = (key, false, None);
        if self.value.as_ref().is_some_and(|(_, size)| *size != maze.size()) {
            self.set(None);
        }
    }

    /// Sets the key, starts `work` if the value is not current, and takes its result if that is
    /// ready. Call it in every frame. `work` returns `None` if it is cancelled.
    pub(super) fn update(
        &mut self,
        document: &Document,
        input: Input,
        schedule: Schedule,
        work: impl FnOnce(Task) -> Option<T> + Send + 'static,
    ) where
        Input: PartialEq,
    {
        self.set_key(document.maze(), input);
        if !self.is_current && self.job.is_none() && schedule != Schedule::NotYet {
            let (maze, watch) = document.snapshot();
            let work = move |control: &Control| {
                work(Task { maze, progress: &control.until_outdated(watch) })
            };
            self.job = Some(match schedule {
                Schedule::ForAProgram => Job::spawn(work),
                _ => Job::start(schedule == Schedule::Now, work),
            });
        }
        let Some(Some(value)) = Job::collect(&mut self.job) else { return };
        self.set(Some((Arc::new(value), document.maze().size())));
        self.is_current = true;
    }

    fn set(&mut self, value: Option<(Arc<T>, Size)>) {
        if let Some((old, size)) = std::mem::replace(&mut self.value, value) {
            drop_in_background(old, size.cell_count());
        }
    }
}

impl<T: Send + Sync + 'static, Input> Default for Derived<T, Input> {
    fn default() -> Self {
        Self { key: None, value: None, is_current: false, job: None }
    }
}

impl<T: Send + Sync + 'static, Input> Drop for Derived<T, Input> {
    fn drop(&mut self) {
        self.set(None);
    }
}
