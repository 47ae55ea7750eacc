//! The maze's note and, for a lesson, its terms, its task and the way to the next.

use egui::text::LayoutJob;
use egui::{Frame, Label, Margin, RichText, TextFormat, Ui};

use super::ViewContext;
use crate::gui::action::{Actions, FileAction};
use crate::gui::command::Command as C;
use crate::gui::course::{self, LESSONS, Lesson};
use crate::gui::icons::Icon;
use crate::gui::source::Source;
use crate::gui::storage::Preferences;
use crate::gui::style::{font, line_height};
use crate::gui::widgets::{Framed, button, close_button, faint, from_right, label_at_left, row};
use crate::scene::{Colour, font as typeface};
use crate::translation::{tr, tr_in};

fn position(view: &ViewContext) -> Option<usize> {
    course::position_of(&view.workspace.document.origin)
}

/// The open lesson, once the user has begun the course.
pub(super) fn current(view: &ViewContext) -> Option<&'static Lesson> {
    position(view).filter(|_| !view.preferences.offers_course).map(|at| &LESSONS[at])
}

/// The note, and the terms that it needs.
pub(super) fn text(ui: &mut Ui, view: &ViewContext) {
    let (document, palette) = (&view.workspace.document, view.palette());
    let note = document.shown_note();
    ui.label(RichText::new(note).line_height(line_height(note)));
    for (term, meaning) in position(view).map_or(&[][..], |at| LESSONS[at].terms) {
        ui.label(with_lead(term.text(), palette.text, meaning.text(), palette.faint));
    }
}

/// Warns of letters in the name or the note that no font can draw.
pub(super) fn missing_letters(ui: &mut Ui, view: &ViewContext) {
    let document = &view.workspace.document;
    let words = format!("{} {}", document.origin.shown_name(), document.shown_note());
    if let Some(warning) = typeface::missing_letters(&words) {
        ui.colored_label(view.palette().warning, warning);
    }
}

const TASK_MARGIN: Margin = Margin::symmetric(8, 5);

fn task_text(view: &ViewContext) -> Option<LayoutJob> {
    let (task, palette) = (current(view)?.task.text(), view.palette());
    Some(with_lead(tr_in("task", "Try"), palette.accent, task, palette.text))
}

/// The height that [`task`] will take.
pub(super) fn task_height(ui: &Ui, view: &ViewContext) -> f32 {
    let Some(mut text) = task_text(view) else { return 0.0 };
    text.wrap.max_width = ui.available_width() - TASK_MARGIN.sum().x;
    ui.painter().layout_job(text).size().y + TASK_MARGIN.sum().y + ui.spacing().item_spacing.y
}

pub(super) fn task(ui: &mut Ui, view: &ViewContext) {
    let (Some(text), palette) = (task_text(view), view.palette()) else { return };
    let frame = Frame::new().fill(palette.card.mix(palette.accent, 30).into()).corner_radius(7);
    frame.inner_margin(TASK_MARGIN).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.add(Label::new(text));
    });
}

pub(super) fn has_buttons(view: &ViewContext) -> bool {
    position(view).is_some()
}

/// The invitation to the course or, within it, the way to the other lessons.
pub(super) fn buttons(ui: &mut Ui, view: &ViewContext, actions: &mut Actions) {
    let Some(at) = position(view) else { return };
    row(ui, |ui| {
        if view.preferences.offers_course {
            let start = ui.add(button(ui, tr("New here? Start lesson 1"), true));
            if start.on_hover_text(tr("A short course, from a small maze up to A*")).clicked() {
                actions.push(FileAction::Open(Source::Lesson(LESSONS[0])));
            }
            if close_button(ui, tr("Not now"), tr("The course is in the Lessons menu too"))
                .clicked()
            {
                actions.push(Preferences { offers_course: false, ..view.preferences });
            }
            return;
        }
        from_right(ui, |ui| {
            ui.add_enabled_ui(at + 1 < LESSONS.len(), |ui| {
                view.control(ui, C::NextLesson, actions, |ui| {
                    ui.add(button(ui, tr_in("next lesson", "Next"), true))
                })
            });
            ui.add_enabled_ui(at > 0, |ui| {
                view.icon(ui, C::PreviousLesson, Icon::Step(false), Framed::Always, actions)
            });
            let place = tr!("Lesson {lesson} of {total}", lesson = at + 1, total = LESSONS.len());
            label_at_left(ui, faint(place));
        });
    });
}

/// A paragraph that begins with a bold word and a colon.
fn with_lead(lead: &str, lead_colour: Colour, rest: &str, colour: Colour) -> LayoutJob {
    let mut paragraph = LayoutJob::default();
    let lead = tr!("{lead}: ", lead);
    for (text, is_bold, colour) in [(&*lead, true, lead_colour), (rest, false, colour)] {
        let format = TextFormat::simple(font(13.0, is_bold), colour.into());
        paragraph.append(text, 0.0, TextFormat { line_height: line_height(rest), ..format });
    }
    paragraph
}
