//! The menu under a pane's title: its algorithm and that algorithm's settings, or the user's own.

use egui::{Button, DragValue, Response, Slider, SliderClamping, Ui};

use super::ViewContext;
use crate::gui::action::Actions;
use crate::gui::own_action::{OwnAction, TEMPLATES};
use crate::gui::widgets::{choices, faint, named, option};
use crate::maze::Direction;
use crate::mode::CompareAction;
use crate::platform::IN_BROWSER;
use crate::search::{Algorithm, Family, Setting, Solver, Weight};

const FAMILIES: [(Family, &str, &str); 3] = [
    (Family::Uninformed, "Uninformed", "They know nothing of where the goal is"),
    (Family::Informed, "Informed", "They use a heuristic: an estimate of the cost to the goal"),
    (Family::Walking, "Walking", "Methods for a person in a maze, or with a pencil"),
];

pub(super) fn show(ui: &mut Ui, view: &ViewContext, pane: usize, actions: &mut Actions) {
    let shown = &view.workspace.compare.panes()[pane];
    let (old, is_own) = (shown.solver(), shown.own_code().is_some());
    ui.set_width(600.0);
    let mut algorithm = if is_own { None } else { Some(old.algorithm()) };
    ui.columns(FAMILIES.len() + 1, |columns| {
        for (ui, (family, title, tip)) in columns.iter_mut().zip(FAMILIES) {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.label(faint(title)).on_hover_text(tip);
            for &other in Algorithm::catalogue().iter().filter(|other| other.family() == family) {
                option(ui, &mut algorithm, Some(other), other.title(), other.about());
            }
        }
        own_column(&mut columns[FAMILIES.len()], pane, actions);
    });
    let Some(algorithm) = algorithm else { return };
    ui.separator();
    let mut solver = old;
    for &setting in Setting::ALL.iter().filter(|&&setting| old.algorithm().has(setting)) {
        if let Some(value) = edit_setting(ui, view, &old, setting) {
            solver = solver.with(setting, &value).unwrap_or(solver);
        }
    }
    solver = order(ui, view, solver);
    if let Some(warning) = old.warning(view.maze()) {
        ui.colored_label(view.palette().warning, warning);
    }
    if algorithm != old.algorithm() {
        solver = old.with_algorithm(algorithm);
    }
    if solver != old || is_own {
        actions.push(CompareAction::SetSolver(pane, solver));
    }
}

fn own_column(ui: &mut Ui, pane: usize, actions: &mut Actions) {
    let mut line = |ui: &mut Ui, label: &str, tip: &str, action: OwnAction| {
        if ui.add(Button::selectable(false, label)).on_hover_text(tip).clicked() {
            actions.push(action);
            ui.close();
        }
    };
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.label(faint("Your own"))
        .on_hover_text("Play your own search, and find its first wrong step");
    if !IN_BROWSER {
        line(ui, "Your program…", "Run a program in any language", OwnAction::ChooseProgram(pane));
    }
    let tip = "From the clipboard: what a program printed, a list of cells or a trace";
    line(ui, "Paste a run", tip, OwnAction::PasteRun(pane));
    if IN_BROWSER {
        return;
    }
    ui.add_space(10.0);
    ui.label(faint("Start from a template"));
    for template in TEMPLATES {
        let tip = "Write a short, right breadth-first search to a file, for you to change";
        line(ui, &format!("{}…", template.language), tip, OwnAction::StartFrom(template, pane));
    }
}

/// Shows a setting's control, and returns the new value if the user changed it.
fn edit_setting(
    ui: &mut Ui,
    view: &ViewContext,
    solver: &Solver,
    setting: Setting,
) -> Option<String> {
    let (old, budget) = (solver.get(setting), solver.step_budget(view.maze()));
    let mut number: f64 = old.parse().unwrap_or_default();
    let number_field = |ui: &mut Ui, tip: &str, field: &mut dyn FnMut(&mut Ui) -> Response| {
        ui.horizontal(|ui| named(ui, setting.title(), field).on_hover_text(tip)).inner.changed()
    };
    let has_changed = match setting {
        Setting::Order => false,
        Setting::MaxSteps if budget == usize::MAX => false,
        Setting::MaxSteps => number_field(ui, "After this many steps it gives up", &mut |ui| {
            number = budget as f64;
            let field = DragValue::new(&mut number).range(1..=Setting::MOST_STEPS).max_decimals(0);
            ui.add(field.speed(100).update_while_editing(false))
        }),
        Setting::Weight => number_field(ui, "What the estimate is multiplied by", &mut |ui| {
            let slider = Slider::new(&mut number, 0.0..=Weight::MOST).step_by(0.05);
            ui.add(slider.max_decimals(2).clamping(SliderClamping::Edits))
        }),
        Setting::TurnCost => number_field(ui, "In the same units as a move", &mut |ui| {
            let field = DragValue::new(&mut number).range(0.0..=Setting::MOST_TURN_COST);
            ui.add(field.speed(0.1).max_decimals(2).update_while_editing(false))
        }),
        _ => {
            let mut value = old.as_str();
            ui.label(faint(setting.title()));
            choices(ui, &mut value, setting.choices());
            return (value != old).then(|| value.to_owned());
        }
    };
    has_changed.then(|| number.to_string())
}

fn order(ui: &mut Ui, view: &ViewContext, solver: Solver) -> Solver {
    let mut order = solver.order().to_vec();
    ui.label(faint("Neighbour order: click one to put it first"));
    ui.horizontal_wrapped(|ui| {
        for &direction in solver.order().iter().filter(|&&direction| view.maze().allows(direction))
        {
            if ui
                .add(Button::new(direction.name()).fill(view.palette().control))
                .on_hover_text("Look this way first")
                .clicked()
            {
                order.insert(0, direction);
            }
        }
    });
    if solver.order() != Direction::ALL && ui.button("Usual order").clicked() {
        order.clear();
    }
    solver.with_order(&order)
}
