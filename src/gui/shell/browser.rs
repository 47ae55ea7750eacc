//! A page in a browser. `assets/web/` has the rest of it.

use std::cell::RefCell;
use std::path::{Path, PathBuf};

use eframe::web_sys::HtmlCanvasElement;
use egui::Context;
use wasm_bindgen::prelude::*;

use super::NewApp;
use crate::cli::{Failure, Launch};
use crate::gui::action::{Action, Actions, FileAction, PathPurpose};
use crate::gui::source::Source;
use crate::platform::STORAGE;
pub(in crate::gui) use crate::platform::deliver_downloads as deliver;
use crate::translation::Locale;

#[wasm_bindgen(raw_module = "./platform.js", js_namespace = page)]
extern "C" {
    fn canvas() -> HtmlCanvasElement;
    /// The fragment that the page was opened with, if it is a link.
    #[wasm_bindgen(js_name = takeLink)]
    fn take_link() -> Option<String>;
    fn started();
    fn failed(cause: &str);
    #[wasm_bindgen(js_name = chooseFiles)]
    fn choose_files();
    #[wasm_bindgen(js_name = readClipboard)]
    fn read_clipboard();
    #[wasm_bindgen(js_name = setTitle)]
    fn show_title(title: &str);
    #[wasm_bindgen(js_name = setFullscreen)]
    fn show_fullscreen(fullscreen: bool);
    fn address() -> String;
    #[wasm_bindgen(js_name = setLanguage)]
    fn show_language(tag: &str);
    #[wasm_bindgen(js_name = announce)]
    fn show_announcement(text: &str);
}

thread_local! {
    static CONTEXT: RefCell<Option<Context>> = RefCell::default();
    static RECEIVED: RefCell<Vec<Action>> = RefCell::default();
}

/// Starts the app, and returns at once.
#[expect(clippy::unnecessary_wraps, reason = "it can fail on the desktop")]
pub(in crate::gui) fn run(launch: Launch, new_app: NewApp) -> Result<(), Failure> {
    let launch = take_link().map_or(launch, Launch::Link);
    let app = Box::new(move |made: &eframe::CreationContext| {
        CONTEXT.set(Some(made.egui_ctx.clone()));
        Ok(new_app(&made.egui_ctx, Some(STORAGE.into()), pick, launch))
    });
    wasm_bindgen_futures::spawn_local(async {
        match eframe::WebRunner::new().start(canvas(), eframe::WebOptions::default(), app).await {
            Ok(()) => started(),
            Err(error) => failed(&error.as_string().unwrap_or_default()),
        }
    });
    Ok(())
}

/// A file to read comes later, through [`open_file`]. One to write keeps the name that is suggested.
fn pick(purpose: PathPurpose, suggestion: &Path) -> Option<PathBuf> {
    if purpose.is_for_reading() {
        choose_files();
        return None;
    }
    Some(suggestion.to_owned())
}

fn push(action: impl Into<Action>) {
    RECEIVED.with_borrow_mut(|received| received.push(action.into()));
    CONTEXT.with_borrow(|context| context.as_ref().map(Context::request_repaint));
}

#[wasm_bindgen(js_name = openFile)]
pub fn open_file(name: String) {
    push(FileAction::Open(Source::file(name.into())));
}

#[wasm_bindgen(js_name = openText)]
pub fn open_text(text: String) {
    push(FileAction::Open(Source::pasted(text)));
}

pub(in crate::gui) fn receive(_: &Context, actions: &mut Actions) {
    actions.0.extend(RECEIVED.take());
}

pub(in crate::gui) fn set_title(_: &Context, title: &str) {
    show_title(title);
}

pub(in crate::gui) fn set_language(locale: Locale) {
    show_language(locale.tag());
}

pub(in crate::gui) fn announce(text: &str) {
    show_announcement(text);
}

pub(in crate::gui) fn set_fullscreen(_: &Context, fullscreen: bool) {
    show_fullscreen(fullscreen);
}

pub(in crate::gui) fn request_paste(_: &Context) {
    read_clipboard();
}

pub(in crate::gui) fn page_address() -> String {
    address()
}
