//! All that differs between the desktop and a browser below the window: files, threads, clocks and seeds.
//!
//! Both halves have the same items, which `desktop` documents.

mod asset;
#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod effort;
mod encoder_errors;
mod fingerprint;
mod progress;
mod streams;

pub(crate) use asset::Asset;
#[cfg(target_family = "wasm")]
pub(crate) use browser::*;
#[cfg(not(target_family = "wasm"))]
pub(crate) use desktop::*;
pub(crate) use effort::Effort;
pub(crate) use encoder_errors::IntoIoError;
pub(crate) use fingerprint::Fingerprint;
pub(crate) use progress::{CancelWhen, Progress, Unwatched};
pub(crate) use streams::{is_stream, regular_file};
pub(crate) use web_time::Instant;

/// A browser has no processes, no folders and one thread.
pub(crate) const IN_BROWSER: bool = cfg!(target_family = "wasm");

/// The seconds that `work` takes. If that is too short for the clock to tell, it is done several times.
/// Also returns its last result.
pub(crate) fn time_work<T>(mut work: impl FnMut() -> T) -> (T, f64) {
    let (began, mut repeats) = (WorkClock::now(), 1.0);
    let mut result = work();
    while began.elapsed() < MIN_TIMING {
        result = work();
        repeats += 1.0;
    }
    (result, began.elapsed().as_secs_f64() / repeats)
}

/// For a loop whose rounds are too short to [`yield_now`] in each. `count` is the round's number, or its cell.
#[inline]
pub(crate) fn yield_periodically(count: u32) {
    if count.is_multiple_of(4096) {
        yield_now();
    }
}
