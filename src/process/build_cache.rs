//! The result of building a program, kept so that later runs need no build.

use std::sync::{Arc, Mutex, TryLockError};

use super::StartError;
use crate::platform;

/// A cached build. Clones share it.
#[derive(Clone)]
pub(crate) struct BuildCache<T>(Arc<Mutex<Option<Result<T, StartError>>>>);

impl<T> Default for BuildCache<T> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<T: Clone> BuildCache<T> {
    /// A build that failed is kept too, but not one that was cancelled.
    pub(crate) fn get_or_build(
        &self,
        build: impl FnOnce() -> Result<T, StartError>,
    ) -> Result<T, StartError> {
        // In a browser, the holder of the lock is a paused worker on this same thread.
        let mut kept = loop {
            match self.0.try_lock() {
                Ok(kept) => break kept,
                Err(TryLockError::Poisoned(poisoned)) => break poisoned.into_inner(),
                Err(TryLockError::WouldBlock) => platform::pause(),
            }
        };
        let built = kept.clone().unwrap_or_else(build);
        if !matches!(built, Err(StartError::Cancelled)) {
            *kept = Some(built.clone());
        }
        built
    }
}
