//! The browser's half of the platform. `assets/web/platform.js` does its part in JavaScript.
//!
//! A file under [`STORAGE`] is kept by `storage.js`. Any other is read from those that the user
//! has opened, and written as a download. A worker runs on the page's one thread, and [`yield_now`]
//! suspends it by JavaScript Promise Integration.

// wasm-bindgen marks that integration as experimental by deprecating it.
#![expect(deprecated)]

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::io::{self, Cursor, Read, Write};
use std::path::{Display, Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use wasm_bindgen::prelude::*;
use web_time::Instant;

use super::Asset;

pub(crate) const STORAGE: &str = "mazescope:";
/// Browsers round their clocks, some to a millisecond.
pub(crate) const MIN_TIMING: Duration = Duration::from_millis(3);
pub(crate) const CELLS_PER_FRAME: usize = 1 << 16;
/// How long a worker runs before the window has its turn.
const SLICE_LENGTH: Duration = Duration::from_millis(10);
/// More files than this are downloaded as one ZIP archive.
const MAX_DOWNLOADS: usize = 2;
const CHINESE_FONT: &str = "fonts/NotoSansSC-Regular.otf";

#[wasm_bindgen(raw_module = "./platform.js")]
extern "C" {
    #[wasm_bindgen(js_namespace = files, js_name = read)]
    fn read_file(path: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(js_namespace = files, js_name = has)]
    fn has_file(path: &str) -> bool;
    /// The page itself warns the user while the storage is full or turned off.
    #[wasm_bindgen(js_namespace = files)]
    fn store(path: &str, bytes: &[u8]);
    #[wasm_bindgen(js_namespace = files, js_name = remove)]
    fn remove_stored(prefix: &str);
    /// The newest is last.
    #[wasm_bindgen(js_namespace = files)]
    fn stored() -> Vec<String>;
    #[wasm_bindgen(js_namespace = files)]
    fn lock(folder: &str) -> bool;
    #[wasm_bindgen(js_namespace = files)]
    fn unlock(folder: &str);
    #[wasm_bindgen(js_namespace = files)]
    fn tab() -> String;
    #[wasm_bindgen(js_namespace = files)]
    fn download(name: &str, bytes: &[u8]);
    /// Has [`run_worker`] called soon.
    #[wasm_bindgen(js_namespace = workers)]
    fn schedule();
    #[wasm_bindgen(js_namespace = workers, js_name = nextTurn, suspending)]
    fn next_turn();
    /// Returns the number of the job.
    #[wasm_bindgen(js_namespace = python, js_name = start)]
    fn start_job(job: &str) -> u32;
    #[wasm_bindgen(js_namespace = python, js_name = take)]
    fn take_result(job: u32) -> Option<String>;
    #[wasm_bindgen(js_namespace = python, js_name = cancel)]
    fn cancel_job(job: u32);
    /// Until a job ends, or for a short time.
    #[wasm_bindgen(js_namespace = python, js_name = wait, suspending)]
    fn wait_for_python();
    /// It has no bytes if it could not be fetched.
    #[wasm_bindgen(js_namespace = assets, js_name = bytes)]
    fn fetched_bytes(path: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(js_namespace = assets)]
    fn fetch(path: &str);
    #[wasm_bindgen(js_namespace = assets, js_name = wait, suspending)]
    fn wait_for_asset(path: &str);
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Math)]
    fn random() -> f64;
}

/// The stretch for which a worker has run since its last pause.
#[derive(Clone, Copy)]
struct TimeSlice {
    began: Instant,
    /// How long the worker has been paused in all.
    paused: Duration,
}

thread_local! {
    static WAITING: RefCell<VecDeque<Box<dyn FnOnce()>>> = RefCell::default();
    static CURRENT_SLICE: Cell<Option<TimeSlice>> = const { Cell::new(None) };
    static ASSETS: RefCell<BTreeMap<String, Asset>> = RefCell::default();
    static DOWNLOADS: RefCell<Vec<(String, Vec<u8>)>> = RefCell::default();
}

pub(crate) fn random_seed() -> u64 {
    (random() * 2f64.powi(53)) as u64
}

pub(crate) struct Worker<T>(Arc<Mutex<Option<T>>>);

impl<T: Send + 'static> Worker<T> {
    pub fn spawn(work: impl FnOnce() -> T + Send + 'static) -> Self {
        let result = Arc::new(Mutex::new(None));
        let theirs = Arc::clone(&result);
        let run = move || {
            let value = work();
            *theirs.lock().expect("a panic ends the page") = Some(value);
        };
        WAITING.with_borrow_mut(|waiting| waiting.push_back(Box::new(run)));
        schedule();
        Self(result)
    }

    pub fn is_finished(&self) -> bool {
        Arc::strong_count(&self.0) == 1
    }

    pub fn join(self) -> T {
        self.0
            .lock()
            .ok()
            .and_then(|mut result| result.take())
            .expect("only a finished worker is joined")
    }
}

#[wasm_bindgen(jspi, js_name = runWorker)]
pub fn run_worker() {
    if let Some(work) = WAITING.with_borrow_mut(VecDeque::pop_front) {
        CURRENT_SLICE.set(Some(TimeSlice { began: Instant::now(), paused: Duration::ZERO }));
        work();
        CURRENT_SLICE.set(None);
    }
}

pub(crate) fn lower_priority() {}

pub(crate) fn yield_now() {
    if CURRENT_SLICE.get().is_some_and(|slice| slice.began.elapsed() > SLICE_LENGTH) {
        pause();
    }
}

pub(crate) fn pause() {
    suspend(next_turn);
}

/// Only a worker can be suspended.
fn suspend(wait: fn()) {
    let Some(slice) = CURRENT_SLICE.take() else { return };
    let stopped = Instant::now();
    wait();
    CURRENT_SLICE
        .set(Some(TimeSlice { began: Instant::now(), paused: slice.paused + stopped.elapsed() }));
}

pub(crate) fn run_python(job: &str, progress: &dyn super::Progress) -> Option<String> {
    let job = start_job(job);
    while !progress.is_cancelled() {
        if let Some(result) = take_result(job) {
            return Some(result);
        }
        suspend(wait_for_python);
    }
    cancel_job(job);
    None
}

fn asset(path: &str) -> Asset {
    ASSETS.with_borrow_mut(|assets| {
        if let Some(&known) = assets.get(path) {
            return known;
        }
        let Some(bytes) = fetched_bytes(path) else { return Asset::NotYetLoaded };
        let asset = if bytes.is_empty() { Asset::Failed } else { Asset::Loaded(bytes.leak()) };
        assets.insert(path.to_owned(), asset);
        asset
    })
}

pub(crate) fn chinese_font() -> Asset {
    asset(CHINESE_FONT)
}

pub(crate) fn load_chinese_font() {
    if chinese_font() == Asset::NotYetLoaded {
        fetch(CHINESE_FONT);
        suspend(|| wait_for_asset(CHINESE_FONT));
    }
}

pub(crate) fn fetch_catalogue(tag: &str) -> Asset {
    let path = format!("languages/{tag}.po");
    fetch(&path);
    asset(&path)
}

#[derive(Clone, Copy)]
pub(crate) struct WorkClock(TimeSlice);

impl WorkClock {
    pub fn now() -> Self {
        Self(TimeSlice {
            began: Instant::now(),
            paused: CURRENT_SLICE.get().map_or(Duration::ZERO, |slice| slice.paused),
        })
    }

    pub fn elapsed(self) -> Duration {
        self.0.began.elapsed().saturating_sub(Self::now().0.paused.saturating_sub(self.0.paused))
    }
}

pub(crate) fn open_file(path: &Path) -> io::Result<(impl Read + use<>, u64)> {
    let bytes = read_file(&path.to_string_lossy()).ok_or(io::ErrorKind::NotFound)?;
    let length = bytes.len() as u64;
    Ok((Cursor::new(bytes), length))
}

pub(crate) fn is_file(path: &Path) -> bool {
    has_file(&path.to_string_lossy())
}

pub(crate) fn replace_file(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let (name, mut bytes) = (path.to_string_lossy(), Vec::new());
    fill(&mut bytes)?;
    if path.starts_with(STORAGE) {
        store(&name, &bytes);
    } else {
        DOWNLOADS.with_borrow_mut(|downloads| downloads.push((name.into_owned(), bytes)));
    }
    Ok(())
}

/// Hands the browser the files that have been written since the last call.
pub(crate) fn deliver_downloads() -> io::Result<()> {
    let files = DOWNLOADS.take();
    if files.len() <= MAX_DOWNLOADS {
        for (name, bytes) in &files {
            download(name, bytes);
        }
        return Ok(());
    }
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in &files {
        archive.start_file(
            name,
            zip::write::SimpleFileOptions::DEFAULT
                .compression_method(zip::CompressionMethod::Stored),
        )?;
        archive.write_all(bytes)?;
    }
    download("frames.zip", archive.finish()?.get_ref());
    Ok(())
}

pub(crate) fn reopenable_path(_: &Path) -> Option<PathBuf> {
    None
}

#[expect(clippy::unnecessary_wraps, reason = "it can fail on the desktop")]
pub(crate) fn create_folder(_: &Path) -> io::Result<()> {
    Ok(())
}

#[expect(clippy::unnecessary_wraps, reason = "it can fail on the desktop")]
pub(crate) fn remove(path: &Path) -> io::Result<()> {
    remove_stored(&path.to_string_lossy());
    Ok(())
}

pub(crate) fn folders_holding(parent: &Path, name: &str) -> Vec<PathBuf> {
    let mut files: Vec<PathBuf> = stored().into_iter().map(PathBuf::from).collect();
    files.retain(|file| file.starts_with(parent) && file.ends_with(name));
    files.iter().filter_map(|file| Some(file.parent()?.to_owned())).collect()
}

pub(crate) struct FolderLock(String);

impl FolderLock {
    pub fn acquire(folder: &Path) -> io::Result<Self> {
        let folder = folder.to_string_lossy().into_owned();
        if lock(&folder) { Ok(Self(folder)) } else { Err(io::ErrorKind::WouldBlock.into()) }
    }
}

impl Drop for FolderLock {
    fn drop(&mut self) {
        unlock(&self.0);
    }
}

#[expect(clippy::unnecessary_wraps, reason = "the desktop has none")]
pub(crate) fn tab_id() -> Option<String> {
    Some(tab())
}

pub(crate) fn shown_path(path: &Path) -> Display<'_> {
    path.file_name().map_or(path, Path::new).display()
}

pub(crate) fn on_interrupt(_: fn()) {}
