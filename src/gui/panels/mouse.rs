//! The side panel for the user's mouse: how it ended, its mistakes, its log and its stats.

use egui::{Label, RichText, ScrollArea, Ui};

use super::{ViewContext, mouse_stats};
use crate::gui::action::{Actions, ModeAction, MouseAction};
use crate::gui::widgets::{
    checkbox, error_line, faint, fixed_height, heading, plain_button, steady_label, text_frame,
};
use crate::judge::mms::{Mistake, MouseEnding, MouseRun};
use crate::maze::Maze;
use crate::mode::UserMouse;
use crate::process::{StartError, lock};
use crate::scene::sentences::tell_mouse;
use crate::scene::words::unbroken;
use crate::translation::{count, number, sentences, tr};

const LOG_HEIGHT: f32 = 84.0;
/// This many of the latest lines are shown beside a step, each cut to this length.
const LOG_LINES: usize = 80;
const MAX_LOG_LINE_LENGTH: usize = 200;

pub(super) fn show(ui: &mut Ui, view: &ViewContext, mouse: &UserMouse, actions: &mut Actions) {
    heading(ui, &mouse.name);
    let run = mouse.latest().filter(|_| mouse.error.is_none()).map(|run| lock(run));
    match (&mouse.error, run.as_deref()) {
        (Some(StartError::DoesNotCompile(_, errors)), _) => {
            ui.colored_label(view.palette().bad, tr("It does not build."));
            error_line(ui, errors);
        }
        (Some(_), _) => drop(ui.colored_label(view.palette().bad, tr("It cannot be started."))),
        (None, Some(run)) if !mouse.is_live() => ending(ui, view, run),
        (None, _) => drop(ui.label(tr("Running…"))),
    }
    ui.horizontal_wrapped(|ui| {
        let stop_or_run = if mouse.is_live() {
            (tr("Stop"), tr("End its program, and keep the run so far"), MouseAction::Stop)
        } else {
            (tr("Run again"), tr("Build it and run it again"), MouseAction::RunAgain)
        };
        let buttons = [
            (
                tr("Reset"),
                tr("Press mms's Reset at this step. The mouse runs again, and is told here."),
                MouseAction::Reset,
            ),
            stop_or_run,
            (tr("Log…"), tr("All that it logged, and its invalid commands"), MouseAction::ShowLog),
        ];
        for (label, tip, action) in buttons {
            if plain_button(ui, label, tip).clicked() {
                actions.push(action);
            }
        }
    });
    let Some(run) = run.as_deref() else { return };
    start_and_goal_choice(ui, view, mouse, actions);
    mistakes(ui, view, run, actions);
    heading(ui, tr!("Step {step}", step = number(view.step())));
    let sentence = tell_mouse(run.step(view.step()), run.maze.size(), view.stage.look);
    steady_label(ui, unbroken(&sentence).into());
    log(ui, view, run);
    mouse_stats::show(ui, run, view.step(), mouse.robot.current().map(|robot| **robot));
}

fn ending(ui: &mut Ui, view: &ViewContext, run: &MouseRun) {
    let (Some(ending), palette) = (run.ending, view.palette()) else { return };
    let (goal, mut colour) = match run.last_state().moves_to_goal {
        Some(moves) => (
            count(
                moves as usize,
                "It reached the goal in {n} move.",
                "It reached the goal in {n} moves.",
            ),
            palette.good,
        ),
        None => (tr("It never reached the goal.").to_owned(), palette.bad),
    };
    let has_failed = matches!(ending, MouseEnding::Failed(_));
    if has_failed {
        colour = palette.bad;
    }
    ui.colored_label(colour, sentences([goal, ending.to_string()]));
    if has_failed {
        error_line(ui, &run.log.end());
    }
    if run.scored_step() < run.last_step() {
        ui.label(faint(tr("It never stopped moving, so it is scored at the end of its best run.")));
    }
    if let Some(hint) = run.hint() {
        ui.colored_label(palette.warning, hint);
    }
    if run.log.is_full() || run.drawing.is_full() {
        ui.label(faint(tr(
            "It logged or drew more than can be kept, so the later part is missing.",
        )));
    }
}

fn mistakes(ui: &mut Ui, view: &ViewContext, run: &MouseRun, actions: &mut Actions) {
    let kinds = [Mistake::Crash, Mistake::FalseWall, Mistake::InvalidCommand];
    for mistake in kinds {
        let Some(step) = run.first_step_with(mistake) else { continue };
        let text = link_to_first(mistake, run.count(mistake));
        let link = ui.link(RichText::new(text).color(view.palette().bad).underline());
        if link.on_hover_text(tr!("At step {step}", step = number(step))).clicked() {
            actions.push(ModeAction::GoToStep(step));
        }
    }
    if kinds.iter().all(|mistake| run.count(*mistake) == 0) {
        ui.label(faint(tr("No crashes or false walls.")));
    }
}

fn link_to_first(mistake: Mistake, times: usize) -> String {
    match mistake {
        Mistake::Crash => {
            count(times, "{n} crash: go to the first", "{n} crashes: go to the first")
        }
        Mistake::FalseWall => {
            count(times, "{n} false wall: go to the first", "{n} false walls: go to the first")
        }
        Mistake::InvalidCommand => count(
            times,
            "{n} invalid command: go to the first",
            "{n} invalid commands: go to the first",
        ),
    }
}

/// The log up to the step that is shown. Earlier steps' lines are faint.
fn log(ui: &mut Ui, view: &ViewContext, run: &MouseRun) {
    let (step, palette) = (view.step(), view.palette());
    // From the latest back.
    let mut lines = Vec::new();
    let invalid_commands = run.invalid_commands.iter().rev().filter(|invalid| invalid.step == step);
    for invalid in invalid_commands.take(LOG_LINES) {
        lines.push((tr!("Invalid command {invalid}", invalid), palette.bad));
    }
    for (at, text) in run.log.back_from(step) {
        let colour = if at == step { palette.text } else { palette.faint };
        for line in text.lines().rev().take(LOG_LINES - lines.len()) {
            lines.push((line.chars().take(MAX_LOG_LINE_LENGTH).collect(), colour));
        }
        if lines.len() == LOG_LINES {
            break;
        }
    }
    text_frame(ui).inner_margin(6).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let area = ScrollArea::vertical().id_salt("log").stick_to_bottom(true);
        fixed_height(area, LOG_HEIGHT).show(ui, |ui| {
            if lines.is_empty() {
                ui.label(faint(tr("It has logged nothing so far.")));
            }
            for (line, colour) in lines.into_iter().rev() {
                ui.add(Label::new(RichText::new(line).monospace().size(11.5).color(colour)).wrap());
            }
        });
    });
}

/// A mouse is not told where it starts or where the goal is, so by default they are those of mms.
fn start_and_goal_choice(
    ui: &mut Ui,
    view: &ViewContext,
    mouse: &UserMouse,
    actions: &mut Actions,
) {
    let are_those_of_mms =
        |maze: &Maze| maze.start() == maze.size().bottom_left() && maze.has_goal_in_centre();
    let open_maze = view.workspace.document.maze();
    if are_those_of_mms(open_maze) {
        return;
    }
    let mut is_on = mouse.uses_marked_endpoints();
    if !is_on && !are_those_of_mms(mouse.maze(open_maze)) {
        let warning = tr(
            "A solid cell stands where mms has its start or its goal, so this maze's own are used.",
        );
        ui.colored_label(view.palette().warning, warning);
        return;
    }
    let tip = tr("In mms, a mouse always starts at the bottom left and aims at the centre");
    if checkbox(ui, &mut is_on, tr("Use this maze's own start and goal"))
        .on_hover_text(tip)
        .changed()
    {
        actions.push(MouseAction::UseMarkedEndpoints(is_on));
    }
}
