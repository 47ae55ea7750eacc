//! The side panel of Explore mode.

use egui::Ui;

use super::{ViewContext, mouse};
use crate::gui::action::{Actions, MouseAction};
use crate::gui::widgets::{checkbox, choices, fact, faint, heading, toggle};
use crate::mode::{ExploreOptions, RobotRecording};
use crate::scene::words::length;
use crate::translation::{count, number, tr};

pub(super) fn show(ui: &mut Ui, view: &ViewContext, actions: &mut Actions) {
    let user_mouse = view.workspace.explore.mouse();
    if !crate::platform::IN_BROWSER {
        ui.add_space(12.0);
        ui.horizontal(|ui| {
            let robot = toggle(ui, tr("Our robot"), user_mouse.is_none());
            if robot.on_hover_text(tr("The built-in robot")).clicked() && user_mouse.is_some() {
                actions.push(MouseAction::BackToRobot);
            }
            let tip = tr("Run a micromouse that was written for the mms simulator");
            if toggle(ui, tr("Your mouse…"), user_mouse.is_some()).on_hover_text(tip).clicked() {
                actions.push(MouseAction::Choose(None));
            }
        });
    }
    if let Some(user_mouse) = user_mouse {
        return mouse::show(ui, view, user_mouse, actions);
    }
    ui.label(faint(tr(
        "It knows the maze's size and the goal, and senses only the walls around its own cell. \
         It takes the rest as open, moves downhill, and repairs its distances at each new wall.",
    )));
    planner_choice(ui, view, actions);
    if let Some(run) = view.workspace.explore.current() {
        report(ui, view, run);
    }
}

fn planner_choice(ui: &mut Ui, view: &ViewContext, actions: &mut Actions) {
    let current = view.workspace.explore.options();
    let old = ExploreOptions { chosen_planners: current.planners(view.maze().size()), ..current };
    let (mut options, [repair, dstar_lite, both]) = (old, ExploreOptions::PLANNERS);
    heading(ui, tr("Planner"));
    let planners = [
        (repair, tr("Repair"), tr("Keep the distance of every cell right")),
        (dstar_lite, "D* Lite", tr("Keep right only the distances that matter to the robot")),
        (both, tr("Both"), tr("Race them side by side. The robot walks the same way with either.")),
    ];
    choices(ui, &mut options.chosen_planners, &planners);
    checkbox(ui, &mut options.step_through_plans, tr("Step through each plan")).on_hover_text(tr(
        "Give each cell that the planner invalidates or fills a step of its own",
    ));
    actions.change(old, options);
}

fn report(ui: &mut Ui, view: &ViewContext, run: &RobotRecording) {
    let counts = run.counts;
    heading(ui, if run.whole { tr("Whole run") } else { tr("As far as was recorded") });
    if !run.whole {
        ui.label(faint(tr("The run is too long to keep. The explore command runs all of it.")));
    }
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        let none = || if run.whole { tr("no path") } else { tr("not yet") }.to_owned();
        let first_run =
            counts.first_run_moves.map_or_else(none, |moves| count(moves, "{n} move", "{n} moves"));
        fact(ui, tr("First run"), first_run);
        let shortest = run.cost.map_or_else(none, |cost| length(view.maze(), cost));
        fact(ui, tr("Proved shortest"), shortest);
        fact(ui, tr("In all"), count(counts.moves, "{n} move", "{n} moves"));
        fact(ui, tr("Cells seen"), number(counts.cells_seen))
            .on_hover_text(tr("The cells that the robot has stood in"));
        heading(ui, tr("Keeping the distances right"));
        fact(ui, tr("Discoveries"), number(run.discoveries));
        for planner in &run.planners {
            let steps = planner.state(run.last_step()).step_count;
            fact(ui, planner.kind.title(), count(steps, "{n} step", "{n} steps"));
        }
        fact(ui, tr("Flooding each time"), count(run.flood_steps, "{n} step", "{n} steps"));
    });
}
