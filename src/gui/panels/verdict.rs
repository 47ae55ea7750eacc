//! The side panel for the user's solver: the verdict on its run, and what can be done about it.

use egui::{RichText, Role, Ui, WidgetInfo};

use super::ViewContext;
use crate::gui::action::{Actions, ProgramAction, TranscriptPart};
use crate::gui::widgets::{
    Framed, bold, dropdown, error_line, faint, heading, options, plain_button, row,
};
use crate::judge::{Cause, CheckSetup, Doubt, ExpectedAlgorithm, LengthUnit, Outcome};
use crate::mode::{CompareAction, SolverPane, UserRun, UserSolver};
use crate::scene::faults;
use crate::scene::words::{count, number, unbroken};

const SMALL: f32 = 12.5;

pub(super) fn show(ui: &mut Ui, view: &ViewContext, code: &UserSolver, actions: &mut Actions) {
    let (compare, palette) = (&view.workspace.compare, view.palette());
    let pane = &compare.panes()[compare.selected()];
    heading(ui, &code.name);
    let mut expected = code.setup.expected;
    row(ui, |ui| {
        ui.label(faint("Judged as"));
        dropdown(ui, expected.label(), Framed::Always, |ui| {
            options(ui, &mut expected, &ExpectedAlgorithm::CHOICES)
        })
        .on_hover_text("The algorithm whose rules it is judged by")
        .widget_info(|| {
            WidgetInfo::labeled(Role::Button, true, format!("Judged as {}", expected.title()))
        });
    });
    if expected != code.setup.expected {
        actions.push(ProgramAction::Judge(CheckSetup { expected, ..code.setup.clone() }.into()));
    }
    let user_run = pane.current().and_then(|run| run.judged.as_ref());
    match (user_run, pane.refusal()) {
        (Some(user_run), _) => verdict(ui, view, code, user_run, actions),
        (None, Some(refusal)) => drop(ui.colored_label(palette.warning, refusal)),
        (None, None) => drop(ui.label("Running…")),
    }
    if code.program().is_some() {
        error_excerpt(ui, pane);
        program_buttons(ui, compare.selected(), actions);
    }
    let Some(user_run) = user_run else { return };
    let step = view.step().min(user_run.steps.len());
    if step > 0 {
        let cell =
            faults::position(user_run.steps[step - 1], view.look().notation(), view.maze().size());
        ui.label(unbroken(&format!("Step {} takes {cell}.", number(step))));
    } else if !user_run.steps.is_empty() {
        ui.label(count(user_run.steps.len(), "It takes {n} step.", "It takes {n} steps."));
    }
    for warning in &user_run.report.warnings {
        ui.label(RichText::new(warning).size(SMALL).color(palette.warning));
    }
    let mut notes = Vec::from_iter(faults::answer_lines(&user_run.report));
    notes.extend_from_slice(&user_run.report.assumptions);
    if !user_run.steps.is_empty() {
        notes.push(
            "The frontier and the distances in the pane are worked out from its steps.".to_owned(),
        );
    }
    ui.label(faint(notes.join(" ")).size(SMALL));
}

/// Offers what would settle a doubt, where that is a fact that only the user knows.
fn doubt_buttons(
    ui: &mut Ui,
    doubt: &Doubt,
    user_run: &UserRun,
    setup: &CheckSetup,
    actions: &mut Actions,
) {
    let (mut if_so, mut if_not) = (setup.clone(), setup.clone());
    let labels = match *doubt {
        Doubt::LengthUnit => {
            (if_so.overrides.count, if_not.overrides.count) =
                (Some(LengthUnit::Cells), Some(LengthUnit::Moves));
            vec!["It counts cells", "It counts moves"]
        }
        Doubt::Cells { cell_order, base } => {
            let default = user_run.report.convention;
            (if_so.overrides.cell_order, if_so.overrides.base) = (Some(cell_order), Some(base));
            (if_not.overrides.cell_order, if_not.overrides.base) =
                (Some(default.cell_order), Some(default.base));
            vec!["It does", "It does not"]
        }
        Doubt::NumberForNoPath(number) => {
            if_so.no_path = Some(number.to_string());
            vec!["That means no path"]
        }
        _ => return,
    };
    ui.horizontal_wrapped(|ui| {
        for (label, setup) in labels.into_iter().zip([if_so, if_not]) {
            if plain_button(ui, label, "Judge it again on that basis").clicked() {
                actions.push(ProgramAction::Judge(setup.into()));
            }
        }
    });
}

fn verdict(
    ui: &mut Ui,
    view: &ViewContext,
    code: &UserSolver,
    user_run: &UserRun,
    actions: &mut Actions,
) {
    let (report, palette) = (&user_run.report, view.palette());
    let fault = match &report.outcome {
        Outcome::Wrong(fault) => fault,
        Outcome::Right => {
            ui.label(bold("Right on this maze").color(palette.good));
            if !report.judged_answers {
                ui.label("It gives no answer, so only its steps were judged.");
            }
            return;
        }
        Outcome::CannotTell(doubt) => {
            ui.label(bold(faults::headline(report)).color(palette.warning));
            ui.label(crate::scene::doubts::explain(doubt, report));
            return doubt_buttons(ui, doubt, user_run, &code.setup, actions);
        }
    };
    ui.label(bold(faults::headline(report)).color(palette.bad));
    ui.label(unbroken(&faults::explain(fault, view.look().notation(), view.maze().size())));
    if let Some(hint) = &report.hint {
        ui.colored_label(
            palette.warning,
            format!("Hint: {}", crate::scene::hints::sentence(*hint)),
        );
    }
    let tip = "Mark the cell that it took, and those that would have been right";
    if fault.step.is_some() && plain_button(ui, "Go to the wrong step", tip).clicked() {
        actions.push(CompareAction::GoToFault(view.workspace.compare.selected()));
    }
}

/// The line that most likely says why it did not compile, or why it crashed.
fn error_excerpt(ui: &mut Ui, pane: &SolverPane) {
    let user_run = pane.current().and_then(|run| run.judged.as_ref());
    let ending = user_run.and_then(|user_run| user_run.report.trial.process_fault());
    let has_crashed = matches!(ending, Some(Cause::Crash(_)));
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
        actions.push(ProgramAction::FindBreakingMaze);
    }
    ui.horizontal_wrapped(|ui| {
        for (part, label, tip) in TranscriptPart::CHOICES {
            if plain_button(ui, label, tip).clicked() {
                actions.push(ProgramAction::Show(part));
            }
        }
        if plain_button(ui, "Settings…", "Change the program, or what it is given").clicked() {
            actions.push(ProgramAction::ChooseProgram(pane));
        }
    });
}
