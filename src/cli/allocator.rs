//! The program's allocator, which turns running out of memory into a message and exit code 2.
//!
//! Large work is checked beforehand, but from estimates. Where one falls short, Rust would abort.

use std::alloc::{GlobalAlloc, Layout, System};
use std::path::Path;
use std::sync::OnceLock;

use super::report::print_note;
use crate::maze::memory::IS_PROBING;
use crate::translation::tr;

/// It is put into words beforehand, since translating allocates. A command never changes its language.
static MESSAGE: OnceLock<String> = OnceLock::new();

/// Sets the file that the message names.
pub(super) fn set_file_name(file: &Path) {
    MESSAGE.get_or_init(|| tr!("{file}: not enough memory", file = file.display()));
}

/// The system's allocator, except in how it fails.
#[derive(Debug)]
pub struct Allocator;

#[expect(unsafe_code, reason = "stable Rust has no other way to act on a failed allocation")]
// SAFETY: Each method hands its arguments to the system's allocator unchanged, and returns that
// one's answer or ends the process.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        or_exit(unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        or_exit(unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        or_exit(unsafe { System.realloc(block, layout, new_size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }
}

#[inline]
fn or_exit(block: *mut u8) -> *mut u8 {
    if block.is_null() && !IS_PROBING.get() {
        exit();
    }
    block
}

/// Reports the shortage and exits, without allocating.
#[cold]
fn exit() -> ! {
    let message = MESSAGE.get().map_or("not enough memory", String::as_str);
    print_note(format_args!("mazescope: {message}"));
    std::process::exit(2)
}
