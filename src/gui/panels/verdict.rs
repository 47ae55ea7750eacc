//! The verdict on a user's run, and what can be done about it: in the side panel, or under the panes.

use egui::{Frame, Panel, RichText, Role, ScrollArea, Ui, WidgetInfo};

use super::{ViewContext, doubt_buttons};
use crate::gui::action::{Actions, CodeAction, ProgramAction, TranscriptPart};
use crate::gui::widgets::{
    Framed, bold, button, dropdown, error_line, faint, from_right, heading, label_at_left, options,
    plain_button, row,
};
use crate::judge::{
    Cause, CheckError, CheckSetup, ExpectedAlgorithm, Missed, Outcome, Report, line_in_errors,
};
use crate::mode::{CompareAction, SolverPane, UserRun, UserSolver};
use crate::scene::words::unbroken;
use crate::scene::{doubts, faults, hints};
use crate::translation::{count, number, sentences, tr};

const SMALL: f32 = 12.5;

#[derive(Clone, Copy)]
struct UserPane<'a> {
    view: &'a ViewContext<'a>,
    at: usize,
    pane: &'a SolverPane,
    code: &'a UserSolver,
    /// `None` while it runs, and if it cannot run.
    run: Option<&'a UserRun>,
}

/// For the side panel.
pub(super) fn column(ui: &mut Ui, view: &ViewContext, at: usize, actions: &mut Actions) {
    let Some(pane) = UserPane::at(view, at) else { return };
    heading(ui, pane.code.shown_name());
    row(ui, |ui| {
        ui.label(faint(tr("Judged as")));
        pane.algorithm_menu(ui, actions);
    });
    ui.label(pane.headline());
    pane.explanation(ui);
    ui.horizontal_wrapped(|ui| pane.buttons(ui, actions));
    if pane.code.program().is_some() && !pane.pane.source.is_open_code() {
        ui.horizontal_wrapped(|ui| {
            for (part, label, tip) in TranscriptPart::CHOICES {
                if plain_button(ui, label.text(), tip.text()).clicked() {
                    actions.push(ProgramAction::Show(at, part));
                }
            }
            if plain_button(ui, tr("Settings…"), tr("Change the program, or what it is given"))
                .clicked()
            {
                actions.push(ProgramAction::ChooseProgram(at));
            }
        });
    }
    pane.current_step(ui);
    pane.notes(ui);
}

/// For a wide card of a fixed height. Its buttons show with no scrolling.
pub(super) fn card(ui: &mut Ui, view: &ViewContext, at: usize, actions: &mut Actions) {
    let Some(pane) = UserPane::at(view, at) else { return };
    row(ui, |ui| {
        from_right(ui, |ui| {
            pane.algorithm_menu(ui, actions);
            ui.label(faint(tr("Judged as")));
            label_at_left(ui, pane.headline().size(15.5));
        });
    });
    let foot = Panel::bottom("verdict buttons").resizable(false).show_separator_line(false);
    foot.frame(Frame::NONE).show(ui, |ui| row(ui, |ui| pane.buttons(ui, actions)));
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        pane.explanation(ui);
        pane.notes(ui);
    });
}

impl<'a> UserPane<'a> {
    fn at(view: &'a ViewContext, at: usize) -> Option<Self> {
        let pane = view.workspace.compare.panes().get(at)?;
        let run = pane.user_run();
        Some(Self { view, at, pane, code: pane.user_solver()?, run })
    }

    fn algorithm_menu(self, ui: &mut Ui, actions: &mut Actions) {
        let mut expected = self.code.setup.expected;
        dropdown(ui, expected.label(), Framed::Always, |ui| {
            options(ui, &mut expected, &ExpectedAlgorithm::CHOICES)
        })
        .on_hover_text(tr("The algorithm whose rules it is judged by"))
        .widget_info(|| {
            let label = tr!("Judged as {algorithm}", algorithm = expected.title());
            WidgetInfo::labeled(Role::Button, true, label)
        });
        if expected != self.code.setup.expected {
            let setup = CheckSetup { expected, ..self.code.setup.clone() };
            actions.push(ProgramAction::Judge(self.at, setup.into()));
        }
    }

    fn headline(self) -> RichText {
        let palette = self.view.palette();
        let Some(UserRun { report, .. }) = self.run else {
            return match self.pane.progress() {
                Some(share) if share > 0.0 => {
                    let percent = format!("{:.0}", share * 100.0);
                    bold(tr!("Running it on small mazes too… {percent}%", percent))
                        .color(palette.faint)
                }
                Some(_) => bold(tr("Running…")).color(palette.faint),
                None => bold(tr("Not judged")).color(palette.warning),
            };
        };
        match report.outcome {
            Outcome::Right if report.other_failures > 0 => {
                bold(tr("Right on this maze, but wrong on others")).color(palette.warning)
            }
            Outcome::Right => bold(tr("Right on this maze")).color(palette.good),
            Outcome::CannotTell(_) => bold(faults::headline(report)).color(palette.warning),
            Outcome::Wrong(_) => bold(faults::headline(report)).color(palette.bad),
        }
    }

    fn explanation(self, ui: &mut Ui) {
        let mut has_errors = self.pane.check_error().is_some();
        match self.run {
            Some(UserRun { report, .. }) => {
                self.explain_outcome(ui, report);
                has_errors = matches!(report.trial.process_fault(), Some(Cause::Crash(_)));
            }
            None if let Some(refusal) = self.pane.refusal() => _ = ui.label(refusal),
            None => {}
        }
        if has_errors {
            let [_, _, errors] = self.pane.transcript();
            if self.run.is_none()
                && let Some(line) = line_in_errors(errors)
            {
                ui.label(tr!("The error is on line {line}.", line));
            }
            error_line(ui, errors);
        }
    }

    fn explain_outcome(self, ui: &mut Ui, report: &Report) {
        let notation = self.view.stage.look.notation();
        match &report.outcome {
            Outcome::Right if report.other_failures > 0 => {
                ui.label(tr!(
                    "It is wrong on {n} of the small mazes that it was also given.",
                    n = number(report.other_failures)
                ));
            }
            Outcome::Right if !report.judged_answers => {
                ui.label(tr("It gives no answer, so only its steps were judged."));
            }
            Outcome::Right => {}
            Outcome::CannotTell(doubt) => _ = ui.label(doubts::explain(doubt, report)),
            Outcome::Wrong(fault) => {
                ui.label(unbroken(&faults::explain(fault, report, notation)));
                if let Some(sentence) = faults::line_sentence(report, notation) {
                    ui.label(unbroken(&sentence));
                }
                if let Some(hint) = report.hint {
                    let text = tr!("Hint: {hint}", hint = hints::sentence(hint));
                    ui.colored_label(self.view.palette().warning, text);
                }
            }
        }
    }

    fn buttons(self, ui: &mut Ui, actions: &mut Actions) {
        let is_open_code = self.pane.source.is_open_code();
        let Some(UserRun { report, .. }) = self.run else {
            let tip =
                tr("Open the maze that is written in it, or another of the shape that it needs");
            if is_open_code
                && matches!(self.pane.check_error(), Some(CheckError::OtherShape(..)))
                && ui
                    .add(button(ui, tr("Open a maze that it takes"), true))
                    .on_hover_text(tip)
                    .clicked()
            {
                actions.push(CodeAction::OpenFittingMaze);
            }
            return;
        };
        if let Some(Missed { rejection: Some(rejection), .. }) = &report.missed
            && is_open_code
        {
            let tip = tr("Go to the line that turned the cell away, and see the variables there");
            if ui
                .add(button(ui, tr("Go to where it was missed"), true))
                .on_hover_text(tip)
                .clicked()
            {
                actions.push(CodeAction::GoToMoment(rejection.moment));
            }
        } else if report.fault().is_some_and(|fault| fault.step.is_some()) {
            let tip = tr("Mark the cell that it took, and those that would have been right");
            if ui.add(button(ui, tr("Go to the wrong step"), true)).on_hover_text(tip).clicked() {
                actions.push(CompareAction::GoToFault(self.at));
            }
        }
        if let Outcome::CannotTell(doubt) = &report.outcome {
            doubt_buttons::show(ui, doubt, report, self.at, &self.code.setup, actions);
        }
        let label = if report.fault().is_some() {
            tr("Find a smaller maze")
        } else {
            tr("Find a maze that breaks it")
        };
        let is_next_step = report.outcome == Outcome::Right && report.other_failures > 0;
        let tip = tr(
            "Run it on 200 mazes, and open the smallest that it gets wrong. Undo brings yours back.",
        );
        if self.code.program().is_some()
            && ui.add(button(ui, label, is_next_step)).on_hover_text(tip).clicked()
        {
            actions.push(ProgramAction::FindBreakingMaze(self.at));
        }
    }

    fn current_step(self, ui: &mut Ui) {
        let Some(UserRun { steps, .. }) = self.run else { return };
        let (step, notation) = (self.view.step().min(steps.len()), self.view.stage.look.notation());
        if step > 0 {
            let cell = faults::position(steps[step - 1], notation, self.view.maze().size());
            ui.label(unbroken(&tr!("Step {n} takes {cell}.", cell, n = number(step))));
        } else if !steps.is_empty() {
            ui.label(count(steps.len(), "It takes {n} step.", "It takes {n} steps."));
        }
    }

    /// How it was run and read.
    fn notes(self, ui: &mut Ui) {
        let Some(UserRun { report, steps, frontier, .. }) = self.run else { return };
        for warning in &report.warnings {
            ui.label(RichText::new(warning).size(SMALL).color(self.view.palette().warning));
        }
        let mut notes = Vec::from_iter(faults::answer_lines(report));
        notes.extend_from_slice(&report.assumptions);
        if frontier.is_some() {
            notes
                .push(tr("The colours in the pane are distances that were worked out.").to_owned());
        } else if !steps.is_empty() {
            notes.push(
                tr("The frontier and the distances in the pane are worked out from its steps.")
                    .to_owned(),
            );
        }
        ui.label(faint(sentences(notes)).size(SMALL));
    }
}
