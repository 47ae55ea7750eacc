//! A value that is worked out from the maze, perhaps on another thread.

use std::sync::Arc;

use super::job::{Control, Job, drop_in_background};
use crate::document::Document;
use crate::maze::{Maze, Size};
use crate::process::Wanted;

/// After an edit the old value stays, marked as old, until the new one is ready.
pub(crate) struct Derived<T: Send + Sync + 'static> {
    value: Option<(Arc<T>, Size)>,
    current: bool,
    job: Option<Job<Option<T>>>,
}

/// What a worker is given: the maze, a way to report progress, and a test of whether to go on.
pub(super) struct Task<'a> {
    pub maze: Arc<Maze>,
    pub control: &'a Control,
    pub wanted: Wanted<'a>,
}

impl<T: Send + Sync + 'static> Derived<T> {
    pub(crate) fn current(&self) -> Option<&Arc<T>> {
        if self.current { self.latest() } else { None }
    }

    /// The newest value. It may be of an earlier maze, but never of one with another size.
    pub(crate) fn latest(&self) -> Option<&Arc<T>> {
        self.value.as_ref().map(|(value, _)| value)
    }

    /// How far the work has come, from 0 to 1, while it is to be waited for.
    pub(crate) fn progress(&self) -> Option<f32> {
        (!self.current).then(|| self.job.as_ref().map_or(0.0, Job::progress))
    }

    pub(super) fn is_under_way(&self) -> bool {
        self.job.is_some()
    }

    /// Gives up an old value here and now, since its memory is needed.
    pub(super) fn free_if_old(&mut self) {
        if !self.current {
            self.value = None;
        }
    }

    /// Stops the work, and marks the value as old. `size` is the maze's from now on.
    pub(super) fn invalidate(&mut self, size: Size) {
        self.current = false;
        self.job = None;
        if self.value.as_ref().is_some_and(|(_, old)| *old != size) {
            self.set(None);
        }
    }

    /// Starts `work` if it is needed, on the spot if it is `quick`, and takes its result if that
    /// is ready.  `work` gives `None` when it is no longer wanted.
    pub(super) fn update(
        &mut self,
        document: &Document,
        quick: bool,
        work: impl FnOnce(Task) -> Option<T> + Send + 'static,
    ) {
        if !self.current && self.job.is_none() {
            let (maze, watch) = document.snapshot();
            self.job = Some(Job::start(quick, move |control| {
                work(Task { maze, control, wanted: &|| control.wants(&watch) })
            }));
        }
        let Some(Some(value)) = Job::collect(&mut self.job) else { return };
        self.set(Some((Arc::new(value), document.maze().size())));
        self.current = true;
    }

    fn set(&mut self, value: Option<(Arc<T>, Size)>) {
        if let Some((old, size)) = std::mem::replace(&mut self.value, value) {
            drop_in_background(old, size.cell_count());
        }
    }
}

impl<T: Send + Sync + 'static> Default for Derived<T> {
    fn default() -> Self {
        Self { value: None, current: false, job: None }
    }
}

impl<T: Send + Sync + 'static> Drop for Derived<T> {
    fn drop(&mut self) {
        self.set(None);
    }
}
