//! What a saved view asks for that this version cannot show.

use super::explore::ExploreOptions;
use super::flood::FloodOptions;
use super::view::{motion_of, question_of, recipe_of, saved_settings, solver_of, source_of};
use super::{Compare, Mode, OpenCode};
use crate::format::{PaneView, View, excerpt};
use crate::maze::Direction;
use crate::search::{Algorithm, Question, Setting};
use crate::translation::{fill, tr};

/// A sentence for each such thing.
pub(crate) fn view_losses(view: &View) -> Vec<String> {
    let mut losses = Vec::new();
    if Mode::named(&view.mode).is_none() {
        let mode = excerpt(&view.mode);
        losses.push(tr!("The view's mode {mode} is unknown, and is left out.", mode));
    }
    if Question::named(&view.find).is_none() {
        let question = excerpt(&view.find);
        losses.push(tr!("The view's question {question} is unknown, and is left out.", question));
    }
    for pane in view.panes.iter().take(Compare::MAX_PANES) {
        losses.extend(pane_losses(pane));
        if solver_of(pane).is_some_and(|solver| solver.question() != question_of(view)) {
            let name = excerpt(&pane.algorithm);
            losses.push(tr!(
                "The view's algorithm {name} answers another question, and is left out.",
                name
            ));
        }
    }
    if view.panes.len() > Compare::MAX_PANES {
        losses.push(tr!(
            "The view's panes after the first {limit} are left out.",
            limit = Compare::MAX_PANES
        ));
    }
    let colouring = view.flood.colouring.as_str();
    if !["", "distance", FloodOptions::of(&view.flood).colouring.name()].contains(&colouring) {
        let colouring = excerpt(colouring);
        losses
            .push(tr!("The view's colouring {colouring} is unknown, and is left out.", colouring));
    }
    if let Some(saved) = view.flood.fastest {
        let used = motion_of(saved);
        for (saved, used, sentence) in [
            (
                saved.acceleration,
                used.acceleration,
                tr("The view's acceleration {n} is out of range, and is left out."),
            ),
            (
                saved.top_speed,
                used.top_speed,
                tr("The view's top speed {n} is out of range, and is left out."),
            ),
            (
                saved.turn_speed,
                used.turn_speed,
                tr("The view's turn speed {n} is out of range, and is left out."),
            ),
            (
                saved.cell_length,
                used.cell_length,
                tr("The view's cell length {n} is out of range, and is left out."),
            ),
        ] {
            if let Some(saved) = saved.filter(|saved| saved.total_cmp(&used).is_ne()) {
                losses.push(fill(sentence, &[("n", &saved)]));
            }
        }
    }
    let planners = &view.explore.planners;
    if !planners.is_empty() && ExploreOptions::of(&view.explore).view().planners != *planners {
        let planners = excerpt(&planners.join("+"));
        losses
            .push(tr!("The view's planner {planners} cannot be used, and is left out.", planners));
    }
    if let Some(recipe) = view.recipe.as_ref().filter(|recipe| recipe_of(recipe).is_none()) {
        let name = excerpt(&recipe.generator);
        losses.push(tr!("The view's recipe for {name} cannot be used, and is left out.", name));
    }
    if let Some(code) = view.code.as_ref().filter(|code| OpenCode::of_view(code).is_none()) {
        let name = excerpt(&code.name);
        losses
            .push(tr!("The view's code {name} is past the limit of 1 MiB, and is left out.", name));
    }
    losses
}

fn pane_losses(pane: &PaneView) -> Vec<String> {
    let mut losses = Vec::new();
    if let Some(run) = &pane.run {
        if source_of(pane).is_none() {
            let name = excerpt(&run.name);
            losses.push(tr!("The view's run {name} cannot be used, and is left out.", name));
        }
        return losses;
    }
    if Algorithm::of_any_question(&pane.algorithm).is_err() {
        let name = excerpt(&pane.algorithm);
        return vec![tr!("The view's algorithm {name} is unknown, and is left out.", name)];
    }
    for name in pane.order.iter().filter(|name| name.parse::<Direction>().is_err()) {
        losses.push(tr!(
            "The view's direction {name} is unknown, and is left out.",
            name = excerpt(name)
        ));
    }
    for (name, value) in saved_settings(pane) {
        if Setting::named(name).is_none_or(|setting| setting.check(&value).is_err()) {
            let setting = excerpt(&format!("{name} {value}"));
            losses.push(tr!(
                "The view's setting {setting} cannot be used, and is left out.",
                setting
            ));
        }
    }
    losses
}
