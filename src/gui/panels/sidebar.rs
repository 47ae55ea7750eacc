//! The side panel.

use egui::{
    Align, CollapsingHeader, Frame, Layout, Margin, Panel, ScrollArea, Ui, WidgetInfo, vec2,
};

use super::{
    ViewContext, flood, game, inspector, lesson, problems, results, robot, solver_menu, verdict,
};
use crate::gui::action::Actions;
use crate::gui::command::Command as C;
use crate::gui::notices::Notices;
use crate::gui::style::{BODY_SIZE, control_height};
use crate::gui::widgets::{button, faint, heading, menu_of};
use crate::mode::Mode;
use crate::scene::{Mark, font};
use crate::translation::tr;

/// The height that the step's sentence and the pseudocode need. A longer note scrolls.
const STEP_HEIGHT: f32 = 290.0;
const MIN_NOTE_HEIGHT: f32 = 70.0;
const MARGIN: Margin = Margin { left: 12, right: 12, top: 0, bottom: 8 };

/// Adds to `marks` whatever it points at in the panes.
pub(super) fn show(
    ui: &mut Ui,
    view: &ViewContext,
    marks: &mut Vec<Mark>,
    notices: &mut Notices,
    actions: &mut Actions,
) {
    let frame = Frame::new().inner_margin(MARGIN);
    let foot = |name: &'static str| {
        let frame = Frame::new().inner_margin(Margin { left: 8, right: 8, top: 4, bottom: 8 });
        Panel::bottom(name).resizable(false).show_separator_line(false).frame(frame)
    };
    // These are at the bottom, where they show with no scrolling.
    if view.workspace.mode() == Mode::Compare {
        foot("side buttons").show(ui, |ui| buttons(ui, view, actions));
    }
    let note_height = ui.available_height() - STEP_HEIGHT;
    if !notices.is_empty() {
        foot("side notices").show(ui, |ui| notices.show(ui, view.palette(), actions));
    }
    if view.workspace.mode() == Mode::Compare && view.preferences.table {
        let height = ui.available_height() * 0.6;
        let area = ScrollArea::vertical()
            .id_salt("results")
            .max_height(height)
            .min_scrolled_height(height);
        Panel::bottom("results")
            .frame(Frame::NONE)
            .show(ui, |ui| area.show(ui, |ui| frame.show(ui, |ui| results::show(ui, view))));
    }
    let area = ScrollArea::vertical().id_salt(&view.workspace.document.origin.name);
    area.auto_shrink(false).show(ui, |ui| {
        frame.show(ui, |ui| {
            let note = view.workspace.document.shown_note();
            let is_for_this_mode = view.workspace.is_note_for_this_mode();
            if !note.is_empty() && is_for_this_mode {
                note_section(ui, view, note_height, actions);
            }
            lesson::missing_letters(ui, view);
            mode_section(ui, view, marks, actions);
            if !note.is_empty() && !is_for_this_mode {
                ui.add_space(8.0);
                CollapsingHeader::new(faint(tr("The maze's note")))
                    .id_salt("folded note")
                    .show(ui, |ui| ui.label(note));
            }
        });
    });
}

/// It takes about `height` at most. Only the note scrolls, so that the task always shows.
fn note_section(ui: &mut Ui, view: &ViewContext, height: f32, actions: &mut Actions) {
    const HEADING_AND_BUTTONS: f32 = 75.0;
    heading(ui, lesson::current(view).map_or(tr("What to watch"), |lesson| lesson.title.text()));
    let height =
        (height - HEADING_AND_BUTTONS - lesson::task_height(ui, view)).max(MIN_NOTE_HEIGHT);
    let area = ScrollArea::vertical().id_salt("note").auto_shrink([false, true]);
    area.max_height(height).min_scrolled_height(height).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        lesson::text(ui, view);
    });
    lesson::task(ui, view);
    lesson::buttons(ui, view, actions);
}

pub(in crate::gui) fn mode_section(
    ui: &mut Ui,
    view: &ViewContext,
    marks: &mut Vec<Mark>,
    actions: &mut Actions,
) {
    if !view.workspace.document.origin.problems.is_empty() {
        problems::show(ui, view, actions);
    }
    match view.workspace.mode() {
        Mode::Compare => {
            let compare = &view.workspace.compare;
            match compare.panes()[compare.selected()].user_solver() {
                Some(_) => verdict::column(ui, view, compare.selected(), actions),
                None => inspector::show(ui, view, marks, actions),
            }
        }
        Mode::Flood => flood::show(ui, view, actions),
        Mode::Explore => robot::show(ui, view, actions),
        Mode::Play => game::show(ui, view, actions),
        Mode::Carve => carving(ui, view, actions),
    }
}

/// The ways to go deeper in Compare mode, side by side.
fn buttons(ui: &mut Ui, view: &ViewContext, actions: &mut Actions) {
    const GAP: f32 = 4.0;
    let switches = [(C::Predict, tr("Predict")), (C::Tree, tr("Tree")), (C::Table, tr("Table"))];
    // Each button is as wide as its words, and they share the rest equally.
    let width_of = |label| font::width(label, BODY_SIZE.into(), false) as f32;
    let words: f32 = switches.iter().map(|(_, label)| width_of(label)).sum();
    let padding = (ui.available_width() - 3.0 * GAP - words - width_of(tr("My code"))) / 4.0;
    let height = control_height(ui);
    let layout = Layout::centered_and_justified(egui::Direction::LeftToRight);
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), height),
        Layout::left_to_right(Align::Center),
        |ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            ui.spacing_mut().button_padding.x = 2.0;
            for (command, label) in switches {
                let is_on = view.is_on(command) == Some(true);
                ui.allocate_ui_with_layout(
                    vec2((width_of(label) + padding).floor(), height),
                    layout,
                    |ui| {
                        view.control(ui, command, actions, |ui| {
                            let response = ui.add(button(ui, label, is_on));
                            let name = command.label();
                            response.widget_info(|| {
                                WidgetInfo::selected(egui::Role::Button, true, is_on, name)
                            });
                            response
                        })
                    },
                );
            }
            ui.allocate_ui_with_layout(vec2(ui.available_width(), height), layout, |ui| {
                let pane = view.workspace.compare.selected();
                menu_of(ui, button(ui, tr("My code"), false), |ui| {
                    solver_menu::user_program_column(ui, pane, actions)
                })
                .on_hover_text(tr(
                    "Show your own search in the selected pane, and find its first wrong step",
                ));
            });
        },
    );
}

fn carving(ui: &mut Ui, view: &ViewContext, actions: &mut Actions) {
    let generator = view.workspace.carve.recipe.generator;
    heading(ui, generator.title());
    ui.label(generator.about());
    ui.add_space(6.0);
    ui.horizontal(|ui| view.buttons(ui, &[C::FreshMaze, C::Back], actions));
}
