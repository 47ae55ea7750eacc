//! Work on another thread, with progress, that stops when it is dropped.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::thread;

use crate::document::OutdatedFlag;
use crate::platform::{self, Progress, Worker};

/// How many steps a worker takes between checks for cancellation.
pub(super) const BATCH: usize = 8192;

/// Work that may run on another thread. Dropping it cancels it.
pub(crate) struct Job<T> {
    state: JobState<T>,
    control: Arc<Control>,
}

enum JobState<T> {
    Running(Worker<T>),
    Done(T),
    Taken,
}

/// What a job shares with its worker: the cancellation flag and the progress.
#[derive(Default)]
pub(crate) struct Control {
    cancelled: AtomicBool,
    progress: AtomicU32,
}

impl Progress for Control {
    /// Asking also gives the window its turn, where the two share a thread.
    fn is_cancelled(&self) -> bool {
        platform::yield_now();
        self.cancelled.load(Ordering::Relaxed)
    }

    fn report(&self, done: usize, total: usize) {
        let share = (done as f32 / total.max(1) as f32).min(1.0);
        self.progress.store(share.to_bits(), Ordering::Relaxed);
    }
}

impl Control {
    /// `out`, but failing once the job is cancelled.
    pub(crate) fn cancellable<'a>(&'a self, out: &'a mut dyn Write) -> impl Write + 'a {
        CancellableWriter { control: self, out }
    }

    /// The same progress, but also cancelled once the watched maze has been edited.
    pub(super) fn until_outdated(&self, watch: OutdatedFlag) -> impl Progress {
        UntilOutdated { control: self, watch }
    }
}

struct UntilOutdated<'a> {
    control: &'a Control,
    watch: OutdatedFlag,
}

impl Progress for UntilOutdated<'_> {
    fn is_cancelled(&self) -> bool {
        self.control.is_cancelled() || self.watch.is_outdated()
    }

    fn report(&self, done: usize, total: usize) {
        self.control.report(done, total);
    }
}

struct CancellableWriter<'a> {
    control: &'a Control,
    out: &'a mut dyn Write,
}

impl Write for CancellableWriter<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.control.is_cancelled() {
            return Err(io::Error::other("cancelled"));
        }
        self.out.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

impl<T: Send + 'static> Job<T> {
    pub(crate) fn spawn(work: impl FnOnce(&Control) -> T + Send + 'static) -> Self {
        let control = Arc::<Control>::default();
        let theirs = Arc::clone(&control);
        #[cfg(test)]
        let work = crate::translation::Locale::keep_in(work);
        Self { state: JobState::Running(Worker::spawn(move || work(&theirs))), control }
    }

    /// Does `quick` work on the spot, so that its result shows in the same frame.
    /// Other work gives way to the window.
    pub(crate) fn start(quick: bool, work: impl FnOnce(&Control) -> T + Send + 'static) -> Self {
        if !quick {
            return Self::spawn(|control| {
                platform::lower_priority();
                work(control)
            });
        }
        let control = Arc::<Control>::default();
        Self { state: JobState::Done(work(&control)), control }
    }

    /// Takes the result out of `slot`, and the job with it, if the job has finished.
    pub(crate) fn collect(slot: &mut Option<Self>) -> Option<T> {
        let running =
            |job: &Self| matches!(&job.state, JobState::Running(worker) if !worker.is_finished());
        let mut job = slot.take_if(|job| !running(job))?;
        match std::mem::replace(&mut job.state, JobState::Taken) {
            JobState::Running(worker) => Some(worker.join()),
            JobState::Done(result) => Some(result),
            JobState::Taken => None,
        }
    }

    /// How much is done, from 0 to 1.
    pub(crate) fn progress(&self) -> f32 {
        f32::from_bits(self.control.progress.load(Ordering::Relaxed))
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.control.cancelled.store(true, Ordering::Relaxed);
    }
}

/// Frees something that covers `cells` cells. Giving back hundreds of megabytes takes longer
/// than a frame, so that is left to another thread.
pub(super) fn drop_in_background<T: Send + 'static>(garbage: T, cells: usize) {
    if cells > 1 << 21 {
        // If the system refuses a thread, the garbage is dropped here.
        thread::Builder::new().spawn(move || drop(garbage)).ok();
    }
}
