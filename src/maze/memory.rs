//! Whether work will fit in memory, asked before it begins. A failed allocation cannot be caught.

use std::cell::Cell;

use sysinfo::{MemoryRefreshKind, Process, ProcessRefreshKind, ProcessesToUpdate, System};

use super::Size;
use crate::platform::IN_BROWSER;
use crate::translation::tr;

/// Requests below this are not checked, so small mazes make no system calls.
const ALWAYS_GRANTED: u64 = 64 << 20;
const MEGABYTE: u64 = 1_000_000;

thread_local! {
    /// Whether this thread is asking for memory only to see if it is granted.
    #[allow(clippy::missing_const_for_thread_local, reason = "a false alarm on Windows")]
    pub(crate) static IS_PROBING: Cell<bool> = const { Cell::new(false) };

    #[cfg(test)]
    /// Lets a test run as on a machine with only this many free bytes.
    #[allow(clippy::missing_const_for_thread_local, reason = "a false alarm on Windows")]
    pub(crate) static FAKE_AVAILABLE_BYTES: Cell<Option<u64>> = const { Cell::new(None) };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", tr!(
    "not enough memory: it takes about {megabytes} MB more than the computer has to spare",
    megabytes = self.0
))]
pub(crate) struct MemoryShortage(u64);

impl MemoryShortage {
    /// The same as a sentence, for the window.
    pub(crate) fn sentence(self) -> String {
        let Self(megabytes) = self;
        tr!(
            "There is not enough memory: it takes about {megabytes} MB more than the computer has to spare.",
            megabytes
        )
    }

    /// Fails unless `bytes_per_cell` more bytes can be allocated for every cell of a maze.
    pub(crate) fn check(size: Size, bytes_per_cell: usize) -> Result<(), Self> {
        Self::check_bytes(size.cell_count() as u64 * bytes_per_cell as u64)
    }

    /// Fails unless `needed` more bytes can be allocated.
    pub(crate) fn check_bytes(needed: u64) -> Result<(), Self> {
        if needed < ALWAYS_GRANTED {
            return Ok(());
        }
        match needed - reservable(needed.min(available_bytes())) {
            0 => Ok(()),
            lacking => Err(Self(lacking.div_ceil(MEGABYTE))),
        }
    }
}

/// The bytes that the system and this process's control group have free; `u64::MAX` if unknown.
fn available_bytes() -> u64 {
    #[cfg(test)]
    if let Some(bytes) = FAKE_AVAILABLE_BYTES.get() {
        return bytes;
    }
    if IN_BROWSER {
        return u64::MAX;
    }
    let Ok(mut system) = System::new() else { return u64::MAX };
    system.refresh_memory_specifics(MemoryRefreshKind::nothing().with_ram());
    let mut available_bytes = system.available_memory();
    if let Ok(pid) = sysinfo::get_current_pid() {
        let own = ProcessesToUpdate::Some(&[pid]);
        system.refresh_processes_specifics(own, false, ProcessRefreshKind::nothing());
        if let Some(limits) = system.process(pid).and_then(Process::cgroup_limits) {
            available_bytes = available_bytes.min(limits.total_memory.saturating_sub(limits.rss));
        }
    }
    available_bytes
}

/// About how much of `bytes` this process's own limits allow. Reserving touches no memory.
fn reservable(bytes: u64) -> u64 {
    let granted = |&bytes: &u64| {
        let mut room = Vec::<u8>::new();
        usize::try_from(bytes)
            .is_ok_and(|bytes| std::hint::black_box(&mut room).try_reserve_exact(bytes).is_ok())
    };
    IS_PROBING.set(true);
    let most = (0..=32).rev().map(|share| bytes * share / 32).find(granted);
    IS_PROBING.set(false);
    most.unwrap_or(0)
}
