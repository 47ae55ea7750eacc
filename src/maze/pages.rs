//! Arrays with an entry for each cell, in huge pages where the system gives those on request.
//!
//! A wavefront across a large maze touches another small page in every row, and each costs a fault
//! the first time and a miss in the TLB after that. Huge pages take about a third off
//! the time to record a search of 4096², measured with and without them in turn.

/// An array that is all zeros. It takes no memory until it is written to.
pub(crate) fn zeroed<T: Copy + Default>(length: usize) -> Vec<T> {
    with_huge_pages(vec![T::default(); length])
}

/// An empty array that will not have to move as it grows to `length`.
pub(crate) fn reserved<T>(length: usize) -> Vec<T> {
    with_huge_pages(Vec::with_capacity(length))
}

pub(crate) fn filled<T: Copy>(entry: T, length: usize) -> Vec<T> {
    let mut array = with_all_pages(reserved(length));
    array.resize(length, entry);
    array
}

pub(super) fn copied<T: Copy>(entries: &[T]) -> Vec<T> {
    let mut copy = with_all_pages(reserved(entries.len()));
    copy.extend_from_slice(entries);
    copy
}

#[cfg(target_os = "linux")]
const HUGE_PAGE: usize = 2 << 20;

#[cfg(target_os = "linux")]
fn with_huge_pages<T>(array: Vec<T>) -> Vec<T> {
    advise(array, libc::MADV_HUGEPAGE, HUGE_PAGE, 2 * HUGE_PAGE..usize::MAX)
}

/// For an array that is about to be written whole, and is too small for huge pages. One request is
/// quicker than a fault for each page.
#[cfg(target_os = "linux")]
fn with_all_pages<T>(array: Vec<T>) -> Vec<T> {
    const PAGE: usize = 4 << 10;
    advise(array, libc::MADV_POPULATE_WRITE, PAGE, 16 * PAGE..2 * HUGE_PAGE)
}

/// Gives advice on the whole pages of an array, if the bytes that it has room for are within `sizes`.
#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "the standard library has no way to ask for pages")]
fn advise<T>(
    mut array: Vec<T>,
    advice: i32,
    page_bytes: usize,
    sizes: std::ops::Range<usize>,
) -> Vec<T> {
    let (start, bytes) = (array.as_mut_ptr().cast::<u8>(), array.capacity() * size_of::<T>());
    if sizes.contains(&bytes) {
        let skipped = start.addr().next_multiple_of(page_bytes) - start.addr();
        let length = (bytes - skipped) / page_bytes * page_bytes;
        // SAFETY: The range lies within the array's allocation, and neither advice changes its
        // contents or its protection. A system that refuses it leaves the pages as they are.
        unsafe { libc::madvise(start.wrapping_add(skipped).cast(), length, advice) };
    }
    array
}

#[cfg(not(target_os = "linux"))]
use std::convert::{identity as with_all_pages, identity as with_huge_pages};
