//! The side panel of Explore mode.

use egui::Ui;

use super::{ViewContext, mouse};
use crate::gui::action::{Actions, MouseAction};
use crate::gui::widgets::{checkbox, choices, fact, faint, heading, toggle};
use crate::mode::{ExploreOptions, RobotRecording};
use crate::scene::words::length;
use crate::translation::{count, number};

pub(super) fn show(ui: &mut Ui, view: &ViewContext, actions: &mut Actions) {
    let user_mouse = view.workspace.explore.mouse();
    if !crate::platform::IN_BROWSER {
        ui.add_space(12.0);
        ui.horizontal(|ui| {
            let robot = toggle(ui, "Our robot", user_mouse.is_none());
            if robot.on_hover_text("The built-in robot").clicked() && user_mouse.is_some() {
                actions.push(MouseAction::BackToRobot);
            }
            let tip = "Run a micromouse that was written for the mms simulator";
            if toggle(ui, "Your mouse…", user_mouse.is_some()).on_hover_text(tip).clicked() {
                actions.push(MouseAction::Choose(None));
            }
        });
    }
    if let Some(user_mouse) = user_mouse {
        return mouse::show(ui, view, user_mouse, actions);
    }
    ui.label(faint(
        "It knows the maze's size and the goal, and senses only the walls around its own cell. \
         It takes the rest as open, moves downhill, and repairs its distances at each new wall.",
    ));
    planner_choice(ui, view, actions);
    if let Some(run) = view.workspace.explore.current() {
        report(ui, view, run);
    }
}

fn planner_choice(ui: &mut Ui, view: &ViewContext, actions: &mut Actions) {
    let current = view.workspace.explore.options();
    let old = ExploreOptions { chosen_planners: current.planners(view.maze().size()), ..current };
    let (mut options, [repair, dstar_lite, both]) = (old, ExploreOptions::PLANNERS);
    heading(ui, "Planner");
    let planners = [
        (repair, "Repair", "Keep the distance of every cell right"),
        (dstar_lite, "D* Lite", "Keep right only the distances that matter to the robot"),
        (both, "Both", "Race them side by side. The robot walks the same way with either."),
    ];
    choices(ui, &mut options.chosen_planners, &planners);
    checkbox(ui, &mut options.step_through_plans, "Step through each plan")
        .on_hover_text("Give each cell that the planner invalidates or fills a step of its own");
    actions.change(old, options);
}

fn report(ui: &mut Ui, view: &ViewContext, run: &RobotRecording) {
    let counts = run.counts;
    heading(ui, if run.whole { "Whole run" } else { "As far as was recorded" });
    if !run.whole {
        ui.label(faint("The run is too long to keep. The explore command runs all of it."));
    }
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        let none = || if run.whole { "no path" } else { "not yet" }.to_owned();
        let first_run =
            counts.first_run_moves.map_or_else(none, |moves| count(moves, "{n} move", "{n} moves"));
        fact(ui, "First run", first_run);
        fact(ui, "Proved shortest", run.cost.map_or_else(none, |cost| length(view.maze(), cost)));
        fact(ui, "In all", count(counts.moves, "{n} move", "{n} moves"));
        fact(ui, "Cells seen", number(counts.cells_seen))
            .on_hover_text("The cells that the robot has stood in");
        heading(ui, "Keeping the distances right");
        fact(ui, "Discoveries", number(run.discoveries));
        for planner in &run.planners {
            let steps = planner.state(run.last_step()).step_count;
            fact(ui, planner.kind.title(), count(steps, "{n} step", "{n} steps"));
        }
        fact(ui, "Flooding each time", count(run.flood_steps, "{n} step", "{n} steps"));
    });
}
