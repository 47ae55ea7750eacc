// Windows opens a console for any program that is not marked as a windowed one.
#![cfg_attr(all(feature = "gui", not(debug_assertions)), windows_subsystem = "windows")]

#[global_allocator]
static ALLOCATOR: mazescope::internal::Allocator = mazescope::internal::Allocator;

fn main() -> std::process::ExitCode {
    #[cfg(windows)]
    attach_console();
    mazescope::main()
}

/// Lets the commands of a windowed program print to the console that it was started from, if any.
#[cfg(windows)]
#[expect(unsafe_code, reason = "the standard library has no way to attach a console")]
fn attach_console() {
    use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
    // SAFETY: The call takes no pointer. With no console to attach, it fails and changes nothing.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}
