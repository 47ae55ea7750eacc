//! The menu under a pane's title: its algorithm and that algorithm's settings, or the user's program.

use egui::{Button, DragValue, Response, Slider, SliderClamping, Ui};

use super::ViewContext;
use crate::gui::action::{Actions, CodeAction, ProgramAction, TEMPLATES};
use crate::gui::command::Command;
use crate::gui::widgets::{choices, faint, menu_line, named, option, set_width};
use crate::maze::Direction;
use crate::mode::CompareAction;
use crate::platform::IN_BROWSER;
use crate::search::{Algorithm, Control, Family, Question, Setting, Solver};
use crate::translation::{Message, msg, msg_in, tr};

const FAMILIES: [(Family, Message, Message); 3] = [
    (Family::Uninformed, msg("Uninformed"), msg("They know nothing of where the goal is")),
    (
        Family::Informed,
        msg("Informed"),
        msg("They use a heuristic: an estimate of the cost to the goal"),
    ),
    (
        Family::Walking,
        msg_in("family of algorithms", "Walking"),
        msg("Methods for a person in a maze, or with a pencil"),
    ),
];

pub(in crate::gui) fn show(ui: &mut Ui, view: &ViewContext, pane: usize, actions: &mut Actions) {
    let shown = &view.workspace.compare.panes()[pane];
    let (old, is_user_program) = (shown.solver(), shown.user_solver().is_some());
    let mut algorithm = if is_user_program { None } else { Some(old.algorithm()) };
    if old.question() == Question::ShortestPath {
        set_width(ui, 600.0);
        path_algorithms(ui, view, pane, &mut algorithm, actions);
    } else {
        set_width(ui, 320.0);
        for &other in old.question().algorithms() {
            option(ui, &mut algorithm, Some(other), other.title(), other.about().text());
        }
    }
    let Some(algorithm) = algorithm else { return };
    ui.separator();
    let mut solver = old;
    for &setting in Setting::ALL.iter().filter(|&&setting| old.algorithm().has(setting)) {
        // All panes share this one, which has its menu above them.
        if setting == Setting::RegionsOf {
            continue;
        }
        if setting == Setting::Remember && !view.maze().is_puzzle() {
            continue;
        }
        if let Some(value) = edit_setting(ui, view, &old, setting) {
            solver = solver.with(setting, &value).unwrap_or(solver);
        }
    }
    if let Some(warning) = old.warning(view.maze()) {
        ui.colored_label(view.palette().warning, warning);
    }
    if algorithm != old.algorithm() {
        solver = old.with_algorithm(algorithm);
    }
    if solver != old || is_user_program {
        actions.push(CompareAction::SetSolver(pane, solver));
    }
}

fn path_algorithms(
    ui: &mut Ui,
    view: &ViewContext,
    pane: usize,
    algorithm: &mut Option<Algorithm>,
    actions: &mut Actions,
) {
    let count = if view.is_compact { 2 } else { FAMILIES.len() + 1 };
    ui.columns(count, |columns| {
        for (at, (family, title, tip)) in FAMILIES.into_iter().enumerate() {
            let ui = &mut columns[at % count];
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.label(faint(title.text())).on_hover_text(tip.text());
            for &other in Algorithm::catalogue().iter().filter(|other| other.family() == family) {
                option(ui, algorithm, Some(other), other.title(), other.about().text());
            }
        }
        user_program_column(&mut columns[count - 1], pane, actions);
    });
}

pub(super) fn user_program_column(ui: &mut Ui, pane: usize, actions: &mut Actions) {
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.label(faint(tr("Your own")))
        .on_hover_text(tr("Play your own search, and find its first wrong step"));
    menu_line(ui, Command::MyCode.label(), &Command::MyCode.tooltip(), Command::MyCode, actions);
    if IN_BROWSER {
        menu_line(ui, tr("Your program…"), tr("Open a Python file"), Command::Open, actions);
    } else {
        let tip = tr("Run a source file, or a command in any language");
        menu_line(ui, tr("Your program…"), tip, ProgramAction::ChooseProgram(pane), actions);
    }
    let tip = tr("From the clipboard: what a program printed, a list of cells or a trace");
    menu_line(ui, tr("Paste a run"), tip, ProgramAction::PasteRun(pane), actions);
    ui.add_space(10.0);
    template_lines(ui, actions);
}

pub(super) fn template_lines(ui: &mut Ui, actions: &mut Actions) {
    ui.label(faint(tr("Start from a template")));
    for template in TEMPLATES.into_iter().filter(|template| template.is_offered()) {
        let tip = tr("Open a short, right search in the code panel, for you to change");
        menu_line(ui, template.label.text(), tip, CodeAction::StartFrom(template), actions);
    }
}

/// Shows a setting's control, and returns the new value if the user changed it.
fn edit_setting(
    ui: &mut Ui,
    view: &ViewContext,
    solver: &Solver,
    setting: Setting,
) -> Option<String> {
    let declaration = setting.declaration();
    let title = declaration.title.text();
    let old = solver.get(setting);
    let mut number: f64 = old.parse().unwrap_or_default();
    let mut number_field = |field: &mut dyn FnMut(&mut Ui) -> Response| {
        let row = ui.horizontal(|ui| named(ui, title, field));
        row.inner.on_hover_text(declaration.help.text()).changed()
    };
    let has_changed = match declaration.control {
        Control::StepBudget(max) => {
            let budget = solver.step_budget(view.maze());
            if budget == usize::MAX {
                return None;
            }
            number = budget as f64;
            number_field(&mut |ui| {
                let field = DragValue::new(&mut number).range(1..=max).max_decimals(0);
                ui.add(field.speed(100).update_while_editing(false))
            })
        }
        Control::Slider(max) => number_field(&mut |ui| {
            let slider = Slider::new(&mut number, 0.0..=max).step_by(0.05);
            ui.add(slider.max_decimals(2).clamping(SliderClamping::Edits))
        }),
        Control::Number(max) => number_field(&mut |ui| {
            let field = DragValue::new(&mut number).range(0.0..=max);
            ui.add(field.speed(0.1).max_decimals(2).update_while_editing(false))
        }),
        Control::Choices(options) | Control::Switch(options) => {
            let mut value = old.as_str();
            ui.label(faint(title));
            let options: Vec<_> = options
                .iter()
                .map(|&(name, label, tip)| (name, label.text(), tip.text()))
                .collect();
            choices(ui, &mut value, &options);
            return (value != old).then(|| value.to_owned());
        }
        Control::Cell => return None,
        Control::Directions => {
            ui.label(faint(title));
            return edit_order(ui, view, solver);
        }
    };
    has_changed.then(|| number.to_string())
}

fn edit_order(ui: &mut Ui, view: &ViewContext, solver: &Solver) -> Option<String> {
    let mut new_order = None;
    ui.horizontal_wrapped(|ui| {
        for direction in solver.order().iter().filter(|&&direction| view.maze().allows(direction)) {
            let button = Button::new(direction.label()).fill(view.palette().control);
            if ui.add(button).on_hover_text(tr("Look this way first")).clicked() {
                new_order = Some(format!("{}+{}", direction.name(), solver.get(Setting::Order)));
            }
        }
    });
    if solver.order() != Direction::ALL && ui.button(tr("Default order")).clicked() {
        new_order = Some(Setting::Order.default_value());
    }
    new_order
}
