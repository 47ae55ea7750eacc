//! The window. Panels and dialogs read state and return actions, which [`App`] routes to the parts.

mod action;
mod app;
mod chinese_font;
mod code_editing;
mod command;
mod contacts;
mod course;
mod dialogs;
mod dispatch;
mod editor;
mod exporting;
mod file_watch;
mod files;
mod icons;
mod input;
mod input_method;
mod language;
mod modes;
mod notices;
mod opening;
mod paint;
mod panels;
mod plot;
mod shared;
mod shell;
mod source;
mod storage;
mod style;
mod user_programs;
mod view_context;
mod viewport;
mod widgets;
mod work;

use std::path::PathBuf;

use app::App;

use crate::cli::{Failure, Launch};
use crate::translation::Locale;

/// Opens the window, or starts the page.
pub(crate) fn run(launch: Launch, language: Option<Locale>) -> Result<(), Failure> {
    language.unwrap_or_else(language::of_system).make_current();
    shell::run(launch, |context, folder, picker, launch| {
        Box::new(App::new(context, folder, picker, launch))
    })
}

/// The app with no window around it: call the result for each frame. It keeps its files in `folder`.
pub fn headless(context: &egui::Context, folder: PathBuf) -> impl FnMut(&mut egui::Ui) + use<> {
    let mut app = App::new(context, Some(folder), |_, _| None, Launch::File(None));
    move |ui| {
        app.background(ui.ctx());
        app.frame(ui);
    }
}

#[cfg(test)]
mod tests;
