//! Reads one output of a program on a thread of its own, so that a full pipe never blocks it.

use std::io::{self, Read};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use super::cleanup::lock;

pub(super) struct OutputReader {
    bytes: Arc<Mutex<Vec<u8>>>,
    limit: usize,
    /// Nothing is ever sent. It disconnects when the thread ends.
    reading: Receiver<()>,
}

impl OutputReader {
    /// Reading stops one byte past `limit`.
    pub(super) fn read(pipe: impl Read + Send + 'static, limit: usize) -> io::Result<Self> {
        let (bytes, (sender, reading)) = (Arc::<Mutex<Vec<u8>>>::default(), channel());
        let (shared, mut pipe) = (Arc::clone(&bytes), pipe.take(limit as u64 + 1));
        thread::Builder::new().spawn(move || {
            let mut buffer = [0; 1 << 14];
            while let Ok(length @ 1..) = pipe.read(&mut buffer) {
                lock(&shared).extend_from_slice(&buffer[..length]);
            }
            drop(sender);
        })?;
        Ok(Self { bytes, limit, reading })
    }

    /// Waits up to `time` for the reading to end, and returns whether it has.
    pub(super) fn wait(&self, time: Duration) -> bool {
        self.reading.recv_timeout(time) == Err(RecvTimeoutError::Disconnected)
    }

    pub(super) fn is_past_limit(&self) -> bool {
        lock(&self.bytes).len() > self.limit
    }

    pub(super) fn into_text(self) -> String {
        crate::code::decode(&lock(&self.bytes)).0
    }
}
