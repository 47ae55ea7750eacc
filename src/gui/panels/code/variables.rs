//! The variables of a Python program at the current line, and the buttons that step by lines.

use std::sync::Arc;

use egui::{Align, Label, Layout, RichText, ScrollArea, Sense, Ui, WidgetInfo, vec2};

use crate::code::Language;
use crate::gui::action::{Actions, CodeAction};
use crate::gui::command::Command;
use crate::gui::view_context::ViewContext;
use crate::gui::widgets::{bold, faint, from_right, label_at_left, row, row_from_right};
use crate::judge::watched::MAX_LINES;
use crate::mode::{CodePosition, OpenCode, OverlayChoice, ShownVariable, VariableSummary};
use crate::scene::Mark;
use crate::translation::{count, number, tr};

const ROW_HEIGHT: f32 = 22.0;
const NAME_WIDTH: f32 = 110.0;
/// Of a variable with more cells, only this many are lit.
const MAX_LIT_CELLS: usize = 2_000;

pub(super) fn are_logged(view: &ViewContext, code: &OpenCode) -> bool {
    code.source().language == Language::Python && view.workspace.code_pane().is_some()
}

pub(super) fn show(
    ui: &mut Ui,
    view: &ViewContext,
    position: Option<&CodePosition>,
    marks: &mut Vec<Mark>,
    actions: &mut Actions,
) {
    row(ui, |ui| {
        from_right(ui, |ui| {
            view.buttons(ui, &[Command::LineForward, Command::LineBack], actions);
            label_at_left(ui, bold(tr("Variables")));
        });
    });
    let Some((position, report)) = position.and_then(|at| Some((at, at.report()?))) else { return };
    let is_last = position.moment.is_none_or(|moment| moment + 1 == position.moments());
    if report.trial.trace.lines.is_cut && is_last {
        let limit = number(MAX_LINES);
        let text = tr!(
            "Variables are kept for the first {limit} lines that it runs, and up to 12 MB. To see later ones, use a smaller maze.",
            limit
        );
        ui.colored_label(view.palette().warning, text);
    } else if position.moment.is_none() {
        ui.label(faint(tr(
            "It takes other steps each time that it runs, so its variables are not shown.",
        )));
    }
    if let Some(missed) = &report.missed
        && missed.rejection.as_ref().is_some_and(|turned| Some(turned.moment) == position.moment)
    {
        marks.extend(missed.cell.cell_in(view.maze().size()).map(Mark::Highlight));
    }
    ScrollArea::vertical().id_salt("variables").auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for variable in &position.variables {
            let is_shown =
                position.overlay.as_ref().is_some_and(|one| Arc::ptr_eq(one, &variable.cells));
            variable_row(ui, view, variable, is_shown, marks, actions);
        }
    });
}

/// `is_shown` says whether it is laid over the maze.
fn variable_row(
    ui: &mut Ui,
    view: &ViewContext,
    variable: &ShownVariable,
    is_shown: bool,
    marks: &mut Vec<Mark>,
    actions: &mut Actions,
) {
    let (palette, value) = (view.palette(), summary(&variable.summary));
    let sense = if variable.is_collection { Sense::click() } else { Sense::hover() };
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), sense);
    let name = format!("{} = {value}", variable.name);
    response.widget_info(|| WidgetInfo::selected(egui::Role::Row, true, is_shown, &name));
    if response.contains_pointer() {
        ui.painter().rect_filled(rect, 5.0, palette.control);
        let cells = variable.cells.keys().filter_map(|cell| cell.cell_in(view.maze().size()));
        if !variable.is_collection {
            marks.extend(cells.map(Mark::Highlight));
        } else if !matches!(variable.summary, VariableSummary::Grid(_)) {
            marks.extend(cells.take(MAX_LIT_CELLS).map(|cell| Mark::Ring(cell, palette.text)));
        }
    }
    if response.clicked() {
        let choice = if is_shown {
            OverlayChoice::Nothing
        } else {
            OverlayChoice::Named(variable.name.clone())
        };
        actions.push(CodeAction::Overlay(choice));
    }
    let mut line = row_from_right(ui, rect.shrink2(vec2(6.0, 0.0)));
    if is_shown {
        line.label(RichText::new(tr("shown on the maze")).size(12.5).color(palette.accent));
    } else if variable.is_collection && response.contains_pointer() {
        line.label(faint(tr("click to show it on the maze")).size(12.5));
    }
    line.with_layout(Layout::left_to_right(Align::Center), |ui| {
        let name = ui.add(Label::new(faint(&variable.name).monospace()).truncate());
        ui.add_space((NAME_WIDTH - name.rect.width()).max(0.0));
        let is_a_cell = !variable.is_collection && !variable.cells.is_empty();
        let colour = if is_a_cell { palette.frontier } else { palette.text };
        ui.add(Label::new(RichText::new(value).monospace().color(colour)).truncate());
    });
}

fn summary(summary: &VariableSummary) -> String {
    match summary {
        VariableSummary::Text(text) => text.clone(),
        VariableSummary::Grid([rows, columns]) => format!("{rows} × {columns}"),
        VariableSummary::Size(0) | VariableSummary::List(_, 0) => tr("empty").to_owned(),
        VariableSummary::List(first, length) if first.len() == *length => {
            format!("[{}]", first.join(", "))
        }
        VariableSummary::List(first, length) if !first.is_empty() => {
            count!(
                *length,
                "{n} entry: [{first}, …]",
                "{n} entries: [{first}, …]",
                first = first.join(", ")
            )
        }
        VariableSummary::Size(length) | VariableSummary::List(_, length) => {
            count(*length, "{n} entry", "{n} entries")
        }
    }
}
