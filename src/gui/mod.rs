//! The window. Its panels read state and return actions; only [`App`] applies them.

mod action;
mod app;
mod command;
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
mod source;
mod storage;
mod style;
mod view_context;
mod viewport;
mod widgets;

use std::path::PathBuf;

use app::App;

use crate::cli::{Failure, Launch};

const ICON: &[u8] = include_bytes!("../../assets/icon.png");

/// Opens the window, and returns when it is closed.
pub(crate) fn run(launch: Launch) -> Result<(), Failure> {
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("mazescope")
        .with_icon(eframe::icon_data::from_png_bytes(ICON)?)
        .with_inner_size([1440.0, 860.0])
        .with_min_inner_size([900.0, 560.0])
        .with_drag_and_drop(true);
    let folder = directories::ProjectDirs::from("", "", "mazescope")
        .map(|folders| folders.data_local_dir().to_owned());
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let app = Box::new(|made: &eframe::CreationContext| {
        Ok(Box::new(App::new(&made.egui_ctx, folder, files::system_picker, launch)) as _)
    });
    eframe::run_native("Mazescope", options, app).map_err(|error| {
        let cause = match error {
            eframe::Error::WinitEventLoop(_) => {
                "there is no display, or its libraries are missing".to_owned()
            }
            other => other.to_string(),
        };
        format!("cannot open a window: {cause}. The commands need none: see `mazescope --help`.")
            .into()
    })
}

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
