//! The menu bar.

use egui::{Button, Label, Layout, Rect, Response, Ui, vec2};

use super::ViewContext;
use crate::format::{Format, name_of};
use crate::gui::action::{Actions, ExportAction, FileAction, PathPurpose};
use crate::gui::command::Command as C;
use crate::gui::course::{self, BASIC_LESSONS, LESSONS};
use crate::gui::source::Source;
use crate::gui::storage::Preferences;
use crate::gui::style::CONTROL_HEIGHT;
use crate::gui::widgets::{faint, from_right, scroll_if_too_high};
use crate::translation::{Locale, Message, msg, tr};

const TAB: f32 = 88.0;

pub(in crate::gui) type MenuLines = fn(&mut Ui, &ViewContext, &mut Actions);

pub(in crate::gui) const MENUS: [(Message, MenuLines); 6] = [
    (msg("File"), file_menu),
    (msg("Edit"), edit_menu),
    (msg("Maze"), maze_menu),
    (msg("View"), view_menu),
    (msg("Lessons"), lessons_menu),
    (msg("Help"), |ui, view, actions| view.menu(ui, &[&[C::Keys, C::About]], actions)),
];
pub(in crate::gui) const MODES: [C; 4] = [C::Compare, C::Flood, C::Explore, C::Play];

pub(super) fn bar(ui: &mut Ui, view: &ViewContext, actions: &mut Actions) {
    let style = ui.style().clone();
    egui::MenuBar::new().ui(ui, |ui| {
        ui.spacing_mut().button_padding = vec2(8.0, 4.0);
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.spacing_mut().interact_size.y = CONTROL_HEIGHT;
        for (title, lines) in MENUS {
            menu(ui, title.text(), |ui| lines(ui, view, actions));
        }
        ui.set_style(style);
        modes(ui, view, actions);
        from_right(ui, |ui| {
            view.buttons(ui, &[C::Export], actions);
            ui.add_space(8.0);
            let mut name = view.workspace.document.origin.shown_name().to_owned();
            if view.workspace.is_unsaved() {
                name = tr!("{name} · unsaved", name);
            }
            ui.add(Label::new(faint(name)).truncate());
        });
    });
}

fn file_menu(ui: &mut Ui, view: &ViewContext, actions: &mut Actions) {
    view.menu(ui, &[&[C::New, C::Open, C::OpenPath, C::Reimport]], actions);
    recent(ui, view, actions);
    view.menu(ui, &[&[], &[C::Save, C::SaveAs]], actions);
    formats(ui, tr("Save a copy as"), &Format::all()[1..], |format| {
        actions.push(FileAction::Choose(PathPurpose::Convert(format)))
    });
    view.menu(ui, &[&[C::Export, C::ClassSet], &[C::Quit]], actions);
}

fn edit_menu(ui: &mut Ui, view: &ViewContext, actions: &mut Actions) {
    let selecting = [C::Cursor, C::SelectAll];
    view.menu(ui, &[&[C::Undo, C::Redo], &selecting, &[C::Cut, C::Copy]], actions);
    let texts: Vec<Format> =
        Format::all().iter().copied().filter(|&format| format != Format::Png).collect();
    formats(ui, tr("Copy as"), &texts, |format| actions.push(ExportAction::Copy(format)));
    view.menu(ui, &[&[C::CopyPicture, C::CopyLink, C::Paste]], actions);
}

fn maze_menu(ui: &mut Ui, view: &ViewContext, actions: &mut Actions) {
    let generating = [C::Generate, C::FreshMaze, C::WatchCarving];
    let editing = [C::Resize, C::Clear, C::Invert];
    let floors = [C::AddFloor, C::CopyFloor, C::RemoveFloor];
    view.menu(ui, &[&generating, &editing, &floors, &[C::Note]], actions);
}

fn view_menu(ui: &mut Ui, view: &ViewContext, actions: &mut Actions) {
    let panes = [C::AddPane, C::MyCode, C::Tree, C::Predict, C::GoToDifference, C::Benchmark];
    let parts =
        [C::Table, C::Chart, C::LargeChart, C::SidePanel, C::StatusBar, C::Maximise, C::Present];
    let zoom = [C::ZoomIn, C::ZoomOut, C::Fit];
    let floors = [C::FloorUp, C::FloorDown, C::AllFloors, C::Follow];
    let look =
        [C::Numbers, C::Arrows, C::RowsFirst, C::FromBottomLeft, C::Animation, C::LightTheme];
    // A phone has none of those parts.
    let parts = if view.is_compact { &[C::Chart][..] } else { &parts };
    language_menu(ui, view, actions);
    view.menu(ui, &[&[], &panes, parts, &zoom, &look], actions);
    if view.maze().size().floors() > 1 {
        view.menu(ui, &[&[], &floors], actions);
    }
}

fn language_menu(ui: &mut Ui, view: &ViewContext, actions: &mut Actions) {
    menu(ui, tr("Language"), |ui| {
        let languages = Locale::all().map(|locale| (Some(locale), locale.name()));
        for (language, name) in [(None, tr("Same as the system"))].into_iter().chain(languages) {
            let line = Button::selectable(view.preferences.language == language, name);
            if is_chosen(&ui.add(line), ui) {
                actions.push(Preferences { language, ..view.preferences });
            }
        }
    });
}

fn lessons_menu(ui: &mut Ui, view: &ViewContext, actions: &mut Actions) {
    let open = course::position_of(&view.workspace.document.origin);
    for (at, lesson) in LESSONS.iter().enumerate() {
        if at == BASIC_LESSONS {
            ui.separator();
        }
        let line = Button::selectable(open == Some(at), lesson.title.text());
        if is_chosen(&ui.add(line), ui) {
            actions.push(FileAction::Open(Source::Lesson(*lesson)));
        }
    }
    view.menu(ui, &[&[], &[C::NextLesson, C::PreviousLesson]], actions);
}

/// The tabs stand in the middle of the window, if the menus leave room.
fn modes(ui: &mut Ui, view: &ViewContext, actions: &mut Actions) {
    let width = (TAB + 2.0) * MODES.len() as f32;
    ui.add_space((ui.max_rect().center().x - width / 2.0 - ui.cursor().left()).max(12.0));
    let strip = Rect::from_min_size(ui.cursor().min, vec2(width - 2.0, CONTROL_HEIGHT));
    ui.painter().rect_filled(strip.expand(2.0), 9.0, view.palette().card);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.visuals_mut().widgets.inactive.weak_bg_fill = view.palette().card.into();
        for tab in MODES {
            let layout = Layout::centered_and_justified(egui::Direction::LeftToRight);
            ui.allocate_ui_with_layout(vec2(TAB, CONTROL_HEIGHT), layout, |ui| {
                view.buttons(ui, &[tab], actions)
            });
        }
    });
}

fn menu(ui: &mut Ui, title: &str, contents: impl FnOnce(&mut Ui)) {
    ui.menu_button(title, |ui| {
        ui.spacing_mut().button_padding = vec2(8.0, 4.0);
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.set_min_width(220.0);
        scroll_if_too_high(ui, contents);
    });
}

/// Closes the menu if this line of it was chosen. egui does that for a click, but not for Enter.
fn is_chosen(line: &Response, ui: &Ui) -> bool {
    if line.clicked() {
        ui.close();
    }
    line.clicked()
}

fn formats(ui: &mut Ui, title: &str, formats: &[Format], mut chosen: impl FnMut(Format)) {
    menu(ui, title, |ui| {
        for &format in formats {
            let line =
                Button::new(format.title()).shortcut_text(format!(".{}", format.extension()));
            if is_chosen(&ui.add(line), ui) {
                chosen(format);
            }
        }
    });
}

fn recent(ui: &mut Ui, view: &ViewContext, actions: &mut Actions) {
    if view.recent_files.is_empty() {
        return;
    }
    ui.separator();
    for path in view.recent_files {
        let line = ui.add(Button::new(name_of(path)).truncate());
        if is_chosen(&line.on_hover_text(path.display().to_string()), ui) {
            actions.push(FileAction::Open(Source::file(path.clone())));
        }
    }
}
