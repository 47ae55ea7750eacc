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
    let mut array = reserved(length);
    array.resize(length, entry);
    array
}

pub(super) fn copied<T: Copy>(entries: &[T]) -> Vec<T> {
    let mut copy = reserved(entries.len());
    copy.extend_from_slice(entries);
    copy
}

#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "the standard library has no way to ask for huge pages")]
fn with_huge_pages<T>(mut array: Vec<T>) -> Vec<T> {
    const HUGE_PAGE: usize = 2 << 20;
    let (start, bytes) = (array.as_mut_ptr().cast::<u8>(), array.capacity() * size_of::<T>());
    if bytes >= 2 * HUGE_PAGE {
        let skipped = start.addr().next_multiple_of(HUGE_PAGE) - start.addr();
        let length = (bytes - skipped) / HUGE_PAGE * HUGE_PAGE;
        // SAFETY: The range lies within the array's allocation, and this advice changes neither
        // its contents nor its protection. A system that refuses it leaves the pages small.
        unsafe { libc::madvise(start.wrapping_add(skipped).cast(), length, libc::MADV_HUGEPAGE) };
    }
    array
}

#[cfg(not(target_os = "linux"))]
fn with_huge_pages<T>(array: Vec<T>) -> Vec<T> {
    array
}
