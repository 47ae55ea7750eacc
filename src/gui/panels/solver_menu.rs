//! The menu under a pane's title: its algorithm and that algorithm's settings.

use egui::{Slider, SliderClamping, Ui};

use super::ViewContext;
use crate::gui::action::Actions;
use crate::gui::widgets::{choices, faint, named, option};
use crate::maze::{Direction, Moves};
use crate::mode::CompareAction;
use crate::search::{Algorithm, Heuristic, Solver, Ties, Weight};

pub(super) fn show(ui: &mut Ui, view: &ViewContext, pane: usize, actions: &mut Actions) {
    let old = view.workspace.compare.panes()[pane].solver;
    ui.set_width(310.0);
    let mut algorithm = old.algorithm();
    ui.columns(2, |columns| {
        for (at, &other) in Algorithm::all().iter().enumerate() {
            let ui = &mut columns[at / Algorithm::all().len().div_ceil(2)];
            option(ui, &mut algorithm, other, other.title(), other.about());
        }
    });
    ui.separator();
    let mut solver = old.with_algorithm(algorithm);
    if old.algorithm().has_heuristic() {
        solver = estimate(ui, view, solver);
        ui.separator();
    }
    let solver = order(ui, view, solver);
    if let Some(warning) = old.warning(view.maze()) {
        ui.colored_label(view.palette().warning, warning);
    }
    if solver != old {
        actions.push(CompareAction::SetSolver(pane, solver));
    }
}

fn estimate(ui: &mut Ui, view: &ViewContext, solver: Solver) -> Solver {
    let (mut heuristic, mut ties, mut weight) =
        (solver.heuristic(), solver.ties(), solver.weight().to_f64());
    let usual = format!(
        "The tightest that is safe for the rules: {}",
        Heuristic::tightest(view.maze().rules().moves()).title()
    );
    let named_one = |heuristic: Heuristic, tip| (Some(heuristic), heuristic.title(), tip);
    ui.label(faint("Heuristic"));
    choices(
        ui,
        &mut heuristic,
        &[
            (None, "To suit", &usual),
            named_one(Heuristic::Manhattan, "Columns plus rows"),
            named_one(Heuristic::Octile, "Diagonally, then straight"),
            named_one(Heuristic::Euclidean, "As the crow flies"),
            named_one(Heuristic::Chebyshev, "Columns or rows, whichever are more"),
            named_one(Heuristic::Zero, "No estimate at all"),
        ],
    );
    ui.label(faint("Ties go to the"));
    choices(
        ui,
        &mut ties,
        &[
            (Ties::Newest, "Newest", "The cell queued last"),
            (Ties::Oldest, "Oldest", "The cell queued first"),
            (Ties::Nearest, "Nearest", "The cell with the lowest estimate"),
        ],
    );
    if solver.algorithm().has_weight() {
        let slider = Slider::new(&mut weight, 0.0..=Weight::MOST)
            .step_by(0.05)
            .max_decimals(2)
            .clamping(SliderClamping::Edits);
        ui.horizontal(|ui| {
            named(ui, "Weight", slider).on_hover_text("What the estimate is multiplied by")
        });
    }
    solver
        .with_heuristic(heuristic)
        .with_ties(ties)
        .with_weight(Weight::new(weight).unwrap_or(solver.weight()))
}

fn order(ui: &mut Ui, view: &ViewContext, solver: Solver) -> Solver {
    let maze = view.maze();
    let possible = |direction: &&Direction| match direction {
        Direction::Above | Direction::Below => maze.size().floors() > 1,
        _ => !direction.is_diagonal() || maze.rules().moves() == Moves::Eight,
    };
    let mut order = solver.order().to_vec();
    ui.label(faint("Neighbour order: click one to put it first"));
    ui.horizontal_wrapped(|ui| {
        for &direction in solver.order().iter().filter(possible) {
            if ui
                .add(egui::Button::new(direction.name()).fill(view.palette().control))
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
