//! The code panel: a user's program, its current line and its variables.

mod editor;
mod highlighting;
mod variables;

use egui::{Button, Frame, Margin, Panel, ScrollArea, TextEdit, Ui, Vec2, WidgetInfo};

use super::{ViewContext, solver_menu};
use crate::gui::action::{Actions, CodeAction, ProgramAction, TEMPLATES, TranscriptPart};
use crate::gui::command::Command;
use crate::gui::icons::Icon;
use crate::gui::notices::Notices;
use crate::gui::style::control_height;
use crate::gui::widgets::{
    bold, button, close_button, faint, from_right, label_at_left, menu_line, menu_of, plain_button,
    row,
};
use crate::judge::{CheckError, Doubt, Outcome, Report, line_in_errors};
use crate::mode::{CodePosition, OpenCode, SolverPane};
use crate::process::StartError;
use crate::scene::Mark;
use crate::translation::tr;

/// The share of the panel's height that the variables get.
const VARIABLES_SHARE: f32 = 0.34;
const NOTE_HEIGHT: f32 = 96.0;
const SAMPLE_HEIGHT: f32 = 110.0;

/// Adds to `marks` whatever it points at in the panes.
pub(super) fn show(
    ui: &mut Ui,
    view: &ViewContext,
    code: &OpenCode,
    marks: &mut Vec<Mark>,
    notices: &mut Notices,
    actions: &mut Actions,
) {
    let foot = |name: &'static str| {
        let frame = Frame::new().inner_margin(Margin { top: 6, ..Margin::ZERO });
        Panel::bottom(name).resizable(false).show_separator_line(false).frame(frame)
    };
    let height = ui.available_height();
    header(ui, view, code, actions);
    let note = view.workspace.document.shown_note();
    if !note.is_empty() && !super::lesson::has_buttons(view) {
        ScrollArea::vertical()
            .id_salt("note")
            .max_height(NOTE_HEIGHT)
            .show(ui, |ui| ui.label(note));
    }
    if !notices.is_empty() {
        foot("code notices").show(ui, |ui| notices.show(ui, view.palette(), actions));
    }
    if variables::are_logged(view, code) {
        foot("variables")
            .exact_size((height * VARIABLES_SHARE).round())
            .show(ui, |ui| variables::show(ui, view, code.position(), marks, actions));
    }
    if code.source().text.trim().is_empty() {
        foot("templates").show(ui, |ui| template_buttons(ui, actions));
    } else if needs_a_sample(view, code) {
        foot("sample").show(ui, |ui| sample_field(ui, code, actions));
    }
    let lines = editor::MarkedLines {
        current: code.position().and_then(|position| position.line),
        wrong: wrong_line(view, code),
    };
    editor::show(ui, code, lines, view.palette(), actions);
}

fn header(ui: &mut Ui, view: &ViewContext, code: &OpenCode, actions: &mut Actions) {
    row(ui, |ui| {
        from_right(ui, |ui| {
            if close_button(ui, tr("Close the code"), tr("Close the code panel")).clicked() {
                actions.push(CodeAction::open(None, None));
            }
            let square = Button::new("").frame_when_inactive(false);
            let menu = menu_of(ui, square.min_size(Vec2::splat(control_height(ui))), |ui| {
                menu(ui, view, actions)
            });
            Icon::MENU.paint(ui.painter(), menu.rect.center(), ui.visuals().text_color());
            menu.on_hover_text(tr("Saving, settings, its output and templates"))
                .widget_info(|| WidgetInfo::labeled(egui::Role::Button, true, tr("Code menu")));
            if view.workspace.code_pane().is_some() {
                ui.label(faint(tr("Runs again as you type")).size(12.5));
            } else {
                view.control(ui, Command::RunCode, actions, |ui| {
                    ui.add(button(ui, tr("Run"), true))
                });
            }
            let name = &code.source().name;
            let title =
                if code.is_unsaved() { tr!("{name} · unsaved", name) } else { name.clone() };
            label_at_left(ui, bold(title));
        });
    });
}

fn menu(ui: &mut Ui, view: &ViewContext, actions: &mut Actions) {
    let tip = tr("Write the code to a file. No file is changed until you do.");
    menu_line(ui, tr("Save the code as…"), tip, CodeAction::Save, actions);
    let tip = tr("Change what it is given, and how it is judged");
    menu_line(ui, tr("Settings…"), tip, ProgramAction::ChangeSettings, actions);
    if let Some(pane) = view.workspace.compare.code_pane() {
        ui.separator();
        for (part, label, tip) in TranscriptPart::CHOICES {
            menu_line(ui, label.text(), tip.text(), ProgramAction::Show(pane, part), actions);
        }
    }
    ui.separator();
    solver_menu::template_lines(ui, actions);
}

fn template_buttons(ui: &mut Ui, actions: &mut Actions) {
    ui.label(faint(tr("Or start from a template")));
    ui.horizontal_wrapped(|ui| {
        for template in TEMPLATES.into_iter().filter(|template| template.is_offered()) {
            if plain_button(ui, template.label.text(), tr("A short, right search to change"))
                .clicked()
            {
                actions.push(CodeAction::StartFrom(template));
            }
        }
    });
}

/// Whether it has a sample input, or may not be judged without one.
fn needs_a_sample(view: &ViewContext, code: &OpenCode) -> bool {
    let latest = view.workspace.code_pane().and_then(SolverPane::latest);
    let outcome = latest.and_then(|run| Some(&run.judged.as_ref()?.report.outcome));
    let lacks_one = matches!(
        outcome,
        Some(Outcome::CannotTell(Doubt::InputNotRead(_) | Doubt::AsksForNumbers))
    );
    code.setup().detects_input
        && (lacks_one || code.setup().sample.is_some() || code.reads_numbers())
}

fn sample_field(ui: &mut Ui, code: &OpenCode, actions: &mut Actions) {
    let label = ui.label(faint(tr("Sample input")));
    let mut sample = code.setup().sample.clone().unwrap_or_default();
    ScrollArea::vertical().id_salt("sample").max_height(SAMPLE_HEIGHT).show(ui, |ui| {
        let field =
            TextEdit::multiline(&mut sample).id_salt("sample text").code_editor().lock_focus(false);
        let field = field.desired_rows(3).desired_width(f32::INFINITY).margin(6);
        let field = field.hint_text(tr("Paste the example input from its problem"));
        if ui.add(field).labelled_by(label.id).changed() {
            actions.push(CodeAction::SetSample(sample));
        }
    });
}

/// The line that does not compile, that crashed, or that turned a cell away.
fn wrong_line(view: &ViewContext, code: &OpenCode) -> Option<usize> {
    let pane = view.workspace.code_pane().filter(|_| !view.workspace.is_code_waiting())?;
    if let Some(CheckError::Start(StartError::DoesNotCompile(_, errors))) = pane.check_error() {
        return line_in_errors(errors);
    }
    let report: &Report = code.position().and_then(CodePosition::report)?;
    match report.missed.as_ref().and_then(|missed| missed.rejection.as_ref()) {
        Some(rejection) => Some(rejection.line),
        None => line_in_errors(&report.trial.finished()?.stderr),
    }
}
