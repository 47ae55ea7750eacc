//! The desktop's half of the platform.

mod atomic;

use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Read};
use std::path::{Display, Path, PathBuf};
use std::time::Duration;
/// Times a job's own work. In a browser it stands still while the job is paused.
pub(crate) use std::time::Instant as WorkClock;

pub(crate) use atomic::replace_file;

/// The least time that the clock can measure well.
pub(crate) const MIN_TIMING: Duration = Duration::from_micros(100);
/// Searches of up to this many cells in all are done within the frame, and not by a worker.
pub(crate) const CELLS_PER_FRAME: usize = 1 << 18;

pub(crate) fn random_seed() -> u64 {
    RandomState::new().hash_one(0)
}

/// Work that goes on beside the window.
pub(crate) struct Worker<T>(std::thread::JoinHandle<T>);

impl<T: Send + 'static> Worker<T> {
    pub fn spawn(work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self(std::thread::spawn(work))
    }

    pub fn is_finished(&self) -> bool {
        self.0.is_finished()
    }

    pub fn join(self) -> T {
        self.0.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

/// Long work calls this every few milliseconds, holding no lock. In a browser the window then has its turn.
#[inline]
pub(crate) fn yield_now() {}

/// Makes this thread give way to the window's, where the two share a core. Programs that it starts would inherit that.
#[cfg_attr(
    target_os = "linux",
    expect(unsafe_code, reason = "the standard library has no priorities")
)]
pub(crate) fn lower_priority() {
    // Tests run side by side and keep every core busy, so their workers would wait for one another.
    #[cfg(target_os = "linux")]
    if !cfg!(test) {
        // SAFETY: The call takes no pointer. On Linux it applies to the calling thread alone.
        unsafe { libc::nice(5) };
    }
}

/// Lets other workers go on for a moment.
pub(crate) fn pause() {
    std::thread::sleep(Duration::from_millis(2));
}

/// In a browser, gives a job to the worker that runs Python and waits for its result. Both are JSON.
/// `None` if it is cancelled.
pub(crate) fn run_python(_job: &str, _: &dyn super::Progress) -> Option<String> {
    None
}

/// A file's bytes, and how many there are.
pub(crate) fn open_file(path: &Path) -> io::Result<(impl Read + use<>, u64)> {
    let file = File::open(path)?;
    let length = file.metadata()?.len();
    Ok((file, length))
}

pub(crate) fn is_file(path: &Path) -> bool {
    path.is_file()
}

/// A path by which a file can be found again later. A browser has none.
pub(crate) fn reopenable_path(path: &Path) -> Option<PathBuf> {
    std::path::absolute(path).ok()
}

/// Creates a folder for the window's own files, which other users of the machine may not read.
pub(crate) fn create_folder(folder: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

/// Removes a file, or a folder with all that it holds.
pub(crate) fn remove(path: &Path) -> io::Result<()> {
    if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) }
}

/// The folders in `parent` that hold a file of that name, with the newest file last.
pub(crate) fn folders_holding(parent: &Path, name: &str) -> Vec<PathBuf> {
    let folders = fs::read_dir(parent).into_iter().flatten().flatten().map(|entry| entry.path());
    let modified = |folder: &Path| folder.join(name).metadata().ok()?.modified().ok();
    let mut dated: Vec<_> = folders.filter_map(|path| Some((modified(&path)?, path))).collect();
    dated.sort();
    dated.into_iter().map(|(_, folder)| folder).collect()
}

/// Keeps other windows out of a folder. The system frees it however this window ends.
pub(crate) struct FolderLock {
    _file: File,
}

impl FolderLock {
    pub fn acquire(folder: &Path) -> io::Result<Self> {
        let file =
            File::options().create(true).append(true).read(true).open(folder.join("lock"))?;
        file.try_lock()?;
        Ok(Self { _file: file })
    }
}

/// In a browser, a name for the tab that stays the same when it is reloaded.
pub(crate) fn tab_id() -> Option<String> {
    None
}

/// A path as the user knows it. In a browser that is the file's name alone.
pub(crate) fn shown_path(path: &Path) -> Display<'_> {
    path.display()
}

/// Has `handler` called on Ctrl+C, or when the system asks the program to end.
pub(crate) fn on_interrupt(handler: fn()) {
    ctrlc::set_handler(handler).ok();
}

pub(crate) fn chinese_font() -> super::Asset {
    super::Asset::Loaded(include_bytes!("../../../assets/fonts/NotoSansSC-Regular.otf"))
}

/// Begins to load that font. A worker also waits for it.
pub(crate) fn load_chinese_font() {}

/// Begins to fetch a language's catalogue, in a page. The desktop has them all built in.
pub(crate) fn fetch_catalogue(_tag: &str) -> super::Asset {
    super::Asset::Failed
}
