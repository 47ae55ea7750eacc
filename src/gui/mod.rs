//! The window. Its panels read state and return actions; only [`App`] applies them.

mod action;
mod app;
mod command;
mod contacts;
mod cursor;
mod dialogs;
mod dispatch;
mod examples;
mod file_action;
mod file_watch;
mod files;
mod icons;
mod input;
mod notices;
mod own_action;
mod own_code;
mod own_mouse;
mod paint;
mod panels;
mod perform;
mod plot;
mod selecting;
mod shell;
mod source;
mod storage;
mod style;
mod view_context;
mod viewport;
mod widgets;

use std::path::PathBuf;

use app::App;

pub(crate) use shell::run;

use crate::cli::Launch;

/// The app with no window round it: call the result for each frame. It keeps its files in `folder`.
pub fn headless(context: &egui::Context, folder: PathBuf) -> impl FnMut(&mut egui::Ui) + use<> {
    let mut app = App::new(context, Some(folder), |_, _| None, Launch::File(None));
    move |ui| {
        app.background(ui.ctx());
        app.frame(ui);
    }
}

#[cfg(test)]
mod tests;
