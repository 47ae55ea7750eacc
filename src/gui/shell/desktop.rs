//! A window of the system.

use std::path::{Path, PathBuf};

use egui::{Context, ViewportCommand};

use super::NewApp;
use crate::cli::{Failure, Launch};
use crate::format::{Format, name_of};
use crate::gui::action::{Actions, FileAction, PathPurpose};
use crate::gui::source::Source;
use crate::translation::{Locale, tr};

const ICON: &[u8] = include_bytes!("../../../assets/icon.png");

/// Opens the window, and returns when it is closed.
pub(in crate::gui) fn run(launch: Launch, new_app: NewApp) -> Result<(), Failure> {
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("mazescope")
        .with_icon(eframe::icon_data::from_png_bytes(ICON)?)
        .with_inner_size([1440.0, 860.0])
        .with_min_inner_size([900.0, 560.0])
        .with_drag_and_drop(true);
    let folder = directories::ProjectDirs::from("", "", "mazescope")
        .map(|folders| folders.data_local_dir().to_owned());
    let options = eframe::NativeOptions {
        viewport,
        event_loop_builder: Some(Box::new(prefer_x11)),
        ..Default::default()
    };
    let app = Box::new(move |made: &eframe::CreationContext| {
        Ok(new_app(&made.egui_ctx, folder, system_picker, launch))
    });
    eframe::run_native("Mazescope", options, app).map_err(|error| report_failure(&error))
}

/// On Wayland, winit 0.30 is told of no dropped file.
fn prefer_x11(builder: &mut eframe::EventLoopBuilder<eframe::UserEvent>) {
    cfg_select! {
        target_os = "linux" => {
            if std::env::var_os("DISPLAY").is_some_and(|display| !display.is_empty()) {
                winit::platform::x11::EventLoopBuilderExtX11::with_x11(builder);
            }
        }
        _ => {
            let _ = builder;
        }
    }
}

fn report_failure(error: &eframe::Error) -> Failure {
    let cause = match error {
        eframe::Error::WinitEventLoop(_) => {
            tr("there is no display, or its libraries are missing").to_owned()
        }
        other => other.to_string(),
    };
    // A windowed program on Windows has no console to say it in.
    if cfg!(windows) {
        let text = tr!(
            "The window cannot be opened: {cause}.\n\nIt needs a graphics driver with OpenGL 2.0 or later.",
            cause
        );
        rfd::MessageDialog::new()
            .set_level(rfd::MessageLevel::Error)
            .set_title(tr("Mazescope cannot start"))
            .set_description(text)
            .show();
    }
    tr!("cannot open a window: {cause}. The commands need none: see `mazescope --help`.", cause)
        .into()
}

/// Asks for whatever has come from outside since the last frame to be opened.
pub(in crate::gui) fn receive(context: &Context, actions: &mut Actions) {
    let dropped = context.input(|input| Some(input.raw.dropped_files.first()?.path().to_owned()));
    if let Some(path) = dropped {
        actions.push(FileAction::Open(Source::file(path)));
    }
}

/// Hands over the files that have been written. Here they are in their places already.
#[expect(clippy::unnecessary_wraps, reason = "it can fail in a browser")]
pub(in crate::gui) fn deliver() -> std::io::Result<()> {
    Ok(())
}

pub(in crate::gui) fn set_title(context: &Context, title: &str) {
    context.send_viewport_cmd(ViewportCommand::Title(title.to_owned()));
}

/// The system has no text of ours to translate.
pub(in crate::gui) fn set_language(_: Locale) {}

/// A screen reader finds the same words in the window itself.
pub(in crate::gui) fn announce(_: &str) {}

pub(in crate::gui) fn set_fullscreen(context: &Context, fullscreen: bool) {
    context.send_viewport_cmd(ViewportCommand::Fullscreen(fullscreen));
}

pub(in crate::gui) fn request_paste(context: &Context) {
    context.send_viewport_cmd(ViewportCommand::RequestPaste);
}

/// The address that a link begins with. A release is built with that of its page.
pub(in crate::gui) fn page_address() -> String {
    option_env!("MAZESCOPE_PAGE").unwrap_or_default().to_owned()
}

fn system_picker(purpose: PathPurpose, suggestion: &Path) -> Option<PathBuf> {
    let dialog = rfd::FileDialog::new().set_title(purpose.title());
    if purpose.is_for_reading() {
        let mut dialog = dialog.set_directory(suggestion);
        if cfg!(target_os = "linux") {
            // Given no name, zenity lists recent files and not the folder. The portal ignores the name.
            dialog = dialog.set_file_name(suggestion.join("").to_string_lossy());
        }
        return dialog.pick_file();
    }
    let dialog = dialog.set_directory(suggestion.parent()?).set_file_name(name_of(suggestion));
    let filter = |dialog: rfd::FileDialog, format: &Format| {
        dialog.add_filter(format.title(), &[format.extension().rsplit('.').next().unwrap_or("")])
    };
    match purpose {
        PathPurpose::Export(options) => {
            dialog.add_filter(options.extension().to_uppercase(), &[options.extension()])
        }
        PathPurpose::ClassSet(_) => dialog.add_filter("HTML", &["html"]),
        PathPurpose::Convert(format) => filter(dialog, &format),
        PathPurpose::Template(template) => {
            dialog.add_filter(tr("Source code"), &[template.extension()])
        }
        PathPurpose::Code(language) => {
            dialog.add_filter(tr("Source code"), &[language.extension()])
        }
        _ => Format::all().iter().fold(dialog, filter),
    }
    .save_file()
}
