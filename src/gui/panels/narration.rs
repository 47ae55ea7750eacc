//! What is shown around the panes while presenting: the selected pane's step and its frontier.

use egui::{Align, Label, Layout, RichText, Ui};

use super::ViewContext;
use crate::gui::action::Actions;
use crate::gui::command::Command as C;
use crate::gui::style::font;
use crate::gui::widgets::{faint, from_right, label_at_left};
use crate::mode::Mode;
use crate::scene::words::unbroken;
use crate::scene::{Priorities, font as typeface, sentences};
use crate::translation::{number, tr};

const TEXT: f32 = 14.5;
/// A long sentence shrinks to no less than this share of the size, and is then cut short.
const MIN_TEXT_SCALE: f32 = 0.7;

/// The lesson's name, and the keys that a presenter needs.
pub(super) fn presenting_bar(ui: &mut Ui, view: &ViewContext, actions: &mut Actions) {
    ui.horizontal(|ui| {
        from_right(ui, |ui| {
            view.buttons(ui, &[C::Back, C::DrawWalls], actions);
            let mut keys = tr!("{key} is the next lesson", key = C::NextLesson.shortcut());
            if view.workspace.mode() != Mode::Play {
                keys = tr!("Page Down and Page Up step · {keys}", keys);
            }
            ui.label(faint(keys));
            if let Some(note) = &view.stage.legend.note {
                ui.add_space(16.0);
                ui.label(faint(note).size(0.8 * TEXT * view.text_zoom));
            }
            let name = RichText::new(view.workspace.default_title())
                .font(font(TEXT * view.text_zoom, true));
            label_at_left(ui, name);
        });
    });
}

pub(super) fn show(ui: &mut Ui, view: &ViewContext) {
    let (palette, step, size) = (view.palette(), view.step(), TEXT * view.text_zoom);
    let pane = &view.stage.panes[view.maximised.or(view.workspace.selected_pane()).unwrap_or(0)];
    let sentence = match view.workspace.compare.quiz().filter(|_| view.workspace.is_predicting()) {
        Some(quiz) => match quiz.latest.as_ref().filter(|answer| answer.truth.step == step) {
            Some(answer) => {
                unbroken(&sentences::explain(answer, view.stage.look, view.maze().size()))
            }
            None => tr("Which cell comes next?").to_owned(),
        },
        None => pane.narration(step),
    };
    let shrink =
        ui.available_width() / (1.02 * typeface::width(&sentence, size.into(), false) as f32);
    let sentence = RichText::new(sentence).size((size * shrink.clamp(MIN_TEXT_SCALE, 1.0)).floor());
    line(ui, size, |ui| ui.add(Label::new(sentence).truncate()));
    if !view.presenting {
        return;
    }
    let frontier = pane.listing(step, Priorities::Shown).join("\u{2002}");
    line(ui, size, |ui| {
        from_right(ui, |ui| {
            let last = number(view.workspace.timeline().last());
            let progress = tr!("Step {step} of {last}", step = number(step), last);
            ui.label(RichText::new(progress).font(font(size, true)));
            let frontier = RichText::new(frontier).size(size).color(palette.warning);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(Label::new(frontier).truncate().show_tooltip_when_elided(false))
            });
        })
    });
}

/// Its height is fixed, so that the panes do not move.
fn line<T>(ui: &mut Ui, text_size: f32, contents: impl FnOnce(&mut Ui) -> T) {
    let size = egui::vec2(ui.available_width(), (1.3 * text_size).round());
    let (rect, _) = ui.allocate_exact_size(size, egui::Sense::hover());
    let row = egui::UiBuilder::new().max_rect(rect).layout(Layout::left_to_right(Align::Center));
    contents(&mut ui.new_child(row));
}
