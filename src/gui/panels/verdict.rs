//! The side panel for the user's own solver: the verdict on its run, and what can be done about it.

use egui::{RichText, Role, Ui, WidgetInfo};

use super::ViewContext;
use crate::gui::action::Actions;
use crate::gui::dialogs::TranscriptPart;
use crate::gui::own_action::OwnAction;
use crate::gui::widgets::{
    Framed, bold, dropdown, error_line, faint, heading, options, plain_button, row,
};
use crate::judge::{Cause, ExpectedAlgorithm};
use crate::mode::{CompareAction, OwnCode, OwnRun, SolverPane};
use crate::scene::faults;
use crate::scene::words::{count, number, unbroken};

const SMALL: f32 = 12.5;

pub(super) fn show(ui: &mut Ui, view: &ViewContext, code: &OwnCode, actions: &mut Actions) {
    let (compare, palette) = (&view.workspace.compare, view.palette());
    let pane = &compare.panes()[compare.selected()];
    heading(ui, &code.name);
    let mut expected = code.setup.expected;
    row(ui, |ui| {
        ui.label(faint("Judged as"));
        dropdown(ui, expected.label(), Framed::Always, |ui| {
            options(ui, &mut expected, &ExpectedAlgorithm::CHOICES)
        })
        .on_hover_text("The algorithm whose rules it is held to")
        .widget_info(|| {
            WidgetInfo::labeled(Role::Button, true, format!("Judged as {}", expected.title()))
        });
    });
    if expected != code.setup.expected {
        actions.push(OwnAction::JudgeAs(expected));
    }
    let own = pane.current().and_then(|run| run.own.as_ref());
    match (own, pane.refusal()) {
        (Some(own), _) => verdict(ui, view, own, actions),
        (None, Some(refusal)) => drop(ui.colored_label(palette.warning, refusal)),
        (None, None) => drop(ui.label("Running…")),
    }
    // A saved run is judged as whatever it fits, and a BFS that uses a stack by mistake fits DFS.
    let is_right = own.is_some_and(|own| own.report.fault.is_none());
    let is_usual = matches!(expected, ExpectedAlgorithm::Bfs | ExpectedAlgorithm::Any);
    if is_right && !is_usual && code.program().is_none() {
        let advice =
            format!("It fits {}. If you meant another search, judge it as that.", expected.label());
        ui.colored_label(palette.warning, advice);
    }
    if code.program().is_some() {
        error_excerpt(ui, pane);
        program_buttons(ui, compare.selected(), actions);
    }
    let Some(own) = own else { return };
    let step = view.step().min(own.steps.len());
    if step > 0 {
        ui.label(unbroken(&format!("Step {} takes {}.", number(step), own.steps[step - 1])));
    } else if !own.steps.is_empty() {
        ui.label(format!("It takes {}.", count(own.steps.len(), "step")));
    }
    for warning in &own.report.warnings {
        ui.label(RichText::new(warning).size(SMALL).color(palette.warning));
    }
    ui.label(faint(own.report.assumptions.join(" ")).size(SMALL));
}

fn verdict(ui: &mut Ui, view: &ViewContext, own: &OwnRun, actions: &mut Actions) {
    let (report, palette) = (&own.report, view.palette());
    let Some(fault) = &report.fault else {
        ui.label(bold("Right on this maze").color(palette.good));
        return;
    };
    ui.label(bold(faults::headline(Some(fault))).color(palette.bad));
    ui.label(unbroken(&faults::explain(fault)));
    if let Some(hint) = &report.hint {
        ui.colored_label(palette.warning, format!("Hint: {hint}"));
    } else if report.awaits_hint {
        ui.label(faint("Looking for a hint…"));
    }
    let tip = "Mark the cell that it took, and those that would have been right";
    if fault.step.is_some() && plain_button(ui, "Go to the wrong step", tip).clicked() {
        actions.push(CompareAction::GoToFault(view.workspace.compare.selected()));
    }
}

/// The line that most likely says why it did not compile, or why it crashed.
fn error_excerpt(ui: &mut Ui, pane: &SolverPane) {
    let fault = pane.current().and_then(|run| run.fault());
    let has_crashed = fault.is_some_and(|fault| matches!(fault.cause, Cause::Crash(_)));
    if !has_crashed && pane.check_error().is_none() {
        return;
    }
    let [_, _, errors] = pane.transcript();
    error_line(ui, errors);
}

fn program_buttons(ui: &mut Ui, pane: usize, actions: &mut Actions) {
    let tip =
        "Run it on 200 mazes, and open the smallest that it gets wrong. Undo brings yours back.";
    if plain_button(ui, "Find a maze that breaks it", tip).clicked() {
        actions.push(OwnAction::FindBreakingMaze);
    }
    ui.horizontal_wrapped(|ui| {
        for (part, label, tip) in TranscriptPart::CHOICES {
            if plain_button(ui, label, tip).clicked() {
                actions.push(OwnAction::Show(part));
            }
        }
        if plain_button(ui, "Settings…", "Change the program, or what it is given").clicked() {
            actions.push(OwnAction::ChooseProgram(pane));
        }
    });
}
