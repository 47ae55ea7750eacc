//! The layout for a phone: one pane, the note and the playback controls. All else is in one menu.

use egui::{Frame, Margin, Panel, ScrollArea, Ui};

use super::{ViewContext, code, lesson, rail, transport, verdict};
use crate::gui::action::{Actions, ViewAction};
use crate::gui::command::Command as C;
use crate::gui::icons::Icon;
use crate::gui::notices::Notices;
use crate::gui::style::TOUCH_SIZE;
use crate::gui::widgets::{Framed, fixed_height, from_right, toggle};
use crate::mode::{Mode, OpenCode};
use crate::scene::Mark;

/// The width of the controls beside the maze, when the phone is held sideways.
const COLUMN_WIDTH: f32 = 330.0;
/// What the tabs, the queue, the caption and the controls take of an upright screen's height.
const BARS_HEIGHT: f32 = 226.0;
/// The least and the greatest share of that height for the note.
const NOTE_SHARES: [f32; 2] = [0.15, 0.36];
/// The share for the user's code.
const CODE_SHARE: f32 = 0.42;

/// Draws what stands around the panes, and leaves the rest of `ui` to them.
pub(super) fn surround(
    ui: &mut Ui,
    view: &ViewContext,
    marks: &mut Vec<Mark>,
    notices: &mut Notices,
    actions: &mut Actions,
) {
    let bare = |panel: Panel, top, bottom| {
        let frame = Frame::new().inner_margin(Margin { left: 6, right: 6, top, bottom });
        panel.resizable(false).show_separator_line(false).frame(frame)
    };
    let mut bars = |ui: &mut Ui, actions: &mut Actions, note_height: Option<f32>| {
        bare(Panel::top("phone bar"), 4, 0).show(ui, |ui| top_bar(ui, view, actions));
        bare(Panel::bottom("phone controls"), 0, 6).show(ui, |ui| controls(ui, view, actions));
        let height = note_height.unwrap_or(ui.available_height());
        bare(Panel::bottom("phone note").exact_size(height), 4, 4).show(ui, |ui| {
            if let Some(code) = view.workspace.shown_code() {
                return code_and_verdict(ui, view, code, marks, notices, actions);
            } else if view.brush.is_some() || view.has_bucket {
                rail::row(ui, view, actions);
            } else if lesson::has_buttons(view) {
                bare(Panel::bottom("lesson buttons"), 2, 0)
                    .show(ui, |ui| lesson::buttons(ui, view, actions));
            }
            let area = ScrollArea::vertical().id_salt(&view.workspace.document.origin.name);
            fixed_height(area, ui.available_height()).show(ui, |ui| {
                notices.show(ui, view.palette(), actions);
                Frame::new().inner_margin(Margin::symmetric(6, 0)).show(ui, |ui| note(ui, view));
            });
        });
    };
    let size = ui.available_size();
    if size.x > size.y {
        let column = Panel::right("phone column").exact_size(COLUMN_WIDTH.min(size.x / 2.0));
        column
            .resizable(false)
            .show_separator_line(false)
            .frame(Frame::NONE)
            .show(ui, |ui| bars(ui, actions, None));
    } else if view.workspace.shown_code().is_some() {
        bars(ui, actions, Some((CODE_SHARE * size.y).round()));
    } else {
        // The note gets the height that the maze cannot use.
        let extent = view.camera.extent(view.maze().size());
        let spare = size.y - BARS_HEIGHT - size.x * (extent.height / extent.width) as f32;
        let buttons = if lesson::has_buttons(view) { TOUCH_SIZE } else { 0.0 };
        let [least, most] = NOTE_SHARES.map(|share| share * size.y);
        bars(ui, actions, Some(spare.min(most).max(least + buttons).round()));
    }
}

/// One above the other, in an area that scrolls.
fn code_and_verdict(
    ui: &mut Ui,
    view: &ViewContext,
    code: &OpenCode,
    marks: &mut Vec<Mark>,
    notices: &mut Notices,
    actions: &mut Actions,
) {
    const CODE_HEIGHT: f32 = 520.0;
    fixed_height(ScrollArea::vertical(), ui.available_height()).show(ui, |ui| {
        notices.show(ui, view.palette(), actions);
        if let Some(pane) = view.workspace.compare.code_pane() {
            verdict::column(ui, view, pane, actions);
        }
        ui.allocate_ui(egui::vec2(ui.available_width(), CODE_HEIGHT), |ui| {
            code::show(ui, view, code, marks, &mut Notices::default(), actions);
        });
    });
}

/// A tab for each pane, and the menu.
fn top_bar(ui: &mut Ui, view: &ViewContext, actions: &mut Actions) {
    ui.spacing_mut().item_spacing.x = 3.0;
    ui.spacing_mut().button_padding.x = 7.0;
    ui.horizontal(|ui| {
        view.icon(ui, C::Menu, Icon::MENU, Framed::OnHover, actions);
        from_right(ui, |ui| {
            if !view.camera.is_fitted() {
                view.buttons(ui, &[C::Fit], actions);
            }
            ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                ScrollArea::horizontal().show(ui, |ui| {
                    for (at, pane) in view.stage.panes.iter().enumerate() {
                        let is_shown =
                            view.maximised.or(view.workspace.selected_pane()) == Some(at);
                        if toggle(ui, &pane.title, is_shown).clicked() && view.maximised.is_some() {
                            actions.push(ViewAction::Maximise(Some(at)));
                        }
                    }
                });
            });
        });
    });
}

/// The maze's note or, if it has none, what the step did.
fn note(ui: &mut Ui, view: &ViewContext) {
    let narration = view.stage.panes[view.maximised.unwrap_or(0)].narration(view.step());
    if view.workspace.is_predicting() {
        super::narration::show(ui, view);
    } else if view.workspace.document.note().is_empty() {
        ui.label(narration);
    } else {
        lesson::text(ui, view);
        lesson::task(ui, view);
    }
}

fn controls(ui: &mut Ui, view: &ViewContext, actions: &mut Actions) {
    if view.workspace.mode() == Mode::Play {
        ui.horizontal(|ui| view.buttons(ui, &[C::Undo, C::Again, C::Hint, C::Back], actions));
    } else {
        transport::two_rows(ui, view, actions);
    }
}
