//! Solvers, recipes and motion models to and from the plain data that files hold.

use super::judged_text::{code_of, run_view};
use super::{PaneSource, SolverPane};
use crate::field::MotionModel;
use crate::format::{MotionView, PaneView, RecipeView, View};
use crate::generate::Recipe;
use crate::maze::{Direction, Size};
use crate::search::{Algorithm, Question, Setting, Solver};

/// `None` if this version cannot show the pane.
pub(super) fn source_of(pane: &PaneView) -> Option<PaneSource> {
    match &pane.run {
        Some(run) => Some(PaneSource::Own(code_of(run)?.into())),
        None => solver_of(pane).map(PaneSource::Solver),
    }
}

/// The one that it names, or else that of its first pane.
pub(super) fn question_of(view: &View) -> Question {
    match (Question::named(&view.find), view.panes.iter().find_map(solver_of)) {
        (Some(question), _) if !view.find.is_empty() => question,
        (_, Some(solver)) => solver.question(),
        _ => Question::default(),
    }
}

/// A program is shown by our own solver of its algorithm.
pub(super) fn pane_view(pane: &SolverPane) -> PaneView {
    PaneView { run: pane.user_solver().and_then(run_view), ..pane_of(pane.solver()) }
}

/// `None` for an algorithm that this version does not have.
pub(super) fn solver_of(pane: &PaneView) -> Option<Solver> {
    let mut solver = Solver::new(Algorithm::of_any_question(&pane.algorithm).ok()?);
    let order: Vec<Direction> = pane.order.iter().filter_map(|name| name.parse().ok()).collect();
    solver = solver.with_order(&order);
    for (name, value) in saved_settings(pane) {
        if let Some(setting) = Setting::named(name) {
            solver = solver.with(setting, &value).unwrap_or(solver);
        }
    }
    Some(solver)
}

/// The names and values of a pane's settings, apart from its order. The file format gives three
/// settings fields of their own, and keeps every other one in `settings`.
pub(super) fn saved_settings(pane: &PaneView) -> Vec<(&str, String)> {
    let mut settings = vec![
        (Setting::Heuristic.name(), pane.heuristic.clone()),
        (Setting::Weight.name(), pane.weight.map(|weight| weight.to_string()).unwrap_or_default()),
        (Setting::Ties.name(), pane.ties.clone()),
    ];
    settings.retain(|(_, value)| !value.is_empty());
    settings.extend(pane.settings.iter().map(|(name, value)| (name.as_str(), value.clone())));
    settings
}

pub(crate) fn pane_of(solver: Solver) -> PaneView {
    let mut pane =
        PaneView { algorithm: solver.algorithm().name().to_owned(), ..PaneView::default() };
    for setting in solver.changed_settings() {
        let value = solver.get(setting);
        match setting {
            Setting::Order => pane.order = value.split('+').map(str::to_owned).collect(),
            Setting::Heuristic => pane.heuristic = value,
            Setting::Weight => pane.weight = Some(solver.weight().to_f64()),
            Setting::Ties => pane.ties = value,
            _ => pane.settings.extend([(setting.name().to_owned(), value)]),
        }
    }
    pane
}

/// A figure that is missing or out of range is replaced by the default.
pub(super) fn motion_of(view: MotionView) -> MotionModel {
    let default = MotionModel::DEFAULT;
    let is_valid = |figure: &f64| MotionModel::FIGURES.contains(figure);
    MotionModel {
        acceleration: view.acceleration.filter(is_valid).unwrap_or(default.acceleration),
        top_speed: view.top_speed.filter(is_valid).unwrap_or(default.top_speed),
        turn_speed: view.turn_speed.filter(|speed| *speed >= 0.0).unwrap_or(default.turn_speed),
        cell_length: view.cell_length.filter(is_valid).unwrap_or(default.cell_length),
        diagonals: view.diagonals,
    }
}

pub(super) fn motion_view(model: MotionModel) -> MotionView {
    MotionView {
        acceleration: Some(model.acceleration),
        top_speed: Some(model.top_speed),
        turn_speed: Some(model.turn_speed),
        cell_length: Some(model.cell_length),
        diagonals: model.diagonals,
    }
}

/// `None` for a generator that this version does not have.
pub(super) fn recipe_of(view: &RecipeView) -> Option<Recipe> {
    let &RecipeView {
        size: [width, height, floors],
        seed,
        thin_walls,
        loops,
        density,
        terrain,
        keys,
        ..
    } = view;
    let (generator, size) = (view.generator.parse().ok()?, Size::new(width, height, floors).ok()?);
    Some(Recipe { generator, size, seed, thin_walls, loops, density, terrain, keys })
}

pub(crate) fn recipe_view(recipe: Recipe, made: bool) -> RecipeView {
    let Recipe { generator, size, seed, thin_walls, loops, density, terrain, keys } = recipe;
    let (generator, size) =
        (generator.name().to_owned(), [size.width(), size.height(), size.floors()]);
    RecipeView { generator, size, seed, thin_walls, loops, density, terrain, keys, made }
}
