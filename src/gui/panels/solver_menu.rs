//! The menu under a pane's title: its algorithm and that algorithm's settings.

use egui::Ui;

use super::Shown;
use crate::gui::action::Actions;
use crate::gui::widgets::{faint, option};
use crate::maze::{Direction, Moves};
use crate::mode::CompareAction;
use crate::search::{Algorithm, Solver};

pub(super) fn show(ui: &mut Ui, shown: &Shown, pane: usize, actions: &mut Actions) {
    let old = shown.workspace.compare.panes()[pane].solver;
    ui.set_max_width(290.0);
    let mut algorithm = old.algorithm();
    for &other in Algorithm::all() {
        option(ui, &mut algorithm, other, other.title(), other.0.about);
    }
    ui.separator();
    let solver = Solver::new(algorithm).with_order(old.order());
    let solver = order(ui, shown, solver);
    if solver != old {
        actions.push(CompareAction::SetSolver(pane, solver));
    }
}

fn order(ui: &mut Ui, shown: &Shown, solver: Solver) -> Solver {
    let maze = shown.maze();
    let possible = |direction: &&Direction| match direction {
        Direction::Above | Direction::Below => maze.size().floors() > 1,
        _ => !direction.is_diagonal() || maze.rules().moves() == Moves::Eight,
    };
    let mut order = solver.order().to_vec();
    ui.label(faint("Neighbour order: click one to put it first"));
    ui.horizontal_wrapped(|ui| {
        for &direction in solver.order().iter().filter(possible) {
            if ui
                .add(egui::Button::new(direction.name()).fill(shown.palette().control))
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
